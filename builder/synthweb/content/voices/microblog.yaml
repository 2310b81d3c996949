type: social
description: A short-post network. Quick reactions, pasted quotations and replies to replies.
names: ["{stem} Chatter", "{stem} Feed", "{stem} Social"]
the: false
depth: 0.9
openers:
  - "Right, a thread on {event}."
  - "Why is nobody on here talking about {event}?"
  - "Catching up on {event} and I have thoughts."
  - "My whole feed is about {subject}, so here's the short version."
  - "{town} people, how are we feeling about {event}?"
frames:
  - "Worth knowing: {clause}."
  - "Quick bit of context: {clause}."
  - "Just read that {clause}."
  - "Reminder that {clause}."
  - "In case it helps anyone, {clause}."
closers:
  - "Muting this now, my phone won't stop. Be nice to each other, {town}."
  - "Didn't expect so many replies. Will post again when there's news on {subject}."
