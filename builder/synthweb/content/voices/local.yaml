type: news
description: A regional paper. Headlines in title case, residents' voices and an appeal to readers.
names: ["{stem} Gazette", "{stem} Advertiser", "{stem} Echo", "{stem} Messenger", "{stem} Examiner"]
title_case: true
openers:
  - "Our [postbag|inbox|letters page] has [seldom|rarely|never] been [fuller|busier|livelier] than since {event}."
  - "You cannot [get far|buy a loaf|cross the road] in {town} [at the moment|just now|these days] without being asked [what you think of|about|where you stand on] {event}."
  - "[Readers|Residents|Callers] have had [plenty|a lot|much] to say about {event}, so [here is my turn|I shall join in|allow me a word]."
  - "I have [covered|reported on|lived in] {region} for [a long time|many years|half my life], and [few things have|little has|nothing has] got people [talking|going|worked up] like {event}."
frames:
  - "Readers [may|might] [like to know|have heard|not know] that {clause}."
  - "[Bear|Keep|Have it] in mind that {clause}."
  - "Let us not [forget|overlook the fact|lose sight of the fact] that {clause}."
closers:
  - "Do you live in {town}? [Our letters page is open.|The newsdesk would like to hear from you.]"
  - "We will [keep following|have more on] {subject} [as the story develops|in coming editions]."
  - "[Readers|Residents|People] in {town} and {neighbour} are [invited|welcome|encouraged] to [send us|share|write in with] their [views|thoughts|comments]."
