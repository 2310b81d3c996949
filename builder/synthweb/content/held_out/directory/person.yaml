# The people of test worlds. The prose names no job, age, sex or place.
singular: person
plural: people
register: roll of practitioners and officers
facts:
  - key: birthplace
    kind: place
    about: the place of birth
    say:
      - "{subject} was born in {value}"
      - "{subject} [is a native of|was born and raised in] {value}"
    notes:
      - "The [parents|family] of {subject} had [moved|come|gone] there for [work|a posting|a job], and [stayed|remained|lived there] [for good|until retirement|for many years]."
      - "{subject} [retains|has|keeps] [clear|fond|vivid] memories of the town's [market|fairground|library] and of [walking|cycling|being taken] to school [past the station|through the park|in all weathers]."
      - "[Few|No|Hardly any] [relations|kin|close relatives] are left there now, [but|yet|though] {subject} [calls in|stops off|breaks a journey] [when passing|once in a while|every year or two]."
      - "The town's [old pupils' society|history club|newspaper] has [claimed|listed|written up] {subject} as one of its own, [to the amusement|to the surprise|to the quiet pleasure] of the family."
      - "[A street map|An old photograph|A railway poster] of the place [hangs|is pinned|has pride of place] [over the desk|in the kitchen|in the hall] of {subject}."
      - "Certain [dishes|turns of phrase|customs] from the town [survive|persist|live on] in the household of {subject}, [puzzling|amusing|intriguing] [guests|visitors|in-laws]."
      - "{subject} [supports|cheers for|stays loyal to] the town's [football|handball|hockey] side [from a distance|by radio|through thick and thin], and [seldom|rarely|never] [misses|forgets to look up] a result."
      - "The house where {subject} was born [has become|is now|was later turned into] [a dentist's|flats|a shoe shop], and the street has been [renamed|widened|closed to cars]."
    ask: ["Where was {subject} born?", "Which town is the birthplace of {subject}?"]
    via: ["the birthplace of {subject}", "the town where {subject} was born"]
  - key: trainer
    kind: organisation
    about: the name of the training firm
    say:
      - "{subject} [trained|served an apprenticeship|was a trainee] with {value}"
      - "{subject} [did|completed|went through] a traineeship at {value}"
    notes:
      - "The training [lasted|occupied|ran for] [three|four|two] years, [divided|split|shared] between [the workplace|practical work|the shop floor] and [night school|block release|a technical college]."
      - "{subject} was one of [a small|a mixed|an unruly] intake, [most|several|few] of whom [are still in the trade|keep in contact|went on to senior posts]."
      - "[A foreman|An instructor|A senior clerk] there [made|had] {subject} [redo|repeat|copy out] [the simplest|elementary|the same] [tasks|exercises|jobs] until they were [faultless|right|second nature]."
      - "The [diploma|certificate|testimonial] [issued|signed|awarded] at the end [hangs framed|lies in a drawer|is still shown to doubters] at the home of {subject}."
      - "{subject} was [offered|promised|pressed to take] a [permanent|regular|full] post on [qualifying|finishing|passing out], [but|and yet] [preferred|chose|decided] to [see other places|try elsewhere|move on]."
      - "[Methods|Habits|Standards] [drilled in|acquired|absorbed] at that time [still govern|can still be seen in|still mark] the way {subject} [lays out a job|keeps a desk|briefs a junior]."
      - "The allowance [paid to|given to|received by] trainees was [meagre|small|barely enough], and {subject} [eked it out|got by|managed] by [living at home|sharing a room|weekend work]."
      - "{subject} has [gone back|returned|been asked back] to the firm to [address|examine|talk to] its [present|current|latest] [apprentices|trainees|recruits]."
    ask: ["Which firm trained {subject}?", "With which firm did {subject} train?"]
    via: ["the firm that trained {subject}"]
  - key: school
    kind: year
    about: the year of leaving school
    range: [1974, 2020]
    say:
      - "{subject} [left|finished] school in {value}"
      - "{subject} [came out of|was done with] school in {value}"
    notes:
      - "[Reports|Teachers' comments|School records] [describe|portray|remember] {subject} as [diligent|talkative|promising], [strongest|happiest|best] at [arithmetic|drawing|languages] and [weakest|least keen|hopeless] at [games|singing|spelling]."
      - "{subject} [spent|passed|filled] the following [summer|months|autumn] [picking fruit|waiting at table|travelling] before [settling|deciding|fixing] on [a career|a trade|what to do]."
      - "The class [meets|holds a dinner|gets together] every [five|ten|few] years, and {subject} [keeps the address list|seldom misses it|has twice given the toast]."
      - "The school has [since|now|lately] been [merged with another|rebuilt|moved to a new site], [to the regret|with the approval|despite the protests] of {subject} and other former pupils."
      - "A [leaving|prize day|sports day] photograph [shows|has|includes] {subject} [in the back row|at the end of a line|half hidden], [squinting|looking elsewhere|in a borrowed jacket]."
      - "{subject} [considers|thinks|maintains] that [most|the best part|much] of an education [comes|is got|happens] afterwards, and has [rarely|seldom|never] been without [a course|a textbook|something to study]."
      - "[One|A particular|A single] [teacher|master|tutor] [kept in touch|went on writing|sent a card every year] long after {subject} had left."
    ask: ["In what year did {subject} leave school?", "In which year did {subject} finish school?"]
headlines:
  - "In conversation with {subject}"
  - "Portrait: {subject}"
  - "What keeps {subject} busy"
leads:
  - "{subject} [consented|was persuaded|found time] to [answer|sit for|reply to] our [usual|customary|standard] questions [over coffee|between appointments|one lunchtime] in {town}."
  - "[This month's|Our latest|The present] [portrait|sketch|pen picture] is of {subject}, [a familiar figure|well known|a respected presence] in and around {town}."
entries:
  - "{subject.name} has been admitted to the roll, having produced proof of identity and signed the book."
  - "Enrolment of {subject.name} was renewed on application, no objection having been raised."
passages:
  - "[Messages|Letters|Queries] to {subject} [get|receive|bring] an answer [the same day|by return|within hours], [though|if|albeit] [seldom|rarely] one of more than [a line|a sentence|a few words]."
  - "{subject} [rises|is up|gets up] [early|before six|at first light] and does [the difficult|the thinking|any demanding] work [first|before the telephone starts|while it is quiet]."
  - "[Mistakes|Errors|Slips] are [owned up to|admitted|reported] [at once|without delay|openly], [on the ground|on the view|in the belief] that it [saves time|costs less|clears the air], and {subject} [expects|asks|requires] the same of others."
  - "Those who have [disagreed|argued|differed] with {subject} [report|recall|speak of] being [heard out|listened to|taken seriously], and [sometimes|occasionally|now and then] [winning|prevailing|being thanked later]."
  - "{subject} [distrusts|dislikes|is wary of] [jargon|slogans|long reports] and [will ask|asks|has been known to ask] for [an example|the short version|a drawing] [instead|every time|until one is given]."
  - "[Holidays|Breaks|Spare weeks] are [taken|spent|passed] [by the sea|in the hills|at home], with [a pile of books|no fixed plan|the telephone switched off], when {subject} can be [induced|persuaded|got] to take them."
  - "[Over the years|In the course of time|At various stages], {subject} has [tried|sampled|dabbled in] [pottery|fencing|upholstery] and [navigation|photography|dancing], [sticking|persevering|keeping on] only with [the second|the latter|the harder one]."
  - "[Juniors|Assistants|Younger colleagues] are [given|allowed|handed] [real|early|plenty of] responsibility by {subject}, [together with|along with|and] [the credit|a safety net|a frank opinion]."
  - "The [desk|office|workroom] of {subject} is [famously tidy|apparently chaotic|almost bare], and any paper [asked for|wanted|required] [is produced|is found|turns up] [within the minute|at once|without a search]."
  - "{subject} [keeps|maintains|has built up] [a wide circle|a long list|a card index] of [contacts|acquaintances|useful people], and [is generous with|readily makes|enjoys making] introductions."
  - "[Speaking|Appearing|Performing] in public [is no pleasure|is a trial|has never been easy] for {subject}, who [rehearses aloud|writes out every word|keeps it brief]."
  - "[Changes|Developments|New ways] in the [trade|profession|field] are [followed|watched|studied] [closely|with interest|warily] by {subject}, who [adopts|takes up|borrows] [about half|the useful ones|whatever has been proved]."
  - "At home, {subject} [cooks|gardens|bakes] [on a large scale|by instinct|from a manual], and [neighbours|friends|relatives] [get|receive|benefit from] the [surplus|results|overflow]."
  - "{subject} [has no ambition|feels no wish|is in no hurry] to [move up|move on|be better known], [saying|remarking|explaining] that the present [work|post|life] [still has surprises|suits very well|is quite enough]."
  - "[Punctuality|Thrift|Plain speaking] is the [virtue|quality|trait] that [acquaintances|associates|old friends] [mention|cite|bring up] first in {subject}, and [stubbornness|impatience|overwork] the [failing|fault|weakness]."
  - "When [a decision|a choice|a verdict] is [needed|called for|due], {subject} [sleeps on it|consults two or three people|lists the pros and cons] and then [does not look back|sticks to it|explains the reasons]."
  - "{subject} [gives|devotes|lends] [an evening a month|odd weekends|some spare hours] to [an advice centre|a youth hostel|a sports club], [unpaid|quietly|behind the scenes]."
  - "[Retirement|Slowing down|Handing over] is [not discussed|a distant prospect|a subject for another day], [although|but|though] {subject} [likes the idea of|has an eye on|talks vaguely of] [a boat|a smallholding|a long train journey]."
words:
  role: [an old flatmate, a close friend, a former workmate, who lives opposite]
