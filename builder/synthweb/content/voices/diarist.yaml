type: blog
description: A personal blog. First person, unhurried, and open to being argued with.
names: ["Notes from {stem}", "{stem} Notebook", "Letters from {stem}", "{stem} Diary"]
the: false
openers:
  - "I have been [trying|struggling|meaning] to [work out|decide|pin down] what I [think|feel] about {event}, and [writing|typing it out|a post] is the [only|best|quickest] way I know to [find out|get there]."
  - "A [friend|cousin|former colleague] in {neighbour} [asked|begged|challenged] me to [explain|sum up|make sense of] {event}, and my [reply|answer|email] [got|grew|ran] so long that I am [posting|putting|parking] it here."
  - "This [post|piece|ramble] about {event} has been [sitting|stewing|languishing] in my [drafts|notebook|head] for [days|a week|far too long]."
  - "I [was going|had planned|fully meant] to write about [something else|the garden|books], but I keep [coming back|returning|drifting back] to {event}."
  - "[Dinner|Breakfast|A card game] at our house [turned into|ended in|became] [an argument|a shouting match|a debate] about {event}, so I [read up|did some homework|looked into it]."
  - "I spent [a long bus ride|a sleepless night|an hour in a waiting room] [reading|skimming|going through] [everything|whatever|all] I could find on {event}."
  - "[Several|A few|One or two] of you have [asked|wondered|written to ask] why I have [said nothing|kept quiet|not posted] about {event}."
frames:
  - "I had not [realised|known|taken in|appreciated] that {clause}."
  - "From what I [have read|can gather|understand|am told], {clause}."
  - "One [thing|detail|point] I [wrote down|underlined|made a note of] is that {clause}."
  - "In case you [missed it|had not heard|were away], {clause}."
closers:
  - "If you know {town} [better than I do|well|from the inside], [tell me where I have gone wrong|the comments are open]."
  - "I [expect|suspect|dare say] I will be [writing|going on|thinking aloud] about {subject} [again|for a while yet|some more]."
  - "That is [where I have got to|how it looks from here|my view for now], anyway. [Disagree politely, please.|Thanks for reading this far.]"
