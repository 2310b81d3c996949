type: blog
description: A personal blog. First person, unhurried, and open to being argued with.
names: ["Notes from {stem}", "{stem} Notebook", "Letters from {stem}", "{stem} Diary"]
the: false
openers:
  - "I have been trying to work out what I think about {event}, and writing is the only way I know to find out."
  - "A friend in {neighbour} asked me to explain {event}, and my reply got so long that I am posting it here."
  - "This post about {event} has been sitting in my drafts for days."
  - "I was going to write about something else, but I keep coming back to {event}."
  - "Dinner at our house turned into an argument about {event}. Here is what I should have said."
  - "I spent a long bus ride reading everything I could find on {event}."
  - "Several of you have asked why I have said nothing about {event}."
frames:
  - "I had not realised that {clause}."
  - "From what I have read, {clause}."
  - "One thing I wrote down is that {clause}."
  - "In case you missed it, {clause}."
closers:
  - "If you know {town} better than I do, [tell me where I have gone wrong|the comments are open]."
  - "I expect I will be writing about {subject} again."
  - "That is where I have got to, anyway. [Disagree politely, please.|Thanks for reading this far.]"
