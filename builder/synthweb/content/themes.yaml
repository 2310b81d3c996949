# The kinds of local news that minor topics share. A page takes one theme, and one of each of its storyline's
# `words`. Passages come in reading order, and each must stand alone. Hundreds of pages use each, so every
# sentence needs alternatives.
#
# at        the preposition before the subject    at
# spot      where people stand about              on the towpath
# fixture   one thing that wears out              the landing stage
# sight     one thing worth seeing                the view from the balcony
# occasion  one event of the year                 the spring regatta
# crew      those who do the work                 the coaches
# folk      those who come                        novices
# kit       things that are needed                life jackets
# nuisance  what gives trouble                    driftwood
# chore     a job                                 varnishing the oars
# lore      something to learn                    how to carry a boat
# keepsake  one old object                        a dented pewter mug
# mishap    what once went wrong                  a crew rowed into the reeds
# role      the title of {local}, an insider      who coaches the juniors
#
# {visitor} is someone from outside. The slots of words.yaml may be used too.
appeal:
  suits: [member, place]
  headlines:
    - "{subject} [launches|opens|starts] [an appeal|a fund] to [mend|save|renew] {fixture}"
    - "[Can you help|Who will help|Dig deep for] {subject}?"
    - "[The hat goes round|Collecting tins come out|Raffle tickets go on sale] for {subject}"
  leads:
    - "[Friends|Supporters|Neighbours] of {subject} are [trying|hoping|setting out] to [raise|find|scrape together] the [money|funds|cash] to [put right|repair|replace] {fixture} before {occasion}."
    - "[Years|Decades|Several seasons] of [hard use|wet weather|making do] have [caught up with|told on|finally done for] {fixture} {at} {subject}, and [an appeal has begun|the public is being asked to help|there is nothing in the kitty]."
  passages:
    - "The [trouble|damage|decay] was [noticed|spotted|discovered] while {crew} were {chore}. What [looked like|seemed to be|began as] [a small job|an hour's work|a cosmetic matter] [turned out|proved|was soon found] to [go much deeper|need a specialist|be beyond patching]."
    - "“We have [nursed|patched|bodged] {fixture} [for as long as I can remember|every spring|more times than I can count],” {says} {local}. “There is [a limit to what|only so much that] [tape and goodwill|amateurs like us|a pot of glue] can [do|manage|achieve].”"
    - "[Quotations|Estimates|Prices] from [builders|tradesmen|workshops] in {neighbour} [came in|arrived|were opened] [last month|over the winter|some weeks ago] and [caused a long silence|made the treasurer sit down|were all higher than feared]."
    - "[Plans|Ideas|Suggestions] so far include [a sponsored walk|a quiz night|a plant sale|a barn dance], [a cake stall|an auction of promises|a calendar|a duck race] and a [bucket|collecting box|jam jar] {spot}. {keepsake} has been [offered|given|promised] as [a raffle prize|the star lot|first prize]."
    - "An [application|approach|appeal] to the [community chest|lottery committee|rotary fund] in {region} was [turned down|politely declined|sent back], on the [ground|argument|view] that [upkeep is not a project|the form was the old one|others had greater need]."
    - "{visitor} was [among the first|one of the earliest|quick] to [give|chip in|send something]. “I [would miss|still remember|have a soft spot for] {sight}, and it [seemed mean|felt wrong|would be shabby] to [leave it to others|walk past|do nothing].”"
    - "[Anything|Whatever is|Any money] left over will [go on|be spent on|be put towards] {kit}, which {folk} have [been asking for|had to share|gone without] [for some time|since the autumn|long enough]."
open_day:
  suits: [member, place, organisation]
  headlines:
    - "[Crowds|Families|Visitors] [turn out|queue|brave the rain] for {subject}"
    - "{subject} [opens up|shows off|welcomes all comers] for [a day|an afternoon|the weekend]"
    - "[Behind the scenes|A look round|Open day] {at} {subject}"
  leads:
    - "[A steady stream|An unexpected number|A cheerful crowd] of [visitors|families|curious neighbours] [came|turned up|made their way] to [see|look round|find out about] {subject} at the weekend, [despite the forecast|in blazing sun|between showers]."
    - "The [first|annual|long promised] open [day|afternoon] {at} {subject} [drew|brought in|attracted] people from as far [away|off|afield] as {neighbour}, [many|some|most] of them [for the first time|with children in tow|on bicycles]."
  passages:
    - "[Tours|Guided walks|Small parties] [set off|left|started] every [half hour|so often|hour] from a [trestle table|gazebo|chalked sign] {spot}. The [longest queue|biggest huddle|slowest shuffle] was for {sight}."
    - "{crew} [took turns|were on hand|did their best] to [explain|demonstrate|show] {lore}, and [let|invited|encouraged] [anyone who asked|the bolder children|a few grandparents] to [have a go|try for themselves|join in]."
    - "“I have [gone|driven|been coming] past for [years|ages|half my life] and never [knew what went on|thought to stop|given it a thought],” {says} {visitor}. “I [had no idea|never guessed|did not realise] there was so much [to|involved in|skill in] {chore}.”"
    - "{keepsake} was [on show|displayed|brought out] [under glass|on a card table|for the occasion], [beside|next to|along with] a [board|screen|washing line] of [old photographs|press cuttings|children's drawings]."
    - "The only [hitch|upset|anxious moment] came [after lunch|near the end|early on], when {mishap}. [Most|Several|A good many] of those [watching|present|nearby] [took it for|assumed it was|applauded it as] part of the [programme|entertainment|show]."
    - "The [scones|sausage rolls|lemonade bottles|flapjacks] [ran out|were gone|had vanished] by [noon|early afternoon|the second tour], and [somebody|a teenager|a kind uncle] was [sent|dispatched|driven] to {neighbour} for more."
    - "{local} [declared|pronounced|called] the day [a success|worth the bother|exhausting]. “If [a few|even a couple|only a handful] of them [come back|return|are here] for {occasion}, we shall [be delighted|have done our job|do it all again].”"
volunteers:
  suits: [member, place]
  headlines:
    - "{subject} [needs|seeks|is short of] [more hands|helpers|new blood]"
    - "[Could you|Can anyone] spare [a morning|an hour|a weekend] for {subject}?"
    - "[Help wanted|Vacancies, unpaid,|A call for recruits] {at} {subject}"
  leads:
    - "[Anyone|Anybody|Any reader] with [a free morning|old clothes|time to spare] and no [objection to|fear of|strong feelings about] {chore} [would be welcome|is wanted|will find a use] {at} {subject}."
    - "{crew} {at} {subject} are [getting no younger|thin on the ground|stretched], and have [put out a call|pinned up a notice|begun asking around] for [reinforcements|fresh helpers|people to share the load]."
  passages:
    - "The [rota|list|diary] has [had gaps in it|looked bare|been hard to fill] since [two stalwarts|a devoted couple|the keenest regular] [moved to|retired to|found work in] {neighbour}. [Jobs|Tasks|Things] such as {chore} are [slipping|being put off|falling to the same few]."
    - "No [experience|qualification|special talent] is [needed|expected|asked for]. [Newcomers|Beginners|Recruits] are [paired with|put alongside|handed to] [an old hand|someone patient|a veteran], who [shows|teaches|tells] them {lore}."
    - "“People [imagine|worry|assume] that they are signing [up for life|their weekends away|a contract],” {says} {local}. “[Honestly|Really|Truthfully], [once a month|an odd hour|turning up for {occasion}] would [make a difference|be plenty|be a godsend].”"
    - "[Those|People|Helpers] who [prefer|would rather have|need] [a seat|indoor work|something gentler] can [sort|label|count] {kit}, [write the newsletter|answer letters|keep the accounts] or [chat to|look after|make tea for] {folk}."
    - "{visitor} [started|joined|first came] [last spring|after a house move|on a whim] and [has hardly missed a week|is now a fixture|has stayed]. “I [came|only came|was drawn in] for {sight}, and [stayed for the company|made friends|sleep better than I have in years].”"
    - "It is [not all|seldom|by no means always] [glamorous|picturesque|restful]. A [fair part|good deal|large slice] of the [year|time|effort] goes on [dealing with|battling|grumbling about] {nuisance}, [usually|often|generally] [in the rain|before breakfast|with cold fingers]."
    - "The next [session|working party|taster morning] [meets|gathers|assembles] {spot}. Bring [gloves|a flask|stout shoes|a sandwich]; [biscuits|tools|bad jokes|aprons] are [provided|supplied|laid on]."
school:
  suits: [member, place, organisation]
  headlines:
    - "[Pupils|Schoolchildren|Young visitors] [descend on|explore|get to know] {subject}"
    - "[Lessons move|Class decamps|A school trip] to {subject}"
    - "{subject} [faces|survives|answers] [a coachload of children|its youngest critics]"
  leads:
    - "A [class|coachload|crocodile] of [infants|juniors|primary pupils] from {neighbour} [spent|passed|enjoyed] [a morning|a whole day|an afternoon] {at} {subject}, [finding out|learning|being shown] {lore}."
    - "[Clipboards|Packed lunches|Small wellingtons] were [everywhere|much in evidence|the order of the day] when {subject} [played host to|welcomed|took in] a [school party|visiting class|holiday club] [this term|before half term|recently]."
  passages:
    - "The [visit|outing|trip] [rounded off|was part of|began] a [project|topic|term's work] on [life in|the history of|jobs in] {region}. After a [head count|talk about not running|stop for coats] {spot}, the children were [split|sorted|divided] into [teams|pairs|groups]."
    - "One [group|team|lot] was [set to|allowed to try|trusted with] {chore}, while [another|the rest|a second] [sketched|measured|wrote poems about] {sight}. They [swapped|changed over|traded places] after [break|a drink|their sandwiches]."
    - "Questions [ranged|ran|wandered] from [who pays for it all|whether it is haunted|what happens at night] to [where the lavatories were|whether anyone had been sick|how old the guide was]. {crew} [answered|fielded|coped with] [nearly all of them|what they could|most with a straight face]."
    - "“They [notice|spot|ask about] things that [adults walk past|we stopped seeing long ago|no grown-up would],” {says} {local}. “One [boy|girl|small person] [wanted to know|asked me|demanded to be told] why we [put up with|do not just get rid of|keep going on about] {nuisance}.”"
    - "The [biggest hit|favourite exhibit|surprise success] was {keepsake}, which was [passed|handed] [round|along the line|from lap to lap] with [great solemnity|sticky fingers|many warnings]."
    - "The [story|tale|account] of [the day|the time|the afternoon] when {mishap} had to be [told twice|acted out|repeated on the coach], and [features in|dominates|turns up in] [most|several|nearly all] of the thank-you [letters|cards|drawings]."
    - "{visitor} came [along|too|with them] as [a helper|an extra adult|a parent]. “I [learned|picked up|took in] [more|rather more|far more] than [they did|I expected|I ever did at school], and I [need a lie-down|have lost my voice|am ready for bed].”"
storm:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [clears up|counts the cost|dries out] after [the gale|a wild night|the downpour]"
    - "[High winds|Hailstones|Heavy snows] [batter|catch out|test] {subject}"
    - "[Rough weather|A squall|A cloudburst] leaves its mark on {subject}"
  leads:
    - "The [gale|storm|foul weather] that [crossed|swept|tore through] {region} [overnight|last week|at the weekend] [left|gave|handed] {subject} [a long list of jobs|a mess to clear|some unwelcome work], [though nobody was hurt|but no injuries|and a few stories]."
    - "{crew} {at} {subject} were [out|up|at work] [at first light|before dawn|early] to see what the [wind|rain|night] had [done to|left of|made of] {fixture}."
  passages:
    - "The worst of it [came|arrived|struck] [after midnight|around teatime|in the small hours] and [lasted|blew for|was over in] [barely|about|less than] an hour. [Branches|Slates|Dustbin lids|Fence panels] were [found|lying|picked up] {spot} [next morning|afterwards|for days]."
    - "“I [lay awake|sat up|stood at the window] [listening|fretting|thinking the worst],” {says} {local}. “When I saw that {fixture} was [only bruised|still there|more or less whole] I could have [wept|cheered|sung].”"
    - "Water [got|found its way|seeped] into the [cupboard|shed|store] where {kit} are kept. [Everything|The whole lot|What could be saved] has been [spread out|hung up|taken home] to dry in [spare rooms|airing cupboards|a borrowed garage]."
    - "Word [went round|spread|got about] [quickly|by telephone|at the shop], and {folk} [arrived|appeared|turned out] with [brooms|buckets|wheelbarrows] and [tarpaulins|flasks|a chainsaw] [without being asked|before anyone had called them|by mid-morning]."
    - "The road from {neighbour} was [shut|blocked|under water] for [a day|some hours|most of the morning], so {visitor} [came on foot|walked over|cycled round by the lanes]. “You [cannot|can hardly|do not just] [sit at home|stay in bed|look on] at a time like [that|this].”"
    - "An [assessor|inspector|engineer] has [been|called|had a look] and [taken photographs|made notes|shaken his head]. [Ordinary|Routine|Everyday] work, such as {chore}, [will have to wait|is a fortnight behind|resumes when the mud allows]."
    - "{occasion} [will go ahead|is still on|should not be affected], [though|but|even if] it may [look|be|feel] [a little makeshift|rougher than usual|somewhat damp underfoot]."
history:
  suits: [member, place, organisation]
  headlines:
    - "[A new booklet|An exhibition|A scrapbook] tells the story of {subject}"
    - "{subject} [as it used to be|in old photographs|within living memory]"
    - "[Memories|Snapshots|Recollections] of {subject} [wanted|collected|go on show]"
  leads:
    - "A [suitcase|hatbox|tea chest] of [papers|negatives|letters] [found|discovered|turned up] in [an attic|a cellar|a house clearance] in {neighbour} has [thrown light on|filled gaps in|revived interest in] the past of {subject}."
    - "[Older residents|Pensioners|Former regulars] have been [sharing|dictating|writing down] what they [remember|recall|were told] of {subject}, for [a booklet|a small exhibition|a sound archive] [due next year|now in preparation|planned for the library]."
  passages:
    - "The [earliest|oldest|most faded] [picture|print|postcard] shows [a row of|several|a knot of] [people in hats|solemn men|women in aprons] {spot}. Nobody has [yet managed|been able|so far come forward] to [name them|say who they are|date it]."
    - "[Much|A surprising amount|A good deal] has [stayed the same|hardly changed|a familiar ring]. [Minutes|Diaries|Letters] from [before the war|long ago|a grandparent's day] [complain of|are full of|keep returning to] {nuisance} and the [price|cost|scarcity] of {kit}."
    - "[One|A pencilled|A much folded] [note|page|cutting] [describes|confirms|recounts] the [famous|notorious|half-forgotten] [day|evening|occasion] when {mishap}, which [many|most people|the young] had [taken for|put down as|dismissed as] [a legend|a tall tale|exaggeration]."
    - "“My [grandmother|grandfather|great-aunt] [used to talk about|was forever|spent whole summers] {chore},” {says} {visitor}. “To [see|find|come across] it [in black and white|written down|in a photograph] [gave me goose pimples|was quite a moment|brought it all back].”"
    - "In those days {occasion} [was the high point of the year|emptied the streets|went on until dawn], and [shops|schools|workshops] in {town} [shut early|closed|hung out flags] [for it|in its honour|as a matter of course]."
    - "{local} has been [putting|sorting|getting] the [material|finds|bundles] in order, with [advice|help|acid-free boxes] from {university}. “The [prize|gem|best thing] so far is {keepsake}. We [thought it was lost|had only heard of it|nearly threw it out].”"
    - "[Readers|Families|Any households] with [albums|programmes|cine film] are [asked|urged|invited] to [get in touch|lend them|look them out]. [Originals|Loans|All items] will be [copied|scanned|photographed] and [returned|handed back|posted home] [within the week|promptly|with thanks]."
award:
  suits: [member, place, organisation]
  headlines:
    - "[A rosette|A commendation|Praise from the judges] for {subject}"
    - "{subject} [is shortlisted|gets a mention|wins over the judges]"
    - "[Surprise|Delight|Quiet pride] {at} {subject} after [awards night|a good report]"
  leads:
    - "{subject} has been [commended|singled out|given a certificate] in the [good neighbour|civic pride|warm welcome] awards for {region}, [to its own surprise|at the first attempt|after years of near misses]."
    - "There is [a new frame|a small plaque|an engraved bowl] to [dust|show off|find room for] {at} {subject}, [following|after|thanks to] [a ceremony|a dinner|a prize-giving] in {neighbour}."
  passages:
    - "The judges [called|came|dropped in] [unannounced|on a wet weekday|without warning] and found {crew} {chore}. Their [report|citation|letter] speaks of [evident care|unfussy competence|real affection] and [a lack of pretension|good humour|excellent tea]."
    - "They were [particularly|especially|most] [taken with|struck by|impressed by] {sight}, and by the [trouble|pains|time] taken to [show|teach|explain to] {folk} {lore}."
    - "“I [thought|assumed|was sure] the [letter|message|call] was [a joke|a bill|meant for someone else],” {says} {local}. “We [do not do it for|never expected|are not used to] [prizes|applause|fuss], but I [will not pretend|cannot say|would be lying if I said] we [mind|are sorry|were unmoved].”"
    - "The [nomination|entry|form] was [sent in|made|filled in] [secretly|on the quiet|without a word to anyone] by {visitor}. “They [would never|were never going to|are too modest to] [put themselves forward|blow their own trumpet|ask], so [I did it for them|somebody had to|I took a liberty].”"
    - "Marks were [lost|docked|dropped] for the [state|condition|look] of {fixture}, [a verdict|a criticism|a point] that [nobody disputes|was thought fair|stung a little]. The panel [seems not to have heard|was never told|tactfully forgot] that {mishap}."
    - "The [prize|honour|award] comes with [a voucher|a modest cheque|a small grant], [already|mostly|provisionally] [earmarked for|spent on|set aside for] {kit}."
    - "A [celebration|toast|party] is [planned|promised|pencilled in] {spot}, [once|as soon as|when] {occasion} is [over|out of the way|safely past]."
grumble:
  suits: [member, place]
  headlines:
    - "[Tempers fray|Opinion divides|Words are exchanged] over {subject}"
    - "{subject} [answers|hears from|meets] its [critics|neighbours]"
    - "[Parking|Litter|Signposting] row [rumbles on|flares up|nears an end] {at} {subject}"
  leads:
    - "A [public|special|crowded] meeting about {subject} [ran|went on|dragged on] [late|past its hour|until the caretaker came], [without settling much|and ended in a handshake|with feelings high on both sides]."
    - "[Relations|Dealings|Matters] between {subject} and [some|a few|certain] of its neighbours have [cooled|been strained|turned prickly] since {occasion}."
  passages:
    - "The [complaint|grievance|sore point] is that {folk} [leave cars|drop bicycles|stand talking] {spot}, [blocking the way|at all hours|with no thought for others]. A [petition|round robin|stiff letter] has [gone to|reached|been handed to] the [council|parish office|ward member]."
    - "“Nobody [wants|is asking for|would like] it [stopped|spoiled|shut down],” {says} {visitor}. “We [only|just|simply] [want|ask for|would like] [a bit of notice|some consideration|to be consulted], and something done about {nuisance}.”"
    - "{crew} [reply|point out|answer] that they [already|regularly|willingly] give up [evenings|weekends|their own time] to {chore}, and that [few|none|not many] of the [objectors|signatories|complainers] have [offered to help|ever lent a hand|come to see]."
    - "[Matters|Things|Tempers] were not [helped|improved|soothed] when {mishap}. [An apology|A bunch of flowers|A note of regret] was [delivered|sent round|offered] and [coolly received|accepted in part|not acknowledged]."
    - "{local} [struck|tried|took] a [softer|peaceable|conciliatory] [note|tone|line]. “[Some|Half|Much] of what they say is [fair|true|deserved]. We [ought to have|should have|could have] [knocked on doors|explained ourselves|seen to {fixture}] [sooner|long ago|first].”"
    - "[One|A likely|The favoured] [compromise|remedy|way out] involves [cones|a marshal|painted lines] and [an earlier finish|a new sign|a number to ring]. Something [similar|of the kind|like it] is said to [work|have succeeded|keep the peace] in {neighbour}."
    - "[Both sides|The parties|All concerned] [meet|will talk|sit down] again [after the holidays|in the spring|next month], [over tea|with a neutral chair|in a larger room]."
outing:
  suits: [member, place]
  headlines:
    - "[An afternoon|A slow morning|A day out] {at} {subject}"
    - "Is {subject} worth [the detour|the trip|a special journey]?"
    - "[Why I keep going back to|In praise of|Notes on a visit to] {subject}"
  leads:
    - "I had [meant|intended|been promising myself] to [see|look in on|call on] {subject} for [years|ages|several summers], and [a cancelled appointment|a missed connection|a fine forecast] [finally|at last] gave me the [excuse|chance|push]."
    - "[Guidebooks to|The brochures for|Travel articles on] {region} [give|spare|allow] {subject} [a single line|half a paragraph|no space at all], which [seems ungenerous|is a pity|suits its admirers]."
  passages:
    - "The [bus|slow train|back road] from {neighbour} [takes its time|is half the pleasure|goes all round the houses]. I [arrived|got there|turned up] [too early|rather muddy|in a drizzle] and [waited|ate an apple|got my bearings] {spot}."
    - "[Start with|Make straight for|Do not miss] {sight}. It is [smaller|odder|plainer|finer] than [photographs suggest|I had pictured|people tell you], and [grows on you|repays a second look|stays in the mind]."
    - "I [fell into conversation with|was taken in hand by|got talking to] {local}. [Within|Inside|After] [minutes|a quarter of an hour|one cup of coffee] I [knew|had been told|understood roughly] {lore}, and [a fair amount|plenty|more than I needed] about {nuisance}."
    - "Nothing here is [staged|laid on|polished up] for [tourists|effect|the camera]. {crew} [carried on|went on|were busy] {chore} [as if I were not there|with a nod in my direction|and let me watch]."
    - "[Ask|Enquire|Drop a hint] [nicely|politely|at a quiet moment] and you may be shown {keepsake}. You will [certainly|probably|in any case] [hear|be told] about the [time|day|year] that {mishap}."
    - "[Drawbacks|Faults|Complaints]? {fixture} has [seen better days|been let go|grown shabby], and there is [nowhere|no obvious place|little chance] to [buy lunch|shelter|sit down] nearer than the [garage|inn|crossroads]."
    - "[Go|Come|Time your trip] during {occasion} if you [like|want|enjoy] [a crowd|bustle|company]. [Otherwise|If not|For peace], [pick|choose|try] [a weekday|early autumn|a frosty morning], and [allow|leave|give it] [a couple of hours|longer than you think|until dusk]."
preparations:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [gets ready|gears up|braces itself] for {occasion}"
    - "[Countdown|Last push|All hands] {at} {subject}"
    - "[Busy|Long|Anxious] [days|evenings|weeks] for {subject} as {occasion} nears"
  leads:
    - "With {occasion} [a fortnight off|almost here|only days away], [nobody|hardly anyone|no one] {at} {subject} is [getting much sleep|sitting down for long|taking a holiday]."
    - "[Lists|Reminders|Rotas] are [multiplying|going up|being rewritten] {at} {subject}, where {occasion} [has come round again|is next on the calendar|looms]."
  passages:
    - "{crew} have been {chore} [since the clocks changed|every spare evening|in shifts]. [Boxes|Heaps|Crates] of {kit} are [stacked|piled|waiting] {spot} under [a tarpaulin|an old curtain|a warning notice]."
    - "“[Every|Each] year we [swear|promise|vow] to [start earlier|keep it simple|write it all down], and every year [we forget|it is a scramble|here we are],” {says} {local}. “It [always|usually|somehow] [comes together|works out|comes right] [on the day|at the last minute|in the end].”"
    - "Nobody [wants|is keen on|could face] a [repeat|rerun] of [last time|the year before last|a certain year], when {mishap}. [Precautions|Steps|Measures] have been taken, [mostly|chiefly|largely] involving [string|a checklist|a responsible adult]."
    - "The [chief|main|remaining] [worry|unknown|headache], [apart from|after|besides] the weather, is {nuisance}. {fixture} has been [looked over|tested|given a lick of paint] and [should hold|passed fit|will have to do]."
    - "[Trestles|Chairs|Urns|Loudspeakers] are being [borrowed|fetched|hired] from {neighbour}, in [return|exchange] for [a similar favour|a crate of beer|a mention in the programme]."
    - "{visitor} [never misses it|has booked the day off|comes every time]. “I [like|love|go for] {sight}, and [seeing|watching|hearing] {folk} [enjoy themselves|all in one place|rise to it]. It [marks|starts|rounds off] the [season|year] for me.”"
    - "[Afterwards|When it is over|The morning after] comes the [clearing up|reckoning|lost property], for which [offers|volunteers|willing hands] are [always|traditionally|oddly] [scarcer|harder to find|slow to appear]."
study:
  suits: [member, place, organisation]
  headlines:
    - "[Students|Researchers|Undergraduates] [study|take notes on|move in on] {subject}"
    - "{subject} [becomes|turns into|ends up as] [a dissertation|coursework|a case study]"
    - "What [academics|fieldworkers] [made of|learned from] {subject}"
  leads:
    - "[Students|Postgraduates|A tutor and her class] from {university} have [spent|put in|just finished] [a term|the vacation|several weekends] [observing|shadowing|interviewing] {crew} {at} {subject}."
    - "{subject} is the [unlikely|willing|slightly bemused] [focus|subject|star] of [a thesis|a seminar|a field course] at {university} on how [skills|habits|local customs] are [handed down|kept alive|passed on]."
  passages:
    - "The [idea|aim|plan] was to [capture|set down|film] [knowledge|know-how|practical wisdom] that is [in no manual|never written|carried in people's heads], such as {lore}."
    - "[At first|To begin with|For a week or so] the [visitors|newcomers|observers] [stood|hovered|kept to themselves] {spot} with [notebooks|recorders|tablets]. [Before long|By the end|Soon enough] they were {chore} [like everyone else|with the rest|unprompted]."
    - "“They [kept asking|wanted to know|would ask] why we do it [that way|in that order|like that], and [half the time|mostly|often] I [had no answer|could not say|had to make something up],” [admitted|laughed|said] {local}."
    - "One [finding|conclusion|observation] is that [more|far more|rather more] gets [decided|settled|done] [over tea|in the car park|while washing up] than [in meetings|on paper|by any committee]. Another [concerns|deals with|charts] the [hours|effort|patience] lost to {nuisance}."
    - "A whole [chapter|appendix|footnote] is [given to|devoted to|taken up by] the [time|day] when {mishap}, of which [no two accounts agree|every witness has a version|the details keep improving]."
    - "The [draft|report|write-up] [recommends|suggests|proposes] [better|more|new] {kit} and [a warmer welcome|clearer signs|a short handbook] for {folk}. It [calls|declares|rates] {fixture} [a liability|a period piece|overdue for attention]."
    - "A [bound|spare|signed] copy [will go|has been promised|is to be presented] to the [library|reading room|school] in {town}, with the [jargon|theory|statistics] [taken out|translated|moved to the back]."
gift:
  suits: [member, place]
  headlines:
    - "[A legacy|A windfall|An unexpected gift] for {subject}"
    - "[Mystery|Anonymous|Faraway] [donor|well-wisher] remembers {subject}"
    - "{subject} [ponders|debates|decides] how to spend [a bequest|its luck]"
  leads:
    - "A [solicitor's letter|plain envelope|parcel from abroad] has brought [good news|a pleasant shock|some welcome money] to {subject}, from someone who [left|moved away from|last saw] {region} [as a child|long ago|decades back]."
    - "{subject} has been [left|sent|promised] [a tidy sum|a legacy|a handsome present] by [a former neighbour|an admirer|a retired sea cook] who [asked not to be named|wanted no fuss|gave only initials]."
  passages:
    - "The [covering|accompanying|handwritten] note [recalls|mentions|speaks of] [happy hours|long evenings|wet holidays] spent {spot}, and [a kindly adult|an old man|a patient stranger] who [explained|took time to show|first demonstrated] {lore}."
    - "With [it|the money|the cheque] came {keepsake}, [wrapped in|packed in|rolled up in] [newspaper|a pillowcase|brown paper]. How it [came to leave|got out of|ever left] {town} is [not explained|anybody's guess|passed over in silence]."
    - "“I [had to|needed to] read it [twice|three times|aloud] [before it sank in|to be sure|and then sit down],” {says} {local}. “You never [know|think about|find out] who is [watching|taking it all in|going to remember].”"
    - "The [only|one|sole] [condition|stipulation|request] is that {folk} [should benefit|must never be turned away|get something out of it], and that [none of it|nothing|not a penny] goes on [consultants|a plaque|speeches]."
    - "Opinion is [split|divided|finely balanced] between [seeing to|rebuilding|overhauling] {fixture} and [laying in|buying|stocking up on] {kit}. A [cautious|thrifty|small] [minority|faction|party] would [bank it|keep it for a rainy day|spend only the interest]."
    - "{visitor} [thinks|believes|suspects] the giver was [a classmate|a cousin|an old lodger]. “There was [one|somebody|a quiet one] who was always {chore} [when the rest had gone home|for the fun of it|without being told].”"
    - "A [decision|choice|plan] is [expected|due|promised] by {occasion}, when [a glass will be raised|thanks will be said|the letter will be read out] [in any event|whatever happens|either way]."
filming:
  suits: [member, place, organisation]
  headlines:
    - "[Cameras|Film makers|Television people] [come to|take over|discover] {subject}"
    - "{subject} [gets|has|enjoys] its [moment|minute|turn] on [screen|the air]"
    - "[Quiet, please|Take two|Lights and cables] {at} {subject}"
  leads:
    - "[Viewers|Audiences|Sharp-eyed locals] may [recognise|glimpse|spot] {subject} in a [coming|new|forthcoming] [documentary|travel series|detective drama] [set in|about|shot around] {region}."
    - "A [film|television|documentary] unit [spent|needed|took] [two days|a long weekend|most of a week] {at} {subject} to [get|shoot|obtain] what may [amount to|end up as|be cut to] [a minute|a few seconds|one short scene]."
  passages:
    - "A [location scout|researcher|producer] had [come across|stumbled on|been tipped off about] {sight} while [lost|on holiday|looking for somewhere else] near {neighbour}. [Vans|Lorries|Trailers] were soon [parked|drawn up|unloading] {spot}."
    - "{crew} were [asked|told|directed] to [act naturally|ignore the lens|carry on as usual], and [spent|passed] [an hour|the morning|several takes] {chore} [over and over|for the benefit of the microphone|at half speed]."
    - "“I never knew there was so much [standing about|waiting|hanging around],” {says} {local}. “They [wanted|got|asked] me to [explain|say|sum up] {lore} in [one sentence|ten seconds|words of one syllable], which [cannot be done|took all afternoon|was a lesson to me].”"
    - "The [designer|art department|director] [thought|found|declared] {fixture} [too shabby|too smart|wrong for the period] and had it [screened off|repainted|hidden behind a shrub]. {keepsake} was [borrowed|pressed into service|given a close-up] as a prop."
    - "[Shooting|Work|Recording] [stopped|was held up|paused] [once|briefly|for a while] when {mishap}. The [sound man|camera operator|presenter] is said to have [kept the footage|needed a sit-down|laughed until it hurt]."
    - "{visitor} [was taken on|got a part|served] as an extra. “I [walk past|cross the background|stand about] [with a bag|in a borrowed coat|looking thoughtful]. My [family|sister|grandchildren] will [never hear the end of it|have to watch closely|be made to sit through it].”"
    - "The [fee|payment|facility charge], [described as|said to be|admittedly] [modest|useful|less than people think], [has gone|will go|is going] on {kit}."
course:
  suits: [member, place, organisation]
  headlines:
    - "[Learn|Pick up|Try] something new {at} {subject}"
    - "{subject} [runs|offers|puts on] [classes|a short course|workshops] for [beginners|all comers]"
    - "[Back to school|Evening classes|Learning by doing] {at} {subject}"
  leads:
    - "[Places|Seats|Spaces] are [going fast|still free|nearly gone] on a [short|weekend|hands-on] course {at} {subject} that [teaches|covers|promises to reveal] {lore}."
    - "After [repeated|many|years of] [requests|enquiries|hints] from {folk}, {subject} is [trying its hand at|venturing into|experimenting with] [teaching|evening classes|workshops]."
  passages:
    - "[Sessions|Lessons|Meetings] [begin|open|start] {spot} with [a short talk|introductions|a mug of something hot], and [move|get|pass] [quickly|straight|briskly] on to {chore}."
    - "“You [cannot|will never|do not] [get|learn|pick up] this from [a book|a video|a screen],” {says} {local}. “You have to [get it wrong|make a mess of it|feel it go wrong] [a few times|once or twice|yourself], with [someone|a friend|one of us] [at your elbow|standing by|there to laugh].”"
    - "The [trial|pilot|first] [run|intake|batch] included [a dentist|a long-distance driver|a pair of sisters], [a curate|a sixth-former|a retired judge] and [a man|a woman|a couple] who had [come to the wrong room|been given it as a present|expected pottery]."
    - "{kit} are [lent|supplied|included], though [pupils|learners|those attending] should [wear|bring|come in] [old clothes|warm layers|sensible shoes]. One [evening|session|hour] is [set aside for|given over to|reserved for] the [vexed|endless|thorny] [question|problem|matter] of {nuisance}."
    - "[Tutors|Instructors|The teachers] [like|tend|never fail] to [cite|bring up|describe] the [time|day|occasion] when {mishap}, as [a warning|an example of what to avoid|proof that anyone can slip]."
    - "{visitor} [finished|completed|took] the [last|previous|spring] course. “I was [hopeless|all thumbs|terrified] [at the start|for a fortnight|on the first night]. Now I [bore my friends with it|look forward to it all week|notice things everywhere].”"
    - "There is no [examination|test|certificate], but those who [last|stay|keep going] to the end [are invited|may be asked|get] to [help with|take part in|lend a hand at] {occasion}."
premises:
  suits: [organisation]
  headlines:
    - "{subject} [smartens up|reorganises|refits] its [offices|workplace|front of house]"
    - "[Dust sheets|Builders|Decorators] [arrive|move in] {at} {subject}"
  leads:
    - "[Customers|Callers|Suppliers] [visiting|dropping in on|delivering to] {subject} are [being asked|advised|requested] to [use the side door|mind the paint|excuse the mess] while {fixture} is [replaced|rebuilt|seen to]."
    - "A [refit|refurbishment|clear-out] that {subject} has [put off|postponed|talked about] for [years|a decade|longer than it admits] is [under way|nearly finished|finally happening]."
  passages:
    - "[Business|Work|Trading] [goes on|continues|carries on] [meanwhile|regardless|as best it can] from [folding tables|a hired cabin|a row of borrowed desks] {spot}, where {crew} are {chore} [in their coats|by lamplight|elbow to elbow]."
    - "[Emptying|Clearing|Shifting] the [cupboards|basement|top shelves] [produced|brought to light|yielded] {keepsake} and enough {kit} to [last a lifetime|open a shop|fill a skip]."
    - "“We [asked|polled|went round] everyone [what they wanted|for ideas|beforehand], expecting [grand schemes|demands for sofas|a long list],” {says} {local}. “[All|What|The one thing] they [cared about|mentioned|begged for] was an end to {nuisance}.”"
    - "The [contractors|fitters|joiners], who come from {neighbour}, [lost|were set back|dropped] [a day|a week|an afternoon] when {mishap}. They [still|nevertheless|bravely] [expect|hope|promise] to be [out|gone|done] before {occasion}."
    - "{sight} [stays|is being kept|will survive], [by popular demand|after a small revolt|on the insistence of {folk}]."
    - "{visitor} has [dealt with|bought from|used] the firm for [years|a long time|ages]. “So long as they [still pick up the telephone|keep the same people|do not put it on my bill], they can [paint it pink|do as they please|knock down what they like].”"
trainees:
  suits: [organisation]
  headlines:
    - "{subject} [takes on|welcomes|looks for] [school leavers|trainees|apprentices]"
    - "[First day|Starting out|Learning the ropes] {at} {subject}"
  leads:
    - "[This year's|The latest|A fresh batch of] [trainees|apprentices|school leavers] have [started|clocked in|reported for duty] {at} {subject}, [in new shoes|looking nervous|most of them early]."
    - "{subject} [says|reckons|has found] that it is [easier|cheaper|wiser] to [grow|train|bring on] its own [people|talent|specialists] than to [poach them|advertise|tempt them from {neighbour}]."
  passages:
    - "The first [week|month|fortnight] is [spent|given to|taken up with] {chore}, on the [theory|principle|understanding] that [nobody is above it|it teaches attention|everything else follows from it]."
    - "“I [look|watch|ask] for [curiosity|good manners|punctuality] [before|more than|rather than] [grades|certificates|polish],” {says} {local}. “I can [teach|show|tell] [anyone|a willing person|most people] {lore}.”"
    - "Each [starter|recruit|beginner] is [issued with|handed|given] {kit} and [a mentor|a locker|a map of the building], and is [warned|briefed|told frankly] about {nuisance}."
    - "[Mistakes|Blunders|Slips] are [expected|forgiven|budgeted for]. [Seniors|Managers|Old hands] [cheerfully|readily|still] [recall|own up to|dine out on] the [day|morning|week] when {mishap}."
    - "One day [a week|in five|a fortnight] is [spent|reserved for classes|set aside for study] at {university}, with [fares|books|lunches] [paid|refunded|covered] by the firm."
    - "Those who [stay|qualify|see it through] are [presented|rewarded|honoured] at {occasion} with {keepsake}, which they [must hand back|keep for a year|pretend not to want]."
    - "{visitor} has [a niece|a son|a lodger] on the scheme. “[I hear|We hear|There is talk] about {folk} [at every meal|all evening|from morning to night]. It has been [the making of that child|a great relief|lovely to see].”"
interview:
  suits: [person]
  headlines:
    - "[Ten minutes|A cup of coffee|A short walk] with {subject}"
    - "{subject} [talks|answers our questions|opens up] about [work|habits|small pleasures]"
  leads:
    - "{subject} [suggests|proposes|insists] that we [meet|talk|sit] {spot}, and is [there first|already waiting|late, with apologies]."
    - "[This month's|Our latest|The next] [guest|victim|subject] in our series on [familiar faces|working lives|people of {region}] is {subject}, who [claims|professes|pretends] to [have nothing to say|be very dull|dislike interviews]."
  passages:
    - "[Asked|Pressed|Invited] to name [a favourite possession|one thing to save from a fire|a treasure], {subject} [picks|settles on|chooses] {keepsake}. “It is [worth nothing|no use to anyone|quite ugly], and I [would be lost without it|have had it for ever|could not tell you why].”"
    - "[The pet hate|The great irritation|The one sure way to spoil the day] is {nuisance}. “I [know|realise|am told] it is [petty|a small thing|not worth the breath], but I [can feel my ears going red|have written letters|lie awake composing replies].”"
    - "[Free|Spare|Idle] [days|hours|evenings] [tend to go|mostly go|disappear] on {chore}, [taken up|begun|discovered] [by accident|during a long winter|to please a relative] and [never dropped|now rather out of hand|still not mastered]."
    - "The most [embarrassing|awkward|mortifying] [moment|memory|episode]? “[That would be|Easily|Without question] the [day|time|evening] {mishap}. {crew} [still bring it up|have never let me forget|were very nice about it, which was worse].”"
    - "{subject} [wishes|would like it if|would be happier if] [every child|every school leaver|everybody] [knew|learned|was taught] {lore}. “It [takes an afternoon|costs nothing|is not hard], and [you have it for life|it saves such trouble|it makes you feel capable].”"
    - "[Happiness|Contentment|A perfect day] is [defined|described|summed up] as {sight}, [a flask|dry feet|a good pear] and [no telephone|nowhere to be|somebody else driving]."
    - "{local} [offers|adds|supplies] a [footnote|second opinion|correction]. “Do not be [fooled|taken in|misled] by the [modesty|vagueness|mild manner]. [Nothing|Very little|Not much] [gets past|escapes|is lost on] {subject}.”"
thanks:
  suits: [person]
  headlines:
    - "[A surprise party|Three cheers|A vote of thanks] for {subject}"
    - "{subject} is [caught out|lost for words|thanked at last]"
  leads:
    - "{subject} was [lured|summoned|brought] to [a back room|the village hall|a restaurant] in {neighbour} on [a pretext|false pretences|an invented errand], and found {crew} [waiting|hiding|lined up] with [a cake|streamers|a banner]."
    - "[Years|A long run|Countless hours] of [quiet|unpaid|unsung] [help|kindness|service] to {folk} [earned|brought|won] {subject} [a presentation|a round of applause|a short speech] at {occasion}."
  passages:
    - "The [plot|secret|scheme] had been [hatched|kept|brewing] {spot} for [weeks|a month|most of the winter], and [nearly|almost|all but] [came out|collapsed|unravelled] when {mishap}."
    - "“[Whenever|Any time|The moment] something [needs doing|goes wrong|is left undone], there is {subject.name}, [sleeves rolled up|already halfway through it|asking for a cloth],” {says} {local}. “We [thought it was time|felt we ought|decided] to [say so|make a fuss|mention it].”"
    - "[Speaker after speaker|Several guests|One friend after another] [recalled|described|told of] being [shown|taught|patiently told] {lore}, or [lent|given|brought] {kit} [at short notice|in a crisis|late at night]."
    - "The [present|gift|token], [chosen|tracked down|agreed on] after [much debate|a long search|some spying], was {keepsake}. It was [unwrapped|received|examined] [in silence|with suspicion|very slowly] and then [hugged|held up to cheers|not put down all evening]."
    - "The reply [lasted|took|ran to] [under a minute|a few sentences|one breath]. {subject} [blamed|thanked|credited] {crew}, [made|managed|got in] a [dig|joke|remark] about {nuisance} and [sat down|asked who was washing up|called for the music]."
    - "{visitor} had [travelled|come over|changed shifts] [specially|on purpose|to be there]. “I [owe|have owed] that [person|soul|friend] [a great deal|more than I can say|a favour or two], and [this is the first chance I have had|you are never allowed to say it|it was good to tell everyone].”"
    - "[Next morning|By breakfast|The following day] the guest of honour was [seen|reported to be|back to] {chore} [as usual|as though nothing had happened|with a paper hat in one pocket]."
pastime:
  suits: [person]
  headlines:
    - "The [other life|spare hours|private passion] of {subject}"
    - "What {subject} does [after work|at weekends|for fun]"
  leads:
    - "[Few|Not many|Hardly any] of those who [deal with|work beside|know] {subject} [by day|in office hours|professionally] [would guess at|have heard about|suspect] the [evenings|weekends|holidays] spent {chore}."
    - "For {subject}, {chore} [began|started out|was meant] as [a way to unwind|a cure for boredom|a favour to a friend], and has [taken over the house|become a second career|got somewhat out of hand]."
  passages:
    - "It all [happens|goes on|takes place] {spot}, among [shelves|boxes|drifts] of {kit}. [Visitors|Guests|Relatives] are [asked|begged|trained] not to [tidy|move anything|sit down without looking]."
    - "“[Nobody|No one] is [waiting for|checking|paying for] the result, [and that is the beauty of it|which is the whole point|so I can take my time],” says {subject}. “I [look up|glance at the clock|come to] and [it is midnight|the day has gone|supper is cold].”"
    - "The [current|present|next] [project|undertaking|campaign] is {fixture}, [acquired|rescued|bought unseen] [in {neighbour}|at a farm sale|from a skip] and [expected|due|supposed] to be [ready|finished|presentable] by {occasion}."
    - "There have been [setbacks|reverses|bad days]. [Once|One winter|Early on] {mishap}, and [the whole thing|the hobby|everything] was [given up|abandoned|sworn off] for [nearly a week|a fortnight|a whole weekend]."
    - "{local} [takes|has] [a tolerant|an amused|a resigned] view. “[It could be worse|There are worse vices|I have stopped asking]. [At least|And] we [all|now] know {lore}, [whether we wanted to or not|which may come in useful|in some detail].”"
    - "A [circle|club|handful] of [fellow sufferers|like-minded people|enthusiasts] [meets|gathers|corresponds] in {region} to [swap tips|compare notes|show off] and [complain about|curse|commiserate over] {nuisance}."
    - "[Selling|Turning professional|Making money from it] has been [suggested|proposed|urged] and [ruled out|laughed off|firmly declined]. [Most|The best|Spare] [results|efforts|pieces] [go to|end up with|are pressed on] {folk}."
talk:
  suits: [person]
  headlines:
    - "{subject} [holds|charms|entertains] [a full hall|the luncheon club|a wet-night audience]"
    - "[An evening|An hour|Slides and stories] with {subject}"
  leads:
    - "[Members|Regulars|Guests] of the [literary institute|luncheon club|debating society] in {neighbour} [heard|welcomed|turned out for] {subject}, who [spoke|held forth|talked without notes] on {lore}."
    - "[Standing in|Deputising|Stepping in] for a speaker [with a cold|stuck in fog|who had mixed up the dates], {subject} gave [an impromptu|a lively|a much enjoyed] [account|description|defence] of {chore}."
  passages:
    - "The [projector|microphone|heating] [failed|gave up|sulked] [at once|early on|after the first minute], so the speaker [came down|moved|drew up a chair] among the [audience|seats|front rows] and [passed round|produced|held up] {keepsake} instead."
    - "The [argument|theme|message], [so far as there was one|lightly worn|put simply], was that [patience|practice|paying attention] [beats|counts for more than|outlasts] [talent|expensive tools|cleverness], and that {kit} are [worth looking after|seldom the problem|best bought second-hand]."
    - "The [loudest|biggest|longest] laugh [came with|greeted|was for] the [story|confession|tale] of how {mishap}, [told|delivered|related] with [actions|all the voices|a perfectly straight face]."
    - "A [question|query|challenge] from the [floor|back|chair] about {nuisance} [led to|set off|opened] a [discussion|debate|free-for-all] that [outlasted the tea|had to be cut short|continued in the porch]."
    - "“I [only came|had come|turned out] [for the warmth|to keep my sister company|out of duty], and I [was gripped|could have listened all night|took notes],” {says} {visitor}. “I [mean|intend|am determined] to [go and see|look out for|make time for] {sight}.”"
    - "{local} [proposed|gave|moved] the vote of thanks, [remarking|observing|noting] that {folk} had [known all this|had the benefit|been hearing it] for [years|a long while|ages] [free of charge|without a ticket|already]."
    - "{subject} [waived|declined|returned] the [fee|usual expenses|book token], asking that it [go towards|be saved for|be spent on] {occasion}."
challenge:
  suits: [person]
  headlines:
    - "{subject} [walks|tramps|trudges] across {region} for [charity|a good cause]"
    - "[Blisters|Sore feet|Aching legs] and [a full bucket|no regrets] for {subject}"
  leads:
    - "{subject} is [home|back|recovering] after [crossing|going the length of|walking right round] {region} [on foot|in a week|in all weathers] to [buy|pay for|provide] {kit} for {folk}."
    - "A [rash promise|careless remark|lost bet] at {occasion} has [cost|earned] {subject} [a week's holiday|two toenails|a pair of boots] and [raised|brought in|produced] [a useful sum|more than anyone expected|a heavy bucket]."
  passages:
    - "[Training|Preparation|Getting fit] [consisted|was made up] [mainly|largely|almost wholly] of {chore} and [taking the stairs|good intentions|reading maps in the bath]. {crew} [saw|waved|cheered] the walker off [at dawn|in thin rain|with a handbell]."
    - "The [route|way|path] [followed|kept to|crossed and recrossed] the {river} as far as {neighbour}, [then|and then|after which it] [climbed|struck off|wandered] [into the hills|over open moor|through plantations]."
    - "“The [low point|worst hour|nearest I came to stopping] was when {mishap},” said {subject}. “[Then|But then|Soon after] [came|there was|I got] {sight}, and I [forgave everything|felt I could go on|forgot my feet].”"
    - "{keepsake} [went|travelled|was carried] [the whole way|in the rucksack|along] [for luck|as a mascot|against all advice]. [The guidebook|The spare jumper|A camping stove] was [posted home|given away|abandoned] on the [second|third] day."
    - "{local} [drove behind|followed|met each stage] with [soup|plasters|dry socks]. “I [heard|was told|learned] [a great deal|plenty|all there is to know] about {nuisance}, but [never|not once|at no point] a word about [giving up|the bus|going home].”"
    - "Strangers [were generous|kept stopping|pressed coins on the party]. {visitor} [offered|provided|threw in] [a bed|a hot bath|breakfast] and was [repaid|thanked|rewarded] with a [lesson in|demonstration of|lecture on] {lore}."
    - "[Late|Further|Outstanding] [donations|contributions|pledges] can be [left|handed in|dropped in the tin] {spot}. There are no plans [for a sequel|to do it again|for next year], [so far|at present|officially]."
farewell:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [says goodbye to|waves off|loses] [a stalwart|an old hand|its odd-job genius]"
    - "[End of an era|A fond farewell|Last day] {at} {subject}"
  leads:
    - "[The longest-serving|A much loved|The most dependable] [helper|hand|regular] {at} {subject}, by day {trade}, [stepped down|bowed out|called it a day] {when}."
    - "{crew} of {subject} [filled|packed|took over] {venue} {when} to [see off|toast|thank] a colleague who is [emigrating|retiring|moving to the coast]."
  passages:
    - "[It all began|The connection started|Her first visit came] {weather}, when she [pulled up|broke down|lost her way] in {vehicle} and was [found|noticed|rescued] {spot}. She [meant|expected|agreed] to [stay|help|lend a hand] for {span}."
    - "[Nobody else|No one living|Hardly anyone else] [understands|can humour|has the knack of] {fixture}, which she once [mended|propped up|got going] with {junk} and [some wire|a hairpin|bad language]."
    - "“She [taught|showed|told] [me|all of us|half of {town}] {lore},” {says} {local}. “[Asked|Begged|Pressed] to write it down, she [looked|seemed|was] {mood} and [changed the subject|put the kettle on|went back to {chore}].”"
    - "Over {food}, [friends|guests|old comrades] [relived|retold|argued about] the [night|morning|weekend] when {mishap}. Her {relative} [supplied|added|let slip] [details|a version|photographs] [new to everyone|long suppressed|best forgotten]."
    - "She [leaves with|was handed|went home with] {keepsake} and [a card|an album|a tea towel] signed by [dozens of|generations of|a great many] {folk}."
    - "What she [will not miss|is glad to leave|can do without], she [told the room|announced|made clear], is {nuisance}. What she [will|shall|expects to] [pine for|dream about|come back for] is {sight}."
    - "{visitor} [doubts|does not believe|laughs at the idea] that it is [final|for good|the end]. “[Give it|Wait|Just wait] until {occasion}. She will be [here|back|on the doorstep] with [a bag|an armful|a boxful] of {kit}.”"
animal:
  suits: [member, place, organisation]
  headlines:
    - "[A stray|A lodger with whiskers|An uninvited guest] [adopts|moves in on|takes over] {subject}"
    - "{subject} [acquires|gains|is chosen by] a mascot"
  leads:
    - "A [ginger|one-eared|stout|half-grown] [cat|tomcat|tabby] that [strolled|wandered|limped] up to {subject} {weather} {when} [shows no sign of leaving|has settled in|now runs the place]."
    - "The [newest|laziest|most photographed] [recruit|arrival|personality] {at} {subject} is a [cat|stray cat|kitten], [thought|believed|said] to have [arrived|travelled|stowed away] under {vehicle}."
  passages:
    - "He [sleeps|holds court|is generally found] {spot}, [curled round|wedged behind|on top of] {junk}, and [rises|stirs|moves] only for {food} or to [supervise|obstruct|watch] anyone {chore}."
    - "Posters [went up|were displayed|hung] at {venue} for {span}. [The only|One|A single] [caller|claimant|reply], {trade} from {neighbour}, [took one look and|met him and|thought again and] [withdrew|apologised|fled]."
    - "“We [hoped|imagined|were told] he [might|would|could] [do something about|help with|take an interest in] {nuisance},” {says} {local}. “He [merely|just|only] looks {mood} and [yawns|washes|turns his back].”"
    - "He is [suspected of a part in|blamed for|linked by rumour to] the [business|upset|commotion] {when}, when {mishap}, [though|but|although] [nothing was proved|he has an alibi|witnesses differ]."
    - "{crew} have [learned|been trained|had] to [check|shake out|look inside] the {kit} before [use|lifting them|locking up], and to keep {keepsake} [out of reach|off the edge of the shelf|under cover]."
    - "{visitor} [brings|smuggles in|posts] [treats|sardines|cream]. “My {relative} [thinks|says|complains] I [come|visit|make the trip] for {sight}. [I let that stand|It is partly true|We both know better].”"
    - "A [name|title|proper name] will be [chosen|voted on|drawn from a hat] by {folk} at {occasion}. [Until then|Meanwhile|For now] he [answers to nothing|is known as the Inspector|ignores several]."
green:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [goes green|cuts its waste|learns to mend and reuse]"
    - "[Less in the bin|Nothing wasted|Second lives] {at} {subject}"
  leads:
    - "{subject} [weighed|sorted|photographed] [its rubbish|everything it threw out|the contents of its bins] for {span}, and [did not like|was shaken by|has acted on] [the result|what it saw|the evidence]."
    - "A [pledge|resolution|promise] made {when} at {venue} has [turned|transformed|converted] {subject} into [a model of thrift|an unlikely pioneer|something of an example] in {region}."
  passages:
    - "[Worn|Broken|Tired] {kit} now go to {trade} who [repairs|revives|patches up] them for [nothing|the fun of it|the price of {food}], and come back [in|aboard] {vehicle}."
    - "[Rain|Roof water|Run-off] is [caught|collected|saved] in [butts|barrels|an old bath] {spot}. [The filter|The funnel|The lid] was [improvised|contrived|made] from {junk}, and [works|performs|does] [well|better than it looks|after a fashion]."
    - "“[The push|The nagging|The idea] came from my {relative},” {says} {local}. “I was {mood} [at first|to start with|for a day or two], [but|and then|until] I [saw the bills|did the sums|tried it].”"
    - "[Harsh chemicals|Sprays|Quick fixes] are no longer [used|allowed|bought] [against|for|to deal with] {nuisance}. The [alternative|gentler way|substitute] [involves|means|comes down to] [more time|extra hours|many more mornings] {chore}, [often|sometimes|if need be] {weather}."
    - "[Not every|Hardly any|No] [experiment|innovation|reform] [goes smoothly|is painless|works first time], and [critics|doubters|wags] [like to link|have connected|still tie] this one to the day {mishap}."
    - "When {fixture} [is next|comes to be|has to be] [renewed|overhauled|rebuilt], {crew} [want|hope|intend] to use [salvaged|reclaimed|second-hand] [timber|materials|parts] from {neighbour}."
    - "At {occasion}, {folk} will be [asked|expected|encouraged] to [bring|carry|supply] their own [mugs|plates|bags]. {visitor} [approves|is in favour|already does]: “It is [only|just|simply] what [our grandparents|everyone once|sensible people] did.”"
youngster:
  suits: [member, place, organisation]
  headlines:
    - "[Teenager|Schoolgirl|Youngest helper] [impresses|shakes up|finds a calling with] {subject}"
    - "[A new generation|Young blood|Fresh eyes] {at} {subject}"
  leads:
    - "A [schoolgirl|teenager|sixth-former] from {neighbour} who was [sent|dragged|packed off] to {subject} for {span} has [refused to leave|never really gone home|become indispensable]."
    - "The [youngest|newest|keenest] of {crew} {at} {subject} [still has homework to do|has yet to sit her exams|fits it round a paper round], and is [dropped off|delivered|brought] in {vehicle}."
  passages:
    - "Her {relative}, {trade}, [suggested|arranged|insisted on] it {when} as [a cure for|an alternative to|a break from] [sulking|screens|lying in bed]. The first [day|shift|session] was [spent|passed] {chore} {weather}."
    - "“I [gave her|expected her to last|thought she would stand it for] [a week|an hour|one day],” {says} {local}. “[Now|These days|Already] she [tells|shows|reminds] me {lore}, and I [stand there|nod|go away] feeling {mood}.”"
    - "Her [own|chief|proudest] [invention|contribution|brainwave] is a [rack|holder|carrier] for {kit}, [built|adapted|knocked together] from {junk}. It [lives|stands|hangs] {spot}."
    - "She [kept her head|stayed calm|was the only one not shouting] when {mishap}, and was [paid|rewarded|thanked] [in|with] {food}."
    - "[Classmates|Friends|Her year group] were [scornful|puzzled|unimpressed] until she [gave a talk|showed pictures|put on a display] at {venue}, [featuring|starring|ending with] {sight}. [Two|Several|A few] have since [asked to come|tagged along|signed up]."
    - "She has [views|opinions|a plan] on {nuisance} and [designs on|ambitions for|sketches of] {fixture}, [which|all of which|and these] her elders [are considering|find alarming|have promised to read]."
    - "{visitor} [watched|met|came across] her at {occasion}. “She was [so good with|so patient with|a natural with] {folk}. I [took her for|assumed she was|thought she must be] [the boss|in charge|on the staff].”"
reunion:
  suits: [member, place, organisation]
  headlines:
    - "[Old faces|Former regulars|Exiles] [gather again|reunite|come home] for {subject}"
    - "[A reunion|An anniversary|A birthday] to remember for {subject}"
  leads:
    - "People who [last met|last spoke|lost touch] [in their youth|decades ago|as teenagers] [crowded into|converged on|took over] {venue} {when}, [united by|with nothing in common but|all on account of] {subject}."
    - "It took {span} of [letters|telephoning|detective work] to [round up|trace|assemble] [everyone|the survivors|the old guard] for a [reunion|get-together|supper] in honour of {subject}."
  passages:
    - "The [furthest|longest|hardest] journey was made by {trade}, who [came|crossed {region}|drove through the night] in {vehicle} {weather}, [bringing|clutching|carrying] {keepsake}."
    - "[Name badges|Labels|Introductions] [proved|were] [essential|a mercy|unnecessary]. [Within minutes|By the soup|Before coats were off] the old [nicknames|feuds|jokes] were [back|in use|flying], and [someone|a voice|the usual culprit] had [raised|mentioned|started on] {nuisance}."
    - "[Supper|The menu|Catering] was {food}, [as it always used to be|by tradition|for old times' sake]. A [toast|glass|cheer] was [raised|offered|given] to [absent friends|those who have gone|the missing], and another to {fixture}."
    - "“We [spent|wasted|gave] our [best years|youth|weekends] {chore}, and [thought|called|considered] it [fun|a treat|normal],” {says} {visitor}. “My {relative} [cannot understand it|thinks I made it up|has heard it all too often].”"
    - "[After long silence|At last|Late in the evening], [a confession|the truth|an admission] [emerged|came out|was extracted] about [why|how] {mishap}. It [involved|turned on|had to do with] {junk}, and the [guilty party|culprit|offender] [appeared|remains|seemed] {mood}."
    - "[Next day|In the morning|After breakfast] [the party|a group|some] [walked|strolled|went] over to [see|revisit|pay respects to] {sight}, and [posed|lined up|were photographed] {spot} [in the same order as before|as they once had|holding their stomachs in]."
    - "{local} [hopes|wants|plans] to [repeat|hold|do] it [every year|more often|again] at {occasion}. “[Today's|The present|Our current] {folk} [ought to|should|deserve to] [hear|meet|know] [these people|this lot|where it came from].”"
delivery:
  suits: [member, place, organisation]
  headlines:
    - "[Long-awaited|Overdue|Wandering] [delivery|consignment|order] [reaches|finds] {subject}"
    - "{subject} [gets|unpacks|finally has] its new {kit}"
  leads:
    - "[New|Replacement|Badly needed] {kit} [ordered|paid for|sent for] by {subject} {when} have [arrived|turned up|been delivered], [by way of|after a tour of|having first visited] {neighbour}."
    - "[A crate|A pallet|An enormous parcel] [addressed to|meant for|bound for] {subject} [sat|lay|waited] in {venue} for {span} before [anybody|the caretaker|someone] [read the label|wondered why|thought to ring]."
  passages:
    - "The [carrier|courier|supplier] [blames|cites|points to] [a smudged postcode|its new software|a similar name]. [At one stage|For a time|Along the way] the [load|shipment|order] was [signed for|accepted|taken in] by {trade}, who was {mood}."
    - "The last [leg|stretch|mile] was [done|covered|managed] in {vehicle} {weather}, with [somebody's|a helper's|the driver's] {relative} [holding the door shut|walking ahead|sitting on top]."
    - "{crew} [formed a chain|unloaded|did the unpacking] {spot}. [Besides|Along with|Underneath] the {kit} they found {junk}, which [nobody had ordered|is not on the invoice|remains unexplained]."
    - "“The old ones [dated from|went back to|had been with us since] before {mishap},” {says} {local}. “[Between|What with] [age|wear|hard use] and {nuisance}, they [were a disgrace|were past saving|had had enough].”"
    - "The [difference|improvement|benefit] [should|will|ought to] be [felt|noticed|clearest] [most|first|chiefly] by {folk}, and by whoever is [next seen|down for|stuck with] {chore}."
    - "The [instructions|leaflet|manual], [in several languages|badly translated|all pictures], [ran|amounted|came] to [less|rather less|no more] than any [regular|old hand|child here] could tell you about {lore}."
    - "[Helpers|The unloaders|All concerned] were [revived|paid off|fortified] with {food}. [Next|Still|Now top] on the [wish list|shopping list|agenda] is {fixture}, [ideally|with luck|if possible] before {occasion}."
poll:
  suits: [member, place, organisation]
  headlines:
    - "What [people|readers|the regulars] [really think|say] of {subject}"
    - "{subject} [asks for|gets|braves] [honest opinions|some feedback|its report card]"
  leads:
    - "A [questionnaire|comments book|suggestion box] [left|put out|placed] {spot} for {span} has [told|shown|taught] {subject} [more than it bargained for|how others see it|a few home truths]."
    - "We [stood|waited|spent a morning] outside {venue} {weather} and [asked|stopped|quizzed] [passers-by|shoppers|anyone who would pause] about {subject}."
  passages:
    - "[Top|Best loved|Most praised], by a [distance|wide margin|street], was {sight}. [Bottom|Least loved|Most cursed] was {fixture}, which {trade} [likened to|compared with|rated below] {junk}."
    - "“I was [taken|brought|introduced to it] by my {relative} {when},” {says} {visitor}. “I [came away|went home|left] {mood}, and [knowing|able to explain|keen to tell people] {lore}.”"
    - "[Several|Many|A few] [replies|people|answers] [wanted|demanded|pleaded for] {food}. [Others|Almost as many|A determined group] [asked for|wished for|urged] [more|better|cleaner] {kit}, or [firmer action on|an end to|a word about] {nuisance}."
    - "{folk} were the [warmest|most generous|kindest] [judges|markers|respondents]. The [harshest|sternest|least forgiving] were {crew} themselves, [particularly|above all|especially] on the [subject|matter|topic] of {chore}."
    - "[One person|A man in a hurry|An elderly lady] [knew|had heard|could recall] [only|nothing except|just] that {mishap}, and [wished|asked|wanted] to know [if it would happen again|who had paid|whether there were pictures]."
    - "{local} has [read|been through|studied] [every word|the lot|all the comments]. “[Some of it|A bit of it|One remark] [stung|made me wince|kept me awake], but [people plainly care|indifference would be worse|it is mostly affection].”"
    - "A [reply|response|list of promises] will be [pinned up|read out|published] at {occasion}. The [prize draw|raffle for those who took part|lucky ticket] was for [a ride in|a day with|the loan of] {vehicle}."
routine:
  suits: [member, place, organisation]
  headlines:
    - "[Dawn to dusk|A day in the life|Round the clock] {at} {subject}"
    - "The [unseen|everyday|quiet] work [behind|of|that sustains] {subject}"
  leads:
    - "The day {at} {subject} [begins|starts|gets going] {weather}, with [the sound|the rattle|the arrival] of {vehicle} and [a hunt for the keys|a kettle|some coughing]."
    - "[Outsiders|Most of us|Casual callers] see {subject} only at {occasion}. We [went|called|tagged along] {when} to [see|learn|find out] what [happens|goes on|is done] [the rest of the time|on an ordinary day|in between]."
  passages:
    - "[First|Before anything else|To begin with] [comes|there is] a [look at|prod at|tour of] {fixture}, [then|followed by|and next] a [search|check|patrol] for [signs|traces|fresh evidence] of {nuisance}. [Findings|Results|Any horrors] go [in a diary|on a slate|on the back of a hand]."
    - "By [mid-morning|ten|the time the sun is up] {crew} are {chore}. [One|The quickest|The tallest], [formerly|once|in another life] {trade}, [swears by|works with|will not be parted from] {junk} for the [awkward|fiddly|final] [bits|part|corners]."
    - "[Lunch|The midday break|Dinner] is {food}, [eaten|shared|taken] {spot}. [Talk|Conversation|The chat] [turns|drifts|comes round], as it [does daily|always will|must], to the time {mishap}."
    - "“[No two days|Few days|Hardly any two mornings] are [alike|the same|as planned],” {says} {local}. “A job [that should take|that ought to need|meant to last] [minutes|a moment|no time] can [swallow|eat|run to] {span}. My {relative} [has given up asking|keeps supper warm|calls it my other home].”"
    - "The afternoon [brings|belongs to|is for] {folk}, who [want|need|like] to [know|be told|hear] {lore} and [go away|leave|depart] looking {mood}."
    - "[Towards evening|Last thing|At the close] the {kit} are [counted|gathered in|put away], and [one is|a couple are|some are] [always|invariably|as usual] [missing|unaccounted for|somewhere else]."
    - "[Whoever locks up|The last to leave|The one with the keys] [gets|has|is paid with] {sight} [in private|undisturbed|for a minute alone], which is [reckoned|held|agreed] to be [fair wages|the best of the job|worth the wait]."
cookbook:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [publishes|brings out|cooks up] [a recipe book|a calendar|an anthology]"
    - "[Recipes|Verses|Tall tales] from {subject} [go into print|find a publisher|sell out]"
  leads:
    - "[A spiral-bound|A home-made|A slim] [miscellany|collection|book] of [recipes|recipes and reminiscences|dishes and doggerel] from {subject} was [launched|unveiled|put on sale] at {venue} {when}."
    - "{crew} {at} {subject} have [spent|given|sacrificed] {span} [compiling|testing|arguing over] a [cookery book|book of favourite dishes|kitchen companion], [with jokes|with drawings|with digressions]."
  passages:
    - "It [opens|begins|leads off] with {food}, [as served|as eaten|the way it is done] {spot} after [a morning|a cold day|hours] {chore}. [Quantities|Measures|Timings] are [vague|heroic|given in handfuls]."
    - "[Another|A later|The oddest] [entry|contribution|method], from {trade}, [calls for|requires|cannot be made without] {junk}. The editors [accept no liability|have not tried it|print it with a warning]."
    - "“[Getting|Prising|Coaxing] the [secret|ingredients|details] out of my {relative} was the [hard|worst|slow] part,” {says} {local}. “I [got|was given|came away with] [three versions|half of it|a list with a gap], and [a look|a smile|a silence] I can only call {mood}.”"
    - "Between the [puddings|chapters|courses] come [an ode to|a sonnet on|a limerick about] {nuisance}, [a guide to|a page on|a diagram of] {lore} and [a frank|an eyewitness|a rhyming] account of how {mishap}."
    - "The cover [shows|carries|has a woodcut of] {sight}. {keepsake} [appears|is pictured|turns up] on the [back|title page|flyleaf], [holding|beside|half hidden by] [a pie|a jelly|a loaf]."
    - "Copies were [fetched|collected|rushed] from the printer in {neighbour} in {vehicle} {weather}. {visitor} [bought|took|ordered] [several|an armful|a boxful]. “That is [birthdays|every present|my whole family] [settled|dealt with|done].”"
    - "[Profits|Proceeds|Takings], if any, [are meant for|will buy|go towards] {kit}. A [reprint|second helping|sequel] may be [ready|out|risked] for {occasion}."
myths:
  suits: [member, place, organisation]
  headlines:
    - "[Things|What] people get wrong about {subject}"
    - "{subject}: [your questions|common queries|a newcomer's questions], answered"
  leads:
    - "[Ask|Stop|Question] [ten|a dozen|any few] people in {neighbour} about {subject} and you will [collect|hear|be offered] as many [notions|half-truths|misunderstandings]. We [took|put|carried] [some|the commonest|a handful] to {crew}."
    - "[Thinking of|Curious about|Nervous of] [calling on|getting involved with|a first visit to] {subject}? [Here is|This is|Below is] what [we wish we had known|the regulars would tell you|nobody thinks to mention]."
  passages:
    - "[Is it only for experts|Do I need to know anything|Will I feel out of place]? [Not at all|Hardly|No]. {trade} who [knew nothing|walked in cold|came by mistake] {when} can [now|already] [explain|tell you|demonstrate] {lore}."
    - "[What should I bring|Is there anything to buy|Do I need equipment]? {kit} can be [borrowed|had on the spot|shared]. [Regulars|The wise|Old hands] [add|pack|also carry] {food} and, for reasons [of their own|that become clear|nobody will give], {junk}."
    - "[Does bad weather stop things|Is it seasonal|What if it rains]? {crew} have been [seen|known to carry on|photographed] {chore} {weather}, [looking|and looking|apparently] {mood}."
    - "[Is it true|Can it be true|Did I hear] that {mishap}? “[I am afraid so|Only once|More or less],” {says} {local}. “It took {span} to [live down|sort out|hear the last of], and my {relative} [still tells people|has the cutting|does an impression].”"
    - "[Where do I go|How do I find anyone|Who do I ask]? [Try|Look|Start] {spot}, or [wherever|near where|close to where] {vehicle} is parked. [Failing that|Otherwise|Out of hours], [notices|messages|details] are [posted|left|kept] at {venue}."
    - "[What is the catch|Any drawbacks|And the worst of it]? [Most|Nearly all|Those we asked] [say|answer|name] {nuisance}, with {fixture} [a close second|not far behind|as runner-up]."
    - "[When is best|Which day should I pick|Is there a good time]? {visitor} [suggests|votes for|recommends] {occasion}. “You get {sight}, [plenty|crowds|a good mix] of {folk}, and [no one|nobody] [notices|minds|cares] that you are new.”"
marathon:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [stages|attempts|survives] [a marathon|an all-nighter|a sponsored stunt]"
    - "[No sleep|Sore arms|Silly hats] {at} {subject}, all in a good cause"
  leads:
    - "{crew} of {subject} [kept going|worked in relays|stayed at it] {chore} from [dawn to dawn|noon to noon|one breakfast to the next] {when}, to [help|raise money for|benefit] the [hospice|lifeboat|food bank] in {neighbour}."
    - "What [started|began] as [a dare|a joke|idle talk] at {venue} [ended|finished|wound up] with {subject} [staging|holding|hosting] a [sponsored|round-the-clock|fancy dress] [marathon|relay|endurance test] {weather}."
  passages:
    - "The [start|off|opening] was [signalled|given|announced] {spot} by {trade}, [banging|waving|brandishing] {junk}. [Rules|Fair play|Timekeeping] [fell to|rested with|was left to] somebody's {relative}."
    - "[Spirits|Morale|Energy] [sagged|dipped|ran low] [before dawn|around midnight|at the halfway mark], until {vehicle} [drew up|appeared|came round the corner] [loaded with|full of|bearing] {food}."
    - "“[Never again|I cannot feel my hands|I have seen things],” {says} {local}, who [looked|sounded|seemed] {mood}. “I shall [need|want|be taking] {span} to [recover|get over it|straighten up].”"
    - "The [attempt|effort|whole enterprise] [nearly|almost|all but] [ended|foundered|came unstuck] when {mishap}. The clock was [stopped|paused|covered with a coat] while {kit} were [fetched|gathered up|rearranged]."
    - "{folk} [cheered|kept vigil|counted aloud] from the side, and were [sold|charged for|offered] [guesses at|turns holding|a look at] {keepsake}."
    - "{visitor} had [pledged|promised|sponsored them] by the hour. “I [assumed|thought|was confident] that {nuisance} would [stop|beat|finish] them [early|by teatime|long before]. It has been [an expensive|a costly|a ruinous] [mistake|weekend|lesson].”"
    - "The [cheque|total|money] will be [handed over|announced|presented] at {occasion}, [in front of|against the backdrop of|within view of] {sight}."
signpost:
  suits: [member, place, organisation]
  headlines:
    - "[Lost|Misdirected|Bewildered] [drivers|callers|travellers] [keep finding|cannot find|plague] {subject}"
    - "{subject} [wants|asks for|campaigns for] [a signpost|its place on the map|better directions]"
  leads:
    - "[An error|A misplaced pin|A slip] on [a popular|an online|a widely used] map has been [sending|leading|directing] people [in search of|bound for|looking for] {subject} to {venue} in {neighbour}."
    - "The only [sign|fingerpost|board] [pointing to|for|that mentions] {subject} was [flattened|knocked round|carried off] by {vehicle} {when}, and [confusion has reigned since|has not been replaced|is much missed]."
  passages:
    - "[Among the victims|One casualty|The latest to suffer] was {trade}, who [circled|wandered|drove about] {weather} with [a load|a boot full|a delivery] of {kit} and [arrived|was found|gave up] {mood}."
    - "“I have [reported it|filled in the form|written] [again and again|more than once|until I am blue],” {says} {local}. “After {span} I [got|received|was sent] [an automatic reply|a survey|a reference number]. I would [sooner|rather] [deal with|face|take on] {nuisance}.”"
    - "[As a stopgap|For now|In the meantime], {crew} have [tied|nailed|wired] {junk} to a [post|gate|tree] as a [landmark|marker|beacon], and [take turns|post someone|send a child] to [wave|stand|keep watch] {spot}."
    - "[It was|Things were|The muddle was] [worst|at a peak|most trying] during {occasion}, when [a party|a convoy|dozens] of {folk} [went astray|ended up in a farmyard|missed the start]. [On top of that|The same day|To crown it], {mishap}."
    - "[Some|A few|Certain] strays are [glad|pleased|thankful] of the [accident|detour|mistake]. {visitor} was [looking for|on the way to see|trying to visit] [an elderly|a sick|a long-lost] {relative}, [stumbled on|saw|discovered] {sight} and [stayed for|was given|ended up sharing] {food}."
    - "The [highways office|council|roads department] in {region} [says|replies|explains] that a new sign [must wait its turn|needs a survey|is on a list], [much like|rather like|as does] {fixture}."
    - "[The best|The surest|Sound] advice is to [ask|stop|hail] anyone [seen|you see|who is] {chore}, and to [allow time for|expect|be ready for] [a talk on|an explanation of|a digression about] {lore}."
family:
  suits: [member, place, organisation]
  headlines:
    - "[One family|Three generations|A dynasty] and {subject}"
    - "{subject} [runs in|is in|gets into] the [family|blood]"
  leads:
    - "There has been [a member|at least one member|some representative] of the same [family|household|clan] [involved with|helping|attached to] {subject} [since before the bypass|for generations|for longer than the files go back]."
    - "[Mealtimes|Holidays|Birthdays] in one {town} [household|family|home] are [arranged|planned|fitted] [round|to suit] {subject}, and [always have been|nobody thinks it odd|in-laws are warned]."
  passages:
    - "The [founder of the line|first of them|one who started it], {trade}, [used to arrive|came|would turn up] in {vehicle} and [thought nothing of|was happiest|never tired of] {chore} {weather}."
    - "“I was [parked|left|put down] {spot} in [a pram|a basket|a carrycot], with {junk} to play with,” {says} {local}. “I [knew|could tell you|had picked up] {lore} before I could [read|tie my shoes|ride a bicycle].”"
    - "{keepsake} [passes|is handed|goes] to each in turn, [along with|together with|as does] a [recipe for|weakness for|way of making] {food} and [a grudge against|a horror of|strong views on] {nuisance}."
    - "[One|A rebellious|A certain] {relative} [broke away|escaped|renounced it all] {when} and [took up golf|moved to {neighbour}|tried a quiet life], but was back [within|after|inside] {span}, looking {mood}."
    - "[Family|Household] [history|lore|legend] is [dated|reckoned|measured] from the year {mishap}. [Weddings|Christenings|Operations] have been [moved|postponed|hurried] to [avoid|miss|clear] {occasion}."
    - "{visitor} [married into|lodged with|grew up next to] them. “[You cannot|Nobody can|I could never] [sit down|open a cupboard|have a bath] in that house without [moving|finding|shifting] {kit}.”"
    - "The [latest|smallest|newest] [addition|descendant|arrival] was [shown|introduced to|held up to] {sight} at [a week old|the first opportunity|once], and [slept|howled|sneezed]. {crew} [take|regard|count] this as [promising|a good sign|consent]."
first_aid:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [rehearses|practises|drills] for [the worst|an emergency|trouble]"
    - "[Bandages|Whistles|Pretend victims] [everywhere|galore] {at} {subject}"
  leads:
    - "[Sirens|Groans|Shouts|Whistle blasts] heard {when} from the [direction|vicinity|neighbourhood] of {subject} [belonged to|were part of|came from] [a drill|an exercise|a rehearsal], [neighbours|residents|worried callers] have been [told|assured|promised]."
    - "{subject} [set aside|devoted|gave over] {span} to [brushing up|testing|polishing|rewriting] its [emergency plan|first aid|rescue routine], [coached|watched|marked] by {trade}."
  passages:
    - "The [script|scenario|invented disaster] had {vehicle} [colliding with|reversing into|toppling against] {fixture} {weather}, with [sprains|fainting fits|nosebleeds|grazed knees] [all round|by the dozen|to taste]."
    - "[Victims|Sufferers|The wounded] were [played|acted|impersonated] by {folk}, [daubed|smeared|decorated] with [ketchup|beetroot|lipstick|poster paint] and [briefed|coached|encouraged] to [moan|wander off|be awkward]."
    - "A [splint|stretcher|sling] was [rigged|fashioned|conjured] from {junk}. The [assessor|instructor|examiner], [looking|evidently|somewhat] {mood}, [allowed|passed|photographed] it."
    - "“[Finding|Locating|Opening] the [box|bandages|stretcher] took [longest|far too long|an age],” {says} {local}. “[Someone|A well-meaning soul|My own {relative}] had [filled|packed|stuffed] the [cupboard|locker|case] with {food}.”"
    - "[One|A genuine|An unscripted] [injury|complaint|twinge] [occurred|was logged|needed treating], when a [helper|marshal|bystander] [tripped on|sat on|walked into] some {kit} and was [praised|congratulated|admired] for [realism|good acting|entering into it]."
    - "{visitor} [lay|sprawled|languished] [forgotten|overlooked|unrescued] behind {venue} for [ages|an hour|most of it]. “[Quite|Very|Really rather] [restful|peaceful|pleasant], [apart from|but for|except for] the [ants|nettles|damp].”"
    - "[Lessons|Conclusions|Recommendations] [include|run to|amount to] a [louder|second|working] [bell|hooter|radio] and a [muster|meeting|rallying] point that is not [underwater|locked|in a hedge|uphill]."
photo_contest:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [picks|crowns|names] its [best snapshot|photographer of the year]"
    - "[Through the lens|In focus|Snapped]: {subject}"
  leads:
    - "A [blurred|lopsided|lucky|moody] [shot|picture|study] taken {weather} has [won|topped|carried off] the [camera|photography|snapshot] competition [run|organised|held] by {subject}."
    - "[Entries|Prints|Submissions] for a [contest|prize|calendar] [portraying|capturing|celebrating] {subject} [covered|papered|overflowed] the [walls|tables|stage] of {venue} {when}."
  passages:
    - "The [winner|victor|champion], {trade}, had [waited|crouched|lurked] for {span} [hoping for|to catch|in pursuit of] the right [light|cloud|shadow], and [then|finally|in the end] [pressed|jogged|hit] the [shutter|button] [by accident|while sneezing|with an elbow]."
    - "[Nearly half|Dozens|Far too many] of the [entrants|competitors|hopefuls] [chose|aimed at|went for] {sight}. The [judge|adjudicator|panel] [begged for|longed for|would welcome] [a moratorium|a rest|other ideas]."
    - "[Second|Third|The junior] [place|prize] went to a [close-up|portrait|silhouette] of {junk}, [titled|captioned|labelled] with [a line of verse|one word|a question mark] and [widely|hotly|much] [discussed|misunderstood|resented]."
    - "“They [show|reveal|notice] [corners|angles|details] I [never|seldom|no longer] [look at|see|think about],” {says} {local}. “[Also|Unfortunately|Less welcome], [every|each] [crack|stain|cobweb] and [wrinkle|bald patch|double chin].”"
    - "[One|A striking|An ambitious] [image|entry|panorama] was [disqualified|withdrawn|barred] after {vehicle} [proved|was found|turned out] to have been [erased from|pasted into|moved across] the [foreground|middle distance|corner]."
    - "{visitor} [voted for|liked best|would have picked] [a candid|an unposed|a grainy] one of {crew} [sharing|eating|squabbling over] {food}. “They [look|seem|are] so {mood}. That is the [place|spirit|whole thing] [exactly|to a tee|in a nutshell].”"
    - "The [display|show|selection] [tours|travels|moves on] to {neighbour} [next|shortly|in due course], and [afterwards|then|later] [becomes|will be sold as|turns into] [postcards|jigsaws|place mats|fridge magnets]."
emblem:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [unveils|adopts|tries out] a new [badge|emblem|look]"
    - "[Mixed reviews|Raised eyebrows|A cautious welcome] for the [logo|crest] of {subject}"
  leads:
    - "{subject} has [retired|dropped|pensioned off] its [old|faded|hand-drawn] [badge|emblem|letterhead] in favour of [something|a design|a symbol] that [some|critics|unkind observers] [say|think|insist] [resembles|looks like|could be] {junk}."
    - "After {span} of [sketches|committees|consultation|second thoughts], a [fresh|bolder|simplified] [crest|logo|device] for {subject} was [revealed|uncovered|shown] at {venue}."
  passages:
    - "It is [meant|intended|supposed] to [suggest|evoke|represent] {sight}, in [teal|mustard|plum|slate grey] on [cream|white|navy|buff]. The [designer|artist|creator], [normally|by day|otherwise] {trade}, [charged nothing|worked overnight|used a potato]."
    - "The [previous|outgoing|former] one was [doodled|traced|dashed off] by somebody's {relative} on a [napkin|beer mat|bus ticket], and [reproduced|printed|photocopied] [badly|as a smudge|ever more faintly] [thereafter|ever since|for decades]."
    - "“[Nobody|No one|Not a soul] [cared about|noticed|loved] it until we [touched|changed|threatened] it,” {says} {local}. “[Now|Suddenly|Overnight] it is [sacred|heritage|a masterpiece], and I am [a vandal|the enemy|being glared at].”"
    - "[Rejected|Unsuccessful|Discarded] [drafts|ideas|versions] [featured|involved|showed] [crossed|heraldic|dancing] {kit}, a [Latin|rhyming|stern] motto about {nuisance} and [a lion|a griffin|an otter] [eating|guarding|holding] {food}."
    - "The [stencil|transfer|sticker] has been [applied|added|fixed] to {vehicle}, [unfortunately|regrettably|at first] [backwards|askew|upside down], the work having been done {weather}."
    - "{visitor} [is|remains|claims to be] {mood}. “[Give|Allow|Leave] it [a year|a decade|time] and they will [defend|weep over|march for] this one [too|as well|in its turn].”"
    - "[Stocks|Supplies|Boxes] of the old [notepaper|envelopes|mugs] will be [used up|exhausted|worked through] first, which [at present rates|by one estimate|realistically] [means|could take|implies] [a generation|many years|for ever]."
elders:
  suits: [member, place, organisation]
  headlines:
    - "[Care home residents|Pensioners|Older neighbours] [enjoy|get|are given] [a treat|an outing] with {subject}"
    - "{subject} [brings back|stirs|jogs] [memories|old times]"
  leads:
    - "[Residents|A party|Several ladies] from a [care|retirement|rest] home in {neighbour} were [driven|brought|ferried] to {subject} in {vehicle} {when}, [wrapped|tucked|bundled] in [rugs|shawls|blankets]."
    - "{crew} from {subject} [called|dropped in|spent an afternoon] at the [day centre|lunch club|almshouses] {when} with [a suitcase|a hamper|a trolley] of things to [handle|sniff|pass round|talk about]."
  passages:
    - "A [gentleman|widower|former miner] who [seldom speaks|rarely joins in|had dozed all morning] [picked up|was handed|caught sight of] some {kit} and [talked|reminisced|held the room] [until teatime|for an hour|without a pause]."
    - "[Another|One|The eldest] guest, [once|formerly|in her day] {trade}, [corrected|contradicted|put right] the [speaker|guide|hosts] on [several|two|most] [points|dates|names], and [was|proved|turned out to be] right."
    - "“We [came|set out|thought we were there] to [entertain|inform|cheer up] them,” {says} {local}. “I [filled|used up|ran out of] [a notebook|paper|tape], and [went home|finished|left] {mood}.”"
    - "[Courting|Truancy|Wartime mischief] [featured|figured|came up] [largely|often|more than expected]. [Much|Most|A surprising share] of it [took place|happened|was conducted] behind {venue}, [generally|usually|it seems] {weather}."
    - "Tea [consisted of|meant|ran to] {food}, [judged|pronounced|declared] [inferior to|nearly as good as|no match for] what somebody's {relative} used to [make|bake|serve]."
    - "{visitor} [pushed|steered|took charge of] a wheelchair. “She has [sung|hummed|chattered] [ever since|all week|every morning], and [wants|demands|keeps asking] to know when we are [going again|next due|off].”"
    - "The [matron|manager|organiser] [hopes|would like|has asked] to make it [monthly|a habit|regular], and has [confiscated|returned|found] {junk} that [came home|went back|travelled] under a [rug|cardigan|cushion]."
neighbours:
  suits: [member, place, organisation]
  headlines:
    - "[Living|Life|Growing up] next door to {subject}"
    - "What the neighbours [know about|hear of|make of] {subject}"
  leads:
    - "The [estate agent|previous owner|surveyor] [forgot|omitted|neglected] to [mention|bring up|warn them about] {subject}, but the [couple|family|tenants] who moved in {when} [found out|were enlightened|caught on] [by breakfast|within a day|soon enough]."
    - "[Nobody|No historian|No official] [knows|observes|follows] {subject} [better|more closely|more keenly] than the [woman|pensioner|household] whose [kitchen|landing|bedroom] window [overlooks|faces|commands] the comings and goings."
  passages:
    - "[She|The lady of the house|Our informant] can [tell|set|guess] the [time|season|day of the week] by the [noises|voices|clatter], and [knows|senses|can hear] that {occasion} is [near|coming|close] when {vehicle} [blocks|appears in|parks across] the [drive|lane|entry]."
    - "[Over the years|So far|At various times] she has [lent|supplied|been asked for] [hot water|an extension lead|a bucket], [plasters|string|a telephone] and, [memorably|once|at midnight], {junk}, which [never came back|returned bent|is still over there]."
    - "[Parcels|Deliveries|Lost children] are [left with|steered to|deposited on] her as a matter of [course|routine|custom]. Her [hall|porch|spare room] [held|housed|was full of] {kit} for {span}."
    - "“She is our [early warning system|night watch|unpaid sentry],” {says} {local}. “She [rang|fetched|woke] me {weather} [once|one night|last year] because something [looked|sounded|smelt] [wrong|odd|different], and [it was|so it proved|she was right].”"
    - "[In return|By way of rent|As thanks] she [receives|gets|is brought] {food} and has her [gutters|hedge|path] [seen to|done|cleared] by {crew}, [unasked|each autumn|after a fashion]."
    - "Her {relative}, {trade}, [urges|wants|keeps telling] her to [move|retire|go] somewhere [quieter|duller|with a lift]. She [listens|nods|hears this out], looking {mood}, and [goes back to|returns to|adjusts] the [curtain|window|binoculars]."
    - "{visitor} [rented|had|stayed in] the house [before|earlier|one summer]. “I [complained|grumbled|moaned] [nonstop|throughout|daily], and now I [cannot sleep|feel lost|am bored stiff] [without it|in the silence|where I am].”"
agm:
  suits: [member, place]
  headlines:
    - "[Brisk|Lively|Thinly attended] [annual|yearly] meeting for friends of {subject}"
    - "[Minutes|Notes|Report] from the friends of {subject}"
  leads:
    - "The friends of {subject} [held|got through|convened] their [annual|yearly|overdue] meeting at {venue} {when}, [achieving|scraping|reaching] a quorum [only|eventually|at last] by [fetching|waking|co-opting] the [caretaker|barman|cleaner]."
    - "[Supporters|Well-wishers|Followers] of {subject} [turned out|assembled|trudged in] {weather} to [hear|receive|approve] [reports|the accounts|a review of the year] and [avoid|dodge|escape] being [elected|nominated|given jobs]."
  passages:
    - "[Apologies|Regrets|Excuses] were [received|read out|noted] from {trade}, who was [stuck|delayed|trapped] behind {vehicle}. The [last|previous|old] minutes were [agreed|signed|adopted] after [one|a spelling|a hotly argued] [correction|change|deletion]."
    - "The treasurer [reported|announced|disclosed] a [small|slender|wafer-thin] [surplus|balance|profit], [due|owing|thanks] [mainly|wholly|in part] to [sales|a raffle|the popularity] of {food}, and [declined|was unable|promised later] to [explain|account for|justify] the purchase of {junk}."
    - "Under [matters arising|old business|correspondence], [members|those present|the room] [revisited|returned to|spent an hour on] {nuisance}. A [subcommittee|working group|volunteer] will [report|investigate|ponder] within {span}."
    - "{local} [summed up|reviewed|described] the year as [eventful|steady|character-forming]. “We are [still here|solvent|on speaking terms], which [is more than|beats what|exceeds what] my {relative} [predicted|expected|bet on].”"
    - "A [motion|proposal|resolution] to [buy|hire|borrow] [extra|better|matching] {kit} was [carried|deferred|lost] on [a show of hands|the chair's casting vote|the second attempt], the [mover|proposer|seconder] [looking|appearing|remaining] {mood}."
    - "{visitor} [asked|enquired|rose to ask] from the [floor|back|doorway] whether more [might|could|should] be done for {folk}, and was [promptly|instantly|unanimously] [put in charge|made secretary|handed the file]."
    - "[Business|Proceedings|The meeting] [closed|ended|broke up] [early|at dusk|abruptly], the [room|hall|floor] being [wanted|needed|booked] for [badminton|line dancing|dog training|yoga]."
traveller:
  suits: [member, place, organisation]
  headlines:
    - "[Long-distance|Round-the-world|Wandering] [cyclist|walker|pilgrim] [stops|lingers|washes up] {at} {subject}"
    - "A postcard from [afar|the road|overseas] for {subject}"
  leads:
    - "A [cyclist|hiker|young woman] [crossing|working her way across|tramping] the [continent|country|length of {region}] [meant|planned|intended] to [pause|rest|refill a bottle] {at} {subject}, and [stayed for|remained for|was still there after] {span}."
    - "{subject} [earns|gets|fills] [a chapter|several pages|the happiest passage] in a [travel diary|memoir|journal] by {trade} who [passed|came|limped] through {town} {when}."
  passages:
    - "She [appeared|rolled in|knocked] {weather} with [a buckled wheel|a split boot|no money] and [no|hardly any|little] [idea|notion|sense] where she was. {crew} [dried her out|took her in|found her a corner] and [produced|fed her|heated up] {food}."
    - "She [slept|camped|bedded down] in {venue} and [paid|earned|worked] her [way|keep|board] by {chore}, at which she [showed|had|displayed] [real|no|alarming] [promise|talent|zeal]."
    - "“She had [seen|crossed|been through] [deserts|glaciers|jungles], and what [thrilled|amazed|floored] her was {sight},” {says} {local}. “It [left|has left|found] me [feeling|quite|rather] {mood}.”"
    - "Her [luggage|load|pack] [included|contained|ran to] {junk}, [carried|lugged|brought] [from home|over two frontiers|all the way] for [sentimental|unstated|medicinal] reasons and [left|donated|bequeathed] as a [souvenir|pledge|thank-you]."
    - "She [thought|found|considered] the [natives|locals|inhabitants] [kind|shy|droll], [obsessed with|eloquent on|oddly proud of] {nuisance}, and [incapable of|hopeless at|averse to] [giving directions|short goodbyes|accepting payment]."
    - "{visitor} [gave|offered|organised] her a lift to the [border|ferry|main road] in {vehicle}. “My {relative} [cried|waved a tablecloth|packed sandwiches]. We [follow|track|plot] her on [a map|the globe|an atlas] [now|with pins|every evening].”"
    - "[Cards|Messages|Parcels] [still|now and then|occasionally] [arrive|come|turn up], [bearing|with|under] [improbable|gaudy|enormous] stamps and [asking|enquiring|fretting] about {fixture}."
machine:
  suits: [member, place, organisation]
  headlines:
    - "[Inventor|Tinkerer|Local genius] [builds|devises|offers] a [gadget|contraption] for {subject}"
    - "{subject} [tests|puts up with|meets] [a robot|a labour-saving machine]"
  leads:
    - "A [machine|contrivance|prototype] for {chore} had its [first|maiden|public] [trial|outing|run] {at} {subject} {when}, [before|watched by|in front of] a [sceptical|small|nervous] [crowd|audience|gathering]."
    - "{trade} with [a lathe|a large shed|too much spare time] [believes|claims|is convinced] that he can [save|spare|rescue] {subject} [hours|days|a world] of [drudgery|toil|backache]."
  passages:
    - "The [device|apparatus|thing] [combines|marries|unites] {junk} with [the motor|the gearbox|parts] of {vehicle}, and took {span} to [perfect|assemble|weld|get out of the shed]."
    - "It [ran|performed|behaved] [sweetly|faultlessly|well enough] [indoors|in {venue}|on the bench]. [Outside|In the field|On the day], {weather}, it [veered|bolted|crept] [towards|at|in the direction of] {fixture} and had to be [sat on|lassoed|unplugged]."
    - "“It [does|manages|finishes] in [an hour|a morning|a day] what [takes|would take|used to take] us [ten minutes|half that|no longer],” {says} {local}. “[But|Still|On the other hand], it is [wonderful|a joy|marvellous] to [watch|hear|stand well back from].”"
    - "The [inventor|builder|designer] is {mood}. He [blames|suspects|faults] [a washer|the humidity|his {relative}], and [points out|notes|reminds doubters] that [the aeroplane|the bicycle|the zip] was [laughed at|mocked|doubted] [too|as well|once]."
    - "[An earlier|His previous|A former] [brainchild|creation|effort], [aimed at|directed against|meant to end] {nuisance}, now [serves|works|does duty] as [a hat stand|a bird table|a warmer for {food}]."
    - "{crew} [are|seem|profess to be] [in no hurry|unwilling|reluctant] to be [replaced|automated|made obsolete]. The [job|task|work] is [where|when|how] they [catch up on|exchange|hear] the [gossip|news|scandal]."
    - "{visitor} has [offered|promised|threatened] to [invest|order one|film the next attempt]. “[Progress|Science|The future] has to [start|begin|go wrong] [somewhere|some time|in somebody's yard].”"
nest:
  suits: [member, place, organisation]
  headlines:
    - "[A robin|A wren|A wagtail] [halts|holds up|disrupts] work {at} {subject}"
    - "{subject} [makes way|tiptoes|waits] for [a nest|nesting birds|feathered squatters]"
  leads:
    - "A pair of [robins|wrens|blackbirds|wagtails] has [nested|set up house|built] in {junk} {at} {subject}, and [everyone|all concerned|the whole place] is [going about|creeping round|working] [on tiptoe|in whispers|by a detour]."
    - "[Repairs to|Work on|The overhaul of] {fixture} {at} {subject} [must|will|has to] [wait|stand idle|be shelved] for {span}, [because of|on account of|out of respect for] a [clutch|nestful|brood] of [speckled|blue|tiny] eggs."
  passages:
    - "The [discovery|find] was [made|reported|announced] by {trade}, who [reached in|lifted a lid|bent down] and was [scolded|dive-bombed|stared at] [furiously|at close range|without mercy]."
    - "[Building materials|The furnishings|Its walls] [include|incorporate|contain] [moss|horsehair|dead leaves], [threads|shreds|fluff] from the {kit} and [part|a strip|a corner] of [a raffle ticket|the rota|an unpaid bill]."
    - "“The law is [clear|plain|on their side], and [so am I|anyway I would not dare|I have no quarrel with it],” {says} {local}. “I [peep|look in|count beaks] [each morning|hourly|far too often] and [text|ring|update] my {relative}.”"
    - "The parents [commute|forage|shuttle] [tirelessly|from dawn|nonstop], even {weather}, and have [developed|acquired|shown] a [taste|liking|weakness] for [crumbs|scraps|morsels] of {food}."
    - "{vehicle} has been [parked|drawn up|left] as a [screen|windbreak|barrier], and a [rota|watch|patrol] [mounted|organised|set] against [magpies|cats|squirrels|small boys]."
    - "{folk} may [watch|follow events|view the family] on a [monitor|borrowed screen|laptop] in {venue}. {visitor} [has become|admits to being|is] [addicted|hooked|a regular]. “It [beats|is better than|has more plot than] [television|the cinema|any serial].”"
    - "[Fledging|Departure|The first flight] is [expected|due|forecast] [around|just before|close to] {occasion}. {crew} [dread|fear|privately hope for] a second [brood|family|sitting]."
mentor:
  suits: [person]
  headlines:
    - "[The teacher|The neighbour|The stranger] who [set|started|put] {subject} on the way"
    - "{subject} [remembers|thanks|pays tribute to] [a mentor|an early influence]"
  leads:
    - "[Ask|Invite|Press] {subject} to [name|pick|single out] [an influence|a hero|the person who mattered most] and the [answer|reply|choice] is {trade} who [lodged|lived|rented a room] [upstairs|next door|over the road]."
    - "{subject} [went back|returned|made a journey] {when} to [thank|find|look up] an [elderly|ancient|old] {relative} to whom [a great deal|nearly everything|much] is [owed|due|put down]."
  passages:
    - "They [first|originally|really] [met|talked|got on] {weather}, [sheltering|waiting|stuck] in {venue} with [nothing|little|no distraction] but {food} and {junk}."
    - "“I was [a sullen|a timid|an impossible] child, and [here was|this was|I had found] [someone|an adult|a grown-up] who [asked|wanted to know|cared] what I [thought|had noticed|made of things],” {says} {subject}. “I was {mood}.”"
    - "[Lessons|Instruction|Education], never [called|announced as|described as] [that|such], [took place|went on|happened] in {vehicle} and [covered|ranged over|took in] [birdsong|fractions|card games], [manners|swearing|politics] and {lore}."
    - "The [one|only|great] [rule|commandment|maxim] was to [finish what you start|tidy up after yourself|own up at once]. [Breaking|Forgetting|Flouting] it [once|one time|at twelve] [meant|earned|brought] {span} of [silence|cold politeness|washing jars]."
    - "{local} [sees|hears|detects] the [likeness|echo|inheritance] [daily|constantly|all the time]. “The same [sniff|raised eyebrow|pause] before [disagreeing|answering|saying no], and the same [patience|way|gentleness] with {folk}.”"
    - "[A parting|The last|One] [present|gift|loan], {keepsake}, [stands|sits|lives] {spot} and is [dusted|consulted|picked up] [before|ahead of|on the eve of] [hard|big|awkward] [decisions|days|conversations]."
    - "The debt is being [repaid|passed on|settled] [in kind|sideways|by instalments]: [a neighbour's child|a lodger|a godchild] now [turns up|calls|hangs about] [after school|at weekends|uninvited] to [help with|watch|get in the way of] {chore}."
quiz:
  suits: [person]
  headlines:
    - "{subject} [appears|shines|comes unstuck] on [a radio quiz|a game show]"
    - "[So near|Fingers on buzzers|A brush with fame] for {subject}"
  leads:
    - "[Listeners|Viewers|Early risers] {when} [heard|caught|will have noticed] {subject} [reach|battle into|scrape through to] the [final|last round|tie-break] of a [general knowledge|teatime|long-running] quiz."
    - "{subject} was [entered|put forward|signed up] for a [broadcast|regional|televised] quiz by [a mischievous|a proud|an interfering] {relative}, and [told|informed|warned] [only|just|barely] {span} [beforehand|ahead|before]."
  passages:
    - "[Revision|Cramming|Swotting] [was done|took place|went on] {spot}, with {crew} [firing|shouting|reading out] questions on [rivers|kings|flags|opera] and [forfeits|prizes|fines] paid in {food}."
    - "The [journey|trip|dash] to the studio was made {weather} in {vehicle}, [the train|a taxi|other transport] having [failed|been cancelled|gone without its passenger]."
    - "The [specialist|chosen|best] [subject|round|topic] was {chore}, [on which|where|and there] [nothing|not a point|only one answer] was [dropped|missed|fumbled]. The [host|presenter|question master] [sounded|seemed|was audibly] {mood}."
    - "“[Then|And then|Next] they [showed|described|asked about] {junk}, and [the word|its name|my whole vocabulary] [left me|vanished|went],” {says} {subject}. “I [own|have|possess] [one|two|several].”"
    - "[Victory|The title|First place] [went|fell|passed] to {trade} from {neighbour}, [said|reported|admitted] to be [charming|gracious|very nice], which [did not help|made it worse|was annoying]."
    - "{local} [followed|heard|suffered] it with [a crowd|friends|half the street] at {venue}. “We were [all|every one of us|the whole lot of us] [screaming|bellowing|mouthing] the answer. [Somebody|A man|One woman] [threw a shoe|had to go outside|bit a cushion].”"
    - "The [consolation|runner-up's|loser's] prize, [a dictionary|a paperweight|a set of coasters], has been [given|donated|handed on] to {folk} for {occasion}."
