type: news
description: Agency copy. A dateline, short paragraphs, plain attribution and no sign-off.
names: ["{stem} Newswire", "{stem} Dispatch", "{stem} Bulletin", "{stem} News Service"]
dateline: true
depth: 0.9
openers:
  - "What should be made of {event}?"
  - "[Reaction to|Opinion on|Comment on] {event} has [split|divided|broken] along [familiar|predictable|well-worn] lines."
  - "It [did not take long|took no time|took only hours] for the [arguments|disputes|recriminations] over {event} to [begin|start|break out]."
  - "Two [very different|rival|incompatible] [stories|accounts|versions] are [being told|going round|on offer] about {event}."
  - "[Much|A great deal|Plenty] has been [said|claimed|written] about {event}, and [not all|only some|little] of it [stands up|holds|helps]."
frames:
  - "It is worth [recalling|noting|remembering|adding] that {clause}."
  - "[Part of|One piece of] the [background|picture|story] is that {clause}."
  - "One [detail|point|fact] [matters|stands out|is relevant] here: {clause}."
