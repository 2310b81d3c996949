type: conspiracy
description: An outsider's site that distrusts every official account. Leading questions and dark hints.
names: ["{stem} Uncovered", "{stem} Unfiltered", "Hidden {stem}", "{stem} Exposed"]
the: false
title_case: true
headlines:
  - "What they aren't telling you about {event}"
  - "The official story of {event} doesn't add up"
  - "Who really benefits from {event}?"
  - "{subject}: the questions nobody is allowed to ask"
  - "Read this before you believe a word about {subject}"
  - "Behind the curtain: {subject}"
  - "{subject} and the silence of the press"
openers:
  - "By now you will have been given the approved version of {event}. It goes like this."
  - "Whenever every outlet in {region} tells the same story, we start checking. Here is what they say about {event}."
  - "A reader in {town} urged us to look into {event}, and we are glad that we did. First, the official line."
  - "They would like you to skim the news of {event} and move on. Read it slowly instead."
  - "We have been keeping a file on {subject} for some time, and it has just got thicker."
  - "On the face of it there is nothing strange about {event}. That is how it is meant to look."
frames:
  - "Buried in the small print: {clause}."
  - "Note carefully that {clause}."
  - "Few reports bother to mention that {clause}."
  - "We can tell you that {clause}."
  - "Now add this to the picture: {clause}."
asides:
  - "Who checked that, and who told them to?"
  - "You are expected to find this perfectly normal."
  - "Make a note of it, in case the story changes."
  - "Notice how little of that you could check for yourself."
  - "People in {town} have their own ideas about why, though few will say so on the record."
  - "Ask yourself who gains from having it told that way."
  - "It is all very tidy, and tidy stories make us nervous."
  - "The big papers printed that without a single follow-up question."
  - "We would dearly like to see the correspondence behind it."
  - "That, at any rate, is what was allowed out."
closers:
  - "Save a copy of this page, and keep asking questions about {subject}."
  - "If you work on {subject} and have seen something, we protect our sources."
  - "We are not telling you what to think about {subject}. We are telling you to look."
  - "There is more to come from {town}. They know it, and so do we."
