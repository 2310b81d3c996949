type: news
description: A regional paper. Headlines in title case, residents' voices and an appeal to readers.
names: ["{stem} Gazette", "{stem} Advertiser", "{stem} Echo", "{stem} Messenger", "{stem} Examiner"]
title_case: true
openers:
  - "Our postbag has seldom been fuller than since {event}."
  - "You cannot get far in {town} at the moment without being asked what you think of {event}."
  - "Readers have had plenty to say about {event}, so here is my turn."
  - "I have covered {region} for a long time, and few things have got people talking like {event}."
frames:
  - "Readers may recall that {clause}."
  - "Bear in mind that {clause}."
  - "Let us not forget that {clause}."
closers:
  - "Do you live in {town}? [Our letters page is open.|The newsdesk would like to hear from you.]"
  - "We will [keep following|have more on] {subject} [as the story develops|in coming editions]."
  - "Readers in {town} and {neighbour} are invited to send us their views."
