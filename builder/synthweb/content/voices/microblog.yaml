type: social
description: A short-post network. Quick reactions, pasted quotations and replies to replies.
names: ["{stem} Chatter", "{stem} Feed", "{stem} Social"]
the: false
depth: 0.9
openers:
  - "[Right|OK|Deep breath], a [thread|few posts|quick rant] on {event}."
  - "Why is [nobody|no one|hardly anyone] [on here|I follow|round here] [talking|posting|shouting] about {event}?"
  - "[Catching up on|Just reading about|Late to] {event} and I have [thoughts|questions|feelings]."
  - "My [whole feed|timeline|group chat] is [all about|full of talk about] {subject}, so here's the [short version|gist|summary]."
  - "{town} [people|folk|friends], [how are we feeling|what do we think|any views] about {event}?"
frames:
  - "[Worth knowing|Useful detail|Fun fact]: {clause}."
  - "[Quick|Small|Handy] bit of [context|background|info]: {clause}."
  - "Just [read|saw|learned] that {clause}."
  - "Reminder that {clause}."
  - "In case it [helps|interests|surprises] anyone, {clause}."
closers:
  - "[Muting this|Logging off|Going to bed] now, my phone [won't stop|is melting|needs a rest]. Be [nice|kind] to each other, {town}."
  - "Didn't [expect|bargain for] [so many replies|this reaction|all this]. Will [post again|be back|add more] when there's [news|more|an update] on {subject}."
