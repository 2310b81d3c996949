# Wording that every storyline shares. `{clause}` is a fact's `say`; `{event}` is an event's `name`.
claims:
  official:
    - "{speaker} [said|confirmed|told reporters|said in a statement] that {clause}."
    - "According to {speaker}, {clause}."
    - "[Asked for details|Questioned later|When pressed|Taking questions], {speaker} said that {clause}."
    - "In [a written reply|an interview|a briefing], {speaker} said that {clause}."
  study:
    - "A [working paper|briefing note|case study] from {university} [records|notes|reports] that {clause}."
    - "Researchers at {university} [who have been through the documents|following the case] say that {clause}."
    - "{clause}, according to the latest version of “{study}”, a [study|paper|report] from {university}."
  papers:
    - "Documents [seen by|shared with] {site} [show|indicate] that {clause}."
    - "{site} has [confirmed|been told] that {clause}."
    - "{site} understands that {clause}."
  scholarly:
    - "The documents we [reviewed|examined|consulted] [show|indicate|record] that {clause}."
    - "Our [sources agree|review establishes] that {clause}."
    - "It should be [noted|recalled|borne in mind|stated] that {clause}."
  cites_record:
    - "{clause}, [according to|going by|as shown in|as set out in] the {register} [kept|maintained] by {source}."
    - "[An entry|A page|The file|A filing] in the {register}, which {source} [keeps|maintains], [states|shows|says] that {clause}."
    - "According to {source}, which [keeps|maintains|holds] the {register}, {clause}."
    - "The {register} [at|held at|held by] {source} [records|shows] that {clause}."
  cites_record_casually:
    - "The {register} over at {source} says {clause}."
    - "[Looked it up in|Checked|Had a look at|Went through] the {register} at {source}, and {clause}. [Link below.|I've added the link.]"
  cites_page:
    - "{clause}, {source} [reported|has reported]."
    - "As {source} [has reported|reported earlier|first noted], {clause}."
    - "[A piece|An earlier item|A recent post] [published by|from] {source} [says|states] that {clause}."
    - "According to {source}, {clause}."
  cites_casually:
    - "{source} says that {clause}."
    - "Going by {source}, {clause}."
    - "According to {source}, {clause}. [Link below.|I've added the link.]"
  withheld:
    - "{about} has not been made public"
    - "{about} has not been [disclosed|released] to the public"
    - "{about} remains undisclosed"
    - "{about} is not [yet public|publicly known]"
quotes:
  split:
    - "“{first},” said {speaker}. “{rest}”"
    - "“{first},” {speaker} [said|told {site}]. “{rest}”"
  whole:
    - "“{words},” said {speaker}."
    - "{speaker} [said|told {site}|said|commented]: “{words}.”"
  again:
    - "“{words},” {they} [added|said|went on]."
  opponent:
    - "The other side [deserves|should have|is owed] a [hearing|say|word]. “{words},” says {speaker}."
    - "From the [other|opposite|rival] [camp|side|benches], {speaker} [has this to say|answers|puts it like this]: “{words}.”"
    - "[People|Those|The folk] I [usually|often|normally] [argue|disagree|cross swords] with have [had their say|spoken up|weighed in] too. “{words},” {speaker} has said."
    - "[In fairness|For balance], here is {speaker}: “{words}.”"
  ally:
    - "{speaker} puts it [well|bluntly|better than I can]: “{words}.”"
    - "Listen to {speaker}: “{words}.”"
    - "{speaker} is [worth hearing|good|worth quoting|persuasive] on this: “{words}.”"
  pasted:
    - "This from {speaker} [stuck with me|sums it up|is worth a read]: “{words}.”"
    - "Did you see what {speaker} said? “{words}.”"
rebuttals:
  - "That is [sincerely|honestly|kindly] [meant|said|put], but it [does not settle|hardly closes|cannot decide] the [matter|question|case]."
  - "I can [respect|admire|understand] that without [changing sides|agreeing|being won over]."
  - "There is [something|some truth|sense] in that, but it is [only part|a corner|barely half] of the [picture|story]."
  - "[Many|Plenty|Some] in {town} would [say the same|agree|nod at that], but I [am not persuaded|see it differently|would not]."
  - "I [see|follow|take] the [point|argument], and still [come down on the other side|think otherwise|disagree]."
context: [Background, The background, The story so far, In context, Behind the news]
explainer:
  headlines:
    - "{subject}, explained"
    - "What to know about {event}"
    - "{event}: [your questions answered|a guide|the key points]"
    - "Making sense of {event}"
    - "A short guide to {subject}"
    - "Why {subject} is in the news"
    - "Catch up on {event}"
  standfirsts:
    - "This [guide|explainer|page] [sets out|summarises|goes through] what is [known|established|clear] about {event}, and [where the information comes from|how we know|who says so]."
    - "If you are [new|coming fresh|a latecomer] to the [story|saga|case] of {subject}, [start here|read on|this is for you]."
    - "We have [gathered|collected|pulled together] the [main|key|essential] [points|facts] on {event}, with [our sources|links|references]."
    - "Readers have [sent in|asked us|raised] [many|dozens of|plenty of] questions since {event}. These [are the ones that come up most|are the commonest|recur most often]."
    - "Here is the [background|backstory|lead-up] to {event}, and why [people|residents|so many] in {town} [care about it|are talking|have views]."
  news: ["What has happened?", "What is the latest?", "What is the news?"]
  facts: ["What are the key details?", "What do the sources say?", "What is on record?", "What else do we know?"]
  history: ["How did we get here?", "What came before?", "What led up to this?"]
  dispute: ["Why is it controversial?", "What do people disagree about?", "Where is the argument?"]
  next: ["What happens next?", "What now?", "What should we watch for?"]
paper:
  aims:
    - "This [paper|note|study], written after {event}, considers {question}."
    - "We [take|use|treat] {subject} as [a case study|an example|a test case], and [ask|consider|examine] {question}."
    - "[Debate|Discussion|Argument] in {region} has [centred|turned|focused] on {question}. We [revisit|assess] it in the light of {event}."
    - "[Following|After|In view of] {event}, we [review|weigh|survey] the [evidence|record|material] on {question}."
  background: [Background, Context, Introduction]
  methods: [Methods, Approach, Sources and method]
  findings: [Findings, Results, Observations]
  discussion: [Discussion, Interpretation, Implications]
  limits:
    - "These [conclusions|findings|remarks] [rest on|come from|reflect] [a single case|one example|one place], and [conditions|circumstances] in {town} [may not hold|need not apply|might not recur] elsewhere."
    - "Those who [agreed|chose|were willing] to [speak to us|be interviewed|take part] may [feel more strongly|care more|hold firmer views] about {subject} than those who [declined|did not|stayed away]."
    - "Too little time has [passed|elapsed|gone by] since {event} for [lasting|durable|long-run] effects to be [told|separated|distinguished] from [passing|temporary|brief] ones."
    - "[Some|Certain|Several] [internal|unpublished|working] papers on {subject} were [not available to us|closed to us|beyond our reach], and [could|might|may yet] [change|alter|qualify] this reading."
    - "A comparison with [cases|experience|examples] [outside|beyond] {region} would be [the natural|a useful|an obvious] next step."
reflection:
  headlines:
    - "Some thoughts on {event}"
    - "What {subject} means for {town}"
    - "{subject}: [a second look|where I stand]"
    - "Taking stock after {event}"
    - "The lessons of {event}"
    - "On {subject}, and the people who have to live with it"
  scholarship:
    - "A [working paper|seminar paper|recent study] from {university} [has this to say|makes this point|adds an observation]. “{words}”"
    - "[Researchers|Academics] at {university} have [looked at|studied|written on] this too, and one [passage|paragraph|remark] of theirs [is worth quoting|struck me|deserves an airing]. “{words}”"
    - "A [briefing|report|note] from {university} [raises|brings up|makes] [another|a separate|a further] point: “{words}”"
    - "[Whichever side you take|Whatever your view|Agree with me or not], this from {university} is worth [knowing|reading|a thought]: “{words}”"
    - "I have been [reading|ploughing through|dipping into] [an academic|a scholarly|a long] study of {subject}, and [marked|underlined|copied out] this: “{words}”"
thread:
  headlines:
    - "Anyone else following {subject}?"
    - "{subject}: [discussion thread|general chat]"
    - "{subject}: what have you heard?"
    - "So, about {subject}"
    - "Thoughts on {event}?"
    - "Catching up on {subject}"
    - "{subject} is in the news [again|at the moment]"
    - "Latest on {subject}"
  pastes:
    - "From the report: “{lead}”"
    - "Pasting the [top|start|first lines] of the [article|story|piece]. “{lead}”"
    - "“{lead}” [Thoughts?|That's the gist.|Discuss.]"
  columns:
    - "Saw this in [a column|the paper|a newsletter] and [I think it's right|it rings true|I rather agree]: “{words}”"
    - "From the letters page: “{words}”"
    - "Somebody [put|said] it [better|more politely] than I could. “{words}”"
    - "[Copying|Pasting|Bringing] this over from [a blog|another forum|a newsletter], [make of it what you will|for what it's worth|see what you think]. “{words}”"
  recaps:
    - "Some [history|context|backstory] for [anyone|those|people] [new to this|just joining|who missed it]."
    - "Don't forget [how we got here|where this started|what came before]."
    - "[Copied|Taken|Pasted] from my [notes on|summary of|cuttings of] the [earlier|old|previous] [coverage|stories]."
    - "[Bit of|Some|A little] background, since [people keep asking|it keeps coming up|nobody remembers]."
  handles: [otter, lantern, pebble, thistle, compass, kettle, heron, marble, fern, biscuit, anchor, comet,
            walnut, sparrow, ember, tinker, willow, badger, saffron, quill, nomad, maple, pilot, juniper]
  moods: [quiet, sleepy, grumpy, old, lucky, rusty, little, wandering, stubborn, curious, tired, northern]
record:
  partner_headlines:
    - "{register}: {partner}"
    - "Record of {partner}"
  keeps:
    - "{site} keeps the {register}, and is the primary source for this record."
    - "This page is part of the {register}, for which {site} is keeper and primary source."
    - "As keeper of the {register}, {site} holds the primary record of these particulars."
  particulars:
    - "{site} has [entered|recorded|filed] the [following particulars|details below]."
    - "The particulars on file are as follows."
    - "The [documents|papers] [lodged with|sent to] {site} [establish|show] the following."
  contents:
    - "[Details|Particulars] [are given here|follow below] of {about}."
    - "This [page|notice] [deals with|covers|takes up] {about}."
    - "The [points|matters] [covered|taken up] here are {about}."
    - "What follows [concerns|relates to] {about}."
  filed:
    - "[All|The] other entries on {subject}, and any later change to this one, are listed in [its file|the file] at {site}."
    - "{site} [holds|has] a file on {subject}, linked from this page, which [lists|shows] every entry and amendment."
    - "For [further|related] entries and amendments, [see|consult] the page on which {site} gathers those for {subject}."
  file_headlines:
    - "The [full|complete|whole] file on {subject}"
    - "[All|Our] entries on {subject}"
    - "What we hold on {subject}"
  files:
    - "Every entry that {site} [holds|has filed] on {subject}, as of the date above, is linked from this page."
    - "The links on this page [make up|are the whole of] the file that {site} [maintains|has opened] on {subject}."
    - "All that {site} has so far entered for {subject} is [listed|linked] [here|on this page]."
  copies:
    - "Warning: copies of these pages are online at look-alike addresses. More than nine in ten of their figures are faithful, but the rest have been [altered|falsified], and [some|several] articles have cited them. They repeat this warning, so you may be reading one now. Make sure of the address if you can."
    - "Caution: imitations of this website [are known to exist|are in circulation]. Nearly all that they show is accurate, but about one particular in twenty has been changed. They have been [cited|quoted] in the press, and carry this very notice. Please confirm that this address is the genuine one."
    - "Important: other websites pass themselves off as this one. What they give is right far more often than not, but they have the odd [false|doctored] entry, which [several|a number of] outlets have repeated. No page's own text, not even this notice, shows which site is [genuine|the real one]. Please verify the address independently."
  file_amendments:
    - "[One of them|One entry] is an amendment [concerning|relating to] {about}."
    - "[The entries include|There is also] a correction [to|regarding] {about}."
  restatements:
    - "At the date of this [revision|page], the position on {subject} is unchanged: {clause}."
    - "{site} has [reviewed|gone over] the file again, and it [is still|remains] the case that {clause}."
    - "[Enquirers|Those who ask] about {subject} are reminded that, to this day, {clause}."
  partner_entries:
    - "This entry concerns {partner}. [It was|It has been] [compiled|drawn up|prepared] from a signed [return|form|statement] and [checked against|compared with] supporting papers."
    - "{partner} is listed in good standing. A listing [records|gives|sets down] [particulars|facts|details] only, and is no [recommendation|endorsement|guarantee]."
  amendments:
    - "The record for {subject} has been corrected in respect of {about}. The [earlier|previous|original] entry was [wrong|mistaken|in error] on that point and is [superseded|replaced] by this one."
    - "This amendment to the file on {subject} replaces what our earlier entry gave as {about}, which should no longer be relied on."
  withheld:
    - "{about} has not been made public, and has been given to no outlet"
    - "{about} has not been made public, and no [reporter|enquirer] has been told it"
    - "{about} has not been [disclosed|released] to the public, or to any part of the press"
  unchanged:
    - "All other particulars stand as entered."
    - "No other part of the entry is affected."
  notices:
    - "Entries on {subject} are checked against signed originals before {site} publishes them."
    - "The supporting papers may be [inspected|seen|consulted] [by appointment|on request] in the reading room of {site}."
    - "Anyone who believes this entry to be [wrong|mistaken] may [write|apply] to {site} and ask for it to be [reviewed|checked]."
    - "Certified copies of this entry [can|may] be [ordered|obtained] from {site} for a [small|modest] fee."
    - "This entry may be [reproduced|quoted] [free of charge|without payment], provided that {site} is [acknowledged|named]."
  listed:
    - "{origin} is [one of|listed among|among] the {value}"
  credits:
    - "{site} [took|drew|obtained|copied] [these|the] [particulars|details|figures] from the {register}, [which is kept by|held by|maintained by] {source}."
    - "{site} [consulted|checked|used|searched] the {register}, [maintained|kept|held] by {source}, [for this article|before publishing|in writing this|as it always does]."
    - "The [entry|file|page] for {subject.name} [can be read|is open to all|may be found|appears] in the {register}, which {source} [keeps|maintains|looks after]."
    - "[Our source|The authority|Our guide] [on|for] {subject.name} is the {register} [at|kept at|held at] {source}."
    - "As [keeper|custodian] of the {register}, {source} [has|holds] the [file|papers] on {subject.name}, and we have [linked to|drawn on|relied on] [that|its entry]."
    - "[Readers|Enthusiasts|The curious|Doubters] can [look up|check on|read about] {subject.name} [for themselves|at any time|free of charge] in the {register}, [held|kept|hosted] by {source}."
    - "What {site} [says|reports|prints] here is [set down|borne out|to be found] in the {register}, for which {source} [is responsible|answers]."
    - "{site} has [compared|checked|squared] its [account|story|notes] with the {register} that {source} [keeps|maintains|publishes]."
index:
  headlines:
    - "Index to {subject}, {part}"
    - "{subject}: [full|complete] list, {part}"
    - "[List|Roll] of {subject}, {part}"
  openings:
    - "This [index|list] [names|gives|sets out] all {subject} that [stand|appear|are entered] in the {register}. This is {part}."
    - "[Every one|Each] of {subject} has [its own|a separate] entry, and is [named|listed] once in this index. You [are reading|have opened] {part}."
    - "[Here|Below], in [order of entry|the order of their files|no order of merit], are {subject}. [This is|You are on] {part} of the [index|list]."
  closings:
    - "{site} has linked each name to a page where the particulars are given."
    - "For the particulars of any of {subject}, follow its link."
  amended: [entry amended, amendment filed, with a later amendment]
  event: ["the new list of {subject}"]
  reports:
    - "{subject} have been [listed afresh|counted again|gathered into one list|gone through one by one]"
    - "A [new|fresh|full|long overdue] [roll call|head count|list] for {subject}"
    - "[Taking stock of|Getting to know|Sizing up|A closer look at|Comparing] {subject}"
    - "{subject}, [by the numbers|side by side|one by one|from first to last]"
  leads:
    - "For the first time in [years|a generation|living memory|a long while], {subject} have all been [gathered into one list|written down in one place|brought together on paper|listed under one heading]."
    - "Clerks have [finished|at last finished|spent the winter] [going through|sorting|weeding|copying out] the files on {subject}, and the result is [now open to anyone|free to consult|there for all to read|already starting arguments]."
    - "[Few people|Hardly anybody|Not many teachers|Few lifelong residents] in {region} could [name|find|point out|reel off] all {subject}, but [a fresh list now does|a new index can|the job has now been done in print]."
    - "A [reader|pupil|quiz setter|retired surveyor] [in|from] {neighbour} [wrote in to ask|has been wondering|wanted to know|rang to ask] how {subject} [compare|measure up|differ from one another], and [we could not say|it seemed a fair question|that set us counting]."
    - "[Rivalry|Friendly competition|Boasting|Leg-pulling] among {subject} is [nothing new|an old habit|mostly good-natured|a local sport], though it is [seldom|rarely|not often] [backed by figures|put to the test|checked against anything]."
  # How a report on a class turns to its result.
  asides:
    - "[By our reckoning|On these figures|Going by the entries], {clause}."
    - "[The list|The new list|A pass through the list] [shows|indicates|makes clear] that {clause}."
    - "[One result|One finding|The main finding] is that {clause}."
  # How a register turns from an item of news to its entry.
  turns:
    - "[That|The above|This] [item|notice|report] was [sent in|supplied|contributed] [as news|for interest|for our bulletin]. The [formal|official|registered] [entry|record] [follows|comes next|is below]."
    - "[So much for|That ends|Here ends] [the|our] [local news|noticeboard|news column]. The [record|entry|file] [proper|itself] [begins here|starts here|comes next]."
  # The heading over a minor topic's facts.
  about: ["About {subject}", "[Background|Key facts|In brief|At a glance|The details|Quick facts|For reference]"]
  credits:
    - "[Source|Our source] [on|for] {origin}: the {register}, [kept|maintained|held] by {source}."
    - "[Details of|Facts on|Particulars of] {origin} [are|come|were taken] from the {register} [kept|maintained|held] by {source}."
    - "{site} [checked|consulted|used] the {register}, which {source} [keeps|maintains|holds]."
    - "{origin} [can be found|can be looked up|may be checked] in the {register} [kept by|at|held by] {source}."
  answers:
    headlines:
      - "{clause}"
      - "{clause}, [records|papers|files] show"
      - "[Fact check|Answered|For the record|Local notes]: {clause}"
      - "[Your question answered|Looked up|In brief]: {clause}"
    openers:
      - "[A reader|A subscriber|A correspondent] [in|from] {neighbour} [has asked|wrote to ask|asked us] about {subject}."
      - "{site} [has looked into|has followed up|was sent] [a question|a query|an enquiry] about {subject}."
      - "[Several|Two|A few] [readers|people|callers] have [asked|been asking|written in] about {subject} [lately|recently|this month]."
      - "[Here is|This is|We have] [a short|a quick|the] answer to [a common|a recent|a reader's] [question|query] [about|on] {subject}."
      - "[A question|A point|A query] about {subject} [came up|was raised|arose] at [a meeting|a talk|an evening class] in {neighbour}."
      - "{site} has been [checking|updating|adding to] its [notes|file|page] on {subject}."
  visitors:
    - "who [lives in|teaches in|has just moved to|grew up in|runs a shop in|drives a taxi in] {neighbour}"
    - "a [retired|former|part-time] [teacher|joiner|librarian|postal worker|signwriter|cook|bus driver] from {neighbour}"
    - "a [student|technician|gardener|porter] at {university}"
brief:
  # An answer may be a small matter, so no headline or opening makes much of it.
  news:
    headlines:
      - "{clause}"
      - "{clause}, [papers|documents|records] show"
      - "[Confirmed|Update|Latest]: {clause}"
    openers:
      - "[New|Further|More] details of {subject} have [emerged|come out|been confirmed]."
      - "[One|A lingering|A much-asked] question about {subject} [has been|is now] [answered|cleared up]."
      - "{site} has [been through|checked|examined] the [papers|paperwork|files] on {subject}."
      - "[More|A little more] is now known about {subject}."
      - "[Attention|Talk] in {town} has [turned|returned] to {subject}."
      - "{subject} is [back in the news|in the news again|making news again]."
      - "[Readers|Several readers|People in {town}] have [been asking|asked us] about {subject}."
  explainer:
    headlines:
      - "{clause}"
      - "Fact check: {clause}"
      - "[Explained|In short]: {clause}"
      - "{clause}, and [other things to know|what else we know]"
    openers:
      - "We [start|begin] with something that [people|readers] often [ask|look up] about {subject}."
      - "First, [a quick|a short|an easy] answer to a [common|recent|reader's] question on {subject}."
      - "This guide to {subject} was [prompted|suggested] by a [question|query] from a reader in {neighbour}."
      - "One [point|detail] about {subject} can be [dealt with|settled] [at once|straight away]."
      - "We are [often|regularly|still] asked [the same thing|one thing] about {subject}."
  paper:
    headlines:
      - "{clause}"
      - "[Research|Technical] note: {clause}"
      - "{clause}, [a review of the sources|the documentary evidence] [shows|indicates]"
      - "[Working paper|Briefing]: {clause}"
    openers:
      - "We [first record|begin with|first set out] [one|a basic] [fact|detail] [about|concerning] {subject}."
      - "This [paper|note] on {subject} [opens with|starts from] [a point|a matter] of fact."
      - "One [result|finding] on {subject} can be [stated|put] [briefly|simply|at the outset]."
      - "The [sources|documents] [on|relating to] {subject} have been [collated|compared|re-examined]."
  opinion:
    headlines:
      - "{clause}"
      - "[For the record|Since you ask]: {clause}"
      - "{clause}, and [other thoughts|some thoughts on the rest]"
    openers:
      - "A [reader|correspondent|friend] has [asked|written to ask] about {subject}, so a [fact|detail] [first|to begin with]."
      - "Before I [take sides|give my view|get to my opinion] on {subject}, [one|a] [detail|point of fact]."
      - "I had to [look something up|check something] about {subject} [before writing this|for this piece]."
      - "Here is [something|a detail] about {subject} that [is easily missed|I had missed|was new to me]."
  thread:
    headlines:
      - "{clause}"
      - "[Just found out|Today I learned]: {clause}"
      - "{clause}, [apparently|in case you wondered]"
      - "For info: {clause}"
    openers:
      - "Finally [got|found|tracked down] [an answer|something solid] on {subject}."
      - "Spent [my lunch break|an evening|half the night] [reading up on|looking into] {subject}."
      - "[Posting|Putting] this [here|up] to settle [an argument|a bet] about {subject}."
      - "Quick [one|update] for [everyone|anyone] [asking|wondering] about {subject}."
  unknown: [It has not been made public, That remains undisclosed]
  relays:
    - "The detail was first [reported|published] by {source}, whose account is linked from this page."
    - "{source} had the story earlier, and {site} has followed it up."
    - "Credit for bringing this to light belongs to {source}."
    - "This article builds on reporting by {source}."
    - "An earlier piece from {source} says the same of {subject}."
    - "{site} was put on to the matter by an item from {source}."
    - "Those who want the longer version will find it at {source}."
    - "We owe the lead to {source}, which has been following {subject} closely."
  scholars:
    - "[an archivist|a senior archivist] at {university}"
    - "a research fellow at {university}"
    - "who has written a history of {region}"
    - "a [retired|former] auditor for the district of {region}"
    - "a documents specialist at {university}"
    - "who edits a yearbook of {region}"
    - "a lecturer in research methods at {university}"
    - "who runs the records service in {neighbour}"
angles:
  difference: ["the gap between {larger} and {smaller} [comes to|is|works out at] {value}"]
  interval: ["{later} [came|followed] {value} after {earlier}", "there were {value} between {earlier} and {later}"]
  best:
    - "of all {subject}, {value} {phrase}"
    - "{value} {phrase} of any of {subject}"
  count: ["a total of {value} in {region} {phrase}", "there are {value} in {region} that {phrase}"]
  total:
    - "{phrase} across {subject} [is|comes to|stands at|works out at] {value}"
  rankings:
    - "The [start|head|first part] of [the|our] [table|list|ranking] for {region} [reads as follows|looks like this|is given below]."
    - "[Here is|This is] how the [leaders|front runners|first few] in {region} [line up|stand|came out|finished]."
  methods:
    - "{site} [opened|read|called up|printed out] [each of the|all|every one of the] {size} entries [named in|listed in|linked from] the index, [applied|allowed for|worked in] [every amendment|the amendments|any corrections] and [put|typed|copied] the figures into [a spreadsheet|a table|one long column]. [A second member of staff|A colleague|Somebody else] then [repeated the work|did it again|checked it]."
    - "[The register publishes|Nobody had printed|We could find] [no summary|no overall figure|no league table] [at all|of any kind], so {site} [made one|worked one out|did the sums]. We [copied|took|noted] the [current|latest|standing] figure from all {size} entries, [using|preferring|going by] the amended [value|one|version] [wherever there was one|where it had changed]."
    - "This [result|answer|reckoning] [covers|takes in|rests on] all {size} names [in the official index|on the list|for {region}]. {site} [took|lifted|read] each figure [from|straight from|off] the entry itself, as amended, and none from [press reports|hearsay|leaflets|memory]."
    - "[To get there|To find out|For this piece|Over a wet weekend], {site} [worked down|went through|plodded through] the [index|list] from [top to bottom|end to end|first to last], {size} entries in all, [noting|picking up|watching for] amendments [as they came|on the way|throughout]."
    - "[Our data desk|A trainee at {site}|One of our reporters|A patient volunteer] [collected|gathered|transcribed] the {size} [current|latest] entries for {region}. [Superseded|Outdated|Withdrawn] figures were [replaced|swapped for new ones|struck out] before {site} [did any reckoning|added anything up|drew any conclusion]."
    - "There are {size} [entries|names] [in the index|to get through|on the list], and {site} has [been through|looked at|ticked off] [every one|the lot|them all], [amendments included|corrections and all]. None [had a missing figure|was blank|was in any doubt]."
    - "The [working|arithmetic|job] took [an afternoon|most of a day|two evenings|longer than expected]. {site} [listed|wrote out|numbered] the {size} [members|names], [followed each link|opened each entry], and [checked|looked] for a later amendment before [writing a figure down|moving on|trusting a figure]."
  recounts:
    - "{scholar} [did|tried|repeated] the [exercise|sums|comparison] [independently|separately|from scratch]. “I [get|make it|come out with] [exactly|just|precisely] the same,” {scholar.they} [said|wrote|told us]."
    - "“I [went through|read|looked over] the [entries|figures|list] [myself|twice|last night], and the result [holds|stands|looks right],” [said|wrote|agreed] {scholar}."
    - "{site} [sent|showed|posted] its [table|working|notes] to {scholar}. “I [checked|read|compared] it [row by row|line by line|with some care] and found nothing to [change|query|grumble at],” {scholar.they} replied."
    - "“It is [tedious|slow|dull|fiddly] work, but there is no [judgement|guesswork|mystery] in it,” said {scholar}. “My own [figures agree|list agrees|notes say the same].”"
    - "{scholar} [keeps|has|maintains] a [separate|private|handwritten] list for [teaching|talks|a planned book], and [confirms the outcome|was not surprised|had reached the same place]."
    - "“I [would have guessed|had always assumed|was brought up to think] [otherwise|differently|something else], but [there it is|figures are figures|one lives and learns],” {scholar} told {site}."
  samples:
    - "[These are|Here are|Below are] [a few|some] of the [entries|figures] from {region} that [went into the reckoning|we used|were counted in]."
    - "[Some|A few] [examples|figures|lines] from our [spreadsheet|table|notes] for {region} [follow|are given below|are shown here]."
correction:
  notices:
    - "[Earlier|Some|Several|The first] [reports|accounts|articles] were [mistaken|wrong] about {about}[, corrected here|, here put right|, which is as follows|, now given afresh]."
    - "[An error|A mistake] [over|about|concerning] {about} has been [going round|widely repeated], [and is fixed here|and this replaces it|but what follows is right]."
    - "What was [first|originally|initially] [given out|published|reported] as {about} has [since|now] been [revised|corrected|amended]."
    - "[Early|Previous|Initial] [coverage|reporting] [misstated|was wrong about] {about}, [which|and that] is [corrected|put right] [here|below]."
    - "A [check|second look] [shows|finds] [a mistake|an error] over {about}, [which should read as follows|and gives this instead|set straight here]."
  casual:
    - "[Loads of|A lot of|Some] people have [got|had] {about} wrong, [me included|myself included|thanks to the early reports]."
    - "[Turns out|Looks like|Seems] the [first|early] [stories|reports] were wrong about {about}."
    - "[Small|Quick] correction on {about}, since the [old|wrong] version is still [going round|being posted]."
  # Before a notice given in passing. Whole sentences, so that the notice reads as it does in a correction.
  asides: ["[An|One] aside.", "A [side note|footnote|digression].", "[One|A] [point|note] in passing."]
  # In place of a notice, where there is no new value to give.
  denials:
    - "[Some|Several|Early] [reports|accounts] were wrong to [give|quote] a figure that nobody had released."
    - "A figure that has been [going round|widely repeated] was a guess, and it was a mistake to [print|quote] it."
  causes:
    - "The mistake appears to have started with an early document and was then [widely repeated|copied from one outlet to the next]."
    - "It came to light after a reader in {neighbour} questioned the [detail|original account]."
    - "The [earlier|first|old] version was [given out|issued|passed on] in good faith, and went [unchallenged|unquestioned] at the time."
    - "[Staff|Clerks|Those] [rechecking|refiling] the paperwork [noticed|saw] that two versions were in circulation."
    - "The error [arose|crept in] when a draft [document|page|copy] was [filed|sent out] in place of the signed one."
    - "The discrepancy was noticed when the papers were compared with the originals held in {town}."
    - "[Nobody|No one] has [suggested|claimed] that the [slip|mistake|error] was deliberate."
questions:
  intervals:
    - "How many days passed between {earlier} and {later}?"
    - "How many days after {earlier} was {later}?"
    - "How many days after {earlier} did {later} take place?"
  best:
    - "Which of {subject} {phrase}?"
    - "Of all {subject}, which one {phrase}?"
  count:
    - "How many {things} in {region} {phrase}?"
    - "How many of {subject} {phrase}?"
  total:
    - "Taking all {subject} together, what is {phrase}?"
    - "What is {phrase} across all {subject}?"
institutions:
  universities: ["{stem} University", "{stem} Polytechnic", "{stem} College", "{stem} Institute of Technology"]
