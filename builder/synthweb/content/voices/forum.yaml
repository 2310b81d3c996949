type: social
description: A community message board. Long threads in which neighbours answer one another.
names: ["{stem} Forum", "{stem} Community Board", "{stem} Commons"]
depth: 1.15
openers:
  - "Couldn't see a thread on {event}, so I'm starting one."
  - "Has everyone seen the news about {event}?"
  - "Mods, please merge if there's already a topic on {event}."
  - "Long-time lurker here, finally posting because of {event}."
  - "Can we keep all the talk about {event} in one place?"
  - "My sister in {neighbour} just sent me a piece on {event}."
frames:
  - "For anyone wondering, {clause}."
  - "Since nobody has mentioned it yet, {clause}."
  - "Did a bit of digging, and {clause}."
  - "Just to add that {clause}."
  - "Someone asked me this earlier: {clause}."
closers:
  - "Leaving this open for now. Keep it civil and keep it about {subject}, please."
  - "Thanks all. I'll update this if I hear anything more from {town}."
  - "Pinning this, since we keep getting new topics about {subject}."
