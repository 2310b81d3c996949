type: social
description: A community message board. Long threads in which neighbours answer one another.
names: ["{stem} Forum", "{stem} Community Board", "{stem} Commons"]
depth: 1.15
openers:
  - "Couldn't [see|find|spot] [a thread|anything|a topic] on {event}, so [I'm starting one|here goes|I've made this]."
  - "Has [everyone|anybody|anyone else] [seen|heard|caught] the [news|latest|fuss] about {event}?"
  - "Mods, [please merge|delete this|move this] if [there's already|we already have|I've missed] a [topic|thread] on {event}."
  - "[Long-time lurker|New member|Occasional reader] here, [finally posting|speaking up|logging in] [because of|to ask about|thanks to] {event}."
  - "[Can|Could|Shall] we [keep|put|gather] all the [talk|chat|posts] about {event} [in one place|together|here]?"
  - "My [sister|dad|old boss|neighbour's son] in {neighbour} [just sent|has forwarded|keeps sending] me [a piece|an article|a link] on {event}."
frames:
  - "For [anyone|those|people] [wondering|asking|interested], {clause}."
  - "In case [nobody has|no one's] [mentioned it|said so|brought it up], {clause}."
  - "Did [a bit of|some|a little] [digging|reading|asking around], and {clause}."
  - "Just to [add|point out|chip in] that {clause}."
  - "Someone [asked me this|was after this|wanted to know] [earlier|at home|at work]: {clause}."
closers:
  - "Leaving this [open|unlocked|up] for now. Keep it [civil|friendly|polite] and [keep it about|stick to|stay on] {subject}, please."
  - "Thanks [all|everyone|folks]. I'll [update this|post again|report back] if I hear [anything more|more|any news] from {town}."
  - "[Pinning|Bumping|Boosting] this, since we [keep getting|have had so many|are drowning in] new [topics|threads] about {subject}."
