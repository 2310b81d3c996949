type: blog
description: A one-person newsletter with firm views. Brisk, direct and fond of the second person.
names: ["{stem} Briefing", "{stem} Watch", "{stem} Memo", "{stem} Angle"]
title_case: true
openers:
  - "Let's talk about {event}."
  - "Most of the commentary on {event} misses the point."
  - "You have probably seen the headlines about {event}. Here is how I read it."
  - "I try not to write when I am worked up, but {event} has beaten me."
  - "If you only follow one story in {region}, make it {event}."
  - "Time for a closer look at {event}."
frames:
  - "Remember: {clause}."
  - "Here is a detail to hold on to: {clause}."
  - "Keep in mind that {clause}."
  - "For the record, {clause}."
closers:
  - "Pass this on to someone in {town} who [disagrees with it|ought to read it]."
  - "More on {subject} when there is more to say."
  - "Replies are welcome, especially from people close to {subject}."
