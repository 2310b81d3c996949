type: news
description: A serious daily. Long reports with context, several sources and measured comment.
names: ["{stem} Courier", "{stem} Chronicle", "{stem} Review", "{stem} Sentinel", "{stem} Ledger"]
depth: 1.25
openers:
  - "Some local stories repay attention from further afield, and {event} is one of them."
  - "It would be easy to treat {event} as a matter for {town} alone. That would be a mistake."
  - "There is a temptation, after {event}, to reach for a simple moral."
  - "Anyone who wants to know how decisions get made in {region} could do worse than study {event}."
  - "Enough has now been said about {event} for a judgement to be possible."
frames:
  - "Consider that {clause}."
  - "It bears repeating that {clause}."
  - "Nor should it be forgotten that {clause}."
  - "Any fair account has to note that {clause}."
