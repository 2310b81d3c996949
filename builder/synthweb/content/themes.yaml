# The kinds of local news that minor topics share. A page takes one theme, and one filler for each slot, from the
# theme's own `words` or its storyline's. Every filler must make sense in every sentence that has its slot, so the
# subject is only ever where things happen, and people do them. Passages come in reading order, and each may lean
# on the lead and the first, but on no other. A register prints the first two, so the tone is plain. Hundreds of pages use
# each theme, so every sentence needs alternatives.
#
# at        the preposition before the subject    at
# spot      where people can meet                 on the towpath
# fixture   one thing that needs repair in time   the landing stage
# sight     one thing worth a photograph          the view from the balcony
# occasion  one event of the year                 the spring regatta
# crew      those who do the work                 the coaches
# folk      those who come                        novices
# kit       small things that are needed          life jackets
# nuisance  what gives trouble                    driftwood
# chore     a routine job                         varnishing the oars
# lore      something to learn                    how to carry a boat
# role      the title of {local}, an insider      who coaches the juniors
#
# {visitor} is someone from outside.
appeal:
  suits: [member]
  words: &common
    lately: [last month, last week, earlier this month, a few weeks ago, at the weekend, earlier this year,
      two weeks ago, late last month, a month ago, some days ago, early last month, about three weeks ago, ten days ago,
      the week before last, in the middle of last month, a few days ago]
    soon: [next month, in the coming weeks, later this month, within a few weeks, early next month,
      in about six weeks, in two weeks' time, at the end of the month, in a month or so,
      in three weeks, towards the end of next month, in the next fortnight, a month from now]
    venue: [the public library, the community centre, the town hall, the secondary school, the sports centre,
      the civic hall, the arts centre, the primary school, the market hall, the youth centre, the district offices,
      the college annexe, the old post office, the health centre, the museum, the recreation hall, the council chamber]
    contact: [by telephone, by email, through the website, in person, by post, using the online form]
  headlines:
    - "Appeal [opens|launched] to [repair|renew] {fixture} {at} {subject}"
    - "[Donations|Funds] [sought|needed] for repairs {at} {subject}"
    - "[Friends|Supporters] of {subject} [start|open|announce] a repair fund"
  leads:
    - "[Supporters|Friends|Neighbours] of {subject} [have begun|are now|have started] [raising money|collecting donations|seeking funds] to [repair|renew|overhaul] {fixture}, [ideally|if possible|they hope] [before|in time for|ahead of] {occasion}."
    - "An appeal [was launched|opened|began] {lately} to [pay for|fund|cover] [repairs to|work on|an overhaul of] {fixture} {at} {subject}, [after years of heavy use|following an inspection|after two postponements]."
  passages:
    - "The [damage|problem|wear] was [first noticed|spotted|reported] by {crew} [during|after|shortly before] [a routine check|their regular round|a spell of bad weather], and [has since|has steadily|has lately] [got worse|spread|become more serious]."
    - "[Two|Three|Several] [workshops|contractors|repairers] [in|near|from] {neighbour} [have quoted|gave estimates|have bid] for the job. [Even the lowest price|The cheapest offer|The best quotation] is [more than|well above|about double] what [is held in reserve|was set aside|the budget allows]."
    - "[Plans|Ideas|Events arranged] so far include [a sponsored walk|a quiz night|a plant sale|a film evening], [a cake stall|a raffle|a book sale|a dance] and [a concert|an auction|a craft fair|a supper] at {venue}."
    - "[An application|A request|A bid] for [a grant|matching money|help with the cost] has [gone|been sent|been made] to the [district council|community foundation|heritage fund] in {region}, [which|whose board] [will decide|should reply|is due to meet] {soon}."
    - "“We have [patched|mended|made do with] {fixture} [for years|again and again|as best we could],” said {local}. “[This time|Now|At this stage] it needs [doing properly|a professional|more than we can do ourselves].”"
    - "{visitor} was [among the first|one of the first|quick] to [give|donate|contribute]. “I [always enjoy|never miss|look forward to] {occasion}, [so|and] I [wanted|was glad|thought it right] to [help|give something back|do my share].”"
    - "[Any money|Anything|Whatever is] left over [will go towards|is to be spent on|will buy] [new|extra|replacement] {kit}, [which are|as these are] [in short supply|also wearing out|next on the list]."
    - "[Donations|Gifts|Contributions] [of any size|large or small|from individuals and businesses] can be [made|pledged|arranged] {contact}, and [each one|all of them|every gift] will be [acknowledged|recorded in the accounts|kept in a separate fund]."
repairs:
  suits: [member, place]
  words: *common
  headlines:
    - "Work on {fixture} [is finished|is complete] {at} {subject}"
    - "Repairs [completed|finished] {at} {subject}"
  leads:
    - "[Repair work on|Work on|The overhaul of] {fixture} {at} {subject} [ended|was completed|was signed off] {lately}, [a little ahead of schedule|slightly later than planned|on time and within budget]."
    - "After [several weeks|some months|a long spell] [of repairs|out of use|of careful work], {fixture} {at} {subject} [is back in|has been restored to|is once more in] [working order|sound condition|good order]."
  passages:
    - "The job was [done|carried out|handled] by [a family business|a small workshop|a specialist] from {neighbour}, [with help from|assisted by|working alongside] {crew} [on most days|at weekends|in the final stages]."
    - "[More|Further|Some hidden] [damage|wear|decay] [came to light|was found|turned up] once [work had begun|the job was under way|a closer look was possible], and [extra materials|a few parts|new fixings] had to be [ordered|made specially|sent for]."
    - "[Wherever possible|Where they could|As far as they were able], the repairers [kept|reused|saved] the [original|existing|old] [materials|parts|fittings], which [held down the cost|cut waste|preserves the familiar look]."
    - "The [bill|cost|expense] was [met|covered|paid] [partly|mostly|largely] from [reserves|a legacy|a small grant], [and the rest|with the balance coming|and otherwise] from [collections|donations|a raffle] at {occasion}."
    - "“It [is a relief|is good|means a lot] to have {fixture} [back|sorted out|in proper condition],” said {local}. “[It should|With luck it will|We are told it will] [last|serve|be good] for [many years|another generation|a long time].”"
    - "[A short|A simple|A new] [maintenance plan|checklist|inspection routine] has been [drawn up|agreed|written] so that [faults|problems|signs of wear] are [caught|noticed|reported] [sooner|early|in good time] [in future|from now on|next time]."
    - "[Attention|Effort|The budget] [now turns|will now go|can now shift] to [dealing with|tackling|the problem of] {nuisance}, [a job put off|a job postponed|a task set aside] [during the work|in the meantime|for lack of time]."
    - "[Photographs|Pictures|Drawings] of [each stage|the work in progress|the job from start to finish] [will be shown|go on display|can be seen] at {venue} {soon}."
open_day:
  suits: [member]
  words: *common
  headlines:
    - "[Good attendance|Busy afternoon|Families turn out] for open day {at} {subject}"
    - "Visitors [go behind the scenes|get a closer look] {at} {subject}"
  leads:
    - "An open day [held|organised|put on] {at} {subject} {lately} [drew|attracted|brought in] [visitors|families|people] from [as far away as|as far off as|places as far afield as] {neighbour}."
    - "[A steady stream of|A good number of|More than the usual number of] [visitors|local families|curious neighbours] [came to|attended|turned up for] the [annual|first|latest] open day {at} {subject}, [despite a poor forecast|in fine weather|between showers]."
  passages:
    - "[Short tours|Guided tours|Small groups] [set off|started|left] [every half hour|on the hour|at regular intervals] from [a table|a signboard|a meeting point] {spot}, [and were|most of them|all of them] led by {crew}."
    - "[The most popular|The busiest|The best attended] [session|demonstration|talk] [explained|showed|covered] {lore}, and [had to be|was] [repeated|given again|run a second time] [after lunch|for latecomers|by request]."
    - "[Older children|Teenagers|Keen teenagers] could [try|have a go at|help with] {chore} [under supervision|with an adult|after a short briefing], while [younger ones|small children|the youngest] [followed a quiz trail|drew pictures|made badges]."
    - "[Many|Several|Most] of those who came [stopped|stayed on|queued] to [photograph|see|ask about] {sight}, [which featured on|as pictured on|the subject of] [the poster|this year's leaflet|the invitation]."
    - "“I [had|have] [heard about it|been meaning to come|wondered what went on] for [years|a long time|ages],” said {visitor}. “I [had no idea|did not realise|never knew] how much [work|time|care] goes into {chore}.”"
    - "{local} [said|reported|added] that the day had [gone smoothly|been worth the effort|beaten expectations]. “[Quite a few|Several|Some] people [asked about|put their names down for|promised to come to] {occasion}.”"
    - "[Money from|Takings from|The profit on] [refreshments|postcards|raffle tickets] [will go towards|will help to buy|will be set aside for] [new|more|spare] {kit}."
    - "[Those who|Anyone who|People who] missed the day can [ask for|arrange|book] a [private|group|weekday] visit {contact}, [giving|with] [a week's|a few days'|reasonable] notice."
volunteers:
  suits: [member]
  words: *common
  headlines:
    - "[Volunteers|More helpers|Extra hands] [wanted|needed] {at} {subject}"
    - "[Call|Appeal] for [volunteers|new helpers] {at} {subject}"
  leads:
    - "[Volunteers|More helpers|New recruits] are [wanted|needed|being sought] {at} {subject}, [mainly|chiefly|above all] to [help with|share the work of|take a turn at] {chore}."
    - "{crew} {at} {subject} [have asked|are appealing|have put out a call] for [more volunteers|extra help|new helpers] [in the weeks before|in the run-up to|ahead of] {occasion}."
  passages:
    - "The rota has [had gaps|been hard to fill|been stretched] since [two|several|three] [regular|long-serving|experienced] helpers [moved to|took jobs in|retired to] {neighbour}, and [some|routine|smaller] [jobs|tasks] are [falling behind|being put off|left undone]."
    - "No [experience|qualification|special skill] is [needed|required|expected]. [Newcomers|Beginners|New volunteers] [work alongside|are paired with|start out with] [someone experienced|an old hand|a regular], and [soon learn|are taught|pick up] {lore}."
    - "[Most people|Helpers usually|Volunteers typically] give [a morning|a couple of hours|an afternoon] [each month|every other week|when they can], [and there is|with] no [minimum commitment|fixed term|obligation to continue]."
    - "[Those who|People who|Helpers who] [prefer|would like|need] [lighter|quieter|indoor] work can [check|label|keep a list of] {kit}, [update the website|answer enquiries|edit the newsletter] or [welcome|look after|take bookings from] {folk}."
    - "“People [worry|assume|imagine] that it will [take over their lives|eat up every weekend|be a big commitment],” said {local}. “[In fact|Really|Honestly], [even an hour|any help at all|one visit a month] [makes a difference|is useful|is welcome].”"
    - "{visitor} [started|began helping|first volunteered] [last year|after a change of job|with a friend]. “I [have learned|now know|can now explain] {lore}, and I have [met|got to know|made friends with] [all sorts of people|half the town|some lovely people].”"
    - "[Travel costs|Bus fares|Reasonable expenses] [are refunded|can be claimed|are covered], and [a reference|a certificate|a record of hours] is [available|offered|provided] to [students|job seekers|anyone who needs one]."
    - "[An introductory|A trial|A taster] session [will be held|is planned|takes place] {soon}, [meeting|starting|beginning] {spot}. [Offers of help|Bookings|Enquiries] [are taken|can be made|are welcome] {contact}."
school:
  suits: [member]
  words:
    <<: *common
    lesson: [local history, science, geography, design, citizenship, environmental studies]
  headlines:
    - "[Pupils|Schoolchildren] [spend a day|have a lesson] {at} {subject}"
    - "School [visit|trip] to {subject}"
  leads:
    - "A [class|group|party] of [primary|secondary|junior] pupils from {neighbour} [spent|had] [a morning|a day|an afternoon] {at} {subject} {lately}, [as part of|to round off|to begin] [a project|their work|a unit] in {lesson}."
    - "[Pupils|Children|Young people] [studying|taking|learning] {lesson} at a school in {neighbour} [have visited|have been to|have paid a visit to] {subject} to [find out|learn|be shown] {lore}."
  passages:
    - "After a [safety talk|short welcome|brief introduction] {spot}, the [class|party|children] [split|divided|broke up] into [small groups|teams|pairs], [each led by|each guided by|accompanied by] one of {crew}."
    - "[One group|Some pupils|Half the class] [helped with|tried|had a go at] {chore}, while [the others|the rest|another group] [sketched|wrote about|made notes on] {sight}. They [changed over|swapped|switched tasks] [after a break|at lunchtime|halfway through]."
    - "[Many|Most|Several] of the [pupils'|children's|class's] questions [were about|concerned|had to do with] {nuisance}, and [how to deal|how people cope|who deals] with [such problems|that sort of trouble|difficulties of that kind]."
    - "[Teachers|School staff|The class teachers] had [prepared|written|put together] [a worksheet|a list of questions|a booklet] [beforehand|in advance|for the day], [linked to|based on|to fit] this term's [lessons|syllabus|classwork] in {lesson}."
    - "“They [asked|came up with|had] [very good|sharp|excellent] questions,” said {local}. “By the end [most of them|nearly all of them|they] could [tell me|explain|tell each other] {lore}.”"
    - "{visitor} [came along|went with them|joined the trip] as [a helper|a parent helper|an extra adult]. “It [sinks in|stays with them|makes more sense] when they [see it|try it|hear it] [for themselves|at first hand|outside the classroom].”"
    - "The [class|pupils|children] will [turn|work|develop] their notes into [posters|a short film|a wall display], [to be shown|for showing|which will be shown] at {venue} {soon}."
    - "[Other schools|Schools|Teachers] in {region} can [book|request|arrange] [a similar visit|the same programme|a session] {contact}. [There is no charge|Visits are free|Only transport has to be paid for] [in term time|on weekdays|for the rest of the year]."
storm:
  suits: [member, place]
  words:
    <<: *common
    storm: [the gale, the thunderstorm, the heavy rain, the hailstorm, the high wind]
  headlines:
    - "[Clear-up|Repairs] [under way|in hand] {at} {subject} after {storm}"
    - "[Minor|Some] damage {at} {subject} from {storm}"
  leads:
    - "{storm} that [crossed|hit|swept] {region} {lately} [caused|did|left] [some|minor|limited] damage {at} {subject}, [mostly|mainly|chiefly] to {fixture}. [Nobody was hurt|There were no injuries|No one was injured]."
    - "{crew} {at} {subject} [have been|are still|spent several days] [clearing up|putting things straight|checking for damage] after {storm}, which [damaged|left its mark on|was hardest on] {fixture}."
  passages:
    - "The worst of the weather [came|arrived|struck] [after midnight|in the early evening|just before dawn] and [lasted|went on for|blew over in] [about|roughly|less than] [an hour|two hours|half an hour]. [Branches|Leaves and twigs|Pieces of fencing] were [scattered about|left lying everywhere|later cleared away]."
    - "Water [got|leaked|seeped] into [a cupboard|a shed|a storeroom] where {kit} are [kept|stored|put away]. [Most|Nearly all|The majority] [have been|have now been|were] [dried out|saved|cleaned] and [will be used again|need not be replaced|are back on the shelves]."
    - "The road [from|to] {neighbour} was [closed|blocked|flooded] for [several hours|most of a day|a morning], [which|and this] [delayed|held up|slowed] [the first inspection|the arrival of help|the start of the clear-up]."
    - "[An assessor|An insurance inspector|A surveyor] has [looked at|examined|photographed] {fixture} and [expects|thinks|advises] that it can be [repaired|put right|made good] [fairly quickly|at modest cost|without much difficulty]."
    - "“[It could have been|We feared it would be|I expected it to be] [much|far|a lot] worse,” said {local}. “[People|Neighbours|Volunteers] [turned up|came round|arrived] with [brooms|buckets|tools] [before we had asked|first thing|straight away].”"
    - "{visitor} [came over|drove over|gave up a day] to help. “[Everyone|The neighbours|The whole group] [just got on with it|worked hard|found something to do], and [by the evening|in a few hours|by the time I left] it [looked much better|was tidy again|was mostly done].”"
    - "[Routine|Ordinary|Regular] work such as {chore} [has been put back|is on hold|will have to wait] [for a week or two|for now|until the repairs are done]."
    - "{occasion} [is expected to|should still|will] [go ahead|take place|be held] [as planned|as usual|on the date announced], [although|though|but] [some arrangements|the timetable|a few details] may [change|be altered|need adjusting]."
history:
  suits: [member, organisation]
  words:
    <<: *common
    papers: [old photographs, letters and postcards, minute books, press cuttings, diaries and notebooks, home films]
  headlines:
    - "{papers} [shed light on|tell the story of] {subject}"
    - "[Exhibition|Display] to [recall|show] earlier days {at} {subject}"
  leads:
    - "A [box|suitcase|parcel] of {papers} [found|discovered|that turned up] in [an attic|a cellar|a house] in {neighbour} has [filled gaps in|added to what is known of|thrown light on] the [history|past|story] of {subject}."
    - "[Local historians|Volunteers|Library staff] are [sorting|cataloguing|going through] [a collection|a gift|a bequest] of {papers} [that show|recording|that record] [earlier days|daily life|past years] {at} {subject}."
  passages:
    - "The material [belonged to|was kept by|was saved by] [a former helper|a local family|a retired teacher], whose [relatives|heirs|grandchildren] [wanted it|asked for it|preferred it] to [stay in|remain in|be kept in] {town}."
    - "[Much|A good deal|A large part] of it [deals with|records|concerns] {occasion}, which [was once|used to be|seems to have been] a [far larger|much more formal|rather longer] [affair|event|undertaking] [than it is today|than now|than at present]."
    - "[Some things|Certain things|The basics] have [hardly|barely|not] changed. [Even then|In those days too|From the start], [much|a lot of|plenty of] time [went on|was spent on|was taken up by] {chore} and [on coping with|on dealing with|on trouble with] {nuisance}."
    - "[An archivist|A conservator|A librarian] from {university} has [advised on|helped with|supervised] [cleaning|storage|copying]. [A few|Some|Several] items are too [fragile|faded|damaged by damp] to be [handled|displayed|lent out]."
    - "“[We|I] [had no idea|never knew|did not suspect] that [any of this|so much|anything like it] had [survived|been kept|been saved],” said {local}. “[There are|I have seen|We keep finding] [names|people|families] in it that [we all know|are still here|I recognise].”"
    - "{visitor} [found|recognised|came across] [a trace of a grandparent|a mention of an aunt|an old neighbour's name] [in the collection|among the items|while helping]. “[It was|That was] [quite a moment|very moving|a real surprise], and I have [asked for|ordered|been promised] a copy.”"
    - "[A selection|The best items|Part of the collection] will [go on show|be displayed|be exhibited] at {venue} {soon}, [with|alongside|together with] [a short booklet|recorded memories|explanatory notes]."
    - "[Anyone|Readers|Families] with [similar material|items of their own|more to add] can [get in touch|offer it|let the organisers know] {contact}. [Originals|Loans|All items] will be [copied|scanned|photographed] and [returned|given back|sent home]."
award:
  suits: [member, place, organisation]
  words:
    <<: *common
    prize: [the community awards, the good neighbour awards, the civic awards, the visitor welcome awards,
      the volunteering awards]
  headlines:
    - "[Commendation|Award|Recognition] for [the team|work done] {at} {subject}"
    - "Judges [praise|commend] [the team|efforts] {at} {subject}"
  leads:
    - "{crew} {at} {subject} were [commended|highly commended|named runners-up] {lately} in {prize} for {region}, [at their first attempt|after two earlier entries|in a strong field]."
    - "[Judges|The panel|The jury] of {prize} for {region} [gave|awarded|presented] [a certificate|a commendation|a special mention] to {crew} {at} {subject} at [a ceremony|a reception|an evening event] in {neighbour}."
  passages:
    - "The [citation|judges' report|written assessment] [praised|singled out|drew attention to] the [welcome|help|attention] given to {folk}, and the [care|effort|planning] that [goes|went|is put] into {occasion}."
    - "[Two|Three] [assessors|judges|members of the panel] [visited|called in|came round] [without notice|twice|on an ordinary day], and [found|watched] [people|the team|a small group] {chore}. They [stayed|asked questions|took notes] for [over an hour|most of the morning|some time]."
    - "The [nomination|entry|application] [came from|was sent in by|was written by] [a neighbour|a local teacher|a regular visitor], who [collected|gathered|attached] [letters|statements|messages] of support from [across|all over|around] {town}."
    - "The [only|one|main] [criticism|reservation|point for improvement] [concerned|was the condition of|related to] {fixture}, which [is due for|is already listed for|will soon get] [repair|attention|an overhaul]."
    - "“[Nobody|None of us] [does this|is in it|turns up] for [prizes|awards|the recognition],” said {local}. “[Still|Even so|All the same], it is [good|nice|encouraging] to [be noticed|be thanked|know that people notice].”"
    - "{visitor} [was at|attended|watched] the [ceremony|presentation|announcement]. “They [have earned it|deserve it|were overdue for it]. I have always been [made welcome|treated well|looked after] there.”"
    - "[A small cheque|A modest sum|A voucher] [comes with|goes with|accompanies] the [award|honour|certificate], and [will be spent on|is to go on|has been put towards] {kit}."
    - "[All|The] [winning|commended|shortlisted] entries [will feature|are to appear|will be included] in [a display|an exhibition|a presentation] at {venue} {soon}."
nuisance:
  suits: [member, place]
  words: *common
  headlines:
    - "[New plan|Fresh effort] to [deal with|tackle] {nuisance} {at} {subject}"
    - "[Trouble|Problems] with {nuisance} {at} {subject}"
  leads:
    - "{crew} {at} {subject} have [agreed|drawn up|adopted] a [plan|set of measures|new approach] to [deal with|tackle|reduce] [a growing|a long-running|a persistent] problem with {nuisance}."
    - "[Complaints|Reports|Concerns] about {nuisance} {at} {subject} have [risen|increased|become more frequent] [this year|in recent months|since last year], and [a meeting|a review|a discussion] was held {lately} to [decide what to do|agree a response|consider the options]."
  passages:
    - "The [problem|trouble|difficulty] is [not new|an old one|familiar], but it [now takes up|has begun to cost|is using up] [time|hours|effort] that [would otherwise go|ought to go|used to go] [towards|into] {chore}."
    - "[As a first step|To begin with|For the next few months], [every|each] [incident|case|report] will be [logged|written down|recorded] with [the date and place|a photograph|a short description], to [show|find out|establish] whether there is a pattern."
    - "[Advice|Guidance|A second opinion] has been [sought|obtained|requested] from [a group|colleagues|people] in {neighbour}, who [faced|had|went through] [the same|similar|much the same] [trouble|problems|difficulties] [last year|some years ago|until recently]."
    - "[Earlier|Previous|Past] [remedies|attempts|measures] [worked|helped|succeeded] [only for a while|at first|in part], and [one|the latest|the most promising] [proved|turned out|was found] to be too [expensive|slow|laborious] to [keep up|repeat|continue]."
    - "“We [will never|are not going to|do not expect to] [be completely free of|see the end of|hear the last of] {nuisance},” said {local}. “[The aim|What we want|Our goal] is to [keep things|hold it|keep the problem] [under control|at a bearable level|within limits].”"
    - "{visitor} [raised|reported|wrote in about] the matter [some months ago|after a recent visit|last year]. “I [am glad|am pleased|appreciate] that it is being [taken seriously|looked into|followed up] [at last|now|properly].”"
    - "{folk} are [asked|invited|encouraged] to [report|pass on|mention] [anything they notice|what they see|any new cases] {contact}, [however minor|as soon as they can|even if unsure]."
    - "[Progress|The results|The position] will be [reviewed|assessed|looked at again] [after|before|at the time of] {occasion}, [and|and then] [a summary|a short report|an update] will be [published|circulated|posted online]."
event_ahead:
  suits: [member, place]
  words: *common
  headlines:
    - "[Preparations begin|Plans set out|Arrangements announced] for {occasion} {at} {subject}"
    - "[Getting ready for|Counting down to|Gearing up for] {occasion} {at} {subject}"
  leads:
    - "[Preparations|Arrangements|Plans] are [under way|well advanced|nearly complete] {at} {subject} for {occasion}, which [takes place|will be held|comes round again] {soon}."
    - "[Organisers|The organising group|Those in charge] {at} {subject} have [published|confirmed|sent out] the [arrangements|programme|details] for {occasion}, [due|planned|scheduled] to [take place|be held|begin] {soon}."
  passages:
    - "{crew} have [spent|given up|set aside] [several evenings|recent weekends|the past two weeks] {chore}, and [checking|counting|sorting] the stock of {kit} [that will be needed|in the store|left from last time]."
    - "[Those taking part|People attending|Participants] should [report|sign in|gather] {spot} [on arrival|in good time|a little before the start], where [stewards|helpers|organisers] will [hand out|pass round|give out] [the timetable|programmes|instructions]."
    - "[Parking|Space for cars|Car parking] [is limited|will be tight|is scarce], so [a minibus|a shuttle|a shared taxi] will run from {venue}. [Cyclists|Those on foot|People coming by bus] [will find|can follow|should look for] [signs|markers|arrows] from the main road."
    - "[If the weather is bad|In case of heavy rain|Should conditions be poor], [some items|parts of the programme|outdoor activities] will be [shortened|moved|postponed]. [A decision|Any change|The final word] will be [announced|posted|sent round] [the day before|that morning|two days ahead]."
    - "“[Last year|Last time|A year ago] we [ran short of|had too few|underestimated the need for] [helpers|seats|signs],” said {local}. “[This time|This year|Now] we have [started earlier|planned for more|a proper list].”"
    - "{visitor} [plans|intends|hopes] to [attend|be there|come] [again|for the first time|with friends]. “I [have kept the day free|have heard good things|have it in my diary], and I [would like|want|am hoping] to see {sight}.”"
    - "[A group|A party|Guests] from {neighbour} [will attend|will be there|will join in] [for the first time|by invitation|as in past years], and [extra|special|separate] [provision|room|time] [is being made|has been allowed|is planned] for {folk}."
    - "[Offers of help|Questions|Late bookings] [can be sent|are welcome|will be taken] {contact} [until|up to] [the day before|the last few days|a week beforehand]."
event_report:
  suits: [member, place]
  words: *common
  headlines:
    - "[Good|Strong] attendance at {occasion} {at} {subject}"
    - "Organisers [pleased with|look back on] {occasion} {at} {subject}"
  leads:
    - "{occasion} {at} {subject} [took place|was held|went ahead] {lately}, and [organisers|those in charge|stewards] [reported|recorded|noted] [a better|a higher|a larger] attendance than [last year|they had expected|for some time]."
    - "[Organisers|The organising group|Helpers] {at} {subject} have [thanked|written to thank|sent thanks to] [everyone who|all those who|the many people who] [took part in|supported|helped with] {occasion}."
  passages:
    - "[Proceedings|The programme|Things] [began|opened|got going] [a little late|on time|promptly] with [a few words of welcome|a short briefing|a roll call] {spot}, and [ran|continued|carried on] [without a break|smoothly|to plan] [from then on|after that|until the end]."
    - "[There were|Organisers noticed|Stewards saw] [more|far more|noticeably more] {folk} than [usual|before|in past years], [which is put down to|probably thanks to|perhaps because of] [posters|publicity|a mention on the radio] in {neighbour}."
    - "[The one|The only|A minor] [hitch|setback|difficulty] was [a shortage of|a mix-up over|the late arrival of] {kit}, [which|but it] was [soon|quickly|easily] [sorted out|put right|dealt with] by {crew}."
    - "[Costs|Expenses|The outgoings] were [covered|met|recovered] [in full|with a little to spare|comfortably], and [the surplus|what remains|any balance] [will go|is earmarked|has been put aside] [for work on|for the upkeep of|to maintain] {fixture}."
    - "“It [takes|needs|means] [months|weeks|a great deal] of [planning|preparation|organising] and [it is over|then it ends|it passes] [so quickly|in no time|very fast],” said {local}. “[I think|I hope|I believe] [people|everyone|they all] went home [happy|satisfied|pleased].”"
    - "{visitor} was there [for the first time|with relatives|as a guest]. “[Everyone|People|The helpers] [took time|made time|stopped] to [talk|explain things|answer questions]. I even [learned|found out|discovered] {lore}.”"
    - "[Comments|Feedback forms|Suggestions] [collected|handed in|received] [on the day|afterwards|since] [ask for|mostly suggest|call for] [clearer signs|more seating|an earlier start] and [a printed programme|better lighting|more hot drinks] next time."
    - "[Lost property|Items left behind|Coats and bags left behind] can be [collected from|claimed at|picked up at] {venue} [until|up to] the end of [the month|next week|next month]."
study:
  suits: [member]
  words:
    <<: *common
    field: [geography, education, sociology, heritage management, public administration, tourism]
    topic: [how skills are passed on, why people volunteer, how small groups make decisions,
      how local projects find money, what brings visitors back]
  headlines:
    - "Students [carry out|begin] fieldwork {at} {subject}"
    - "{subject} [features in|is chosen for] university study"
  leads:
    - "Students of {field} at {university} have [chosen|picked|taken] {subject} as [a case study|one of their sites|an example] for [a project|research|a dissertation] on {topic}."
    - "A [small|student|postgraduate] [team|group] from {university} [began|started|finished] fieldwork {at} {subject} {lately}, for a study in {field} of {topic}."
  passages:
    - "The [work|research|method] [combines|involves|rests on] [interviews with|conversations with|diaries kept by] {crew} and [a short|an anonymous|a printed] [questionnaire|survey|form] [for|handed to|sent to] {folk}."
    - "The students [also|have also] [joined in|taken turns at|helped with] {chore}, [so as to|in order to|to] [see|understand|record] [the routine|an ordinary day|the work] [from the inside|at first hand|for themselves]."
    - "[Early|First|Preliminary] [notes|results|findings] suggest that [newcomers|beginners|most people] learn {lore} [by watching|from one another|in conversation], [and seldom|rather than|and hardly ever] from [anything written|a manual|formal lessons]."
    - "[A similar|A second|A parallel] [study|survey|exercise] is [being run|planned|under way] in {neighbour}, [so that|and] the two [sets of results|sets of answers|samples] [can|may] be [compared|set side by side|analysed together]."
    - "“They [asked|wanted to know|kept asking] why we do things [the way we do|in a certain order|as we do],” said {local}. “It [made us|forced us to|helped us to] [think|look again|reconsider], which [is no bad thing|was useful|did us good].”"
    - "[No one|Nobody|No participant] will be [named|identified|quoted] without [permission|consent|agreement], and [recordings|raw notes|completed forms] will be [destroyed|deleted|locked away] [once|when|after] the work has been [marked|examined|assessed]."
    - "The [students|team|authors] will [present|discuss|explain] their [conclusions|results|findings] at {venue} {soon}. [Admission is free|All are welcome|No booking is needed]."
gift:
  suits: [member]
  words:
    <<: *common
    donor: [a retired couple, a local shopkeeper, a former volunteer, a family, a walking group, a school class]
  headlines:
    - "Donation [pays for|buys] new {kit} {at} {subject}"
    - "[Gift|Donation] of {kit} for {subject}"
  leads:
    - "New {kit} [have arrived|are now in use|were delivered] {at} {subject}, [thanks to|paid for by|bought with] a [gift|donation] from {donor} in {neighbour}."
    - "{donor} from {neighbour} has [paid for|donated|given money for] [a set of|a supply of|a batch of] new {kit} for {subject}. [The handover|A short presentation|The delivery] [took place|was made] {lately}."
  passages:
    - "The old ones had been [in use|in service|kept going] for [many years|over a decade|longer than intended], and [several|some|a number] were [no longer usable|beyond repair|worn out]. [Replacing|Renewing] them [had been|was] [put off|postponed|delayed] [for lack of money|more than once|year after year]."
    - "{crew} [chose|selected|picked] the [replacements|new ones|models] after [trying|comparing|borrowing] [samples|several kinds|a few types] [from|supplied by|lent by] [a shop|a dealer|a wholesaler] in {region}."
    - "The [idea|offer|gift] [followed|came after|arose from] [a visit during|a conversation at|a chance meeting at] {occasion}, [when|where] the [shortage|need|state of the equipment] was [mentioned|pointed out|discussed]."
    - "[Each item|Everything|The new stock] has been [marked|numbered|labelled] and [added to|entered in|put on] the [inventory|equipment list|insurance schedule], and will be [checked|inspected|counted] [twice a year|every season|regularly]."
    - "“[It is|This is] [exactly|just|precisely] what we [needed|were short of|would have asked for],” said {local}. “[Ordinary|Everyday|Basic] [equipment|gear|kit] [is|can be] the [hardest|most difficult|last] thing to [raise money for|get a grant for|find funds for].”"
    - "[Any|Such|The few] old items that [are still sound|still work|can be mended] will be [kept as spares|passed to a youth group|offered to a school], and the [rest|others|remainder] [recycled|disposed of|thrown away]."
    - "The money [saved|freed|that had been set aside] [can now|will now|will instead] [go towards|be used for|help with] [work on|repairs to|the upkeep of] {fixture}."
    - "[A letter|A card|A note] of thanks [signed by|from] {crew} has been [sent|delivered|posted], [with|along with|enclosing] [a photograph|a framed picture|a drawing] of {sight}."
broadcast:
  suits: [member, place]
  words:
    <<: *common
    maker: [a regional television crew, a student film unit, a documentary team, a local video channel]
  headlines:
    - "[Cameras|Film-makers] [visit|come to] {subject}"
    - "{subject} to [feature|appear] in short film"
  leads:
    - "{maker} [spent|was filming for] [a day|two days|a weekend] {at} {subject} {lately}, for a [series|programme|short film] [about|on] [everyday life|local places|people and their work] in {region}."
    - "{subject} [will feature|is to appear|will be seen] in [a short film|an episode|a report] [made|recorded|shot] by {maker}, [due out|to be released|to be shown] {soon}."
  passages:
    - "[Most|Much|A good part] of the [filming|recording|footage] [was done|took place|was shot] {spot}, where {crew} were [shown|followed|recorded] {chore}."
    - "The [producer|director|presenter] had [read|heard|been told] about {occasion} [from|through] [a relative|a colleague|a viewer] in {neighbour}, and [wrote|rang|called in] to ask [for permission|about a visit|if filming was possible]."
    - "[One|A longer|The central] [sequence|section|scene] [explains|sets out|makes clear] {lore}, [and another|while the ending|and the opening] [shows|dwells on|is given to] {sight}."
    - "[Traffic noise|Poor light|A passing shower] [held up|interrupted|delayed] [work|the schedule|recording] [for an hour|more than once|at the start], and [some|a few|two] [shots|interviews|takes] had to be [repeated|done again|moved indoors]."
    - "“I [was nervous|felt awkward|was not keen] [at first|to begin with|beforehand], but [you soon forget|I soon forgot|you stop noticing] the [camera|microphone|lights],” said {local}. “I [hope|just hope|only hope] it [brings a few people in|shows us as we are|comes across well].”"
    - "[Everyone|All those|Each person] [who appears|filmed|interviewed] [signed|was given|completed] a consent form, and [a copy|an early cut|the finished piece] [will be sent|has been promised|is to be shown] to them [first|privately|before release]."
    - "A [free|public|special] [screening|showing|preview] is [planned|being arranged|to be held] at {venue}, [followed by|with] [questions|a discussion|refreshments]. [Seats|Places|Tickets] can be [reserved|booked|requested] {contact}."
course:
  suits: [member]
  words: *common
  headlines:
    - "[Beginners'|Introductory|Short] course [offered|to run] {at} {subject}"
    - "[Places open|Booking opens] for classes {at} {subject}"
  leads:
    - "A [short|new|practical] course for [beginners|newcomers|adults with no experience] [starts|begins|opens] {at} {subject} {soon}, [taught|led|run] by {crew}."
    - "[Booking|Enrolment|Registration] [has opened|is now open|has begun] for [a series of|a set of|a term of] [evening|weekend|introductory] classes {at} {subject}, [aimed at|meant for|designed for] {folk} and [other beginners|anyone else who is curious|their friends]."
  passages:
    - "The [first|opening] [session|class|meeting] [covers|deals with|explains] {lore}. [Later ones|The others|The remaining weeks] are [mostly|largely|mainly] practical, and [include|take in|end with] some time spent {chore}."
    - "[Groups|Classes|Numbers] are [kept small|limited|capped] so that [everyone|each learner|each person] [gets|has|can have] [individual attention|a proper turn|time with a tutor]. [A waiting list|A reserve list|A second group] will be [opened|started|formed] if [needed|demand is high|places run out]."
    - "{kit} [are provided|can be borrowed|will be supplied]. [Learners|Participants|Those attending] [need bring only|should bring|are asked to bring] [a notebook|a packed lunch|a drink] and [old clothes|sensible shoes|something warm]."
    - "[A modest|A small|The] fee [covers|pays for|goes towards] [materials|insurance|printed notes] and [refreshments|room hire|heating], and is [waived|halved|reduced] for [students|pensioners|people out of work]."
    - "“[Most people|Beginners|People] [think|expect|assume] it will be [harder|more technical|more difficult] than it is,” said {local}. “After [a few|two or three|a couple of] [sessions|weeks|lessons] they are [teaching each other|quite confident|asking for more].”"
    - "{visitor} [took|did|finished] [a trial version|the pilot course|an earlier course] [last year|with a friend|some time ago]. “[Nobody|No one] [minds|laughs at|is put out by] [a basic|a silly|an obvious] question, and I [learned|picked up|took away] [a great deal|more than I expected|plenty].”"
    - "[Those who|Learners who|All who] [complete|finish|stay for] the course [will be invited|are welcome|get the chance] to [help at|take part in|join in] {occasion}."
    - "[Places|Spaces] can be [reserved|booked|requested] {contact}. The [class|group|first session] [meets|gathers|assembles] {spot}."
meeting:
  suits: [member]
  words: *common
  headlines:
    - "Annual meeting [reviews the year|hears of a steady year] {at} {subject}"
    - "[Accounts approved|Budget agreed] {at} {subject}"
  leads:
    - "The annual meeting [for supporters of|of those involved with|on the running of] {subject} [was held|took place] at {venue} {lately}, [and heard|and those present heard|and was told] of [a steady|a busy|a mixed] year."
    - "[Accounts|The year's accounts|A budget and work plan] for {subject} [were approved|were accepted|were passed] [without objection|after some discussion|by a show of hands] at [the annual|a well attended|a short] meeting at {venue}."
  passages:
    - "The [treasurer|finance report|treasurer's statement] [showed|reported|recorded] a [small|modest|slight] surplus, [helped by|thanks to|mainly from] {occasion}. [Insurance|Electricity|Transport] was the [fastest rising|most worrying|least predictable] [cost|expense|item]."
    - "The [longest|main|liveliest] [discussion|debate|item] [was about|concerned|dealt with] {fixture}, and whether to [repair|patch|overhaul] it [now|this year|at once] or [save for a replacement|wait for a grant|leave it another year]. [Quotations|Estimates|Prices] will be [sought|obtained|gathered] first."
    - "[Several|Some|Two] [speakers|people|of those present] [asked|pressed|called] for [more|firmer|quicker] action on {nuisance}, and a [working group|small committee|subgroup] [was formed|was set up|was appointed] to [look into it|make proposals|report back]."
    - "It was [agreed|decided|resolved] to [buy|order|budget for] [more|additional|new] {kit}, and to [do more|try harder|make a fresh effort] to [attract|reach|involve] {folk}."
    - "[Thanks were|A vote of thanks was|Warm thanks were] [given|offered|recorded] to {crew}, [especially|in particular|above all] for the [hours|many days|evenings] they [spent|had spent|gave up to] {chore}."
    - "“We are [in reasonable shape|on a sound footing|holding our own], but we [cannot|must not|should not] [relax|stand still|take it for granted],” said {local}. “[Costs|Bills|Prices] [keep rising|go up every year|are not coming down].”"
    - "[A proposal|A suggestion|A motion] to [share|pool|split] some [purchases|costs|equipment] with [a group|counterparts|friends] in {neighbour} was [held over|deferred|carried forward] [for more information|to the next meeting|until costs are known]."
    - "[The minutes|Copies of the report|The full papers] [will be available|can be had|may be requested] {contact} {soon}."
access:
  suits: [member, place, organisation]
  words: *common
  headlines:
    - "[Easier|Better] access [planned|on the way] {at} {subject}"
    - "Access [review|survey] [brings|leads to] changes {at} {subject}"
  leads:
    - "[Changes|Improvements|Several alterations] are [planned|to be made|on the way] {at} {subject} to make [visits|things|life] easier for [disabled people|wheelchair users|people with limited mobility], [following|after|as a result of] [a review|a survey|an audit] {lately}."
    - "[An access group|A disability association|A panel of disabled residents] from {neighbour} has [reviewed|assessed|reported on] [arrangements|conditions|facilities] {at} {subject}, and [most|nearly all|the bulk] of its [suggestions|proposals|recommendations] [have been accepted|will be adopted|are to be taken up]."
  passages:
    - "The [main|biggest|most serious] [obstacle|difficulty|barrier] [found|noted|identified] was [an uneven|a slippery|a poorly lit] [surface|step|walkway] {spot}, which [will be|is to be] [put right|dealt with|improved] {soon}."
    - "[Signs|Notices|Leaflets] will be [reprinted|redone|replaced] in [larger|clearer|bolder] type, [and|while] [an audio version|a plain-language version|a tactile map] [is being prepared|will follow|has been ordered]."
    - "{crew} [will attend|have been offered|are booked on] [a short|a half-day|an evening] [course|workshop|briefing] on [guiding|assisting|welcoming] people [with poor sight|who are hard of hearing|who tire easily]."
    - "[Extra|More|Reserved] [seating|seats|parking] and [a quiet area|a portable ramp|a hearing loop] will be [provided|available|tried out] [at|during|for] {occasion}."
    - "“[Some|Most|A lot] of it [costs|will cost|can be done for] [very little|almost nothing|next to nothing],” said {local}. “We [simply|just|honestly] had not [noticed|thought of it|seen the problem] until [it was pointed out|we were shown|someone told us].”"
    - "{visitor} [took part in|helped with|contributed to] the [review|survey|assessment]. “They [listened|took notes|asked questions] and did not [make excuses|argue|get defensive], which [is not always the case|makes a change|I appreciated].”"
    - "[Larger|Costlier|More ambitious] [changes|works|alterations] [depend on|must wait for|will need] a grant from [the council|a charity|a trust] in {region}. [An answer|A decision|News] is [expected|due|hoped for] [next year|within months|by the end of the year]."
    - "[Anyone|Visitors|People] with [particular|specific|individual] [needs|requirements|concerns] can [discuss them|raise them|ask about them] {contact} [beforehand|in advance|before coming]."
safety:
  suits: [member, organisation]
  words: *common
  headlines:
    - "[First aid|Safety] training [held|completed] {at} {subject}"
    - "[Emergency|Safety] procedures [updated|rehearsed] {at} {subject}"
  leads:
    - "{crew} {at} {subject} [completed|took|attended] a [day|weekend|morning] of first aid and safety training {lately}, [led|given|run] by [an instructor|a paramedic|a trainer] from {neighbour}."
    - "[Emergency|Safety] [procedures|arrangements|instructions] {at} {subject} have been [revised|rewritten|brought up to date] [after|following] a [routine|yearly|scheduled] review and a [day|session|round] of [practical|hands-on|refresher] training."
  passages:
    - "The [training|session|programme] [covered|dealt with|took in] [cuts and burns|sprains and falls|fainting and shock], [resuscitation|the recovery position|safe lifting] and [how to call for help|what to tell an operator|how to direct an ambulance]."
    - "[In one|For the final|During a practical] [exercise|drill|test], [a volunteer|the instructor|a colleague] [played|acted as|posed as] someone [hurt|taken ill|who had slipped] while {chore}. Help [arrived|was there|reached the spot] [within minutes|quickly|sooner than last year]."
    - "[A new|A second|A larger] first aid [box|kit|cabinet] [is now kept|has been placed|can be found] {spot}, [with|along with|next to] [a list of|a card of|a sheet giving] [emergency numbers|trained people|simple instructions]."
    - "[The check|An inspection|A walk round] [on the same day|beforehand|afterwards] [found|showed|noted] that {kit} [were being|had been|were often] [stored carelessly|left in the way|stacked too high], and [new shelves|labelled boxes|racks] [have been ordered|are now in place|will be fitted]."
    - "“We have [never had|not had|been spared] a serious [accident|injury|incident], and [we want|I would like|the idea is] to keep it that way,” said {local}. “[It helps|It is reassuring|It is good] to have [practised|tried it|been through it] [once|calmly|beforehand].”"
    - "[At least one|A named|One] trained person will be [present|on duty|on hand] [throughout|during|for the whole of] {occasion}, [as|which] the insurers [now require|have requested|recommend]."
    - "The certificates [are valid|last|run] for [two|three] years. [A further|Another|A repeat] session [will be held|is planned|is due] at {venue} {soon} for those who [missed this one|could not attend|have joined since]."
photographs:
  suits: [member, place]
  words: *common
  headlines:
    - "[Winners named in|Results of] photo [contest|competition] {at} {subject}"
    - "[Pictures|Photographs] of {subject} go on show"
  leads:
    - "A [picture|photograph|study] of {sight} has [won|taken first prize in|come first in] [this year's|the first|an amateur] [photography|photo] competition {at} {subject}."
    - "[Judging|The judging] [ended|finished|was completed] {lately} in a competition for [amateur|local|the best] photographs of {subject}, with the [top prize|first prize|main award] going to a [picture|shot|print] of {sight}."
  passages:
    - "[Entries|Pictures|Submissions] [came|arrived|were sent] from [all over|across|every part of] {region}, and [about half|many|a good share] [were taken|had been shot|were made] [on phones|by children|during a single weekend]."
    - "[Second place|The runner-up prize|A special mention] went to a [black and white|close-up|candid] [portrait|image|series] of {crew} {chore}. [The junior|The under-sixteen|The schools'] [section|class|prize] was won by [a pupil|a teenager|an entrant] from {neighbour}."
    - "The [judges|panel|selectors], [who included|led by|chaired by] [a press photographer|an art teacher|a gallery owner], [saw|marked|assessed] the [prints|entries|pictures] without [knowing who took them|seeing any names|reading the captions]."
    - "[Heavily edited|Digitally altered|Composite] [images|pictures|entries] were [not allowed|ruled out|excluded], [although|but|though] [cropping|small adjustments|simple corrections] [could be accepted|could pass|went unpenalised]."
    - "“I [see|pass|look at] these things [so often|so regularly|so many times a week] that I had stopped noticing them,” said {local}. “[Some|Several|A few] of the [pictures|entries|photographs] [really surprised me|made me look again|are beautiful].”"
    - "{visitor} [entered|sent in a picture|took part] [for the first time|at the last minute|on a friend's advice]. “I [waited|stood|sat] {spot} for [an hour|ages|most of an afternoon] [for|to get|to catch] the right light.”"
    - "The [best|shortlisted|winning] [entries|pictures|prints] [will hang|go on show|can be seen] at {venue} {soon}, and [a calendar|a set of postcards|a small book] [will be sold|is planned for sale|will be available] at {occasion}."
guide:
  suits: [member]
  words:
    <<: *common
    guide: [a new leaflet, a pocket guide, an illustrated booklet, a new handbook, a fold-out guide]
  headlines:
    - "New guide to {subject} [is published|comes out]"
    - "[Guide|Introduction] to {subject} [written|produced] for newcomers"
  leads:
    - "{guide} [introducing|about|describing] {subject} [was published|came out|went to press] {lately}. It was [written|put together|compiled] by {crew}, [with|who had] {folk} [in mind|particularly in mind|chiefly in mind]."
    - "[Newcomers to|People curious about|First-time visitors to] {subject} can now [pick up|read|consult] {guide}, the first [for many years|in a decade|to be printed in colour]."
  passages:
    - "[One|The first|The longest] [section|chapter|page] [explains|sets out|describes] {lore}, [using|with the help of|by means of] [diagrams|simple drawings|photographs] [by|from|supplied by] [a student|a retired teacher|an illustrator] in {neighbour}."
    - "[Another part|A later section|A second part] [follows|goes through|outlines] a typical year, from [routine|quiet|ordinary] [weeks|days|spells] spent {chore} to {occasion}."
    - "[The cover|The front|The opening page] [shows|carries a picture of|is given to] {sight}. [At the back|Inside the back cover|On the last page] [there is|readers will find|comes] [a glossary|a reading list|a short quiz] and [a map|a list of contacts|a calendar]."
    - "[Drafts|Early versions|Sample pages] were [tried out on|read by|tested with] [a school class|a reading group|people who knew nothing of the subject], who [asked for|wanted|suggested] [shorter sentences|fewer technical terms|more pictures]."
    - "“We [kept being asked|were always answering|hear] the same [few|dozen|handful of] questions,” said {local}. “[It made sense|It seemed sensible|It was time] to [write the answers down|put it all in one place|get it on paper].”"
    - "[Printing|The print run|Production] was [paid for|funded|covered] by [advertisements|a small grant|a private donor], [so|which means that] copies are [free|given away|free of charge] [while stocks last|for now|to local households]."
    - "[Copies|Supplies|Printed copies] [are held|have been left|can be found] at {venue}, and a [large-print|digital|translated] [edition|version|copy] can be [requested|ordered|obtained] {contact}."
exchange:
  suits: [member]
  words: *common
  headlines:
    - "Visitors from {neighbour} [compare notes|share ideas] {at} {subject}"
    - "{subject} [hosts|is host to] exchange visit"
  leads:
    - "A [group|party|delegation] [doing similar work|with the same interests|from a similar project] in {neighbour} [visited|came to|spent a day {at}] {subject} {lately} to [compare methods|exchange ideas|see how things are done]."
    - "{crew} {at} {subject} [have played host to|have welcomed|spent a day with] their [counterparts|opposite numbers|colleagues] from {neighbour}, in the first of [two|several|a series of] [exchange|planned|reciprocal] visits."
  passages:
    - "The [guests|visitors|party] [were met|gathered|were welcomed] {spot} and [shown|taken to see|given a look at] {fixture}, [before|and then sat down to|ahead of] [a working lunch|a long discussion|a planning session]."
    - "[Both|The two] [sides|groups|teams] [have|report|turned out to have] [trouble|problems|difficulties] with {nuisance}, [though|but|although] they [deal with|handle|approach] the matter [quite differently|in different ways|by different means]."
    - "The visitors were [most|particularly|especially] [interested in|struck by|curious about] the [local|hosts'|usual] way of {chore}, [which|and this] they [mean|intend|plan] to [try|copy|adopt] at home."
    - "[In return|For their part|In exchange], the guests [described|explained|outlined] how they [attract|keep in touch with|cater for] {folk}, [mainly|largely|chiefly] through [a monthly newsletter|word of mouth|taster days]."
    - "“[It is easy|You tend|One tends] to think that your [own way|approach|method] is the only one,” said {local}. “I [came away with|wrote down|picked up] [a page of|several|three or four] [ideas|tips|suggestions] [worth trying|that we can use|that cost nothing].”"
    - "The two groups [have agreed|now plan|expect] to [order|buy|purchase] {kit} [together|jointly|in bulk], which should [lower the price|save on delivery|cut costs for both]."
    - "[A return|The return|A second] [visit|trip|meeting] [is planned|will take place|is due] {soon}, and [an invitation|a standing invitation|an open invitation] to {occasion} has been [accepted|issued|sent]."
young:
  suits: [member]
  words: *common
  headlines:
    - "[Youth|Junior] group [starts|is set up] {at} {subject}"
    - "{subject} [looks to|makes room for|recruits] [the next generation|younger helpers|school-age volunteers]"
    - "[Teenagers|Young people|Under-eighteens|Older pupils] [get their own sessions|get involved|are given a place|learn the ropes] {at} {subject}"
  leads:
    - "[Regular|Monthly|Weekly] sessions for [teenagers|young people|older schoolchildren] [began|started|were introduced] {at} {subject} {lately}, [after|following] [requests from parents|a successful trial|an approach from a school]."
    - "A [youth|junior|young people's] group has been [formed|set up|started] {at} {subject}, [in the hope of|with the aim of|as a way of] [bringing on|training|finding] [the next generation|future helpers|younger volunteers]."
  passages:
    - "[At the first|In their opening|During an early] [meeting|session|afternoon] the [youngsters|recruits|group] [learned|were shown|found out] {lore}, and [then|afterwards|later] [took turns|had a go at|spent an hour] {chore}."
    - "[Two|At least two|Several] [adults|leaders|supervisors], [drawn from|chosen from|recruited from among] {crew}, are [always present|there throughout|on hand]. [Each|Each one|Each of them] has [had the usual checks|been vetted|taken a safeguarding course]."
    - "[Most|Many|About half] of those [attending|who come|enrolled] live in {town}, [and|while] [several|others|a few] [travel|come by bus|get lifts] from {neighbour}."
    - "[Hours|Sessions|Afternoons] [spent|logged|completed] with the group can [count towards|be credited to|be used for] [a school service award|a youth achievement scheme|a college application], and [leaders|organisers|the adults] will [sign|confirm|vouch for] the record."
    - "“They [learn|pick things up|catch on] [faster|more quickly|sooner] than [we did|the adults do|I ever did],” said {local}. “[What they want|All they ask|What matters to them] is [a real job to do|to be trusted|to be taken seriously].”"
    - "{visitor} has [a daughter|a son|a nephew] in the group. “I [was not sure|doubted|did not think] it would last, but [there has not been a missed week|it is all we hear about|the interest has only grown].”"
    - "The group's first [task|project|responsibility] [will be|is] to [help with|run part of|make posters for] {occasion}. [Parents|Families|Guardians] can [ask about places|enrol a child|get details] {contact}."
survey:
  suits: [member, place]
  words: *common
  headlines:
    - "[Survey|Questionnaire] shows what people want {at} {subject}"
    - "[Residents|Local people] give views on {subject}"
  leads:
    - "[Most|A clear majority of the|Nearly all the] people who [answered|returned|filled in] a [recent|short|local] [survey|questionnaire] about {subject} [are satisfied|are content|are broadly happy], [though|but|although] [many|some|several] [want|would like|asked for] [changes|improvements|better information]."
    - "The [results|findings] of a [public|local|household] [consultation|survey] on {subject} were [published|released|presented] {lately}, and [will guide|will shape|are to inform] [spending|plans|priorities] for [next year|the next few years|the year ahead]."
  passages:
    - "Forms were [handed out|available|left] at {venue} and [at|during] {occasion}, and [could also be|were also] [completed|filled in|submitted] online. [Replies|Responses|Answers] came from [all age groups|as far as {neighbour}|both regulars and newcomers]."
    - "[Asked|When asked|Invited to say] what they [liked|valued|enjoyed] most, [people|respondents|many] [named|chose|mentioned] {sight}, [followed by|ahead of|along with] the [friendliness|helpfulness|knowledge] of {crew}."
    - "The [commonest|most frequent|leading] [complaint|concern|criticism] was [about|over|to do with] {nuisance}. The [state|condition|age] of {fixture} [came second|was also raised|drew comment too]."
    - "{folk} were [under-represented|hard to reach|slow to reply], [so|and] [a separate|a further|an informal] [meeting|discussion|session] with them [is planned|will be held|will take place] {soon}."
    - "“There [were no|were few|were not many] [great|real|big] surprises, but it [helps|is useful|is valuable] to have it [in writing|on paper|confirmed],” said {local}. “[Funders|Grant bodies|The people with the money] [always ask for|want to see|expect] evidence.”"
    - "{visitor} [filled in|returned|sent back] a form. “I [asked for|suggested|proposed] [somewhere to sit|better lighting|clearer signs] {spot}. It [would not cost much|is a small thing|seems a modest request].”"
    - "[A summary|The full report|A digest of the comments] can be [requested|obtained|ordered] {contact}, and the [exercise|survey|consultation] will be [repeated|run again|held again] in [two|three|five] years."
retirement:
  suits: [member, organisation]
  words: *common
  headlines:
    - "[Long service|Years of service] [marked|recognised] {at} {subject}"
    - "Thanks for [long-serving|veteran] [helpers|colleagues] {at} {subject}"
  leads:
    - "[Three|Four|Several] of the longest-serving people {at} {subject} were [thanked|honoured|recognised] {lately} at [a supper|a lunch|a reception] at {venue}."
    - "[Colleagues|Friends|Families] [gathered|met|came together] at {venue} to [mark|celebrate|recognise] the long service of [a group|a handful|some] of {crew} {at} {subject}."
  passages:
    - "[Each|Each of them|Every one] [received|was given|was presented with] [a certificate|an engraved pen|a book token] and [a framed|a mounted|a signed] [photograph|print|drawing] of {sight}."
    - "[Most|Several|Two] of them [started out|began|spent their first months] {chore}, and [have since|have by now] [done|tried|taken on] [nearly every|almost every|every other] job [there is|going|on the list]."
    - "[Speakers|Colleagues|Younger colleagues] [recalled|remembered|described] being [taught|shown|told] {lore} by them, [patiently|with great patience|more than once] and [without fuss|in their own time|with good humour]."
    - "[Messages|Letters|Greetings] were read out from [former colleagues|old friends|past helpers] [now living|who have settled|who now live] in {neighbour} and [further afield|abroad|elsewhere]."
    - "“[Between them|Together|As a group] they [know|remember|carry] [more|far more|much more] than [is written down|any file holds|we could ever record],” said {local}. “We [rely|depend|lean] on them [every week|constantly|more than they realise].”"
    - "[One|Only one|The eldest] of the group [plans|intends|has decided] to [step back|retire|do fewer hours] after {occasion}. The others [mean|expect|say they want] to [carry on|continue|keep going] [as before|for now|as long as they can]."
    - "Their [memories|recollections|accounts] are being [recorded|written down|taped] [for|to go in] [the archive|a booklet|a training folder], [with help from|with advice from] [students|a volunteer|a researcher] [from|at] {university}."
website:
  suits: [member, place, organisation]
  words: *common
  headlines:
    - "[New|Redesigned|Rebuilt|Clearer] website [for|launched for|goes live for] {subject}"
    - "[News|Information] about {subject} [moves|goes] online"
  leads:
    - "A [new|redesigned|rebuilt] website for {subject} [went live|was launched|opened] {lately}, [replacing|in place of|taking over from] one that [had not changed for years|was hard to read on a phone|was often out of date]."
    - "[Notices|News|Announcements] and [contact details|practical information|key dates] for {subject} [can now be found|are now gathered|have been brought together] on [a single|one|a new] website, [built|designed|set up] by [a student|a graduate|a lecturer] from {university}."
  passages:
    - "The [front|home|opening] page [carries|shows|has] a [large|new|wide] [photograph|picture|image] of {sight}, [above|with|beside] [a calendar|the latest notices|a list of dates] and [directions|a map|opening times]."
    - "[A section|One page|A separate area] [for|aimed at|written for] {folk} [answers|deals with|goes through] [common|frequent|the usual] questions, and [a short video|an article|a slide show] [explains|illustrates|covers] {lore}."
    - "Problems [with|involving|caused by] {nuisance} can be [reported|logged|flagged] [on a simple form|on a short form|in a message], which [goes|is sent|is passed] [straight|directly|at once] to {crew}."
    - "[The first|An early|The first real] test will [come with|be] {occasion}, [when|around which] [enquiries|visits to the site|messages] [usually|normally|always] [peak|double|rise sharply]."
    - "“We [were spending|used to spend|lost] [hours|a lot of time|whole evenings] [on the telephone|answering emails|repeating ourselves],” said {local}. “[Now|From now on|With luck] people can [look it up|find it themselves|check for themselves].”"
    - "{visitor} [helped to test|tried out|was asked to test] the site. “I found [what I wanted|the right page|everything] [in a minute|straight away|without help], [and|even though] I am [no expert|not good with computers|easily lost].”"
    - "[Printed|Paper] [notices|copies|bulletins] will [still be|continue to be] [posted|left|available] at {venue} for [those|people|anyone] [without internet access|not online|who would rather have them]."
stocktake:
  suits: [member]
  words: *common
  headlines:
    - "[Storeroom|Equipment store] [cleared out|reorganised] {at} {subject}"
    - "[Stocktake|Equipment check] [completed|finished] {at} {subject}"
  leads:
    - "{crew} {at} {subject} [emptied|cleared|turned out] the [storeroom|equipment store|main cupboard] {lately} for the first [full|proper|complete] stocktake in [five|ten|many] years."
    - "[Every|Each] [piece|item] of equipment {at} {subject} has been [counted|checked|inspected] and [listed|tagged|photographed], [at the request of|to satisfy|on the advice of] the [insurers|auditor|treasurer]."
  passages:
    - "The [count|search|exercise] [turned up|revealed|produced] [more|far more|rather more] {kit} than [anyone expected|the old list showed|were thought to exist], [some|several|a number] of them [unused|still wrapped|never unpacked]."
    - "[Anything|Whatever was] [broken|unsafe|past repair] [went|was taken|has gone] to the [recycling centre|tip|scrap merchant] [in|at|outside] {neighbour}, [filling|loaded into] [a trailer|a small van|two cars]."
    - "[Things|Supplies|Tools] [needed|used|wanted] for {chore} are now [nearest|just inside|beside] the door, and those [kept|saved|reserved] for {occasion} [have gone|now live|sit] on the [top|highest|back] [shelf|rack]."
    - "[From now on|In future|Under a new rule], [borrowers|users|people] must [sign|book|check] items [out and back in|out in a ledger|out on a card], and [report|mention|note] [breakages|losses|faults] [at once|the same day|promptly]."
    - "“We had been [buying|ordering|paying for] things [we already had|that were there all along|twice over],” said {local}. “[Nobody|No one|None of us] could [find|reach|get at] [them|anything|the spares].”"
    - "[Surplus|Duplicate|Unwanted] items [in good condition|that still work|worth keeping] will be [sold|auctioned|given away] at {venue} {soon}, and a list can be [requested|obtained|asked for] {contact}."
    - "The next [check|count|inventory] is [due|set|pencilled in] for [a year from now|the same time next year|the end of the season], and should take [an afternoon|a few hours|half as long]."
parking:
  suits: [member]
  words: *common
  headlines:
    - "New [parking|travel] arrangements {at} {subject}"
    - "[Visitors|Regulars] asked to share cars to {subject}"
  leads:
    - "People [travelling|driving|coming] to {subject} are being [asked|urged|encouraged] to [share cars|use the bus|walk or cycle], after [complaints|letters|objections] from [neighbours|nearby residents|a farmer] about parking."
    - "New [parking|traffic|travel] [rules|arrangements] [apply|come into force|take effect] {at} {subject} {soon}, [following|after|as a result of] [talks with|a meeting with|a petition from] [neighbours|residents|the highways office]."
  passages:
    - "The [difficulty|pressure|congestion] is [worst|greatest|at its height] [during|around|at the time of] {occasion}, when [cars|vehicles|vans] have [blocked|obstructed|been left across] [gateways|driveways|the lane]."
    - "[Overflow|Extra|Additional] [spaces|parking places] [have been offered|are available|can be used] at {venue}, [a short walk|ten minutes on foot|a few streets] away, [outside office hours|at weekends|by arrangement]."
    - "[A space|One bay|A loading place] [close to|near|beside] the entrance [will be kept|is reserved|stays free] for [unloading|delivering|dropping off] {kit}, and [another|a second|two more] for [disabled drivers|permit holders|emergency vehicles]."
    - "[A list|A message group|A notice board] has been [started|set up|organised] so that {folk} from {neighbour} can [offer|find|arrange] lifts, and [a cycle rack|a bicycle shelter|a bus shelter] is [on order|being fitted|planned]."
    - "“Our neighbours have been [very|remarkably|more than] [patient|tolerant|reasonable],” said {local}. “[It is only fair|It is right|It is time] that we [do something|make an effort|meet them halfway].”"
    - "{visitor} [now|usually|already] [comes by bicycle|takes the bus|shares a car]. “It takes [a little longer|ten minutes more], but it [saves fuel|is less bother|spares me the hunt for a space].”"
    - "The [scheme|arrangement|system] will [run|be tried|stay] for [three months|one season|half a year], [and|during which] [comments|suggestions|complaints] can be [sent|made|lodged] {contact}."
grant:
  suits: [member]
  words:
    <<: *common
    funder: [the community foundation, the regional council, a family trust, the rural development fund,
      a small grants programme]
  headlines:
    - "Grant [awarded|approved] for outreach {at} {subject}"
    - "[Funding|Grant] will [bring|help bring] more people to {subject}"
  leads:
    - "{funder} has [awarded|approved|offered] a [two-year|one-off|modest] grant to [widen|increase|encourage] [participation|public involvement|local interest] {at} {subject}."
    - "[A bid|An application|A proposal] [written|prepared|submitted] by {crew} {at} {subject} has [won|secured|been granted] [money|funding|support] from {funder}, [at the second attempt|after a long wait|against strong competition]."
  passages:
    - "[Most|Half|The largest share] of the [money|award|sum] [pays for|will fund|is meant for] a part-time [coordinator|organiser|outreach worker], who will [work with|contact|seek out] {folk} [in|around|from] {neighbour}."
    - "The [remainder|rest|balance] [covers|is for|will provide] [transport|publicity|room hire] and [a stock|a spare set|a supply] of {kit} [for beginners to borrow|to lend out|for use by newcomers]."
    - "[Free|Short|Drop-in] [sessions|workshops|demonstrations] on {lore} are [promised|planned|listed] in the [bid|application|proposal], [some|several|half] of them at {venue}."
    - "[As a condition|In return|Under the terms], [attendance|take-up|spending] must be [recorded|reported|accounted for] [every quarter|twice a year|in detail], and [no part|none] of the grant may go on [repairs to|the upkeep of|replacing] {fixture}."
    - "“The [form|paperwork|application] [took|cost us|swallowed] [weeks|most of a winter|many evenings],” said {local}. “[We can now|Now we can|At last we can] [reach|invite|welcome] people who [would never have come|thought it was not for them|could not afford it].”"
    - "[An officer|A representative|An assessor] of the funder [said|wrote|commented] that the [plan|project|request] had [stood out|impressed the panel|scored well] for its [clear aims|careful budget|local backing]."
    - "[Work|The project|Recruitment] [starts|begins|gets under way] {soon}, with [a public launch|a first event|an announcement] [to follow|planned|expected] at {occasion}."
closure:
  suits: [member]
  words: *common
  headlines:
    - "Short [closure|break] for maintenance {at} {subject}"
    - "[Visits|Public sessions] [paused|suspended] {at} {subject} during repairs"
  leads:
    - "[Visits|Public sessions|Group visits] {at} {subject} will be [suspended|paused|stopped] for [about a week|a fortnight|several days] {soon}, while [work is done on|contractors attend to|repairs are made to] {fixture}."
    - "[Notice has been given|Organisers have given notice|There is advance warning] of a [short|brief|temporary] [closure|shutdown|break in visits] {at} {subject}, [so that|during which] {fixture} can be [repaired|inspected and repaired|made safe]."
  passages:
    - "The dates were [chosen|picked|set] to [avoid|keep clear of|fall well before] {occasion}, and to [suit|fit in with|match the diary of] [a contractor|a specialist|an inspector] [coming|travelling] from {neighbour}."
    - "[Barriers|Warning signs|Temporary fences] will [go up|be placed|stand] {spot}. [People|Passers-by|Visitors] are asked [not to move them|to keep well back|to respect them], [even|including] when [nobody seems to be working|the site looks quiet|work has stopped for the day]."
    - "{folk} who [had booked|have bookings|were due to come] are being [contacted|telephoned|written to] and offered [another date|a refund|first choice of new dates]."
    - "{crew} will [use|make use of|take advantage of] the [time|interval|quiet spell] to [catch up on|get ahead with|press on with] {chore}, [which|a job that] is [easier|quicker|safer] with [nobody|no visitors|fewer people] about."
    - "“[We are sorry|We apologise|I am sorry] for the [inconvenience|disruption|short notice],” said {local}. “[Leaving it|Waiting|Putting it off] [any longer|another year|again] would [only cost more|mean a longer closure|be a false economy].”"
    - "[Some|Occasional|A little] [noise|dust|extra traffic] is [likely|to be expected|unavoidable] [on weekdays|in the mornings|at the start], and [neighbours|nearby households|local residents] have had [a letter|a leaflet|a visit] about it."
    - "[Bad weather|A delay with parts|Any hidden damage] could [extend|prolong|add days to] the work. The reopening date can be [checked|confirmed|asked for] {contact}."
work_day:
  suits: [member]
  words: *common
  headlines:
    - "[Office staff|Local workers|Students] lend a hand {at} {subject}"
    - "Work day [clears|shortens] the job list {at} {subject}"
  leads:
    - "A [team|party|coachload] of [bank staff|college students|council employees] from {neighbour} spent [a volunteering day|a day off|a working day] {at} {subject} {lately}, [mostly|mainly|much of it] {chore}."
    - "[A backlog|A long list|Months' worth] of [small|odd|routine] jobs {at} {subject} [was cleared|was dealt with|was worked through] in [a single day|one weekend|a few hours] {lately}, with [help from|the help of] volunteers from {neighbour}."
  passages:
    - "The [helpers|visitors|volunteers] [assembled|were briefed|signed in] {spot} [soon after breakfast|at nine|early in the day], and were [issued with|handed|lent] [gloves|aprons|name badges] and [a list of tasks|a site plan|safety instructions]."
    - "[One|The first|The largest] [team|party|gang] [cleaned|tidied round|checked over] {fixture}, [while|as|and] [another|a smaller one|the rest] [sorted|counted|labelled] {kit}."
    - "[Over|During|At] [lunch|a tea break|the midday break], {crew} [explained|talked about|gave a short account of] {lore}. [Soup|Sandwiches|Cold drinks] had been [sent in|donated|provided] by [a café|a grocer|a neighbour]."
    - "[Few|Hardly any|None] of the [party|group|guests] had [been there|visited|done such work] before, and [the pace|progress|work] [picked up|improved|quickened] [noticeably|steadily|a good deal] [in the afternoon|after the first hour|as the day went on]."
    - "“It would have taken us [weeks|until next year|a month of weekends] [on our own|by ourselves|without them],” said {local}. “They [were cheerful|worked hard|never complained] and they [cleared up|put everything back|swept up] afterwards.”"
    - "{visitor} [joined|was one of|came with] the [party|helpers|group]. “I [ache|am stiff|have blisters], but [you can see|it is good to see|I like seeing] what [you have|has been|we have] done at the end of the day.”"
    - "[Employers|Colleges|Groups] [wishing|that would like|prepared] to [arrange|offer|plan] a similar day can [enquire|apply|ask for dates] {contact}. [The week before|The run-up to|The month before] {occasion} would be [most useful|ideal|the best time]."
newsletter:
  suits: [member]
  words: *common
  headlines:
    - "[Latest|New] newsletter [out now|published] {at} {subject}"
    - "[Round-up|News in brief] from {subject}"
  leads:
    - "The [latest|new|current] [issue|number|edition] of the newsletter [for friends of|that covers|on life around] {subject} [came out|was sent out|appeared] {lately}, [and is|and it is] [longer|thicker|fuller] than usual."
    - "[Subscribers to|Readers of|Those who take] the [quarterly|twice-yearly|seasonal] bulletin from {subject} [have received|will have had|are being sent] [a new|a redesigned|an enlarged] [issue|number|edition]."
  passages:
    - "The [main|leading|front-page] [article|piece|feature] [looks back on|reports on|describes] {occasion}, with [photographs|a page of pictures|comments] from [those who were there|readers|people who took part]."
    - "[A regular|The beginners'|A new] [column|page|feature] [tackles|answers a question on|takes up] {lore}, [and|while] [the letters page|a reader's letter|the editorial] [returns to|is mostly about|complains about] {nuisance}."
    - "[Among|In] the [short notices|smaller items|announcements] [is|comes|readers will find] [a request|a plea|an advertisement] for [second-hand|spare|unwanted] {kit}, and [word|news|a reminder] that {fixture} [is due for inspection|needs attention|has been insured afresh]."
    - "[A photo story|A profile|A diary piece] [follows|shadows|keeps up with] one of {crew} [through|during|for] [a day|a morning|a week] of {chore}."
    - "“[The difficulty|The problem|My trouble] is never [filling it|finding material|a shortage of news],” said {local}. “It is [getting|persuading|reminding] people to [send things in|write it down|meet the deadline].”"
    - "To save [postage|paper|money], [most|all but a few|the majority of] copies now go out [by email|electronically|online], [although|but|though] [printed ones|paper copies|a few spares] are left at {venue}."
    - "[Contributions|Articles|Letters and pictures] for the next issue [are wanted|should arrive|must be in] {soon}, and [may be|can be] [offered|sent|submitted] {contact}."
placement:
  suits: [member]
  words:
    <<: *common
    length: [six weeks, two months, a term, ten weeks, a month]
  headlines:
    - "Student [completes|finishes] placement {at} {subject}"
    - "[Work experience|Placement] scheme [continues|to be repeated] {at} {subject}"
  leads:
    - "A [second-year|final-year|mature] student from {university} has [finished|completed|come to the end of] {length} of work experience {at} {subject}, [the first|one of the first] under a new [agreement|scheme|partnership]."
    - "[A placement|An internship|A traineeship] of {length} {at} {subject} [ended|came to a close|wound up] {lately}, and [has been judged|is regarded as|was declared] a success by [both sides|the college and the hosts|all concerned]."
  passages:
    - "The [first|opening|early] [days|weeks|stages] [were spent|were mostly spent|were given over to] {chore}, [beside|alongside|under the eye of] {crew}. [Later|After that|By the end] the student was [working alone|supervising others|trusted with the keys]."
    - "[As a set|For an assessed|For a written] [task|project|assignment], the student [mapped|logged|analysed] [past|recent|recurring] [trouble|problems|difficulties] with {nuisance} and [proposed|costed|compared] [three|several|two] [remedies|responses|ways forward]."
    - "[One|One useful|One lasting] [result|product|legacy] is [a set of cards|a wall chart|a short video] [explaining|showing|setting out] {lore}, [now used|already in use|to be used] with {folk}."
    - "[Lodgings|A room|A bed] [and meals were|and a bicycle were] [provided|offered|supplied] by [a family|a supporter|a retired couple] in {town}, and the college [paid|added|gave] [a small allowance|travel costs|a weekly grant]."
    - "“[Having to|Being made to|Stopping to] explain [everything|what we do|each step] was [good|useful|healthy] for us,” said {local}. “We [changed|dropped|rethought] [one or two|a couple of|several] [habits|routines|old practices] [as a result|because of it|afterwards].”"
    - "The student [has offered|intends|has been invited] to [come back|return|help out] for {occasion}, and [hopes|plans|is applying] to [work|continue|train further] in the same field."
    - "[Applications|Enquiries|Expressions of interest] for the next placement [open|will be invited|can be made] {soon}. [No previous experience|No reference|No particular degree] is [required|needed|asked for]."
older_visitors:
  suits: [member]
  words: *common
  headlines:
    - "Care home residents [visit|enjoy an outing to] {subject}"
    - "[Older people's|Pensioners'] group [visits|spends afternoon at] {subject}"
  leads:
    - "[Residents|Several residents|A dozen residents] of a [care|retirement|nursing] home in {neighbour} [were taken|came|travelled] to {subject} by minibus {lately}, for [an afternoon|a morning|a short] [outing|visit|tour]."
    - "A [lunch|social|friendship] club for [older people|pensioners|retired people] in {neighbour} [chose|picked|voted for] {subject} for its [annual|monthly|latest] [outing|trip|excursion]."
  passages:
    - "[Chairs|Benches|Seats] [and blankets|and a table|and an awning] had been [set out|put ready|arranged] {spot}, so that [nobody|no one|none of the party] had to [walk far|stand for long|manage steps]."
    - "{crew} [brought|carried|took] {kit} [round|over|along] for the [guests|party|visitors] to [handle|look at|examine], and [gave|offered|followed with] [a short account|a simple explanation|an outline] of {lore}."
    - "[One|The oldest|A quiet] member of the party [remembered|recalled|spoke of] {chore} as a [teenager|young adult|child], and [was able to|could still|went on to] [describe|explain|show] how it [used to be|was once|was then] done."
    - "[Several|Two|Some] of the [guests|visitors|group] had [attended|known|helped with] {occasion} in [earlier|their younger|former] [years|days], and [brought|had kept|showed] [photographs|old programmes|cuttings]."
    - "“[We thought|We had assumed|I expected] that we would be [doing the talking|the ones explaining|giving the lesson],” said {local}. “[In the end|As it was|Instead] we [mostly listened|took notes|learned a lot].”"
    - "{visitor} [helps|volunteers|drives] [with|for] the group. “They [talked|chatted|reminisced] [all the way home|about it for days|right through supper], [even|and so did] [the quiet ones|those who rarely speak|people who had not wanted to come].”"
    - "For those [too frail|unable|not well enough] to travel, a [slide show|talk with pictures|short film] [will be given|is being arranged|will be put on] at {venue} {soon}."
charges:
  suits: [member]
  words: *common
  headlines:
    - "Charges for group visits [reviewed|revised] {at} {subject}"
    - "New booking [system|rules] for visits to {subject}"
  leads:
    - "[Charges|Fees|Prices] for [group|organised|guided] visits to {subject} [will rise|go up|are to increase] [slightly|a little|modestly] {soon}, for the first time in [four|six|several] years."
    - "[Groups|Parties|Clubs] [wanting|planning|hoping] to visit {subject} will [have to|need to|be asked to] book [ahead|in advance|beforehand] and pay a [small|slightly higher|revised] fee under rules [agreed|adopted|approved] {lately}."
  passages:
    - "The [change|decision|increase] is [put down to|blamed on|explained by] the [cost|price] of [insurance|heating|fuel] and of [replacing|maintaining|buying] {kit}, [both of which|two bills that] have [risen sharply|nearly doubled|outrun income]."
    - "[Schools|Youth groups|Charities] [are exempt|will still come free|pay the old rate], and [there is|organisers promise|the rules allow for] [a discount|a lower rate|a concession] for {folk} from {town}."
    - "[Bookings|Reservations|Dates] [already|previously] [agreed|confirmed|accepted] will be [honoured|kept|charged] at the [old|existing|former] [price|rate], including [any|those] [around|connected with] {occasion}."
    - "[Any extra|The additional|All the new] [income|money|revenue] [goes|will go|is to be paid] into a [reserve|fund|separate account] for {fixture}, and will be [shown|itemised|reported] in the [annual|published|yearly] accounts."
    - "“[Nobody|None of us|No one here] [likes|enjoys|wanted] putting prices up,” said {local}. “We [compared|checked|looked at] what is charged in {neighbour}, and we are [still cheaper|about the same|not out of line].”"
    - "A [standard|typical|normal] visit [lasts|takes|runs for] [an hour|ninety minutes|about two hours], [starts|begins|sets off] {spot} and includes [a talk on|an introduction to|an explanation of] {lore}."
    - "[Cancellations|Changes of date|Alterations] are free [up to|until] [a week|two days|a fortnight] before the visit, and [should be|can be|must be] [notified|made|confirmed] {contact}."
radio:
  suits: [member]
  words:
    <<: *common
    show: [a local radio programme, a weekly podcast, a student radio show, the regional breakfast programme]
  headlines:
    - "[Listeners|Radio listeners|Local audiences] [hear|learn|find out] about {subject}"
    - "{subject} [is featured|gets a hearing] on air"
  leads:
    - "{show} [devoted|gave|dedicated] [half an hour|a whole episode|its main item] to {subject} {lately}, with [two|three|several] of {crew} as [guests|studio guests|speakers]."
    - "[Interviews|Conversations|Recordings] [made|taped|gathered] {at} {subject} [went out|were broadcast|were aired] on {show} {lately}, in a [series|strand|season] on [local life|volunteers|little-known places]."
  passages:
    - "The [presenter|host|interviewer] [began|opened|started] by asking {lore}, and [the answer|the explanation|the reply] [lasted|took|went on for] [several minutes|most of the first part|longer than planned]."
    - "[Between|After|Along with] the [interviews|voices|answers], listeners [heard|could hear|were played] [the sounds|a recording|a few moments] of [people|helpers|the team] {chore}, [captured|recorded|taped] {spot}."
    - "[Callers|Listeners|Several people] [asked|wanted to know|enquired] how to [get involved|arrange a visit|help], and [one|a caller|someone] from {neighbour} [offered|suggested|described] [a remedy for|a way of dealing with|an answer to] {nuisance}."
    - "The [guests|speakers|contributors] [used|took] the [chance|opportunity|airtime] to [publicise|mention|advertise] {occasion} and to [ask|appeal] for [spare|used|donated] {kit}."
    - "“[It is hard|It is not easy|It is a challenge] to [describe|convey|do justice to] {sight} to people who cannot see it,” said {local}. “[I did my best|We managed somehow|I think we got there].”"
    - "[Enquiries|Calls|Visits to the website] [doubled|rose noticeably|picked up] in the [days|week|fortnight] [afterwards|that followed|after the broadcast], [mostly|largely|chiefly] from {folk}."
    - "The [episode|item|programme] [can be heard|remains|stays] online for [a month|a year|the time being], and [a transcript|a copy on disc|a written version] can be [requested|had|ordered] {contact}."
artist:
  suits: [member]
  words:
    <<: *common
    artist: [a printmaker, a painter, a textile artist, a poet, a mosaic maker, a sound artist, an illustrator]
  headlines:
    - "Artist [takes up|begins] residency {at} {subject}"
    - "New work [inspired by|to be made about] {subject}"
  leads:
    - "{artist} from {neighbour} has [begun|started|taken up] a [short|three-month|year-long] residency {at} {subject}, [paid for|funded|supported] by the [arts council|cultural office|arts fund] of {region}."
    - "{subject} is to be the [subject|theme|starting point] of new work by {artist}, who [has been visiting|has called in|has spent time there] [weekly|regularly|most weekends] since [the start of the year|last year|being commissioned]."
  passages:
    - "The artist [usually|often|generally] [works|sets up|can be found] {spot}, and is [happy|willing|glad] to be [interrupted|watched|asked questions] by {folk}."
    - "[Early|The first|Preliminary] [studies|notes|drafts] [concentrate|dwell|focus] on {sight}, and on the [repeated|practised|unhurried] [movements|gestures|rhythm] of people {chore}."
    - "{crew} have been [asked|invited|encouraged] to [contribute|share|write down] [memories|favourite words|short descriptions], [some|a few|many] of which will be [worked|built|woven] into the [finished piece|result|final work]."
    - "[Two|Several|Free] workshops for [families|adults|schools] [form part of|are included in|come with] the [residency|commission|project]. The first is at {venue} {soon}."
    - "“I [wondered|could not see|was not sure] what [there was|an artist would find|anyone would find] to [look at|work with|say],” said {local}. “It has [taught|helped|forced] me [to look twice|to pay attention|to see the place afresh].”"
    - "The [completed|finished|resulting] work will be [presented|unveiled|shown] at {occasion}, and [afterwards|later|then] [kept|housed|archived] [locally|in {town}|by the district museum]."
    - "The artist was [selected|chosen|picked] from [a wide field|a shortlist|many applicants] by [a panel|a jury|a committee] that included [a curator|a lecturer|an art teacher] from {university}."
plan:
  suits: [member]
  words: *common
  headlines:
    - "[Five-year|Long-term] plan [drafted|published] for {subject}"
    - "[Priorities|Aims] set out for {subject}"
  leads:
    - "A [five-year|ten-year|long-term] plan for {subject} has been [published|circulated|issued] in draft, [after|following] [months|a winter|a year] of [discussion|meetings|consultation] among {crew}."
    - "[Those who run|The people responsible for|Organisers at] {subject} have [set out|written down|agreed] their [priorities|aims|intentions] for the [next few years|years ahead|coming decade] in a [short|plainly worded|brief] [plan|document|paper]."
  passages:
    - "[First on|Top of|Highest on] the list is {fixture}, which is [expected|thought|forecast] to need [major work|replacement|a large sum spent on it] [within|inside|in the space of] [three years|five years|a few seasons]."
    - "The [plan|paper|draft] [also|further] [calls for|proposes|recommends] [closer|regular|better] contact with {folk}, and [a fresh look at|a review of|changes to] [the format of|the timing of|the cost of] {occasion}."
    - "[Among|Of] the [risks|threats|worries] [listed|named|identified], the [chief|main|most pressing] ones are {nuisance} and [reliance|dependence] on [a few|too few|a handful of] [key people|ageing volunteers|generous donors]."
    - "[To guard against|To prevent|To avoid] the loss of [knowledge|experience|know-how], [instructions|guidance notes|checklists] will be [written|prepared|drawn up] for [tasks|jobs|routines] such as {chore}."
    - "“We have [always|mostly|until now] [lived|gone|worked] from one [year|season|crisis] to the next,” said {local}. “This [gives us|at last gives us|leaves us with] something to [measure ourselves against|show to funders|steer by].”"
    - "[An adviser|A consultant|A retired manager] from {neighbour} [helped|assisted|gave advice] [free of charge|without a fee|for expenses only], and [urged|advised|persuaded] the group to [keep the list short|cost every item|name someone for each task]."
    - "[Comments|Suggestions|Objections] can be [sent|made|submitted] {contact}, and a [final|revised|corrected] version [goes|will be put] to [a meeting|a vote|supporters] at {venue} {soon}."
lost_delivery:
  suits: [member]
  words: *common
  headlines:
    - "Missing equipment [returned|recovered] {at} {subject}"
    - "Lost {kit} [are back|turn up] {at} {subject}"
  leads:
    - "[A crate|A box|A consignment] of {kit} that [went missing|went astray|was lost] on its way to {subject} [has been found|has turned up|has been traced] in {neighbour} and [safely delivered|returned|handed over]."
    - "{kit} [ordered|bought|intended] for {subject} [finally|at last|eventually] [arrived|came|were delivered] {lately}, [several weeks|a month|a fortnight] after the [carrier|courier|supplier] [lost track of them|sent them to the wrong address|mislaid them]."
  passages:
    - "The [label|address label|delivery note] had [come off|been misread|got wet] [in transit|at a depot|on the way], and the [parcel|package|load] had been [sitting|standing|waiting] [unclaimed|unopened|unnoticed] in [a back room|a storeroom|a corridor] at {venue}."
    - "[A caretaker|A cleaner|A receptionist] [guessed|identified|worked out] the [owner|rightful owner|destination] after [seeing|reading|noticing] [an appeal|a notice|a post] [put out|shared|written] by {crew}."
    - "[In the meantime|While they waited|For some weeks], [people|helpers|regulars] had been [sharing|borrowing|making do with] [old|worn|patched-up] ones, [and|so] [some|several|a few] sessions for {folk} were [shortened|postponed|kept small]."
    - "[Nothing|None of it|No item] [was|has been|appears to be] [damaged|missing|spoiled], and the [carrier|courier|delivery company] has [apologised|refunded its charge|promised to check its procedures]."
    - "“We had [given up hope|written them off|nearly ordered again],” said {local}. “[I am|We are] [very|so|most] grateful to [whoever|the person who] [took the trouble|bothered|thought] to [ring us|get in touch|look inside].”"
    - "The [delivery|equipment|order] [has come|arrives|has turned up] [just|comfortably|barely] in time for {occasion}, [when|where] [all|most|every bit] of it will be [needed|used|wanted]."
    - "[Future|Later|All further] orders will be [sent|addressed|delivered] to [a shop|a neighbour|an office] in {town} where [someone|somebody] can [sign for|take in|check] them."
stall:
  suits: [member]
  words:
    <<: *common
    fair: [the regional show, a volunteering fair, the science festival, a careers day, the heritage fair,
      the spring market]
  headlines:
    - "Stand for {subject} draws a crowd at {fair}"
    - "{subject} [represented|on show] at {fair}"
  leads:
    - "{crew} from {subject} [ran|staffed|set up] a [stand|stall|table] at {fair} in {neighbour} {lately}, [for the first time|for the third year running|at the organisers' invitation]."
    - "[Visitors to|Crowds at|People attending] {fair} in {neighbour} [could find out|had a chance to learn|were able to ask] about {subject} at a [small|busy|borrowed] [stand|stall|table] [near the entrance|in the main hall|by the refreshments]."
  passages:
    - "The [centrepiece|main exhibit|backdrop] was [a large|a wall-sized|an enlarged] [photograph|print|picture] of {sight}, [hung|mounted|set up] [above|behind|beside] [a table of leaflets|a visitors' book|a rack of postcards] and [a map of|a short guide to|directions to] {town}."
    - "[Short|Ten-minute|Hourly] [talks|sessions|lessons] on {lore} [drew|attracted|gathered] [small crowds|a ring of listeners|a steady audience], [children|teenagers|parents] [in particular|above all|most of all]."
    - "The [leaflets|postcards|information sheets] [ran out|were gone|had all been taken] by [lunchtime|mid-afternoon|the second day], and [a page|a sheet|a long list] of [names|addresses|contacts] was collected for the [mailing list|newsletter|volunteer rota]."
    - "[A surprising number|Many|Quite a few] of those who [stopped|called|paused] [live|turned out to live|said they live] [close to|near|within reach of] {town} [but|yet|and] had never [visited|been|heard of the place]."
    - "“I [talked|was talking|answered questions] for [six hours|the whole day|hours] and [lost my voice|never sat down|forgot to eat],” said {local}. “If [a few|even two or three|some] of them come to {occasion}, it [will have been worth it|was time well spent|has paid off].”"
    - "The [pitch|space|stand] was [free|provided at no charge|half price] for [voluntary|local|small] groups, and [a van|transport|a trailer] was lent by [a builder|a garage|a supporter]."
    - "The display [boards|panels|materials] [move|go|will be taken] to {venue} {soon}, and can [afterwards|then|later] be borrowed by [schools|clubs|libraries]."
recycling:
  suits: [member]
  words: *common
  headlines:
    - "[Less waste|Waste cut] {at} {subject}"
    - "[Repair first|Mend and reuse] policy [adopted|agreed] {at} {subject}"
  leads:
    - "{crew} {at} {subject} have [adopted|agreed|introduced] [a few|some|a set of] [simple|practical|common-sense] rules to [cut|reduce|limit] [waste|what is thrown away|rubbish] and [save money|lower costs|trim the bills]."
    - "[Collections of rubbish|Refuse collections|Trips to the tip] from {subject} have [been halved|fallen sharply|become rarer] since a [drive|campaign|push] to [mend and reuse|repair equipment|buy less] [began|started] [last year|some months ago|in earnest]."
  passages:
    - "[Worn|Damaged|Faulty] {kit} are now [put|placed|collected] in [a marked crate|a box|one place] and [looked at|examined|assessed] [monthly|every few weeks|by a handy volunteer] before anything is [replaced|reordered|thrown out]."
    - "[Separate|Labelled|Colour-coded] bins for [paper|glass|metal] and [plastics|food scraps|batteries] [stand|have been placed|are kept] {spot}, and are [emptied|collected|taken away] by [a contractor|the council|a cooperative] from {neighbour}."
    - "At {occasion}, [disposable|paper|throwaway] [cups|plates|cups and plates] will [give way to|be replaced by|be dropped for] [crockery|washable ones|china] borrowed from {venue}."
    - "[Materials|Supplies|Products] [used|needed|bought] for {chore} are being [ordered in bulk|bought locally|measured out more carefully], [which|and this] [has|seems to have] [cut packaging|made them last longer|reduced spoilage]."
    - "“[None|Not much|Little] of this is [new|original|clever],” said {local}. “It is [how|the way|roughly how] things were done [when I started|a generation ago|before everything came wrapped].”"
    - "[Not everything|Not every idea] has [worked|succeeded|caught on]. [A compost heap|A trial of refillable bottles|A swap shelf] was [given up|abandoned|dropped] after [a few weeks|a month|complaints]."
    - "[Savings|The sums saved|Any savings] [so far|to date|in the first year] are [small but steady|modest|better than forecast], and [go|are being put|will be put] towards the upkeep of {fixture}."
public_talk:
  suits: [member]
  words: *common
  headlines:
    - "Public talk on {subject} [fills the hall|well attended]"
    - "[Audience hears|Talk explains] what goes on {at} {subject}"
  leads:
    - "[An illustrated|A public|An evening] [talk|lecture] on {subject} [filled|nearly filled|drew a good audience to] {venue} in {neighbour} {lately}."
    - "[Two|Three] of {crew} from {subject} [spoke|gave a presentation|addressed a meeting] in {neighbour} {lately}, as [guests|visiting speakers] of the [historical society|evening institute|science club]."
  passages:
    - "The [first half|opening part|earlier part] [traced|described|went through] [an ordinary|a typical|a working] [week|month|year], [much|a lot|a surprising amount] of which is [spent|taken up with|devoted to] {chore}."
    - "[After the interval|In the second half|Later], the [speakers|presenters] [used|relied on|turned to] [a model|a blackboard|household objects] to [show|explain|illustrate] {lore}."
    - "[The slide|The picture|The film clip] that [drew|prompted|brought] [most comment|the most questions|applause] [showed|was of] {sight}, [taken|captured|recorded] [at dawn|many years ago|by a visitor]."
    - "[Asked|Questioned|Pressed] about [their biggest worry|the main difficulty|their chief headache], the speakers [named|pointed to|spoke of] [trouble|problems|the struggle] with {nuisance}, [ahead of|and after that|closely followed by] the [cost|burden|expense] of [looking after|maintaining|repairing] {fixture}."
    - "“[I had prepared|We had enough|I brought notes] for [twenty minutes|half an hour|a short talk], and the questions [went on for an hour|kept coming|outlasted the caretaker],” said {local}."
    - "{visitor} [was in the audience|went along|sat near the front]. “I [came|went|only went] [out of curiosity|to keep a friend company|on a whim], and I [was not bored once|would gladly hear it again|have since paid a visit].”"
    - "[Other|Interested] [societies|clubs|groups] in {region} can [book|request|ask for] the same talk {contact}. The speakers [ask only for|expect only|want nothing but] [travel costs|a donation|their fares]."
languages:
  suits: [member]
  words: *common
  headlines:
    - "[New arrivals|Language learners] [welcomed|find a welcome] {at} {subject}"
    - "Language class [practises|meets] {at} {subject}"
  leads:
    - "Adults [learning|studying|improving] the language at {venue} in {neighbour} have been [practising|trying out|using] it on [regular|monthly|weekly] visits to {subject}."
    - "A [scheme|project|programme] for people [newly arrived|recently settled|new to life] in {region} has [begun|started|lately been] [bringing|sending|taking] small groups to {subject}, to [meet local people|make friends|practise conversation]."
  passages:
    - "[Conversation|Talk|Speaking] [comes more easily|is easier|flows better], [tutors|teachers|organisers] [say|find|report], when people [have something to do|are busy|work side by side], so [each|every] visit includes [a spell|an hour|some time] of {chore}."
    - "[A picture dictionary|A set of labels|A word list] [covering|for|naming] {kit} and other [equipment|everyday objects|items] has been [made|drawn up|produced] by the [learners|class|group] in [four|five|several] languages."
    - "[One|A recent|The latest] [lesson|exercise|homework task] was to [explain|describe|write down] {lore} in [simple|plain|their own] words, with {crew} [checking|correcting|judging] the [facts|details|result]."
    - "[Two|Several|A few] of the [learners|newcomers|participants] [turned out to have|brought|already had] [relevant|useful|similar] experience from [home|their own countries|earlier jobs], and [now come|have started coming|also attend] on their own."
    - "“You [do not need|hardly need] [many words|much grammar|perfect sentences] to [be useful|join in|get started] here,” said {local}. “[The words|The language|Confidence] [can come later|will follow|soon catches up].”"
    - "The group [will help|has offered to help|plans to take part] at {occasion}, [welcoming|greeting|guiding] [guests|visitors|people] and [bringing|serving|sharing] [food|dishes|cakes] from home."
    - "[Fares|Bus tickets|Transport costs] and [childcare|insurance|refreshments] are [paid for|covered|met] by {university}, which [runs|teaches|accredits] the course."
oral_history:
  suits: [member]
  words: *common
  headlines:
    - "Memories of {subject} [are recorded|sought]"
    - "[Oral history|Sound archive] project [starts|under way] {at} {subject}"
  leads:
    - "[Volunteers|Sixth-formers|Library staff] have [begun|started|been] recording [interviews|conversations] with people who [have known|grew up with|remember earlier days at] {subject}, for [a sound archive|an oral history|the district archive]."
    - "[Anyone|People|Former helpers] with [memories|stories|recollections] of {subject} [can|may|could] [have them recorded|add them to an archive|share them] [under|through|as part of] a project [launched|begun|announced] {lately}."
  passages:
    - "[Each|A typical|The usual] interview [lasts|takes|runs to] [an hour|about forty minutes|a morning], and [is held|takes place|can be done] [at home|in a quiet room|over tea] or at {venue}."
    - "[Nearly everyone|Almost every speaker|Every person] [so far|recorded so far|heard to date] [mentions|has mentioned|brings up] {occasion}, [though|but|although] [accounts|versions|memories] of how it [began|used to be run|got its form] [differ|do not agree|vary widely]."
    - "[Older|The oldest|Retired] [speakers|contributors|interviewees] [describe|recall|talk of] {chore} [with|using] [home-made|borrowed|much simpler] [tools|equipment|gear], and learning {lore} [from their elders|by trial and error|by being told once]."
    - "[Recorders|Microphones|Headphones] and [training|advice|editing help] [come from|were supplied by|are provided by] {university}, [where|which is where] the [files|recordings|originals] will be [stored|kept|preserved]."
    - "“We [lost|said goodbye to] [two|several|some] of our oldest friends [last year|recently|in one winter], and [so much|a great deal|all they knew] went with them,” said {local}. “[We should have|I wish we had|We ought to have] started [sooner|years ago|earlier].”"
    - "[Speakers|Contributors|Those interviewed] [keep|have|retain] the right to [cut|withdraw|close] any [passage|part|section], and [receive|are sent|get] a copy for their [family|relatives|own use]."
    - "The team would [especially|particularly|above all] like to hear from people who [have moved|now live|went to live] [beyond|outside|far from] {region}. [Appointments|Interviews|Calls] can be [arranged|booked|set up] {contact}."
inspection:
  suits: [member]
  words: *common
  headlines:
    - "Insurers [satisfied|give the all-clear] after visit to {subject}"
    - "[Routine|Annual] check finds little wrong {at} {subject}"
  leads:
    - "[A routine|The yearly|An unannounced] [insurance|safety|risk] inspection {at} {subject} {lately} [found|turned up|revealed] [no serious faults|only minor faults|nothing of real concern]."
    - "[An inspector|A surveyor|An assessor] [acting for|sent by|working for] the insurers [spent|put in] [a morning|half a day|several hours] {at} {subject} {lately}, and has [recommended|advised|confirmed] that cover [be renewed|continue|be kept] on the [same|existing|present] terms."
  passages:
    - "The [visit|tour|check] [began|started|opened] with the [paperwork|logbooks|accident book] and [moved on to|went on to|ended at] {fixture}, which was [judged|found|rated] [sound|serviceable|adequate] for [the present|now|a few more years]."
    - "[Some|A few|Several] of the {kit} were [tested|examined|picked out for checking], and [two|one or two|a handful] were [withdrawn|set aside|marked for replacement] [as a precaution|on the spot|because of wear]."
    - "The report [asks for|recommends|suggests] [better lighting|a handrail|a warning notice] {spot}, and [a written procedure|clearer instructions|a short briefing] for [anyone|newcomers|helpers] {chore}."
    - "[Record keeping|The standard of tidiness|The training log] was [praised|commended|described as good], [as was|along with|and so was] the [supervision|care|briefing] of {folk}."
    - "“[It is|That is] always [a slightly nervous|an anxious|a long] [day|morning|wait],” said {local}. “[A fresh pair of eyes|An outsider|Someone new] [sees|notices|spots] [things|hazards|details] that we [walk past|have got used to|no longer see].”"
    - "{crew} have [a month|six weeks|until the next renewal] to [deal with|attend to|act on] the [points|items|matters] raised, and [expect|aim|intend] to [finish|be done|have them cleared] before {occasion}."
    - "The premium [stays the same|is unchanged|falls slightly], [unlike|in contrast to|which is better than] [those|the ones|the figures] [quoted to|paid by|reported by] similar groups in {neighbour}."
shop:
  suits: [member]
  words:
    <<: *common
    goods: [calendars, tea towels, greeting cards, mugs, cloth bags, posters, jigsaws]
  headlines:
    - "Sale of {goods} [supports|raises funds for] {subject}"
    - "{subject} [appears|features] on new {goods}"
  leads:
    - "{goods} [showing|printed with a picture of|featuring] {sight} [went on sale|came out|were launched] {lately} to [raise money|bring in funds|earn a little] for {subject}."
    - "[Supporters|Friends|Well-wishers] of {subject} have [produced|ordered|brought out] [a run|a batch|a first edition] of {goods}, [decorated with|carrying|bearing] [a drawing|a design|an image] of {sight}."
  passages:
    - "The [artwork|design|picture] [was given|was donated|was supplied free] by [an art student|a retired signwriter|a young designer] from {neighbour}, and [was chosen|was picked|won] [in a vote|from several entries|after a close contest]."
    - "[Printing|Production|The order] was [paid for|financed|underwritten] [in advance|up front|beforehand] by [a few|three|several] of {crew}, who [will be repaid|get their money back|are to be refunded] from the first [sales|takings|receipts]."
    - "[Profits|Proceeds|Any earnings] [are earmarked|are meant|will be used] for [new|replacement|extra] {kit} and, [if sales allow|if there is enough|later on], for [work on|repairs to|the upkeep of] {fixture}."
    - "[Orders|Requests|Enquiries] have [already|even|also] come from [abroad|overseas|other regions], [mostly|mainly|largely] from people who [grew up|once lived|have family] in {town}."
    - "“We [argued|debated|hesitated] for [weeks|a whole evening|ages] [over|about] how many to order,” said {local}. “[It looks as if|It seems|I now think] we [were too cautious|should have been bolder|will need more].”"
    - "The {goods} [are stocked|can be bought|are on sale] at {venue}, and [will be|will also be] [sold|offered|available] {spot} during {occasion}."
    - "[Larger|Bulk|Postal] orders can be [placed|made|arranged] {contact}, and [shops|cafés|retailers] [willing|prepared|able] to [take|display|stock] a few are [invited|asked|welcome] to get in touch."
storage:
  suits: [member]
  words: *common
  headlines:
    - "Storage space [sought|wanted] for {subject}"
    - "[Search|Hunt|Appeal] for [a new store|somewhere dry|spare room] {at} {subject}"
  leads:
    - "[Dry|Secure|Cheap|Lockable] storage is [needed|wanted|being sought] [near|close to|within reach of] {subject}, as the [garage|barn|shed|cellar] now [borrowed|rented|used] is [being sold|to be converted|wanted back by its owner]."
    - "{crew} {at} {subject} have [until the end of the year|three months|a few weeks] to [find|secure|arrange] [another|a new|a different] [home|place|store] for their [spare|reserve|seasonal] equipment."
  passages:
    - "[What|All that|The load that] has to be [housed|moved|stored] [is mostly|consists mainly of|amounts to] {kit}, [plus|along with|and] the [tables|signs|tents|barriers] [used|brought out|needed] [once a year for|only at|for] {occasion}."
    - "[A space|Somewhere|A room] [the size of|as big as|no larger than] [a single garage|a horse box|a small bedroom] would [do|be enough|serve], [provided|if|as long as] [a van|a trailer|a car] can [get|be driven|back] up to the door."
    - "[Commercial|Self-storage|Industrial] units in {neighbour} [have been priced|were looked at|were considered], [but|and] [would swallow|would take|would use up] [too much|a large share|most] of the [yearly|annual|available] [income|budget|funds]."
    - "[A shipping container|A timber shed|A portable cabin] {spot} is [one|another|a possible] [option|answer|solution], [though|but|although] it would [need|require|depend on] [planning consent|a concrete base|the neighbours' agreement]."
    - "“We have had it [free|for almost nothing|on very kind terms] for years, so we [cannot|can hardly|do not] complain,” said {local}. “[Otherwise|Failing all else|At worst] it will [end up|have to go|be kept] in [our own|people's|several] [attics|spare rooms|garages].”"
    - "In return, the [owner|lender|host] would [get|receive|be offered] [a small rent|a mention in the newsletter|free tickets] and [insurance cover|a tidy tenant|help with odd jobs]."
    - "[Farmers|Shopkeepers|Householders] with [room|space|a corner] to spare can [make an offer|say so|get in touch] {contact}."
letter:
  suits: [member]
  words: *common
  headlines:
    - "Letter of thanks [reaches|arrives at] {subject}"
    - "Former visitor [writes to thank|remembers] {subject}"
  leads:
    - "[A letter|A card|A long email|A parcel] from [a teacher|an engineer|a nurse|a researcher] [now living|who works|settled] [abroad|overseas|in the capital] has [thanked|paid tribute to|given credit to] {crew} {at} {subject} for [a childhood visit|an afternoon long ago|a school holiday spent there as a child]."
    - "{crew} {at} {subject} [heard|had word|received a message] {lately} from [someone|a former pupil|a one-time visitor] who [says|writes|explains] that [a single visit|one summer|a school trip] there [shaped|led to|started] [a career|a lifelong interest|a course of study]."
  passages:
    - "The writer, [then|at the time] [aged ten|a shy teenager|a reluctant pupil] and [living|staying|at school] in {neighbour}, [remembers|recalls|describes] being [shown|taught|told] {lore} by [an adult|a stranger|someone] who [took the questions seriously|was in no hurry|did not talk down]."
    - "[Being allowed|Getting|Being trusted] to [help with|try|spend an hour] {chore} [made|left] [a deeper|a stronger|a more lasting] impression than [any lesson|the rest of the holiday|anything at school], the [letter|message|writer] [says|adds|goes on]."
    - "[Enclosed|Attached|With it] was [a snapshot|a child's drawing|a page from a diary] [showing|of|describing] {sight}, [kept|saved|carried about] [ever since|through several moves|for twenty years]."
    - "[Nobody|No one] is [sure|certain|able to say] who the [guide|helper|adult] was. [Old rotas|Photographs|Minute books] have been [searched|checked|consulted], and [two|three|several] [names|candidates|people] [suggested|put forward|proposed]."
    - "“You [talk to|show round|see] so many children and [never|seldom|rarely] [find out|hear|learn] what became of them,” said {local}. “It was read [aloud|out|to everyone], and [there were a few tears|the room went quiet|we all needed a moment].”"
    - "The writer has [also|since] [paid for|sent money for|ordered] [a set|a box|a supply] of {kit}, [to be kept|reserved|meant] for [young|school-age|first-time] visitors."
    - "[An invitation|A reply with an invitation|A ticket] to {occasion} has [gone|been sent|been posted] back, and a copy of the letter is [displayed|pinned up|on show] {spot}."
rota:
  suits: [member]
  words: *common
  headlines:
    - "New rota [eases|spreads] the load {at} {subject}"
    - "Jobs [shared out|divided up] afresh {at} {subject}"
  leads:
    - "[Routine|Regular|Everyday] [jobs|tasks|duties] {at} {subject} are being [shared|parcelled|handed] out [differently|more evenly|by a new method], after [a count|a review|a look at the diary] showed that [three|four|a few] people did [most|nearly all|the bulk] of them."
    - "[An online|A shared|A simple] [rota|sign-up sheet|task list] [introduced|started|brought in] {at} {subject} {lately} [lets|now lets] {crew} see what needs doing and [claim|choose|take] [a job|a slot|a turn]."
  passages:
    - "[Big|Long|Open-ended] [jobs|tasks|duties] such as {chore} have been [broken|cut|split] into [one-hour|short|small] [pieces|stints|slots], each with [a few lines of|written|step-by-step] [instructions|guidance|notes]."
    - "[Checks on|Inspections of] {fixture}, which [used to be|had been|were often] [forgotten|left to chance|assumed to be someone else's job], now [come up|appear|recur] [automatically|every month|on a fixed date]."
    - "[Several|Some|A number of] {folk} who [had never volunteered|had not liked to ask|thought they were not needed] have [put their names down|signed up|taken a turn] [since|already|in the first weeks]."
    - "[Those|People|Helpers] who [dislike|avoid|do without] [screens|computers|smartphones] can [use|write on|consult] a [paper copy|wall chart|whiteboard] {spot}, [which is|and it is] [copied across|brought up to date|checked] [weekly|every few days|each weekend]."
    - "“[The willing ones|The same few|Our stalwarts] [never complained|said nothing|just carried on], but they were [wearing out|getting tired|close to giving up],” said {local}. “[Two|Some] of them have now had a [weekend|holiday|month] off.”"
    - "The [least popular|hardest to fill|last to be chosen] [slots|jobs|turns] [are|remain|continue to be] [early mornings|those in bad weather|the ones at holiday time], and [anything|whatever has] to do with {nuisance}."
    - "The [system|method|arrangement] gets its [first big|hardest|real] [test|trial] at {occasion}, and will be [discussed|reviewed|adjusted] at {venue} [afterwards|the week after|soon after]."
college:
  suits: [member]
  words:
    <<: *common
    trade: [carpentry, metalwork, painting and decorating, electrical work, building maintenance]
  headlines:
    - "College trainees [practise|get experience] {at} {subject}"
    - "Apprentices [put skills to use|work] {at} {subject}"
  leads:
    - "[Trainees|Apprentices|Students] [learning|studying|training in] {trade} at a college in {neighbour} [spent|put in|worked] [a week|several days|a fortnight] {at} {subject} {lately}, [on real jobs|doing small repairs|as part of their course]."
    - "A [partnership|link|deal] with a [technical|further education|trades] college [gives|offers] {subject} [free|low-cost|regular] help with {trade}, and the college's [trainees|students|apprentices] [somewhere to practise|real work|a live site]."
  passages:
    - "The [main|first|biggest] [job|task|assignment] was to [inspect|measure up|assess] {fixture}, [list|note|write up] its [faults|defects|weak points] and [put right|deal with|fix] [the simpler ones|what they could|those within their skill]."
    - "[A tutor|An instructor|A qualified supervisor] [checked|signed off|marked] [every|each] [stage|step|piece of work], and [some|one part|a little] of the job was [taken apart|rejected|undone] and [done again|repeated|redone]."
    - "The trainees [also|even|then] had to [price|estimate|cost] the [materials|work|job], [agree|discuss|arrange] [times|access|a schedule] with {crew} and [keep|stay] out of the way of {folk}."
    - "With the [offcuts|leftovers|spare materials] they [made|put together|built] [a rack|a box|a stand] for {kit}, [which was not|something not|an extra not] [in the plan|asked for|on the list]."
    - "“They were [polite|punctual|careful] and [very|touchingly|rightly] [proud of|serious about|particular about] their work,” said {local}. “[One|A couple|Several] of them [came back|returned|called in] at the weekend to show their [parents|families|friends].”"
    - "[College staff|Tutors|Teachers] [say|find|report] that [old|awkward|worn] things [teach|offer|show] [more|much more|far more] than [workshop exercises|practice pieces|new ones], since [nothing is square|nothing is standard|there is no drawing]."
    - "[Another|The next|A second] [group|class|intake] [arrives|is due|starts] {soon}, [with|and has] [a brief|instructions|orders] to [finish|be done|clear up] before {occasion}."
panel:
  suits: [member]
  words: *common
  headlines:
    - "Information panel [unveiled|put up] {at} {subject}"
    - "New [display|panel] explains {subject}"
  leads:
    - "[An illustrated|A weatherproof|A large] [panel|display|information board] [explaining|describing|introducing] {subject} to [passers-by|strangers|casual visitors] was [unveiled|put up|installed] {lately} {spot}."
    - "[People|Walkers|Visitors] who [come across|pass|arrive at] {subject} when [nobody is about|there is no one to ask|it is quiet] can now [read|learn|find out] about it from a [new|colourful|bilingual] [panel|board|display] {spot}."
  passages:
    - "[A cutaway drawing|A labelled sketch|A row of small pictures] [shows|explains|makes clear] {lore}, and [a photograph|an inset|a painting] of {sight} [fills|takes up|occupies] [the top|one corner|the left side]."
    - "The text was [limited|held|cut] to [a few short paragraphs|what can be read in a minute|a couple of hundred words], after {crew} had [produced|drafted|submitted] [ten times as much|several pages|a small book]."
    - "[A lower|A second|A smaller] [strip|section|plate], at [child|wheelchair|waist] height, [has|carries|offers] [raised lettering|a brass rubbing|a puzzle] and [a code to scan|a simple map|three questions]."
    - "The [frame|stand|post] was [made|welded|carved] by [a blacksmith|a joiner|a school workshop] in {neighbour}, and the [face|surface|print] can be [replaced|renewed|swapped] [cheaply|separately|on its own] if it [fades|is scratched|goes out of date]."
    - "“I [have watched|see|keep seeing] people [read|get through|study] it [to the end|right through|twice], which is [rare|unusual|all we hoped for],” said {local}. “[Then|Afterwards|Next] they come and ask [better|harder|more interesting] questions.”"
    - "[A clear pocket|A small case|A slot] [at the side|underneath|on the back] [holds|takes|is meant for] [notices|leaflets|announcements] about {occasion} and [requests|appeals|calls] for help with {chore}."
    - "[The cost|The bill|The expense] was [met|shared|covered] by [two families|the parish|a walking club] and [a bank|a garage|a hotel], [who are|and they are] [named|thanked|credited] in small [print|type|letters]."
generations:
  suits: [member]
  words: *common
  headlines:
    - "Three generations [help|involved] {at} {subject}"
    - "Family [tradition|habit] continues {at} {subject}"
  leads:
    - "[A grandmother|A grandfather|A retired farmer] from {neighbour}, [a daughter|a son|a niece] and [a teenage grandchild|two grandchildren|a grandson] now all [help|volunteer|turn out] {at} {subject}, [often|usually|sometimes] [on the same day|together|side by side]."
    - "[Three|Four] generations of one {town} [family|household] have now [helped|volunteered|worked] {at} {subject}, [the youngest|the latest recruit|the newest] having [started|signed up|joined the rota] {lately}."
  passages:
    - "[Each|Every one|All] of them began [the same way|at the bottom|humbly], by {chore}, and [each|every one] was [taught|shown|told] {lore} by [an old hand|an older relative|someone more experienced]."
    - "They do not always [agree|see eye to eye|think alike]. The [eldest|senior member|oldest] [distrusts|has no time for|doubts] the [newer|latest|modern] {kit}, and the youngest [wants|would like|is pressing] to put [the records|the rota|everything] online."
    - "[Family|Household] [holidays|birthdays|celebrations] have [long|always|for years] been [arranged|planned|timed] [around|to avoid|so as not to clash with] {occasion}."
    - "[Organisers|Others|Colleagues] [say|point out|note] that such [continuity|loyalty|long memory] is [valuable|useful|a help] when [anyone needs|someone wants|it is necessary] to know [when|how|by whom] {fixture} was last [repaired|altered|overhauled]."
    - "“[Nobody|No one|None of them] was [pushed|made|forced] into it,” said {local}. “They were [brought along|brought here|first here] as [babies|toddlers|small children] and [never|just never|somehow never] [left|stopped coming|grew out of it].”"
    - "{crew} are [careful|keen|anxious] to [add|stress|say] that [no family connection|no background|no introduction] is [needed|required|expected], and that [most|many|half] of them [came as strangers|knew nobody at first|moved here as adults]."
    - "[A group portrait|A photograph of them all|A family picture], taken {spot}, [will join|is to be added to|goes into] [the archive|a display|the collection] at {venue}."
teachers:
  suits: [member]
  words: *common
  headlines:
    - "Teaching pack [produced|written] on {subject}"
    - "Teachers [get|are given] a briefing {at} {subject}"
  leads:
    - "[Teachers|Student teachers|Classroom assistants|Head teachers] from [across|around|all over] {region} [met|gathered|spent a training day] {at} {subject} {lately} to [try out|review|comment on|work through] a new [pack|set|folder] of lesson [plans|materials|ideas]."
    - "[Free|Ready-made|Downloadable] lesson [plans|notes|materials] [based on|built around|drawing on] {subject} have been [sent|offered|circulated] to [primary|secondary|local|rural] schools in {region}, [after a term of trials|in time for next term|at teachers' request]."
  passages:
    - "[One|The first|A science|A longer] unit [asks|invites|challenges|encourages] pupils to [work out|discover|explain|investigate] {lore}, [using|with] [only|nothing but|just] [paper and string|things found at home|classroom supplies|a few cheap items]."
    - "[A maths|An arithmetic|A planning|A numeracy] exercise has them [budget for|cost|order|share out] a year's {kit}, and [a writing|an English|a poetry|an art] task [starts from|is prompted by|responds to] {sight}."
    - "The [material|pack|text] was [drafted|written|prepared|devised] by [a retired head|two trainees|a museum educator|a supply teacher] from {neighbour}, and [checked|corrected|read|vetted] for [accuracy|errors|plain sense] by {crew}."
    - "Each [lesson|unit|session|activity] comes at [two|three] levels of difficulty, and [none|not one] [requires|depends on|assumes] a visit, since [coach hire|transport|a day out|cover for staff] is [beyond|too dear for|hard to arrange for] [many|small|some] schools."
    - "“Teachers [told us|said|made it clear] they have no time to [adapt|rewrite|research|prepare] anything,” said {local}. “So it [had to|needed to|must] [work|be usable|make sense] [straight off the page|on a wet morning|with five minutes' notice].”"
    - "[The best|Selected|Outstanding|Some] pupils' work [will be shown|is to be displayed|will be pinned up] at {occasion}, and [each|every] class that [takes part|sends some in|enters] [gets|receives|is sent] [a poster|a certificate|a reply]."
    - "[Home educators|Youth leaders|Parents|Libraries] [may|can] [also|equally] [request|order|ask for] the pack {contact}, and [a revised|a second|an expanded] edition is [expected|planned|due] next year."
planting:
  suits: [member]
  words: *common
  headlines:
    - "[New planting|Fresh greenery|Planting day] {at} {subject}"
    - "Grounds [tidied and planted|improved] {at} {subject}"
  leads:
    - "[A mixed hedge|A row of young trees|A belt of saplings|A bed of shrubs] was [planted|put in|established] [beside the entrance to|along the approach to|on spare ground by] {subject} {lately}."
    - "[A bare|A neglected|An untidy|A weedy] [corner|patch|strip] of ground {at} {subject} has been [dug over|cleared|levelled] and [planted up|replanted|sown] by {crew} and [their families|some neighbours|a gardening club]."
  passages:
    - "The [plants|seedlings|young stock] [came|were supplied|were sent] free under [a council|a regional|a charity's|a nursery's] [planting|greening|wildlife] scheme, [complete with|along with|together with] [canes|guards|mulch mats] and [advice|a planting plan|instructions]."
    - "[Digging|Preparing the ground|The spadework] [turned up|uncovered|brought out] [old bottles|broken bricks|a buried kerb|rusty wire], and took [twice as long as|longer than|more effort than] [planned|expected|anyone had allowed]."
    - "[Species|Varieties|Kinds] were [chosen|picked|selected] that [need little care|stay low|feed birds|stand dry summers], and that will not [hide|block the view of|crowd|shade] {fixture}."
    - "[Watering|Weeding|Aftercare] [joins|has been added to|goes on] the [rota|job list|weekly round], [alongside|next to|after] {chore}, for the [first|next] [two|three] [summers|seasons|years]."
    - "“It is the first thing [people|visitors|callers] see, and it [did us no credit|was letting us down|looked abandoned],” said {local}. “[Give it|Wait] [three|four|five] years and [nobody will remember|you will not know] it was ever [otherwise|different|bare].”"
    - "{visitor} [advised on|helped with|marked out] the [layout|spacing|planting]. “The soil is [better|worse|stonier] than it looks, but [these|they] are [tough|forgiving|hardy] plants.”"
    - "[A seat|A bench|A picnic table] [made from|built of|put together from] [a fallen tree|reclaimed boards|recycled plastic] [is to follow|will be added|should arrive] before {occasion}."
public_budget:
  suits: [member]
  words: *common
  headlines:
    - "{subject} [up for|in the running for] public vote"
    - "Votes [sought|wanted] for project {at} {subject}"
  leads:
    - "A [project|proposal|scheme] to [renew|repair|improve] {fixture} {at} {subject} is one of [six|eight|ten|a dozen] [competing|in the running|shortlisted] for a share of the [community|neighbourhood|participatory] budget of {region}."
    - "[Residents|Households|People] in {region} [can|will be able to|are invited to] [choose|decide|say] {soon} whether [public|council|district] money should go to [work on|repairs to|improving] {fixture} {at} {subject}."
  passages:
    - "[Rival|Competing|Other] [bids|entries|proposals] include [a skate ramp|a bus shelter|a dog park|a pottery kiln] in {neighbour} and [new goalposts|a community fridge|a sensory garden|public drinking taps] [elsewhere|in the villages|further north]."
    - "Each [group|applicant|bidder] had [three|five|ten] minutes to [make its case|present its plan|speak] at {venue}. {crew} [used|spent|filled] theirs [showing|passing round|describing] [photographs|worn parts|a surveyor's report]."
    - "The [bid|case|application] [stresses|rests on|points to] the [benefit|value|gain] to {folk}, and [offers|promises|pledges] [volunteer labour|a share of the cost|free visits] [in return|to match|as a contribution]."
    - "[Anyone|Every resident|Everybody] [over twelve|over sixteen|of school age or above] may [back|pick|support] [two|three|up to four] [projects|schemes|entries], [which|a rule that] is [meant|intended|supposed] to [help|protect|favour] [smaller|less known|outlying] [causes|groups|places]."
    - "“It feels [odd|awkward|uncomfortable] to be [up against|competing with|set against] [friends|neighbours|people we like],” said {local}. “[Whatever happens|Win or lose|Either way], more people [know|have heard|now realise] [we exist|what we do|what we need].”"
    - "[Leaflets|Postcards|Stickers] [showing|printed with|featuring] {sight} [are being|have been|will be] handed out [at the market|outside schools|at the station] by [supporters|volunteers|regulars]."
    - "The [result|outcome|count] [is due|will be known|should be announced] [shortly before|just after|around the time of] {occasion}, and [winning|successful|funded] [work|schemes|projects] must be [finished|done|completed] within a year."
loans:
  suits: [member]
  words: *common
  headlines:
    - "Loan [scheme|kits] [introduced|offered] {at} {subject}"
    - "[Beginners|Newcomers|First-timers] [can|may now|are invited to] borrow [equipment|gear] {at} {subject}"
  leads:
    - "[Beginners|Newcomers|People starting out] {at} {subject} can now [borrow|hire|take home] {kit} [instead of|rather than|before] buying their own, under a [loan|lending|borrowing] scheme [opened|started|set up] {lately}."
    - "A [small|modest|new] [lending library|loan stock|pool] of {kit} has been [put together|built up|assembled] {at} {subject}, [largely|mostly|entirely] from [gifts|donated spares|unwanted items] [collected|gathered|sent in] by {crew}."
  passages:
    - "[Loans|Borrowings|Hires] [last|run for|are for] [a fortnight|a month|six weeks] and [can be|may be] [renewed|extended] [once|twice|if nobody is waiting]. [A deposit|A small deposit|Proof of address] is [asked for|needed|required], [but|though] there is no [fee|charge|rent]."
    - "[Each|Every] [loan|item|set] [comes|goes out|is issued] with [a card|a leaflet|a short note] on [care|cleaning|safe use] and [a page|a few tips|a beginner's guide] on {lore}."
    - "[Cost|The price of getting started|Expense] was the [reason|obstacle|barrier] most [often|commonly|frequently] [given|named|mentioned] by {folk} who [came once|showed interest|tried a session] and did not [return|continue|come back]."
    - "[Returns|Returned items|Things that come back] are [checked|cleaned|looked over] by [a volunteer|whoever is on duty|two retired helpers], and [losses|breakages|late returns] have [so far|to date|up to now] been [rare|few|negligible]."
    - "“[Half of us|Most of us|Many of us] have [a cupboard|a shed|a loft] full of things we [no longer use|have replaced|bought twice],” said {local}. “They [may as well|might as well|ought to] be [doing some good|in use|in somebody's hands].”"
    - "[Items|Loans|Sets] are [handed over|collected|signed for] {spot}, and can be [reserved|requested|booked] {contact}."
    - "[Demand|Interest|The waiting list] is [likely|expected|sure] to [grow|jump|peak] after {occasion}, and [further|more|other] [gifts|donations|offers] in [good|working|usable] [order|condition] are [welcome|wanted|invited]."
quiet_hour:
  suits: [member]
  words: *common
  headlines:
    - "Quiet [sessions|visits] [introduced|offered] {at} {subject}"
    - "[Calmer|Gentler|Slower-paced] visits [on offer|planned|to be tried] {at} {subject}"
  leads:
    - "[Monthly|Regular|Bookable] quiet [sessions|hours|visits] [begin|start|are being introduced] {at} {subject} {soon}, for [people|children and adults|visitors] who [find crowds hard|dislike noise|need more time]."
    - "[A parents' group|A support group|A special school] in {neighbour} has [helped|worked with|advised] {crew} {at} {subject} to [plan|design|arrange] [calmer|quieter|slower-paced] visits, with [small numbers|no queues|one family at a time]."
  passages:
    - "[Families|Visitors|Those who book] are sent [a picture guide|a short video|a step-by-step leaflet] [beforehand|in advance|the week before], showing [the entrance|who will meet them|where to wait] and [what happens|what to expect|how long it takes]."
    - "[Noisy|Busy|Distracting] [work|routine work|activity] [stops|is paused|is put off] [for the hour|during the visit|while they are there], and [a corner|a seat|a tent] {spot} is [kept|set aside|left free] for anyone who [needs a break|wants to be alone|has had enough]."
    - "Nothing is [compulsory|required|expected]. Some [guests|visitors|children] [spend|pass] the whole time [looking at|watching|drawing] {sight}, and others [want|ask|like] to [hear|know|be told] {lore} [in detail|several times|from start to finish]."
    - "[Looking over|Sorting|Counting] {kit} has [proved|turned out to be|been] [popular|calming|a favourite], so [a box|a tray|a set] is now [kept ready|put out|reserved] for the purpose."
    - "“One [mother|father|grandparent] [told me|said|wrote to say] it was the first [outing|trip|visit] they had [finished|got through|all enjoyed] in [a year|years|a long time],” said {local}. “That [settled it|was enough|decided it] for us.”"
    - "[Carers|Companions|Support workers] [come free|are not charged|are welcome too], and no [explanation|proof|reason] [is asked for|is needed|has to be given] when booking {contact}."
    - "[A similar|The same|A quiet] [period|hour|slot] will be [tried|offered|held] at the [start|beginning|opening] of {occasion}."
old_film:
  suits: [member]
  words: *common
  headlines:
    - "Old [film|footage] of {subject} [comes to light|rediscovered]"
    - "Archive [clip|film] shows {subject}"
  leads:
    - "[Four|Six|A few] minutes of [silent|amateur|faded] film [showing|shot at|taken at] {subject} have been [identified|recognised|found] [in a television archive|among unlabelled reels|during a house clearance] in {neighbour}."
    - "[A regional|The national|A university] film archive has [restored|digitised|released] a [short|forgotten|home-made] [film|reel|news item] about {subject}, and is [asking|appealing|looking] for help in [naming|identifying|tracing] the people in it."
  passages:
    - "The [film|clip|reel] [opens|begins|starts] with [a slow pan|a shaky view|a long shot] [of|across|towards] {sight}, and [moves on|cuts|goes on] to [a group|several people|two figures] {chore}."
    - "[Clothes|Parked cars|A poster in the background] and [hairstyles|the film stock|a shop sign] [give|offer|provide] [clues to|a rough idea of|hints of] the date, [but|though|although] the [can|box|label] [says nothing|is blank|has only initials]."
    - "[The last|A later|The final] [sequence|scene|section] [seems|appears|is thought] to [show|record|be of] {occasion}, with [far more|fewer|many more] [hats|flags|onlookers] than [today|would be seen now|anyone remembers]."
    - "[Technicians|Restorers|Archive staff] [repaired|mended|replaced] [torn|brittle|broken] [joins|splices|edges] and [removed|cleaned off|reduced] [mould|dust|scratches] before [scanning|copying] it frame by frame."
    - "“They are doing it [exactly|just|much] as we do,” said {local}. “Even the way they [stand|hold things|stop to talk] is [the same|familiar|ours].”"
    - "{crew} have [watched|run|been through] it [many times|again and again|frame by frame] for [details|evidence|glimpses] of {fixture} [as it then was|before it was altered|in its earlier state]."
    - "It will be [screened|shown|projected] at {venue} {soon}, [with pauses|twice over|at half speed] so that [viewers|the audience|older residents] can [call out|suggest|offer] names."
traders:
  suits: [member]
  words: *common
  headlines:
    - "Business [club|group] [backs|adopts] {subject}"
    - "Local traders [offer help to|rally round] {subject}"
  leads:
    - "[Shopkeepers|Traders|Small businesses|Tradespeople] in {town} have [offered|pledged|agreed to give] [goods|services|help in kind] [rather than|instead of|in place of] money to {subject} [for|over|during] the coming year."
    - "The [business club|traders' association|chamber of commerce] in {neighbour} has [drawn up|put together|collected] a list of [favours|free services|practical offers] for {subject}, [matched to|based on|answering] a wish list from {crew}."
  passages:
    - "[A printer|A copy shop|A stationer] will [produce|run off|supply] the [posters|programmes|tickets] for {occasion}, and [a baker|a caterer|a grocer] will [feed|look after|cater for] the [helpers|stewards|volunteers]."
    - "[A builder|A handyman|A repair shop|A maintenance firm] has [offered|promised|set aside] [a day|two mornings|a few hours] to [look at|check over|patch up] {fixture}, [and|while] [a local dealer|a wholesaler|a mail-order supplier] will [sell|order|provide] {kit} at cost."
    - "[A bookkeeper|A solicitor|A web designer] is [giving|offering|donating] [an hour a month|a free review|advice by telephone], which [organisers|the team|those involved] [rate|rank] [as highly as anything|among the most useful offers|above a cheque]."
    - "The [donors|businesses|givers] [ask|expect|want] [nothing|little] [beyond|except] a [mention|word of thanks|line of thanks] [on the notice board|in the newsletter|on the website]."
    - "“[Cash|Money] is [tight|short|scarce] for them too,” said {local}. “[But|Yet] [nearly everyone|almost every shop|each of them] had [something|a skill|a spare afternoon] once we [asked|said what we needed|were specific].”"
    - "[Several|Some|A few] of the traders have [dropped in|come|called] to [see|learn|find out] what is involved in {chore}, and [two|one or two|a couple] have [stayed on|joined the rota|come back] as volunteers."
    - "[Items|Needs|Requests] still [open|unmet|on the list] include [van hire|dry cleaning|sign painting] and [window cleaning|locksmithing|photography]. Offers [can|may] be made {contact}."
certificates:
  suits: [member]
  words: *common
  headlines:
    - "Skills [certificates|awards] for helpers {at} {subject}"
    - "Volunteering {at} {subject} now [counts|earns credit]"
  leads:
    - "[Five|Seven|Several|Nine] [helpers|volunteers|regulars] {at} {subject} [received|were handed|collected] [vocational|skills|practical] certificates {lately}, [recognising|for|in respect of] what they have learned [on the job|by doing it|over the years]."
    - "[Unpaid|Voluntary|Spare-time] work {at} {subject} can now [lead to|count towards|earn] a [recognised|formal|basic] qualification, under [an agreement|a scheme|an arrangement] with {university}."
  passages:
    - "There is no [written exam|classroom work|essay]. [An assessor|A tutor|An examiner] [watches|observes|visits] each [candidate|person|learner] {chore}, and [asks|questions|quizzes] them about {lore}."
    - "[Candidates|Learners|Entrants] [keep|build up|put together] [a folder|a diary|a record] of [photographs|signed statements|completed jobs], with [help|prompting|encouragement] from {crew}."
    - "[Units|Modules|Sections] [cover|deal with|include] [safe working|record keeping|teamwork], the [care|storage|checking] of {kit} and [dealing with|welcoming|instructing] {folk}."
    - "For [some|two|several] of the group it is their first [certificate|qualification|award] [of any kind|since school|as adults], and one has [already|since] [used it to get|been asked about it at] [an interview|a job interview|a college interview]."
    - "“They [knew|could do|had mastered] it all [already|long ago|before],” said {local}. “[What|All] they [lacked|were missing|did not have] was [a piece of paper|anything|something] to show [an employer|a stranger|anyone else].”"
    - "[Fees|Registration costs|The charges] [were|are] [waived|paid|covered] by [an adult learning fund|the job centre|a local trust], [at least|for now|so far] for [the first|this|the current] [group|year|intake]."
    - "The next [round|assessment|set of visits] [starts|begins|opens] {soon}, and [certificates|awards|results] will be [presented|given out|announced] at {occasion}."
economies:
  suits: [member]
  words: *common
  headlines:
    - "Reserves [used|drawn on] after costly year {at} {subject}"
    - "[Savings|Economies] [agreed|planned] {at} {subject}"
  leads:
    - "[Spending|Costs|Outgoings] {at} {subject} [exceeded|outran|overtook] income [last year|in the past year|for the first time in years], and {crew} have [agreed|settled on|drawn up] [a list of|several|some] [economies|savings|cutbacks]."
    - "[An expensive|A difficult|A costly] year {at} {subject} has [eaten into|reduced|made a dent in] its reserves, [supporters meeting|helpers gathered|those meeting] at {venue} [heard|learned|were told] {lately}."
  passages:
    - "The [main|chief|biggest] [cause|reason|item] was [an unplanned|an urgent|an unforeseen] [repair to|repair bill for|outlay on] {fixture}, [on top of|combined with|coming after] [poor weather|thin attendance|low takings] at {occasion}."
    - "[The replacement of|The renewal of|The purchase of new] {kit} [is postponed|will wait|has been put off] [for a year|until funds recover|for the time being], and [printed mailings|paid advertising|hired transport] will [stop|be cut|be dropped]."
    - "[Work|Some work] [previously|until now|formerly] [paid for|contracted out|done by a tradesman], such as {chore}, [returns|goes back|passes] to volunteers."
    - "[Activities|Sessions|Events] for {folk} [are protected|will not be touched|stay as they are], [by general agreement|after a short debate|at the meeting's insistence]."
    - "“This is [not a crisis|no emergency|manageable], and [reserves|savings] are there for [years|times] like this,” said {local}. “[But|Still,] we [could not|cannot|would not want to] [do it twice|repeat it|have another].”"
    - "[Suppliers|Insurers|Regular contractors] [have been|are being|will be] asked to [requote|hold their prices|look again at their terms], and [one|a firm in {neighbour}] has already [agreed|done so|offered a reduction]."
    - "[A further|Another|A progress] report [is due|will be given|comes] {soon}, and [ideas|suggestions|proposals] for [raising|earning|finding] money [are invited|can be sent|are welcome] {contact}."
social_media:
  suits: [member]
  words: *common
  headlines:
    - "Online [clip|video] brings attention to {subject}"
    - "[Unexpected|Worldwide|Sudden|Online] [audience|fame|following] for {subject}"
  leads:
    - "A [short|half-minute|wordless] [video|clip] of {crew} {chore} {at} {subject} has been [watched|shared|viewed] [all over the world|far beyond {region}|by a very large audience] since it was posted {lately}."
    - "[Messages|Comments|Enquiries] from [abroad|distant countries|strangers] have been [reaching|pouring into|arriving at] {subject} since a [visitor's|volunteer's|teenager's] [video|clip] of people {chore} [spread|caught on|was widely shared] online."
  passages:
    - "It was [filmed|shot|recorded] [on a phone|in one take|without planning] {spot}, and [meant|intended|posted] [only|just|simply] for [a few friends|the family|regular followers]."
    - "[Viewers|Commenters|Many who watched] [call|find] it [restful|soothing|oddly satisfying], and the [commonest|most frequent|top] question is {lore}."
    - "The [attention|interest|publicity] has [brought|produced|led to] [a trickle of|some|a few dozen] [small donations|postcard orders|new subscribers] and [one|a single] [offer|gift|parcel] of {kit}."
    - "[Advertisers|Marketing agencies|Two companies] have [asked|offered|proposed] to [use|license|sponsor] the [footage|clip|next one], and have been [politely refused|turned down|told no] [for now|so far|after discussion]."
    - "“We have [tried|worked|struggled] for years to get [noticed|publicity|a mention] for {occasion},” said {local}. “It turns out people [want|prefer|like] to watch the [dullest|most ordinary|least glamorous] job we do.”"
    - "[Guidelines|A few rules|Some ground rules] on filming have [since|now] been [agreed|written|posted], [mainly|chiefly|above all] to [protect|safeguard|respect] [children|people's privacy|those who prefer not to appear]."
    - "[A follow-up|A second clip|Another video], about {sight}, [is planned|may appear|is due] {soon}, [though|but] nobody [expects|is counting on|predicts] the same [response|result|success]."
# People.
talk:
  suits: [person]
  words:
    <<: *common
    subject_matter: [family history, growing vegetables, long-distance walking, bird song, repairing old furniture,
      map reading, sketching outdoors, home bread baking, keeping a diary, wild flowers, collecting stamps,
      learning a language]
    audience: [the evening institute, a retired people's club, the library friends, a parents' group,
      the residents' association, an adult education class]
  headlines:
    - "{subject} [gives|to repeat] talk on {subject_matter}"
    - "[An evening|A talk] on {subject_matter} with {subject}"
  leads:
    - "{subject} [spoke|gave a talk|gave an illustrated talk] on {subject_matter} to {audience} in {town} {lately}, [drawing on|based on|using] [years of practice|personal experience|notes kept over many years]."
    - "[Members of|Guests of|A good crowd from] {audience} in {town} [heard|listened to] {subject} [speak|talk] about {subject_matter}, [an interest|a hobby|a pursuit] [outside work|of long standing|taken up in spare time]."
  passages:
    - "The [talk|evening|session], [held|given] at {venue}, [was aimed at|was meant for|assumed an audience of] [beginners|complete beginners|people with no experience], and [lasted|ran for|took] [about|just over|a little under] an hour."
    - "{subject} [began|opened|started] with [a few|some|several] [early mistakes|common errors|false starts], and [went on to|then turned to|moved on to] [the books|the habits|the simple methods] that [had helped most|proved most useful|made the difference]."
    - "The [main|chief|central] [advice|message|point] was to [start small|go slowly|keep it simple], [keep notes|practise regularly|ask for help] and [avoid|put off|resist] [buying|spending money on|investing in] [equipment|anything expensive|gadgets] [too soon|at first|early on]."
    - "[Questions|The discussion|Questions from the floor] [went on|continued|ran] [well past|beyond|long after] the [planned|advertised|usual] finish, [mostly|mainly|largely] about [the cost of|finding the time for|where to begin with] {subject_matter}."
    - "“I [am no expert|am only an amateur|claim no expertise],” said {subject}. “I [just|simply|only] [enjoy|like|love] {subject_matter}, and I [wish|only wish] someone had [told me|shown me|explained] these things [earlier|at the start|years ago].”"
    - "{visitor} was in the audience. “It was [clear|practical|down to earth] and [never dull|not too long|easy to follow]. I [mean|intend|am going] to [give it a try|have a go|read more].”"
    - "[No fee was charged|The speaker took no fee|Admission was free], and [a collection|donations|the sale of refreshments] [raised|brought in|produced] [a useful|a small|a fair] sum for [the building fund|a children's charity|the food bank]."
    - "The talk [will be repeated|is to be given again|gets a second hearing] in {neighbour} {soon}. [A handout|A reading list|A sheet of notes] can be [requested|obtained|had] {contact}."
sponsored:
  suits: [person]
  words:
    <<: *common
    feat: [a sponsored walk, a long-distance cycle ride, a charity run, a two-day hike, a sponsored canoe trip,
      a night walk]
    cause: [the food bank, the hospice, an animal shelter, the youth centre, a reading charity, the mountain rescue team,
      a playground fund, a carers' group]
  headlines:
    - "{subject} [completes|finishes] {feat} for {cause}"
    - "{subject} raises money for {cause}"
  leads:
    - "{subject} [completed|finished] {feat} from {town} to {neighbour} {lately}, [in aid of|to raise money for|in support of] {cause}."
    - "[Money|Sponsorship money|The sum] [raised|collected] by {subject} on {feat} [has been|will be|is being] [handed|passed|given] to {cause} in {town}, [and the total|and the final figure|and the amount] is [well above|ahead of|more than] [the target|what was hoped for|expectations]."
  passages:
    - "Training [began|started] [months|several weeks|half a year] [earlier|beforehand|in advance], and was [fitted in|done|squeezed in] [before work|at weekends|in the evenings], [often|usually|sometimes] [with a friend|alone|with a local club]."
    - "The route [followed|kept close to|ran beside] the {river} [for much of the way|at first|in its later stages]. [A headwind|Steady rain|The heat] made the [middle|last|second] [part|stretch|section] [slower|harder|more tiring] than [expected|planned|in training]."
    - "[Most|Much|The larger part] of the money came from [colleagues|neighbours|friends and relatives] in [small|modest] [sums|amounts|gifts], [and|while] [a shop|a café|a garage] in {town} [kept a collecting box|added a donation|ran a raffle]."
    - "{subject} [chose|picked|decided on] {cause} [after|because of] [the help it gave|its support for|what it did for] [a friend|a neighbour|a relative] [last year|some years ago|at a difficult time]."
    - "“[There was a point|There was a moment|There came a stage] when I [wanted to stop|nearly gave up|doubted I would finish],” said {subject}. “[Thinking of|Remembering|Knowing about] all the people who had [sponsored me|given money|signed the form] kept me going.”"
    - "{local} [was waiting|was there|stood] at the finish with [dry clothes|a hot drink|a home-made banner]. “[We are all|Everyone is|The whole street is] [very proud|delighted|impressed], [and|and also] [a little relieved|not at all surprised|glad it is over].”"
    - "[Staff|Volunteers|Organisers] at {cause} [said|say|wrote] that the [money|gift|donation] would [go towards|help with|be used for] [running costs|new equipment|heating bills] [this year|over the coming months|straight away]."
    - "[Late|Further|Additional] [donations|contributions|pledges] can [still be|be] [made|sent in|arranged] {contact} [until|up to] the end of [the month|next month|the year]."
qualified:
  suits: [person]
  words:
    <<: *common
    course: [bookkeeping, sign language, project management, first aid instruction, technical drawing,
      public speaking, data analysis, workplace safety, translation, mediation]
  headlines:
    - "{subject} [gains|earns] certificate in {course}"
    - "[Evening|Part-time] study pays off for {subject}"
  leads:
    - "{subject} has [gained|earned|been awarded] a [certificate|diploma] in {course} from {university}, [after|following] [a year|two years|several terms] of [part-time|evening|weekend] study."
    - "[Among|One of] the students who [received|collected|were handed] [certificates|diplomas] in {course} at {university} {lately} was {subject}, who [studied|took the course|attended classes] [while working full time|in the evenings|alongside a day job]."
  passages:
    - "The course [combines|mixes|blends] [classroom teaching|weekly lectures|online lessons] [and|with] [practical assignments|supervised practice|group work], and [ends|finishes|closes] with [a written examination|an assessed project|an oral test]."
    - "For the final [assignment|project|piece of work], {subject} [worked with|helped|advised] [a small charity|a sports club|a housing association] in {neighbour}, [which|and it] has since [asked for more help|adopted the suggestions|sent a letter of thanks]."
    - "[Classes|Sessions|Tutorials] were held at {venue} [once|twice] a week, [with|and there was] [several hours|a good deal|plenty] of [reading|homework|private study] [in between|on top|besides]."
    - "[Not everyone|Only some of those] who [enrolled|started|signed up] [stayed|lasted|kept going] to the end. [Tutors|Staff|The organisers] say that [shift work|family duties|travel] [is|can be] the [usual|main|commonest] [obstacle|reason for leaving|difficulty]."
    - "“I had not [sat an exam|written an essay|been in a classroom] for [a long time|years|quite a while],” said {subject}. “The [first|opening] [term|month|few weeks] [took some getting used to|gave me a fright|felt strange], but I [came to enjoy|grew to like|ended up enjoying] {course}.”"
    - "{local} [attended|went to|was at] the [ceremony|presentation|awards evening]. “I [know|saw|can vouch for] how [many hours|much work|many weekends] went into it, [so|and] [this is|it is] [well deserved|richly earned|good to see].”"
    - "{subject} [has no plans|does not intend|is not planning] to change [jobs|career|direction], but [expects|hopes|means] to [use|apply|draw on] the [training|new skills|qualification] [at work|in voluntary work|from day to day]."
    - "The next [course|intake|class] in {course} [starts|begins|opens] {soon}, and [applications|enquiries|bookings] [are taken|can be made|are accepted] {contact}."
mentoring:
  suits: [person]
  words:
    <<: *common
    learners: [school leavers, apprentices, adults returning to work, first-year students, newly arrived families,
      young job seekers]
    skill: [writing applications, preparing for interviews, planning a budget, speaking in public, organising their time,
      filling in official forms]
  headlines:
    - "{subject} [joins|signs up to] mentoring scheme for {learners}"
    - "{subject} gives time to help {learners}"
  leads:
    - "{subject} has [joined|signed up to|volunteered for] a [scheme|programme|project] in {town} that [pairs|matches|links] {learners} with [experienced|working|local] [adults|people|mentors]."
    - "[For the past year|Since last year|For some months], {subject} has [spent|given|set aside] [an evening|an hour|a lunchtime] [a week|each week|every other week] [advising|helping|mentoring] {learners} at {venue}."
  passages:
    - "[Most|Many|A good number] of the [meetings|sessions|conversations] are [about|spent on|given to] {skill}, [though|although|but] mentors are [free|encouraged|expected] to [follow|take up|discuss] whatever [comes up|is most pressing|the other person raises]."
    - "[Volunteers|Mentors|New mentors] [receive|get|are given] [a day's|two evenings of|some basic] training, and [meet|get together|compare notes] [monthly|each term|from time to time] with [a coordinator|a supervisor|an adviser] from {university}."
    - "{subject} has [so far|to date|already] [worked with|seen|supported] [two|three|four] people, [one|the first|the latest] of whom has [since|now|just] [found a post|started a course|been offered a placement] in {neighbour}."
    - "The scheme is [paid for|funded|supported] by [the district council|a charitable trust|local employers], and [costs nothing|is free|is open without charge] to [those who use it|the learners|everyone who takes part]."
    - "“[Mostly|Much of the time|Usually] I [just|simply|only] listen,” said {subject}. “[Somebody|Someone|A neighbour] did the same for me [once|when I needed it|at the right moment], and I have [never forgotten it|always been grateful|wanted to pass it on].”"
    - "{visitor} [also volunteers|is another mentor|helps out too]. “[Turning up|Being there|Keeping the appointment] [every time|reliably|week after week] [matters|counts for|is worth] more than [any advice|being clever|expert knowledge].”"
    - "There are [more|far more|still more] {learners} [waiting|on the list|asking for help] than [mentors|volunteers|people to see them], [especially|particularly|above all] in the [outlying|rural|northern] parts of {region}."
    - "[An information|An introductory|A recruitment] [evening|meeting|session] [will be held|is planned|takes place] {soon}, and [offers|enquiries|applications] [are welcome|can be made|will be taken] {contact}."
exhibition:
  suits: [person]
  words:
    <<: *common
    works: [watercolours, pencil drawings, woodcuts, photographs, embroidered panels, ink sketches, oil paintings,
      linocuts, collages]
    motif: [old shop fronts, river scenes, farm buildings, garden birds, market traders, railway stations, winter trees,
      bridges, kitchen interiors]
  headlines:
    - "{subject} [shows|exhibits] {works} of {motif}"
    - "First exhibition of {works} by {subject}"
  leads:
    - "{works} of {motif} by {subject} [went on show|were put on display|were hung] at {venue} in {town} {lately}. [It is|This is] [a first|the first] [exhibition|public showing] for the [amateur|self-taught|spare-time] artist."
    - "{subject}, who [makes|produces|works on] {works} [in the evenings|at weekends|as a hobby], [has|is holding|has opened] a [small|first|free] exhibition [devoted to|on the theme of|of studies of] {motif} at {venue}."
  passages:
    - "The [pieces|pictures|works] were [made|completed|produced] over [three|four|several] years, [mostly|largely|nearly all] [within walking distance of|on trips around|in and near] {neighbour}."
    - "{subject} [took up|began making|first tried] {works} [at an evening class|during a long holiday|after being given some materials], and [still works|has always worked|does most of the work] [at the kitchen table|in a spare room|in a garden shed]."
    - "[Beside|Next to|Under] each [item|piece|frame] is a [short|handwritten|typed] [note|label|caption] [saying|explaining|telling] where and [when|why|how] it was [made|begun|done]. [A few|Some|Several] [unfinished attempts|early efforts|working notes] are [included|shown too|in a case nearby]."
    - "The [frames|mounts|display boards] were [lent|supplied|made] by [a friend|the art society|a school workshop], and the [space|room|wall] is [offered|provided|let] [free|without charge|at no cost] to [local|amateur|new] artists."
    - "“I [never meant|did not intend|had not planned] to show them to [anyone|anybody|the public],” said {subject}. “I [keep coming back|am drawn|always return] to {motif} because [no two are alike|they are easy to overlook|there is always more to see].”"
    - "{local} [suggested|proposed|pushed for] the exhibition. “They were [sitting|lying|piling up] in [a drawer|a cupboard|folders], and they are [much|far] too good [for that|to be hidden|to go unseen].”"
    - "[Some|Several|Most] of the {works} are for sale, with [the proceeds|half the takings|any profit] [going|promised|pledged] to [a local charity|the children's library|an art club for children]."
    - "The [show|display|exhibition] [closes|ends|comes down] {soon}, and [may|could|is likely to] [move|travel|go on] to [a café|a gallery|a hotel] [elsewhere in|in another part of|on the far side of] {region}."
garden:
  suits: [person]
  words:
    <<: *common
    plot: [a disused yard, a strip of waste ground, an overgrown corner, a former car park, a neglected verge]
    crop: [beans and squashes, herbs, soft fruit, tomatoes and peppers, salad leaves, cut flowers, onions and garlic,
      sunflowers]
  headlines:
    - "{subject} turns {plot} into a shared garden"
    - "[Neighbours|Residents|Families] join {subject} in [community|shared|street] garden"
  leads:
    - "{plot} [behind|beside|near] {venue} in {town} has become a [shared|community|neighbourhood] garden, [thanks to|at the suggestion of|on the initiative of] {subject}."
    - "{subject} and [a few|some|a group of] neighbours have [cleared|dug over|taken on] {plot} in {town}, and are [growing|raising|planting] {crop} there for [anyone to pick|local households|the street to share]."
  passages:
    - "[Getting|Obtaining|Securing] [permission|the owner's consent|a licence] took [longer|more time|more effort] than the [digging|clearing|planting]. The [agreement|arrangement|lease] [runs|lasts|is good] for [two|three|five] years and [can be renewed|costs nothing|may be extended]."
    - "The soil was [poor|thin|full of rubble], so [raised beds|deep boxes|planters] were [built|made|knocked together] from [old pallets|scaffold boards|salvaged timber] and filled with compost from [a farm|stables|a nursery] near {neighbour}."
    - "{crop} [have done|have grown] [best|well|better than expected] so far. [Slugs|Pigeons|A dry spell] [accounted for|finished off|set back] [much|most|some] of [the rest|the first sowing|the seedlings]."
    - "{subject} [keeps|draws up|looks after] the watering rota and [orders|buys|saves] the seed, [but|though|while] [decisions|plans|choices] are [made|settled|agreed] [together|by everyone|at a monthly meeting]."
    - "“I [walked|went|came] past it [every day|for years|twice a day] and [thought|kept thinking|felt] it was a waste,” said {subject}. “[The best part|What pleases me most|The surprise] is [that neighbours|that so many people|that strangers] stop to talk.”"
    - "{local} [helps|lends a hand|joins in] [most weekends|when possible|with the heavy work]. “I had never grown {crop} [in my life|before|or anything else]. Now I [check on them|look in|go round] [daily|every evening|before breakfast].”"
    - "[Rainwater|Water] is [collected|gathered|piped] from [a nearby|a neighbouring|an adjoining] [roof|garage|shed], and [tools|spades and forks|watering cans] are [kept|stored|locked] in [a donated|a second-hand|an old] [chest|cabinet|trailer]."
    - "[A planting|An open|A seed-swapping] [morning|afternoon|day] [will be held|is planned|takes place] {soon}, and [newcomers|children|beginners] are [welcome|invited|encouraged to come]."
repair_cafe:
  suits: [person]
  words:
    <<: *common
    things: [bicycles, radios, table lamps, sewing machines, wooden toys, clocks, kitchen chairs, garden tools,
      winter coats]
  headlines:
    - "{subject} mends {things} at free repair sessions"
    - "{subject} helps keep {things} out of the bin"
  leads:
    - "{subject} is [one of|among] the volunteers at a [monthly|regular|new] repair [session|morning|workshop] at {venue} in {town}, and [specialises in|mostly takes on|usually deals with] {things}."
    - "[People|Residents|Households] in {town} with [broken|damaged|worn] {things} can [take|bring] them to {subject}, who [mends|repairs|fixes] them [free of charge|for nothing|without payment] [once a month|at weekends|on set days] at {venue}."
  passages:
    - "Owners are [asked|expected|encouraged] to [stay|sit down|wait] and [watch|help|take part], [so that|in the hope that] they can [do the job|manage|cope] [themselves|alone|at home] [next time|in future|another time]."
    - "[Most|Many|The majority] of the {things} [brought in|that arrive|seen so far] [need|have needed|want] [only|no more than|nothing but] [cleaning|a small part|a few minutes' work]. [The rest|Harder cases|Others] are [taken home|referred to a shop|kept for another session]."
    - "{subject} [learned|picked up|acquired] the [skill|knack|basics] from [a relative|library books|an elderly neighbour], and has [built up|collected|gathered] [a box|a drawer|a case] of [spare parts|odd tools|useful offcuts] over the years."
    - "The [idea|format|scheme] was [borrowed|copied|taken] from {neighbour}, where [similar|such] sessions have [run|been held|been popular] for [some years|a long time|a decade]."
    - "“[People|Owners] [often|usually|nearly always] [apologise|say sorry|feel embarrassed] for bringing [something so old|such a small job|it in at all],” said {subject}. “[I like|I enjoy|What I like is] [seeing|watching] things go home [in one piece|fit for use|as good as new].”"
    - "{visitor} [came|turned up|called in] {lately}. “[A shop|The shop|The maker] [told me|advised me|wanted me] [to buy a new one|to give up on mine|to throw mine away]. It took [twenty minutes|half an hour|no time at all] here.”"
    - "[Donations|Coins left in a jar|Voluntary contributions] [pay for|cover|go towards] [glue and screws|the room|insurance] and [tea|electricity|publicity]. [Anything|Whatever is] left [over|at the end of the year] goes to [charity|the youth club|the tool fund]."
    - "The next session [is|takes place|will be held] {soon}. [Large|Bulky|Heavy] items should be [booked|notified|described] {contact} [first|beforehand|in advance]."
writing:
  suits: [person]
  words:
    <<: *common
    book: [a book of local walks, a collection of family recipes, a history of the street names, a book of short stories,
      a guide to the district's trees, a collection of folk tales, a book of poems, a history of the old cinema]
  headlines:
    - "{subject} [publishes|brings out] {book}"
    - "[First book|A first title|Debut in print] for {subject}"
  leads:
    - "{subject} has [published|brought out|finished] {book}, [written|compiled|put together] [over|during] [several|four|many] years of [evenings|weekends|spare time] in {town}."
    - "{book} by {subject} was [launched|presented|introduced] at {venue} {lately}, [before|in front of|to] [a small|a friendly|an invited] [audience|gathering|crowd]."
  passages:
    - "The [project|book|work] [began|started|started life] as [a few pages for friends|a newsletter column|notes for the family], and was [never meant|not at first intended|not expected] to [be printed|reach the shops|go any further]."
    - "[Much|Some|A good deal] of the [material|background|detail] came from [conversations with|letters from|visits to] [older|long-standing|retired] [residents|neighbours|people] [in|of|around] {neighbour}, who are [thanked|named|listed] at the [back|front|end]."
    - "{subject} [wrote it|worked on it|drafted it] [by hand|early in the morning|on the bus] and [revised|rewrote|went over] the [text|whole thing|manuscript] [three times|repeatedly|line by line] with [a writers' circle|a retired editor|a patient friend]."
    - "The [illustrations|drawings|photographs] are by [a student|a technician|a lecturer] at {university}, and the [printing|binding|production] was done by [a small press|a cooperative|a family printer] in {region}."
    - "“[The hardest part|The difficult thing|What took longest] was [deciding|choosing|working out] what to [leave out|cut|drop],” said {subject}. “I have [enough|plenty|material] [left over|in a folder|put by] for [another|a second one|a sequel].”"
    - "{local} [read|checked|corrected] the proofs. “It [sounds|reads] [just|exactly|very much] like [the author|its author|the person I know]: [careful|plain|modest] and [kind|thorough|exact].”"
    - "The first [printing|batch|run] [was small|was modest|was paid for by subscribers] and [has nearly sold out|is selling steadily|is half gone]. [Copies|Orders|Signed copies] [can be requested|may be arranged|are available] {contact}."
    - "[A reading|A signing|A question and answer session] [is planned|will follow|is due] {soon}, and [two copies have|a copy has|a signed copy has] been given to [each local school|the lending library|the care home]."
driver:
  suits: [person]
  words:
    <<: *common
    service: [a volunteer driving scheme, a meals delivery round, a home library service, a telephone befriending line,
      a shopping service, a snow and leaf clearing rota]
  headlines:
    - "[Thanks|Praise|Tributes] for {subject} after years of [helping neighbours|volunteering|unpaid work]"
    - "{subject} [recognised|thanked] for voluntary work"
  leads:
    - "{subject} was [thanked|honoured|given a certificate] {lately} for [several|five|many] years of [unpaid|voluntary|regular] work with {service} for [older|housebound|elderly] [people|residents] in {town}."
    - "[Organisers|Users|The committee] of {service} in {town} [have paid tribute to|made a presentation to|have publicly thanked] {subject}, one of its most [reliable|regular|dependable] volunteers."
  passages:
    - "{subject} [first|originally] [signed up|offered to help|stepped in] [to cover a friend's holiday|during a shortage of helpers|in a hard winter], and has [hardly|rarely|seldom] missed [a week|a turn|a shift] since."
    - "The service [covers|reaches|looks after] [households|people|homes] [as far out as|between the town and|on the road to] {neighbour}, [many|some|several] of them [without a car|far from a bus stop|living alone]."
    - "Volunteers [also|often] [notice|spot|pick up] when [someone|a person|a regular] [seems unwell|is not coping|needs more help], and [can|know how to|are trained to] [alert|contact|tell] [a relative|the district nurse|the coordinator]."
    - "The [presentation|ceremony|occasion] [took place|was held] at {venue}, [with|and included] [flowers|a cake|a card] from [those who use the service|fellow volunteers|the families concerned]."
    - "“It is [only|just|no more than] [a couple of hours|one morning|an evening] a week,” said {subject}. “I [get|take|gain] [as much|just as much|at least as much] from it [as anyone|as they do|as I give], and I have heard [some wonderful|some remarkable|no end of] stories.”"
    - "{visitor} has [a parent|an aunt|a grandparent] who [relies on|uses|depends on] the service. “[Knowing|To know] that [someone|somebody] [will be in touch|is keeping an eye out|will notice] [is a great relief|means a lot|helps me sleep].”"
    - "[Demand|The number of requests|The waiting list] has [grown|risen|increased] since [the village shop closed|bus services were cut|the day centre moved], and [more|new|further] volunteers can [apply|come forward|register] {contact}."
coach:
  suits: [person]
  words:
    <<: *common
    game: [chess, table tennis, volleyball, badminton, basketball, athletics, draughts, swimming]
  headlines:
    - "{subject} starts {game} sessions for children"
    - "Children take up {game} with help from {subject}"
  leads:
    - "{subject} has [started|set up|begun running] [free|weekly|after-school] {game} sessions for children at {venue} in {town}, [after|on] [finding|learning|hearing] that there were none [nearby|in the area|within reach]."
    - "[A children's|A junior|An after-school] club for {game}, [founded|started|organised] by {subject}, held its first [tournament|competition|open session] at {venue} {lately}."
  passages:
    - "[Only a handful|Just a few children|Very few] [came|turned up|attended] [at first|in the first week|to begin with], but [word spread|numbers grew|friends were brought along] and [there is now|the club now has|it now needs] [a waiting list|a second group|a longer session]."
    - "[Equipment|Most of the equipment|What was needed] was [lent|given|passed on] by [a club|a school|a family] in {neighbour}, and [parents|older pupils|two neighbours] [take turns|help|stay] to [set up|clear away|keep the register]."
    - "Each [session|meeting|week] [opens|begins|starts] with [a short lesson|a warm-up|one new skill] and [ends|finishes|closes] with [friendly contests|free practice|a team challenge], [arranged|organised|planned] so that [nobody sits out|beginners meet beginners|everyone has a turn]."
    - "{subject} [enjoyed|took up|was keen on] {game} [at school|as a teenager|as a student], and [took|completed|passed] a [basic|short|weekend] coaching course [before starting|last year|in preparation]."
    - "“I am not [looking for|trying to produce|expecting] champions,” said {subject}. “If they [learn|find out how|manage] to [lose politely|concentrate|keep trying] and [want to come back|make some friends|enjoy themselves], [that is enough|I am happy|it has worked].”"
    - "{visitor} brings [a daughter|a son|two grandchildren] [each week|regularly|by bus]. “[It is|This is] the one [thing|activity|appointment] I never have to [nag about|remind anyone of|argue over].”"
    - "[A friendly|A first|An away] [match|meeting|fixture] against [another club|a school team|juniors] from [elsewhere in|across|the far side of] {region} [is planned|has been arranged|will take place] {soon}."
# Firms.
trainees:
  suits: [organisation]
  words: *common
  headlines:
    - "{subject} [takes on|recruits] [trainees|apprentices]"
    - "[Training|Trainee] places [open|on offer] at {subject}"
  leads:
    - "{subject} [is taking on|has begun recruiting|will take] a [new|further|small] [group|intake] of trainees, [who will start|starting|to begin] {soon}."
    - "[Applications|Recruitment] opened {lately} for the [training|apprenticeship|trainee] [scheme|programme] at {subject}, which is [run|offered|organised] [with|jointly with|in partnership with] {university}."
  passages:
    - "Trainees [spend|work|are placed for] [a few weeks|a month|a term] in each [department|section|part of the business], [starting|beginning] with [simple|routine|basic] [tasks|jobs|duties] such as {chore}."
    - "[One day a week|Part of each month|Every other week] is [kept|reserved|set aside] for [classes|study|college], [and|while] [fees|books|fares] are [paid|covered|met] by the [employer|company|business]."
    - "Each [recruit|trainee|newcomer] is [assigned to|attached to|paired with] one of {crew}, who [teaches|explains|passes on] such things as {lore}."
    - "[Most|Nearly all|The majority] of [last year's|the previous|earlier] [trainees|recruits|apprentices] [stayed on|were kept on|took permanent posts], [and|while] [one|another|a few] [went on to|left for|moved on to] [further study|a job in {neighbour}|work abroad]."
    - "“We [look for|care about|are after] [reliability|curiosity|common sense] more than [marks|grades|certificates],” said {local}. “[The rest|Everything else|The technical side] [can be taught|we can teach|comes with time].”"
    - "[Older|Adult|Mature] [applicants|candidates|people] [changing career|returning to work|without formal qualifications] are [welcome|encouraged|eligible] to apply, and [part-time|flexible|shorter] hours [can be arranged|are possible|will be considered]."
    - "[An information|An open|A careers] [evening|session|afternoon] [will be held|is planned|has been arranged] at {venue}, and [forms|details|application packs] can be [requested|obtained|had] {contact}."
refit:
  suits: [organisation]
  words:
    <<: *common
    measure: [solar panels, new insulation, low-energy lighting, a heat pump, double glazing, automatic heating controls]
  headlines:
    - "{subject} [installs|invests in] {measure}"
    - "{subject} [cuts|aims to cut] its energy bills"
  leads:
    - "{subject} [finished|completed] [installing|fitting|putting in] {measure} {lately}, [as part of|in the first stage of|at the start of] [a plan|an effort|a programme] to [cut|reduce|lower] its [energy use|running costs|fuel bills]."
    - "[Rising|Higher|Unpredictable] [energy|fuel|electricity] [prices|bills|costs] have [led|prompted|persuaded] {subject} to [invest in|order|pay for] {measure} [for|at] its [premises|main building|offices]."
  passages:
    - "The [decision|work|project] [followed|came after|was based on] [an audit|a survey|a study] by [engineers|students|advisers] from {university}, who [measured|logged|monitored] [consumption|usage|demand] for [a month|a full year|several weeks]."
    - "[Contractors|Fitters|Installers] from {neighbour} [worked|did the job|came in] [at weekends|in stages|after hours], so that {crew} could [carry on|continue|go on] {chore} [as usual|undisturbed|without a break]."
    - "The [outlay|cost|investment] [should|is expected to|ought to] be [recovered|repaid|earned back] [within|in under|in about] [five|seven|ten] years, [or sooner|and faster|and earlier] if prices [rise again|stay high|keep climbing]."
    - "[While|Since|As] the [builders|contractors|workers] were on site, {fixture} was [also|at last|finally] [overhauled|seen to|repaired], [which|and this] [had been|was] [long overdue|due next year anyway|often requested]."
    - "“[It was|This was] [a business decision|about the bills|simple arithmetic] [first of all|to begin with|in the first place],” said {local}. “But [staff|people|colleagues] [like it|have taken an interest|are pleased], and {folk} [ask about it|have noticed|mention it] too.”"
    - "[A display|A screen|A chart] {spot} [shows|tracks|records] [each day's|weekly|monthly] [consumption|energy use|savings], and [suggestions|ideas|proposals] for [further|more|other] [economies|savings|changes] are [invited|being collected|welcome]."
    - "[Other|Neighbouring|Smaller] [businesses|employers|firms] in {region} [have been invited|can ask|are welcome] to [see|inspect|hear about] the [results|installation|work] {soon}."
hours:
  suits: [organisation]
  words:
    <<: *common
    change: [flexible starting times, a shorter working week, a new shift pattern, job sharing, a car sharing scheme,
      paid volunteering days]
  headlines:
    - "{subject} [tries out|tests] {change}"
    - "Staff at {subject} [back|welcome] {change}"
  leads:
    - "{subject} [began|started|launched] a [trial|six-month trial|pilot] of {change} {lately}, [after|following] [talks with|a survey of|requests from] [its staff|employees|staff representatives]."
    - "[Staff|Employees|People] at {subject} have [welcomed|backed|voted for] [a trial|a test|a pilot] of {change}, which [managers|the directors|the board] [will review|will assess|will look at again] {soon}."
  passages:
    - "The [idea|proposal|suggestion] [came from|was raised by|started with] {crew}, [several|many|some] of whom [travel in|commute|come daily] from {neighbour} or [have young children|care for relatives|study part time]."
    - "[Pay|Wages|Salaries] and [holidays|pensions|other terms] [are unchanged|stay the same|are not affected], and [nobody|no one|no employee] is [obliged|required|forced] to [take part|join in|switch]."
    - "[Managers|Supervisors|Department heads] will [watch|track|measure] [absence|overtime|staff turnover] and [the time taken over|any backlog in|delays in] {chore}, [and compare|comparing|and will compare] the figures with last year's."
    - "The [trial|arrangement|scheme] will be [suspended|paused|set aside] [during|for|around] {occasion}, when [everyone|every hand|the whole staff] is [needed|wanted|required] [at once|together|on site]."
    - "“[A few|Some|One or two] of us [had doubts|were sceptical|expected chaos],” said {local}. “[So far|Up to now|To date] the work is [getting done|on schedule|up to date] and [people|colleagues|most of us] [seem|are|feel] [less tired|more cheerful|better for it].”"
    - "{folk} should [notice|see|find] [no|little|hardly any] [difference|change], [but|though|and] [comments|complaints|any concerns] can be [sent|passed on|raised] {contact}."
    - "[A researcher|A lecturer|An economist] at {university} is [following|studying|observing] the [trial|experiment|outcome], [along with|together with|as well as] [similar ones|others|comparable schemes] [across|elsewhere in|throughout] {region}."
charity:
  suits: [organisation]
  words:
    <<: *common
    cause: [the food bank, the children's hospice, an animal shelter, a homeless shelter, the lifeboat fund,
      a literacy charity, a day centre, the youth orchestra]
  headlines:
    - "Staff at {subject} raise money for {cause}"
    - "{subject} [backs|supports] {cause}"
  leads:
    - "[Staff|Employees] at {subject} [handed over|presented|delivered] [a cheque|the proceeds of a year's fundraising|their annual donation] to {cause} in {neighbour} {lately}."
    - "{cause} in {neighbour} [has received|is to receive|has been given] [a donation|a gift|a cheque] from {subject}, whose [staff|employees] [chose|picked|named] it as their [charity|good cause] of the year."
  passages:
    - "The money [came from|was raised through|was brought in by] [cake sales|quiz nights|a football match], [a raffle|an auction|a collection] at {occasion} and [a book stall|a collecting box|a plant stall] {spot}."
    - "The [company|business|management] [matched|doubled|added to] [what|the sum that|the amount that] [staff|employees|the workforce] [raised|collected|gave], [as it has before|as in past years|as was promised at the outset]."
    - "[Some|Several|A team] of {crew} also [spent|gave|took] [a day|a weekend|an afternoon] [painting|tidying|clearing out] the charity's [premises|storeroom|kitchen], and [left|donated|passed on] [spare|surplus|unused] {kit}."
    - "[Organisers|Staff|Trustees] at {cause} [said|say|explained] that [regular|steady|unrestricted] [gifts|donations|support] of this kind [can be used for|may be spent on|will go on] [rent|wages|heating], which grants [seldom|rarely|do not] cover."
    - "“[Nearly|Almost|Just about] everyone [did something|took part|joined in],” said {local}. “It [got|brought|had] people from different [departments|floors|shifts] [talking|working together|mixing], which was [a bonus|worth having too|half the point].”"
    - "{visitor} volunteers at {cause}. “[It is|This is] [a big|a real|an enormous] help, and it [comes|has come|arrives] at [a good|just the right|a difficult] [time|moment|point in the year].”"
    - "[Next year's|The next|A new] [charity|cause|beneficiary] will be [chosen|picked|decided] {soon}, and [local|small|eligible] [groups|charities|organisations] can [put themselves forward|apply|make a case] {contact}."
# Towns.
buses:
  suits: [place]
  words: *common
  headlines:
    - "[More|Extra] buses between {subject} and {neighbour}"
    - "[New|Revised|Better] bus [timetable|service|times] for {subject}"
  leads:
    - "[Extra|Additional|More frequent] buses will run between {subject} and {neighbour} under a [new|revised|trial] timetable that [starts|begins|takes effect] {soon}."
    - "[Passengers|Bus users|Commuters] in {subject} are to [get|have|gain] [a later|an earlier|an hourly] service to {neighbour}, [after|following] [a petition|a long campaign|a review of routes] [and|backed by] a [grant|subsidy] from the [district|region|transport authority]."
  passages:
    - "[A new|An extra|A covered] stop [will be|is being|has been] [put up|provided|added] {spot}, [and|while] the one [outside|near|opposite] {venue} [gets|is to have|will be given] [a shelter|a bench|a lit timetable]."
    - "[Fares|Ticket prices|Single fares] [will not change|stay the same|are frozen] [for now|this year|during the first months], and [children|pensioners|students] [travel free|pay half|get a discount] [at weekends|outside peak hours|with a pass]."
    - "The [change|timetable|service] is [meant|designed|intended] to [suit|help|serve] {folk} [as well as|along with|and also] [shift workers|nursing staff|people without cars] and [students at|those attending|staff of] {university}."
    - "[Further|Special|Relief] [buses|journeys|services] will be [laid on|added|run] [for|during] {occasion}, when [the centre|the main street|the square] is [closed to cars|very crowded|hard to park in]."
    - "“We have been [asking|pressing|campaigning] for this for [years|a long time|ages],” said {local}. “Now [people|we|residents] [have to|need to|must] use it, or [it will be taken away|we shall lose it|it will not last].”"
    - "{visitor} [makes|does] the [journey|trip] [most days|twice a week|regularly]. “[At present|At the moment|As things are] I [have to|must|often] [leave early|beg a lift|wait an hour], so it will [make a real difference|help a lot|save me time].”"
    - "Passenger [numbers|figures|counts] will be [reviewed|examined|checked] after [six months|a year|the first season]. [Printed|Pocket|Large-print] timetables can be [requested|ordered|obtained] {contact}."
trees:
  suits: [place]
  words:
    <<: *common
    trees: [limes, maples, rowans, plane trees, cherry trees, oaks, birches, walnut trees]
  headlines:
    - "Residents plant {trees} in {subject}"
    - "[More shade|New trees] for the streets of {subject}"
  leads:
    - "[Residents|Volunteers|Families] in {subject} [planted|put in|helped to plant] [a row|an avenue|a group] of {trees} {lately}, [the first|one part|the latest stage] of a [plan|scheme|programme] to [shade|green|improve] the [main streets|centre|approach roads]."
    - "Young {trees} [have been planted|are going in|now stand] [along|beside|near] [several streets|the main road|the school route] in {subject}, [replacing|in place of|to make up for] trees lost to [age|storms|road works]."
  passages:
    - "The [saplings|young trees|plants] [came|were bought|were ordered] from a nursery [near|outside|in] {neighbour}, and were [chosen|picked|selected] because they [tolerate|cope with|can stand] [dry summers|poor soil|traffic fumes]."
    - "{crew} [dug|prepared|marked out] the [holes|pits|sites] [beforehand|in advance|the day before], after [checking|a scan|a search] for [buried cables|water pipes|drains]. [Two|A few|Several] [positions|places|spots] had to be [moved|changed|given up]."
    - "[Households|Shops|Classes] [nearby|along the route|close by] have [each|all] [adopted|taken on|been given] a tree, and will [water|look after|check] it [through|during|for] its first [two|three] [summers|years|seasons]."
    - "The [largest|tallest|first] of the {trees} [stands|was placed|has been set] {spot}, [with|beside|next to] [a plaque|a bench|a small sign] [naming|thanking|listing] the [donors|sponsors|volunteers]."
    - "“[Most of us|I|Some of us] [will not|may never|shall not] see them [full grown|at their best|reach full height],” said {local}. “[Somebody|Someone|An earlier generation] did it for us, [and now|so] it is our turn.”"
    - "[A few|Some|Several] [residents|shopkeepers|drivers] [objected to|were worried about|complained of] [the loss of parking|falling leaves|blocked light], and the [layout|plan|spacing] was [adjusted|altered|revised] [as a result|to suit them|after a meeting]."
    - "[More|Further|A second round of] planting [is planned|will follow|is expected] {soon}. [Suggestions|Requests|Ideas] for [sites|streets|places] can be [made|sent|submitted] {contact}."
market:
  suits: [place]
  words:
    <<: *common
    goods: [fruit and vegetables, bread and cheese, second-hand books, handmade crafts, street food, plants and seeds]
  headlines:
    - "[Evening|Weekend|Monthly] market [opens|starts] in {subject}"
    - "New market [brings|draws|attracts] [shoppers|trade|crowds] to {subject}"
  leads:
    - "A new market for {goods} [opened|started|began trading] in {subject} {lately}, [in an effort|as part of a plan|in a bid] to [bring|draw|attract] [shoppers|people|more trade] [back to|into|towards] the centre."
    - "[Stalls|Traders|Sellers] [offering|selling|dealing in] {goods} [have begun|have started|are now] [setting up|trading|gathering] [once a month|every other week|at weekends] in {subject}, [on a trial basis|for a trial year|under a temporary licence]."
  passages:
    - "[Most|Many|About half] of the [stalls|pitches|tables] [stand|are set up|are laid out] {spot}. [In wet weather|If it rains|On bad days] they [move|can move|will be moved] [into|over to|to] {venue}."
    - "[Rents|Pitch fees|Charges] have been [kept low|waived|halved] [at first|for the first months|for newcomers], and [preference|priority|first choice] goes to [producers|traders|sellers] from {region}."
    - "[Some|A few|Several] [shopkeepers|established shops|local businesses] [feared|expected|were worried about] [losing custom|unfair competition|lower takings], but [most|many|others] [report|have seen|speak of] [busier|better|stronger] [trade|sales|days] [so far|since it began|on market days]."
    - "{folk} [made up|formed|were] [a large part|much|a good share] of the [first|opening|early] [crowd|attendance|custom], and [some|a number|others] had [come|travelled|driven over] from {neighbour}."
    - "“The [centre|square|main street] had [become|got|grown] [very|too|rather] quiet,” said {local}. “It is [good|nice|a pleasure] to see people [stopping|staying|standing about] to [talk|chat|eat] again.”"
    - "{visitor} [has taken|rents|shares] a stall. “I [sold out|covered my costs|did better than I expected] [on the first day|by midday|in two hours], [so|and] I [will be back|have booked again|shall bring more next time].”"
    - "[A larger|An extended|A special] market is [planned|proposed|being arranged] [to coincide with|alongside|for] {occasion}. [Traders|Would-be stallholders|Sellers] can [apply|register|book] {contact}."
library:
  suits: [place]
  words:
    <<: *common
    offer: [a homework club, a tool lending shelf, free computer classes, a toy library, a local history room,
      a language café, a seed exchange]
  headlines:
    - "Library in {subject} [reopens|opens again] with {offer}"
    - "[Longer hours|New services] at the library in {subject}"
  leads:
    - "The library in {subject} [reopened|opened its doors again|welcomed readers back] {lately} after [refurbishment|roof repairs|redecoration], with [longer|extended|evening] hours and {offer}."
    - "[Readers|Library users|Residents] in {subject} [now have|have gained|can now use] {offer}, [added|introduced|set up] during a [refit|reorganisation|renovation] of the [town|branch|local] library."
  passages:
    - "[Shelves|Bookcases|The stacks] have been [put on wheels|lowered|rearranged] to [make|leave|free] [room|space] for [meetings|story times|study tables], and the [lighting|heating|flooring] has been [renewed|replaced|improved]."
    - "[During the work|While it was shut|In the meantime], [a van|a mobile library|a temporary counter] [stood|was stationed|operated] {spot}, and [requests|reservations|ordered books] were [brought|sent|fetched] from {neighbour}."
    - "The [extra|added|new] hours [depend on|rely on|are possible thanks to] volunteers, [several|some|many] of them [recruited from|drawn from|found among] {crew}. [Paid|Trained|Qualified] staff [remain|are still|will stay] in charge."
    - "[Loans|Visits|New memberships] [rose|went up|climbed] [sharply|noticeably|by half] in the first [week|days|fortnight], [especially|particularly|above all] among {folk}."
    - "“[It is|This is] the [one|only|last] place [in town|here|we have] where you can [sit|stay|spend an afternoon] without [paying for|ordering|buying] anything,” said {local}. “[That|That alone|That in itself] is worth [protecting|keeping|the money].”"
    - "[A display|An exhibition|A small show] [near|by|inside] the [entrance|door|desk] [explains|tells visitors|describes] {lore}, [using|with|drawing on] [maps|photographs|documents] lent by {university}."
    - "[Fines|Charges|Penalties] on [overdue|late|unreturned] books [have been cancelled|are being waived|will be dropped] [to mark the occasion|for a month|until the end of the year], and [cards|memberships|tickets] can be [renewed|applied for|requested] {contact}."
