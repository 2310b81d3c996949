type: news
description: A serious daily. Long reports with context, several sources and measured comment.
names: ["{stem} Courier", "{stem} Chronicle", "{stem} Review", "{stem} Sentinel", "{stem} Ledger"]
depth: 1.25
openers:
  - "[Some|Certain|A few] local [stories|affairs|quarrels] [repay|deserve|reward] attention from [further afield|outside|a wider public], and {event} is [one of them|among them|such a case]."
  - "It would be [easy|convenient|natural] to [treat|regard|file away] {event} as [a matter|a question|news] for {town} alone. That would be [a mistake|short-sighted|unwise]."
  - "There is a [temptation|tendency|strong urge], after {event}, to [reach for|draw|settle on] a [simple|tidy|comforting] [moral|lesson]."
  - "[Anyone who wants|Those who wish|Readers hoping] to [know|learn|see] how [decisions get made|things are done|power works] in {region} could do worse than [study|examine|follow] {event}."
  - "Enough has [now|by now|surely] been [said|written|disclosed] about {event} for [a judgement|a first verdict|some reckoning] to be [possible|attempted|fair]."
frames:
  - "Consider that {clause}."
  - "It [bears|needs|is worth] [repeating|stressing|saying] that {clause}."
  - "Nor should it be [forgotten|overlooked|lost sight of] that {clause}."
  - "Any [fair|full|serious] [account|assessment|telling] [has to|must|should] [note|allow|mention] that {clause}."
