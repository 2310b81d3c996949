type: news
description: Agency copy. A dateline, short paragraphs, plain attribution and no sign-off.
names: ["{stem} Newswire", "{stem} Dispatch", "{stem} Bulletin", "{stem} News Service"]
dateline: true
depth: 0.9
openers:
  - "What should be made of {event}?"
  - "Reaction to {event} has split along familiar lines."
  - "It did not take long for the arguments over {event} to begin."
  - "Two very different stories are being told about {event}."
  - "Much has been said about {event}, and not all of it stands up."
frames:
  - "It is worth recalling that {clause}."
  - "The starting point is that {clause}."
  - "One detail matters here: {clause}."
