# The themes of test worlds. ../themes.yaml explains the slots.
theft:
  suits: [member, place, organisation]
  headlines:
    - "[Missing|Vanished|Strayed] [relic|heirloom|treasure] [returns to|finds its way back to] {subject}"
    - "{subject} [solves|closes|clears up] a [small|long-running|domestic] mystery"
  leads:
    - "{keepsake} that [disappeared|went astray|was spirited away] from {subject} [ages ago|in a previous decade|one foggy autumn] has [resurfaced|reappeared|come to light] [at a flea market|in a pawnshop|on a bric-a-brac stall] in {neighbour}."
    - "[Whoever|The person who|The culprit who] [pinched|made off with|pocketed] {keepsake} from {subject} has [had an attack of conscience|repented|thought better of it], and [posted it back|left it in a carrier bag|restored it by night]."
  passages:
    - "Its [absence|loss|disappearance] was first [remarked on|felt|reported] during {occasion}, when [everybody|each person|the whole company] [supposed|presumed|trusted] that [another|somebody else|a colleague] had [put it away|taken it for cleaning|locked it up]."
    - "{crew} [hunted|rummaged|ransacked every corner] for [days|weeks|a whole season], [even|at one stage|in desperation] [prising up boards|poking about with canes|crawling with torches] {spot}. They [unearthed|recovered|netted] [only|nothing but|merely] some [mouldy|ancient|forgotten] {kit}."
    - "[Suspicion|Blame|Rumour] [fell|settled|alighted] [in turn|by stages|variously] on {folk}, [a magpie|a travelling salesman|a rival outfit] and the [confusion|uproar|muddle] of the [hour|night|week] in which {mishap}."
    - "It was {visitor} who [identified|knew|recognised] it. “There is [a chip|a scorch|a scratch] [underneath|on one side|at the back] that I would [know anywhere|swear to|pick out blindfold], because I [caused it|saw it happen|was blamed for it].”"
    - "“We [shall ask|are asking|intend to ask] no questions,” {local} [announced|promised|told us]. “[Frankly|Between ourselves|To be candid], I had [mourned it|written it off|said my goodbyes] and [moved on|bought a replica|stopped looking].”"
    - "The [constable|police station|desk sergeant] in {town}, [informed|notified|rung up] as a [courtesy|formality|matter of form], [could find no paperwork|was glad to hear it|has closed the case]."
    - "[Henceforth|From now on|In future] it will be [screwed|chained|wired] to {fixture}, where [anybody|whoever is|a person] {chore} can [keep an eye on it|see it|stand guard]."
exchange:
  suits: [member, place, organisation]
  headlines:
    - "[Overseas|Foreign|Far-flung] [guests|delegates|counterparts] [call on|compare notes with|are entertained by] {subject}"
    - "{subject} [strikes up|renews|cements] a friendship [abroad|across the sea]"
  leads:
    - "A [delegation|minibus party|deputation] from [overseas|across the border|a distant island] has been [staying with|lodging among|trailing after] {crew} of {subject}, to [see|judge|discover] how [things are managed|matters are arranged|they cope] in {region}."
    - "[Phrase books|Dictionaries|Hand signals] [got heavy use|were indispensable|did sterling service] {at} {subject} during [an exchange|a twinning|a return] visit that [grew out of|sprang from|originated in] [a misdirected email|a holiday chat|a pen friendship]."
  passages:
    - "The [travellers|guests|party] were [greeted|received|met] {spot} with [bunting|a mispronounced speech|an accordion], and [marched|whisked|conducted] [directly|at once|without unpacking] to [admire|inspect|photograph] {sight}."
    - "[Methods|Customs|Techniques] [differ|diverge|vary] [less|more|rather less] than [either side|anyone|the hosts] had [bargained for|foreseen|supposed]. [Abroad|Over there|At home, the guests said], {chore} is [left to teenagers|done by moonlight|thought a privilege]."
    - "“[Mention|Mime|Draw them a picture of] {nuisance} and they [groan|roll their eyes|clutch their heads] [exactly|just|precisely] as we do,” {local} [reported|marvelled|said]. “You [hardly|scarcely|barely] need [an interpreter|a common tongue|vocabulary] after that.”"
    - "An [attempt|effort|endeavour] to [convey|translate|put across] {lore} [broke down|foundered|dissolved] in [giggles|diagrams|mutual bafflement], and was [completed|rescued|concluded] with [cutlery|salt cellars|bread rolls] on a tablecloth."
    - "[Diplomacy|Goodwill|The alliance] [survived|withstood|outlived] an [incident|episode|interlude] in which {mishap}. The visitors [gallantly|courteously|kindly] [insisted|maintained|swore] that [the same happens to them|they had seen worse|it was traditional]."
    - "{visitor} [put up|housed|fed] two of them. “They [ate|devoured|praised] [everything|my dumplings|all I cooked], [mended my gate|walked my dog|sang on the stairs] and [wept|made speeches|hugged the cat] when they left.”"
    - "[Parting|Farewell|Leaving] gifts were [exchanged|swapped|bestowed]: [smoked cheese|plum brandy|an embroidered pennant] one way, {keepsake} the other. A [second|further|reciprocal] trip is [mooted|being costed|envisaged] around {occasion}."
thrift:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [tightens its belt|counts the pennies|trims its sails]"
    - "[Lean|Frugal|Careful] [times|months] [ahead for|in store for] {subject}"
  leads:
    - "[Dearer|Soaring|Steeper] [electricity|insurance|fuel] has [obliged|driven|prompted] {subject} to [comb through|scrutinise|query] every [outgoing|invoice|line of its budget], down to the {kit}."
    - "The [yearly|latest|audited] accounts of {subject} make [sober|bracing|uncomfortable] reading, and {crew} have been [canvassed|pestered|tapped] for [economies|savings|ways to spend less]."
  passages:
    - "The [heaviest|most stubborn|fastest growing] [item|expense|drain] is {fixture}, which [swallows|absorbs|eats up] whatever is [allotted to it|voted for it|thrown at it]. [Coping with|Keeping down|Making good after] {nuisance} [runs it close|comes next|is not far behind]."
    - "“There is no [crisis|panic|call for alarm], [provided|so long as|assuming] we [behave|are sensible|act now],” {local} [stressed|cautioned|explained]. “I have [become|turned into|ended up as] the [sort of person|kind of bore|ogre] who [switches off lights|reuses envelopes|counts the teabags].”"
    - "{chore}, [formerly|hitherto|until lately] [farmed out|entrusted|contracted] to a [man|business|family] in {neighbour}, will be [tackled|handled|attempted] [in house|by whoever is free|on a rota]."
    - "[Clubbing together|Pooling orders|Bargaining jointly] with others in {region} has [shaved|knocked|pared] [a little|a slice|something] off the [bill|outlay|tab] for {kit}, at the [cost|price|expense] of [storing|stacking|tripping over] them {spot}."
    - "A [proposal|motion|hint] that {occasion} be [scaled down|skipped|held in alternate years] was [howled down|withdrawn in haste|met with stony faces]. So was [one|another|a scheme] to [auction|pawn|part with] {keepsake}."
    - "An [unbudgeted|unforeseen|awkward] [charge|sum|debit] [arose|was incurred|cropped up] after {mishap}. It [appears|figures|is entered] under [sundries|miscellaneous|general wear]."
    - "{visitor} [doubts|questions|wonders] whether {folk} will [notice|mind|object]. “[Nobody|None of us|No sane person] [comes|bothers|turns up] for [luxury|the upholstery|frills]. [Leave|Spare|Just keep] us {sight} and we are [content|satisfied|happy enough].”"
painter:
  suits: [member, place, organisation]
  headlines:
    - "[An artist|A printmaker|A watercolourist] [settles in|sets up an easel|takes up residence] {at} {subject}"
    - "{subject} [sits for its portrait|goes on canvas|inspires a show]"
  leads:
    - "[Charcoal studies|Linocuts|Oil sketches] of {subject} [line|fill|brighten] the [walls|corridor|stairwell] of a [gallery|tearoom|former chapel] in {neighbour} [until further notice|for the season|all month]."
    - "For [twelve months|four seasons|a year], [an illustrator|a muralist|an etcher] has [haunted|frequented|been tolerated at the edges of] {subject}, [drawing|sketching|setting down] whatever {crew} [happened to be doing|got up to|were at]."
  passages:
    - "The [artist|maker|painter] [worked|perched|camped] {spot} on a [fishing stool|milk crate|shooting stick], [in mittens|under a golf umbrella|swathed in scarves], and was [soon|gradually|eventually] [ignored|taken for granted|handed jobs]."
    - "{sight} [recurs|crops up|is treated] [again and again|in every mood|obsessively], by turns [violet|ochre|silvery] and [sooty|rust red|bottle green]."
    - "The [largest|boldest|dearest] [canvas|panel|sheet] [depicts|portrays|catches] [figures|silhouettes|three backs] {chore}. Those [concerned|portrayed|who posed] [dispute|deny|contest] the [waistlines|likenesses|amount of leaning on things]."
    - "“I had [only ever|always|long] [seen|regarded|thought of] {fixture} as [a headache|a chore|something to apologise for],” {local} [confessed|reflected|mused]. “[Framed|On a wall|In paint], it [looks|seems|is] [almost noble|downright handsome|rather moving].”"
    - "A [comic|lighter|mischievous] [strip|sequence|series] [commemorates|reconstructs|immortalises] how {mishap}. It [sold|was snapped up|got its red dot] [first|within minutes|before the doors opened]."
    - "{visitor} [preferred|lingered over|coveted] a [tiny|postcard-sized|quiet] still life of {kit}. “I [know nothing about|am no judge of|seldom bother with] art, but [you can smell them|that is just how they are|I could pick those up].”"
    - "[Prints|Greetings cards|Tea towels] will be [sold|hawked|on offer] at {occasion}, with [a share|a tithe|half] of the [takings|proceeds|profit] [reserved|intended|destined] for {folk}."
heat:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [swelters|wilts|bakes] through [the dry spell|a scorching fortnight]"
    - "How {subject} is [coping with|weathering|enduring] the [heat|drought]"
  leads:
    - "[A fortnight|A month|An unbroken run] of [cloudless skies|fierce sunshine|sultry weather] over {region} has [upset|overturned|rearranged] the [routine|timetable|habits] of {subject}."
    - "The [thermometer|mercury|temperature] {spot} has [climbed|crept|shot] [higher|further] than anyone {at} {subject} can [recollect|vouch for|find written down]."
  passages:
    - "{crew} now [begin|clock on|muster] [at sunrise|with the larks|while it is still grey], so as to be [done with|clear of|finished] {chore} before the [glare|noon haze|worst of it] [sets in|descends|becomes unbearable]."
    - "{fixture} has [warped|blistered|cracked] [alarmingly|in places|a little], and [creaks|ticks|groans] as it cools [at dusk|each evening|after sundown]. {kit} left [outside|uncovered|in the open] are too hot to [touch|handle|pick up]."
    - "“We [spend|pass|waste] [all winter|ten months|most of the year] [praying|longing|pining] for this, and [look at us|now listen to us|then we moan],” {local} [sighed|grinned|remarked]. “I [dream|daydream|think fondly] of [sleet|puddles|a good grey drizzle].”"
    - "[One|A small|The sole] [mercy|consolation|compensation] is a [lull in|respite from|holiday from] {nuisance}. [Against that|On the debit side|Less happily], [wits|minds|brains] are [sluggish|addled|slow], which may be why {mishap}."
    - "[Jugs|Pails|Churns] of [barley water|cold tea|cordial] are [set out|left|replenished] for {folk}, and an [awning|old sail|army parachute] has been [rigged|slung|strung up] for shade."
    - "{visitor} [recommends|favours|swears by] [twilight|the last hour of daylight|dawn]. “You get {sight} [all to yourself|in a golden haze|with swifts overhead], and [a breath of air|some coolness|a breeze] off the {river}.”"
    - "[Forecasters|The almanac|Local sages] [predict|foresee|promise] [thunder|a break|a deluge], [naturally|inevitably|of course] [in time for|on the eve of|coinciding with] {occasion}."
online:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [goes viral|finds fame online|acquires a fan club]"
    - "[A shaky clip|One short video|A casual snapshot] [makes a star of|brings the world to] {subject}"
  leads:
    - "A [clip|video|snippet] of {crew} {chore} {at} {subject} has been [watched|shared|replayed] [all over the globe|on every continent|by multitudes], for reasons that [escape|baffle|elude] [them|its makers|everyone in it]."
    - "Until [lately|last month|the other week], the [website|web page|online presence] of {subject} [consisted of|amounted to|offered] [a map|a wrong telephone number|one blurred picture]. Then [a teenager|a nephew|a work experience pupil] was [given|lent|trusted with] the password."
  passages:
    - "The [footage|recording|film] was [shot|taken|captured] {spot} on [a cracked phone|somebody's tablet|a borrowed camera], with no [music|commentary|editing]. [Admirers|Commenters|Insomniacs] [call|find|pronounce] it [soothing|hypnotic|oddly comforting]."
    - "[A sequel|A follow-up|The second instalment], [explaining|on|devoted to] {lore}, did [better still|nearly as well|respectably]. [Top of the chart|Most popular of all|The runaway hit] is the one [in which|where] {mishap}."
    - "“[Strangers|People in other time zones|Total unknowns] [write|message us|send notes] [asking after|enquiring about|worrying about] {fixture},” {local} [said wonderingly|told us|revealed]. “My own [family|children|relations] [never have|could not care less|do not show such interest].”"
    - "[Unsolicited|Well-meant|Contradictory] [advice|guidance|wisdom] on {nuisance} [pours|floods|trickles] in [daily|hourly|from all quarters], [along with|together with|as do] [parcels|packets|consignments] of {kit}."
    - "{keepsake}, [glimpsed|visible|just in shot] [in a corner|behind someone's ear|on a ledge], has [gained|attracted|picked up] [a nickname|a following|a fan page] of its own."
    - "{visitor} [made the pilgrimage|came in person|sought the place out] after [seeing|bingeing|stumbling upon] the [clips|videos|series]. “{sight} is [even better|less orange|much bigger] [in real life|in the flesh|off screen].”"
    - "[Sponsors|Advertisers|Agents] have been [rebuffed|sent packing|ignored]. A live [broadcast|stream|relay] of {occasion} is [under discussion|being considered|possible], if the [signal|battery|connection] [permits|holds|is up to it]."
access:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [lowers|removes|tackles] [the barriers|its obstacles]"
    - "[Ramps|Handrails|Large print] and [fresh thinking|a rethink] {at} {subject}"
  leads:
    - "[Wheelchair users|People with poor sight|Parents with pushchairs] should [find life simpler|meet fewer obstacles|have an easier time] {at} {subject}, [owing to|as a result of|in the wake of] [a frank letter|a blunt review|an afternoon's audit]."
    - "{subject} [invited|commissioned|persuaded] a [panel|group|trio] of disabled [residents|testers|campaigners] from {neighbour} to [find fault|do their worst|list its shortcomings], and [got|received|was handed] [several pages|an earful|plenty to do]."
  passages:
    - "The [inspection|tour|trial] [stalled|halted|came to grief] [almost immediately|within yards|at the outset], {spot}, where [a kerb|a lip of concrete|loose gravel] had gone [unremarked|unnoticed|unchallenged] for [a generation|donkey's years|as long as anyone knew]."
    - "“It was [humbling|chastening|an education],” {local} [conceded|acknowledged|recalled]. “We [prided ourselves on|boasted of|believed in] our [friendliness|hospitality|open door], and [half the district|some people|a lot of folk] could not [reach it|get near us|get in].”"
    - "Most [remedies|cures|improvements] were [cheap|inexpensive|trifling]: [a bench|a grab rail|brighter bulbs], [yellow edging|a lower latch|plainer lettering] and [moving|shifting|rehousing] the {kit}. [Altering|Adapting|Modifying] {fixture} will [cost real money|take longer|need an architect]."
    - "{crew} have [practised|rehearsed|been coached in] [describing|narrating|putting into words] {sight} for those who cannot see it, and [signing|miming|writing out] {lore} for those who cannot hear."
    - "{keepsake} may now be [handled|touched|picked up], after [a lifetime|years|an age] [on a high shelf|behind a rope|out of reach]."
    - "{visitor} was one of the [testers|critics|inspectors]. “I do not [want|require|ask for] [a medal|pity|special treatment]. I want a [turn at|share in|go at] {chore}, [same as|like|along with] [anybody|the next person|the other {folk}].”"
    - "The [real|proper|stiffest] [test|trial|examination] will be {occasion}, when a [quiet hour|reserved area|shuttle] is to be [tried|introduced|piloted] [as well|besides|too]."
night:
  suits: [member, place]
  headlines:
    - "{subject} [after dark|by lantern light|at dead of night]"
    - "[Ghost stories|Strange noises|Things that go bump] {at} {subject}"
  leads:
    - "[Every|Any] [self-respecting|proper|decent] corner of {region} has its [ghost|spectre|apparition], and {subject} is [no exception|not to be outdone|said to have two]."
    - "[Sceptics|Thrill seekers|Amateur ghost hunters] [sat up|kept vigil|shivered] until [cockcrow|daybreak|the milk came] {at} {subject}, [hoping|waiting|half wanting] to [hear|meet|photograph] something [uncanny|inexplicable|from beyond]."
  passages:
    - "[Tradition|Hearsay|The legend] [speaks of|tells of|alleges] a [grey|stooping|whistling] [figure|shape|presence] {spot}, [doomed|condemned|fated] to go on {chore} [for eternity|till doomsday|until somebody says thank you]."
    - "[Believers|The credulous|Devotees] [cite|point to|make much of] {keepsake}, which is [reputed|rumoured|supposed] to [shift|turn round|grow cold] [by itself|unaided|overnight] on the eve of {occasion}."
    - "“I have been [here|about|on the spot] at [all hours|every hour of the clock|ungodly hours] and met nothing [worse|more sinister|spookier] than {nuisance},” {local} [scoffed|declared|insisted]. “[Mind you|All the same|Even so], I [whistle|carry a big torch|do not dawdle].”"
    - "The watchers [brought|were armed with|had] [thermometers|tape recorders|dowsing rods] and [cocoa|sleeping bags|a fruit loaf]. A [moan|rattle|tapping] [towards dawn|about midnight|in the stillest hour] was [traced|attributed|tracked] to {fixture}."
    - "{crew} [find|have found] the [phantom|spirit|haunting] [convenient|handy|a useful scapegoat]. It [got|took|was given] the blame when {mishap}, and [whenever|each time] {kit} [go missing|are left out|wander]."
    - "{visitor} [remains|is still|went home] [undecided|in two minds|unconvinced]. “But {sight} [under the moon|by starlight|in that hush] [was worth|repaid|made up for] the [chilblains|stiff neck|lost sleep].”"
    - "[Torchlit|Candlelit|Twilight] [rambles|gatherings|storytellings] for {folk} may [follow|be arranged|become regular], [nerves|demand|insurers] permitting."
wedding:
  suits: [member, place, organisation]
  headlines:
    - "[Romance|Confetti|A love match] {at} {subject}"
    - "[Couple|Newlyweds|Bride and groom] [owe it all to|return to|say thank you to] {subject}"
  leads:
    - "Two people who [met|first quarrelled|got acquainted] while {chore} {at} {subject} [were married|tied the knot|exchanged rings] in {neighbour} [the other day|last weekend|before a packed congregation]."
    - "{subject} has [never advertised itself|no reputation|not set up] as a [matchmaker|marriage bureau|dating agency], [yet|but] it has just [notched up|chalked up|produced] [another|its latest|one more] [wedding|engagement|happy couple]."
  passages:
    - "[Neither|Neither party|Neither of the pair] was [smitten|impressed|bowled over] at first. She [thought|considered|judged] him [bossy|scruffy|a know-all], and he [resented|disliked|bristled at] being [lectured on|corrected about|quizzed on] {lore}."
    - "The [thaw|turning point|change] [came|arrived|is said to have come] [after|when] {mishap}, and they were [left|detailed|the only ones around] to [sort it out|face the music|clear up]."
    - "He [proposed|popped the question|went down on one knee] {spot} during {occasion}, having [hidden|stowed|concealed] the ring among the {kit} and [briefly|for a time|very nearly] [lost it|forgotten where|mislaid it]."
    - "“We [all knew|had guessed|could see it] [months|ages|a full year] before they did,” {local} [chuckled|claimed|confided]. “Nobody [needs|takes|requires] that long to [check|look at|discuss] {fixture}.”"
    - "{crew} [formed|provided|mounted] a guard of honour, and the cake was [modelled on|iced to resemble|a fair likeness of] {sight}. {keepsake} [served as|did duty as|counted as] the something [old|borrowed]."
    - "The best man's [speech|toast|oration] [likened|compared] [marriage|matrimony|wedlock] to the [struggle with|campaign against|war on] {nuisance}. {visitor} [thought|called|found] it [apt|overlong|surprisingly tender]."
    - "The honeymoon has been [kept short|deferred|fitted into a weekend], as [both|the pair|the two of them] are [down|booked|expected] to [help|look after|supervise] {folk} [shortly|the week after|on their return]."
inventory:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [turns out its cupboards|has a spring clean|holds a jumble sale]"
    - "[Oddments|Bargains|Clutter] [galore|by the barrowload] {at} {subject}"
  leads:
    - "A [locked|jammed|painted-over] [door|hatch|trunk] {at} {subject} has been [forced|opened|broached] for the first time in [recent memory|a generation|anyone's experience], [revealing|disclosing|exposing] a [hoard|mountain|glacier] of {kit}."
    - "[Nothing|Hardly a thing|Not a scrap] has ever been [discarded|thrown away|got rid of] {at} {subject}, [a policy|a habit|an approach] that has [run out of room|reached its limit|now been reversed]."
  passages:
    - "The [contents|spoils|accumulations] were [hauled|lugged|ferried] into daylight and [ranged|laid|heaped] {spot} in three [piles|rows|categories]: keep, sell and [unidentified|ask somebody|burn]."
    - "[Progress|Headway|The pace] was [glacial|fitful|leisurely], since {crew} [would|kept wanting to|had to] stop and [reminisce|try things on|read everything]. A [dog-eared|mildewed|typewritten] [pamphlet|manual|leaflet] on {lore} [cost|consumed|accounted for] a whole [morning|tea break|hour]."
    - "“[Every|Each] [object|article|bit of rubbish] has [a defender|its champion|somebody who loves it],” {local} [lamented|complained|observed]. “I [put|drop|sling] it in the skip, and [by evening|next day|when I turn round] it is back [on the shelf|indoors|where it was].”"
    - "Among the [curiosities|oddities|survivals] were {keepsake}, [a patent|a home-made|a fearsome] [device|contraption|apparatus] for use against {nuisance}, and [spare parts|fittings|brackets] for [a forerunner|an ancestor|some earlier version] of {fixture}."
    - "[Physical|Material|Damning] [evidence|traces|remains] also [emerged|surfaced|came out] of the [affair|business|fiasco] in which {mishap}, [long denied|hushed up|played down] by those [responsible|involved|in charge]."
    - "{visitor} [left|staggered off|drove away] with [a bootful|an armful|a trolley load]. “I have no [use|space|earthly need] for any of it, but [at that price|it wanted a home|I am weak].”"
    - "The [space|room|floor] [gained|freed|reclaimed] is [meant|intended|wanted] for {folk}. [Cynics|Pessimists|Realists] [give|allow] it until {occasion} to [fill|silt|clog] up again."
diary:
  suits: [person]
  headlines:
    - "[My week|Seven days|From the diary], by {subject}"
    - "{subject} keeps [a diary|a journal|notes] for us"
  leads:
    - "We [asked|begged|persuaded] {subject} to [jot down|log|chronicle] [an ordinary|a typical|an unremarkable] week, and [received|were sent|got back] the following [on the backs of envelopes|in green ink|by return of post]."
    - "[Each|Every] [issue|fortnight|month], [a reader|somebody|one inhabitant] of {region} [lends|opens|surrenders] a diary to us. [This time|Now|Today] it is the turn of {subject}."
  passages:
    - "“[Woke|Up|Surfaced] [before the alarm|late|to a gurgling radiator] and [breakfasted|drank coffee|ate toast] {spot}. [Resolved|Vowed|Made up my mind] to be [calmer|more philosophical|less shrill] about {nuisance}, and [lasted|held out|kept it up] until [mid-morning|the post came|the corner of the street].”"
    - "“[To|Over to|By bus to] {neighbour} for {kit}. The [shop|stall|supplier] had [every size but mine|shut for stocktaking|become a nail bar], so I [bought|came home with|consoled myself with] {keepsake} instead.”"
    - "“[An hour|A blissful stretch|Most of the evening] {chore}. I am [not improving|no quicker|still a bungler], but it [empties|rinses|settles] the [mind|head|brain] like nothing else.”"
    - "“[A black|A trying|A farcical] day: {mishap}. {crew} were [sympathetic|helpless with laughter|full of theories], and I [retired|went to bed|withdrew] early with [a thriller|a hot-water bottle|toasted cheese].”"
    - "“{local} [rang|dropped round|cornered me] about {occasion}. I had [rehearsed|prepared|polished] a [refusal|firm no|list of excuses], and [heard myself agreeing|am now in charge of it|said yes at once].”"
    - "“[Tried|Attempted|Undertook] to [teach|show|explain to] some {folk} {lore}. They were [quicker than I was|polite|merciless], and one [asked if I was famous|corrected my spelling|gave me a toffee].”"
    - "“[Ought|Meant|Intended] to [get on with|tackle|face] {fixture}. [Went|Slipped out|Wandered off] to [look at|enjoy|catch] {sight} instead, and [regret nothing|call that a good week|slept like a log].”"
rescue:
  suits: [person]
  headlines:
    - "{subject} [saves the day|comes to the rescue|keeps a cool head]"
    - "[Stranded|Grateful|Relieved] [traveller|motorist|stranger] [traces|thanks|seeks out] {subject}"
  leads:
    - "The [passer-by|good Samaritan|unknown helper] who [stopped|pulled over|turned back] for a [stranded|marooned|broken-down] [family|coach party|pensioner] outside {neighbour} has been [named|unmasked|identified] as {subject}."
    - "A [lost|mislaid|dropped] [wallet|satchel|violin] is back with its owner, [thanks to|through|owing to] some [dogged|patient|inspired] [detective work|sleuthing|telephoning] by {subject}."
  passages:
    - "{subject} had been [on the way home from|heading for|dawdling back after] {occasion}, [laden|burdened|loaded] with {kit}, and [might easily|could well|had every excuse to] have [hurried on|looked away|kept going]."
    - "“I was [at my wits' end|close to tears|in a fine state],” [recalled|wrote|explained] {visitor}. “Then this [calm|unhurried|cheerful] [voice|person|individual] [took charge|asked what the matter was|appeared], and [chatted|talked|rambled on] about {chore} until I had [stopped shaking|calmed down|got my breath].”"
    - "No name was [left|given|volunteered]. The only [clue|lead|distinguishing mark] was {keepsake}, which {crew} [recognised|knew|placed] [instantly|at once|without hesitation] from a [notice|card|plea] in the [newsagent's window|parish magazine|bus shelter]."
    - "[Run to earth|Tracked down|Discovered] {spot}, {subject} [made light of it|was dismissive|looked hunted]. “[Anybody|Any fool|Whoever came next] would have done [likewise|as much|the same]. It [made a change from|took my mind off|was a rest from] {nuisance}.”"
    - "{local} is not [astonished|startled|a bit surprised]. “It was [just the same|no different|the same story] when {mishap}. The rest of us [flapped|gaped|ran in circles], and [one person|guess who|you know who] [fetched a bucket|got on with it|found the switch].”"
    - "A reward was [refused|waved away|returned by post], though [a pot of marmalade|a bag of walnuts|a geranium] [proved acceptable|was allowed|got through]. [Anyone|Those|People] wishing to do more [might|could|are told to] [learn|find out|teach a child] {lore}."
    - "The two have [since|now|lately] [met again|become friends|exchanged cards], and [plan|intend|mean] an [excursion|expedition|outing] to [see|take in|admire] {sight}."
letters:
  suits: [person]
  headlines:
    - "{subject} [writes again|takes up the pen|has a bone to pick]"
    - "Our [most faithful|tireless|favourite] correspondent, {subject}"
  leads:
    - "[Scarcely|Hardly|Barely] [a week|a fortnight|an edition] [passes|goes by] without [a letter|a postcard|a closely typed page] from {subject}, [usually|generally|as a rule] on the [topic|theme|scandal] of {nuisance}."
    - "The [collected|assembled|selected] letters of {subject} to the [press|newspapers|editors] of {region} have been [stapled|bound|gathered] into [a pamphlet|a slim volume|a keepsake edition] by {crew}."
  passages:
    - "They are [composed|drafted|hammered out] {spot}, [left overnight|slept on|put in a drawer] to cool, and [shorn|stripped|relieved] of their [adjectives|ruder passages|exclamation marks] [before posting|next morning|by a friend]."
    - "The [first|earliest|opening salvo] [concerned|protested at|deplored] the [shortage|quality|rising price] of {kit}. [Later|Subsequent|More recent] [campaigns|crusades|broadsides] have [championed|defended|stood up for] {folk} and the [dying art|neglected pleasure|honest craft] of {chore}."
    - "“I am not [a crank|an angry person|a grumbler] by [nature|temperament|inclination],” {subject} [maintains|protests|insists]. “I [merely|simply|just] [feel|believe|hold] that [officials|those in authority|grown adults] ought to know {lore}.”"
    - "[Not all|Only some|Fewer than half] are complaints. A [lyrical|tender|much quoted] [paragraph|note|piece] on {sight} was [read aloud|recited|set to music] at {occasion}."
    - "One [retraction|apology|climbdown] has been [necessary|issued|called for]. Having [blamed|accused|denounced] the [council|authorities|bus company] when {mishap}, the writer [found|learned|had to admit] that the fault lay [nearer home|elsewhere|with a relative]."
    - "{visitor} [habitually|regularly|loyally] [writes in to disagree|takes the other side|replies]. “We have never [met|spoken|been introduced], and I [should be bereft|would be sorry|would worry] if [it|the feud|the correspondence] [stopped|ended|dried up].”"
    - "{local} [reckons|calculates|estimates] that [a few|two or three|several] have [borne fruit|had an effect|changed something]. The [trophy|souvenir|memento] of the [sweetest|greatest|latest] victory is {keepsake}."
moving:
  suits: [person]
  headlines:
    - "{subject} [packs up|moves house|downsizes]"
    - "[New keys|A new doorstep|Tea chests] for {subject}"
  leads:
    - "{subject} has [moved|flitted|removed] to [a smaller house|a top-floor flat|a converted dairy] [two streets away|round the corner|within sight of the old one], [an operation|an upheaval|a manoeuvre] that [occupied|exhausted|involved] {crew} for [days|a weekend|a week]."
    - "[Nobody|No one] [knows|grasps|appreciates] how much they own until they [move|have to lift it|see it on a pavement], [says|reflects|warns] {subject}, [surrounded by|hemmed in by|perched among] [cartons|bundles|crates] of {kit}."
  passages:
    - "The [attraction|clincher|deciding factor] was {sight}, together with [room|space|a corner] for {chore} and [the prospect of|the hope of|a promise of] [relief|escape|freedom] from {nuisance}."
    - "[Professional removers|Proper movers|Experts] were [thought|judged|deemed] [an extravagance|unnecessary|too dear]. [A horsebox|A bread van|A handcart] was [borrowed|obtained|commandeered] in {neighbour}, and all went [smoothly|well|to plan] until {mishap}."
    - "{fixture} [would not|refused to|could not be made to] [go up the stairs|turn the landing|pass the door], and [remains|sits|is lodged] {spot} [pending inspiration|under a sheet|for the time being]."
    - "“I was [ruthless|merciless|very strict],” {subject} [claims|asserts|says]. “I [gave|handed|carted] [sackfuls|boxes|heaps] to {folk}. But {keepsake} [travelled on my knee|was never in question|goes where I go].”"
    - "{local} [carried|took|had] the heavy end. “I was [promised|lured with|told there would be] [an hour's work|a light morning|lunch]. What I got was [a bad back|bruises|splinters] and a [lecture|discourse|seminar] on {lore}.”"
    - "{visitor} [called|looked in|came by] with [a casserole|a spider plant|a loaf] and [stayed|remained|was kept] to [hang curtains|find the kettle|put up shelves]."
    - "A housewarming is [threatened|foreseen|scheduled] for [shortly after|the week of|some time beyond] {occasion}, or [whenever|as soon as|once] the [glasses|corkscrew and plates|chairs] [turn up|are located|emerge]."
blackout:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [carries on|muddles through|manages] [by candlelight|without power]"
    - "[Lights out|A blackout|No electricity] {at} {subject}"
  leads:
    - "[A severed cable|A failed transformer|A fallen pylon] near {neighbour} [deprived|robbed|starved] {subject} of [electricity|current|mains power] {when}, [just|right|exactly] as {crew} had [begun|settled to|got into the swing of] {chore}."
    - "{subject} [rediscovered|fell back on|returned to] [older|simpler|pre-electric] [ways|methods|habits] for {span} after the [supply|mains|grid] [failed|went off|gave out] {weather}."
  passages:
    - "[Illumination|Light|A glimmer] was [provided|furnished|thrown] by the [headlamps|lamps|sidelights] of {vehicle}, [manoeuvred|backed|nosed] into position {spot} by {trade}."
    - "[Groping|Fumbling|Feeling about] for [matches|the fuse box|a lantern], one [helper|person|unfortunate] [embraced|trod on|was attacked by] {junk} and [upset|scattered|brought down] a [stack|shelf|tower] of {kit}."
    - "“[Oddly|Strangely|Funnily enough], I [enjoyed|relished|rather liked] it,” {says} {local}. “We [warmed|heated|toasted] {food} on a [camping stove|brazier|spirit burner], and my {relative} [recited|sang|did card tricks].”"
    - "[Stranded|Waiting|Benighted] {folk} were [diverted|occupied|kept amused] with a [lecture|quiz|guessing game] on {lore}, and [pronounced|professed|declared] themselves {mood}."
    - "[Opinion|Memory|Testimony] [differs|is split|varies] on whether it was [before|during|because of] the [darkness|outage|gloom] that {mishap}."
    - "{visitor} [will remember|was struck by|keeps describing] {sight}. “With no [hum|glare|machinery] [anywhere|for miles|in the background], it [seemed|felt|became] [enormous|centuries old|quite different].”"
    - "[Refuge|Warmth|A socket] was [offered|available|to be had] at {venue}. A [generator|dynamo|battery pack] has [joined|overtaken|displaced] {fixture} on the list of [wants|needs|things to pay for] before {occasion}."
dignitary:
  suits: [member, place, organisation]
  headlines:
    - "[An ambassador|A bishop|A celebrity] [drops in on|pays a call on|tours] {subject}"
    - "[Best behaviour|Red carpet|Fresh paint] {at} {subject}"
  leads:
    - "[A retired ambassador|A well-known actress|A visiting bishop] [alighted|stepped|climbed] from {vehicle} {weather} to be [conducted round|introduced to|shown the glories of] {subject}."
    - "{subject} had {span} to [prepare|brace itself|smarten up] for [a distinguished|an eminent|a titled] [guest|caller|personage], whose [stay|tour|visit] {when} [lasted minutes|overran badly|was over by lunch]."
  passages:
    - "[Beforehand|In advance|On the eve], {crew} [scoured|scrubbed|swept] [everything|every surface|whatever stood still], [draped|disguised|camouflaged] {fixture} with [flags|greenery|a tablecloth] and [hid|buried|locked away] {junk}."
    - "A [receiving line|welcoming party|guard of sorts] [formed|shuffled into place|waited] {spot}. It [included|was joined by|somehow acquired] {trade} whom [nobody knew|no one had invited|everyone took for an aide]."
    - "The [guest|great personage|visitor] [asked|enquired|wished to know] {lore}, [listened|attended|nodded] [gravely|closely|with head on one side] and [insisted on|had a stab at|removed a glove for] {chore}."
    - "“I had [a speech|some remarks|a greeting] [by heart|prepared|on a card], and [what came out was|instead I talked about|all I could think of was] {nuisance},” {says} {local}. “My {relative} was {mood}.”"
    - "[Protocol|The timetable|Decorum] [wobbled|suffered|collapsed] when {mishap}. The [entourage|officials|escort] [studied the sky|pretended not to see|consulted their watches]."
    - "[Luncheon|Refreshment|A collation] of {food} [followed|was served|awaited] at {venue}, where {keepsake} was [exhibited|admired|mistaken for a gift]."
    - "{visitor} [watched|looked on|craned] from among the {folk}. “[Shorter|Jollier|Muddier] than [on television|in the papers|I expected], and [properly|genuinely|visibly] [smitten with|bowled over by|curious about] {sight}.”"
inspection:
  suits: [member, place, organisation]
  headlines:
    - "[Clipboards|The insurers|Form fillers] [catch up with|descend upon|scrutinise] {subject}"
    - "{subject} [passes|scrapes through|wrestles with] its [risk assessment|paperwork]"
  leads:
    - "[An assessor|A loss adjuster|A compliance officer] [devoted|gave|allotted] {span} to {subject} {when}, and [departed|withdrew|drove off] {mood} with a [full|bulging|dog-eared] [notebook|folder|checklist]."
    - "[New|Revised|Stricter] [rules|regulations|policy conditions] [require|oblige|compel] {subject} to [list|document|write down] every [hazard|peril|conceivable accident], from {nuisance} [downwards|onwards|to sunburn]."
  passages:
    - "{chore} is now [classed|graded|defined] as [a moderate risk|a controlled activity|skilled work], [needing|demanding|calling for] [a briefing|a signature|a second person], [particularly|above all|not least] {weather}."
    - "{junk} [discovered|encountered|observed] {spot} was [tagged|photographed|cordoned off] as [an obstruction|a trip hazard|unexplained apparatus]. {fixture} [earned|received|merited] [a page to itself|an amber sticker|a sharp intake of breath]."
    - "“The [form|questionnaire|booklet] [asks|wants to know|enquires] about [previous|past|earlier] incidents,” {says} {local}. “I had to [put|state|disclose] that {mishap}, and [there was no box for it|continue on a separate sheet|draw a diagram].”"
    - "{crew} [attended|sat through|endured] a [seminar|training day|refresher] at {venue}, [led|given|conducted] by {trade} and [redeemed|enlivened|made bearable] by {food}."
    - "All {kit} must be [numbered|dated|initialled] and [examined|tested|signed for] [quarterly|monthly|before each use]. {keepsake} has been [valued|appraised|priced], [disappointingly|to general surprise|at next to nothing]."
    - "{visitor} [sees|grants|concedes] the [point|sense|need]. “My {relative} is one of the {folk}, and I [like|prefer|am glad] to [think|know|feel] that [somebody|someone|a grown-up] has [thought ahead|checked|worried].”"
    - "A [certificate|clean bill|renewal] is [anticipated|awaited|hoped for] ahead of {occasion}, [subject to|pending|conditional on] [a rope|a notice|a painted line] in front of {sight}."
capsule:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [buries|seals|fills] a time capsule"
    - "[A message|A parcel|Greetings] to [posterity|the future] from {subject}"
  leads:
    - "A [steel canister|sealed churn|lead-lined box] was [lowered|cemented|tamped] into the ground {spot} {when}, to [tell|inform|show] [posterity|a later century|our successors] what {subject} was like."
    - "[Choosing|Deciding|Agreeing] what should [represent|stand for|speak for] {subject} in a time capsule [occupied|divided|absorbed] {crew} for {span}."
  passages:
    - "[In went|The contents include|Room was found for] [samples|specimens|a selection] of {kit}, a [drawing|photograph|model] of {fixture} and, at the [insistence|urging|whim] of {trade}, {junk}."
    - "{food} [had to be|got|ended up being] [vetoed|excluded|ruled out] on [scientific|hygienic|expert] [advice|grounds|say-so] from {university}. {keepsake} was [judged|felt to be|thought] too [precious|bulky|well loved] to [bury|lose|spare]."
    - "{folk} [wrote|contributed|dictated] [letters|predictions|postcards]. [Most|Many|Several] [foresee|expect|assume] that [robots|machines|trained animals] will be {chore}, and that {nuisance} will [still be a topic|outlast us all|have won]."
    - "“I have [enclosed|put in|added] [a note on|instructions on|my own account of] {lore},” {says} {local}. “[Whoever|The person who|Anyone who] [reads|finds|deciphers] it will be {mood}, I [expect|dare say|hope].”"
    - "The [ceremony|burial|interment] [proceeded|went ahead|was conducted] {weather}, with [the oldest helper's|a councillor's|the caretaker's] {relative} [wielding the spade|saying a few words|holding the lid]. [Moments|Minutes|Shortly] afterwards, {mishap}."
    - "{visitor} [wonders|asks|would love to know] whether {sight} will [survive|be there|look the same]. “[That|It] is the [one|only|main] thing I would [want|wish|like] them to [have|inherit|keep].”"
    - "[Directions|Bearings|Clues] for [finding|locating|retrieving] it are [lodged|deposited|framed] at {venue}, and will be [read over|recited|checked] each year at {occasion}."
novel:
  suits: [member, place, organisation]
  headlines:
    - "Is {subject} the [setting|original|model] [of|for] a new [whodunnit|novel]?"
    - "{subject} [turns up|is thinly disguised|finds itself] in [fiction|a paperback]"
  leads:
    - "A [murder mystery|comic novel|romance] [written|self-published|dashed off] by {trade} in {neighbour} [bears|has|shows] [a suspicious|an uncanny|a marked] [resemblance|likeness|similarity] to life {at} {subject}."
    - "[Copies|Paperbacks|Library copies] of a [first|debut|pseudonymous] novel are [circulating|changing hands|being annotated] among {crew} of {subject}, who [believe|suspect|are certain] that they are in it."
  passages:
    - "The [story|plot|opening chapter] [begins|unfolds|starts] {weather}, with a [stranger|widow|detective] [arriving|drawing up|fleeing] in {vehicle} and [a scream|a discovery|an assignation] {spot}."
    - "The [vital clue|denouement|twist] [hinges|depends|rests] on {junk}, a plate of {food} and [knowing|understanding|the villain's not knowing] {lore}."
    - "“[Any|All] [resemblance|similarity] is [supposed|meant|claimed] to be [accidental|coincidence|unintended],” {says} {local}. “[Yet|But|And then] in chapter [four|nine|twelve] {mishap}. I [ask you|was there|rest my case].”"
    - "The author [admits to|owns to|acknowledges] {span} of [research|eavesdropping|note-taking], [mostly|largely|chiefly] while {chore}, and is [said|reported|understood] to be {mood} about the [fuss|reaction|speculation]."
    - "[Purists|Pedants|Insiders] [object|protest|note] that the {kit} are [wrong|misdescribed|of the wrong period], that {fixture} [would never bear a body|is on the wrong side|works], and that {nuisance} [ought to get a mention|should loom larger|would have ruined the alibi]."
    - "{visitor} [finished|devoured|read] it [overnight|in the bath|at a sitting]. “The [page|passage|bit] about {sight} is [lovely|spot on|the best thing in it]. I [guessed|knew|had decided] it was the {relative} [all along|from the start|by halfway].”"
    - "A [reading|signing|question session] at {venue} is [fixed|booked|advertised] for the week of {occasion}. [Curious|Inquisitive|Literary] {folk} have [already been|begun to be|been] [spotted|seen|noticed] [retracing the route|with the book open|hunting for bloodstains]."
swap:
  suits: [member, place, organisation]
  headlines:
    - "[Our reporter|A novice|A desk worker] [tries a shift|lends a hand|is put to work] {at} {subject}"
    - "How hard can it be? [A trial|A stint|My day] {at} {subject}"
  leads:
    - "My editor [thought|felt|decided] it would be [amusing|instructive|good for me] to [join|assist|get under the feet of] {crew} {at} {subject}, so I [reported|presented myself|clocked in] {weather}."
    - "I [own|possess|have] no [practical|useful|manual] skills, [a fact that|as|which] {subject} [established|discovered|confirmed] {when} [within minutes|before I had my coat off|at some cost]."
  passages:
    - "I was [collected|picked up|fetched] in {vehicle}, [deposited|unloaded|set down] {spot} and [issued with|loaded with|introduced to] {kit}, which I [held|wore|carried] [upside down|gingerly|like a bouquet]."
    - "My [task|assignment|lot] was {chore}. [Beside|Next to|Ahead of] me, {trade} [twice my age|with a bad hip|on a day off] [did|managed|got through] [treble|far more than|several times] my [share|output|quota] while [humming|chatting|eating {food}]."
    - "“You are [thinking|trying|gripping] too [hard|much],” {says} {local}. “My {relative} was [the same|just as bad|worse], and [came right|got the hang of it|was some use] after {span}.”"
    - "I [now know|have grasped|can bore you with] {lore}. I have also [formed|developed|acquired] [a personal|a lasting|an unprintable] [hatred|opinion|loathing] of {nuisance}."
    - "It was [not|in no way|only partly] my [fault|doing|responsibility] that {mishap}. I was [merely|simply|innocently] [holding|looking for|standing near] {junk} at the time."
    - "[As a treat|For consolation|By way of wages] I was [allowed|granted|given] [a moment|five minutes|a breather] with {sight}, and [forbidden|told not|begged not] to [touch|lean on|go near] {fixture}."
    - "I [limped|crawled|went] home {mood}. They have [asked|invited|dared] me back for {occasion}, [possibly|presumably|I suspect] to [entertain|encourage|reassure] the {folk}."
contest:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [throws down|accepts|answers] a challenge from {neighbour}"
    - "[Honour|Pride|Bragging rights] at stake for {subject}"
  leads:
    - "A [slighting|disparaging|careless] [remark|comment|aside] about {subject}, [overheard|made|let fall] at {venue} {when}, has [led to|provoked|ended in] a [contest|match|duel of sorts] with {neighbour}."
    - "{crew} of {subject} [met|faced|took on] their [opposite numbers|old adversaries|rivals] from {neighbour} {weather} for the [yearly|traditional|revived] [games|tournament|trial of skill]."
  passages:
    - "[Events|Rounds|Disciplines] [comprised|included|ranged over] {chore} against the clock, [hurling|balancing|dribbling] {junk} and an oral [test|examination|grilling] on {lore}."
    - "The [opposition|challengers|away side] [rolled up|made an entrance|paraded in] aboard {vehicle}, having [trained|practised|plotted] for {span} and [recruited|imported|smuggled in] {trade}."
    - "[Umpiring|Adjudication|Refereeing] was [entrusted|left|given] to a neutral {relative}, [stationed|seated|enthroned] {spot} and [plied|bribed|sustained] by both camps with {food}."
    - "Play was [suspended|interrupted|abandoned briefly] after {mishap}. [A protest|An objection|An appeal] about [non-standard|doctored|borrowed] {kit} was [overruled|upheld|lost in the noise]."
    - "“It is [only|just|merely] a bit of fun, [provided|as long as|so long as] we win,” {says} {local}, [visibly|plainly|frankly] {mood}. “We are [hardened|toughened|seasoned] by {nuisance}. They [have it soft|are not|would not last a week].”"
    - "The [outcome|verdict|result] was [a draw|disputed|a tie], so {keepsake}, the [trophy|stake|prize], will [spend half the year with each|stay where it is|be held by a solicitor]."
    - "{visitor} [supported|backed|shouted for] [both sides|the underdogs|whoever was losing], and [hopes|expects|is agitating] for a [rematch|decider|replay] at {occasion}, [within sight of|next to|overlooking] {sight}."
quiet:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [out of season|in the slack months|when nobody is looking]"
    - "[The lull|Hibernation|A breathing space] {at} {subject}"
  leads:
    - "Once {occasion} is [past|done with|behind it], {subject} [subsides|sinks|relaxes] into a [hush|torpor|calm] that [lasts|can last|goes on for] {span}."
    - "[Call on|Approach|Look in on] {subject} {weather} and you [may|might|could] [suppose|conclude|imagine] it [deserted|abandoned|asleep], but for {vehicle} [left|standing|rusting] {spot}."
  passages:
    - "The {folk} have [dispersed|melted away|gone elsewhere], and the {kit} are [shrouded|stowed|ranked] under [dust sheets|sacking|polythene]. {junk} [props|wedges|holds] [a door|a window|the gate] [open|shut|ajar]."
    - "This is when {crew} [catch up on|get round to|make headway with] {chore}, [unhurried|uninterrupted|at their own pace] and with [the wireless|a play|the cricket] on."
    - "“[Secretly|Privately|If I am honest], it is my [favourite|preferred|best] [time|season|stretch],” {says} {local}. “I [bring|fetch|warm up] {food}, [sit|settle|perch] where I can [see|contemplate|take in] {sight}, and feel {mood}.”"
    - "{trade} [calls|comes|is summoned] to [minister to|tinker with|pronounce on] {fixture}, and [stays|lingers|stops] to [gossip|dry off|hear the news]. There is no [truce|armistice|let-up] with {nuisance}."
    - "[Idleness|Leisure|Slack time] has its [dangers|perils|risks]. It was in [one such|a similar|another such] [week|spell|interval] {when} that {mishap}."
    - "[Evenings|Dark afternoons|Spare hours] go on [revising|rewriting|illustrating] a [leaflet|handout|wall chart] about {lore}, [proofread|criticised|typed] by somebody's {relative} at {venue}."
    - "{visitor} [prefers|seeks out|chooses] these weeks. “They have [time|leisure|the patience] to [talk|natter|answer you], and [last time|once|on one visit] they [got out|let me hold|dusted off] {keepsake}.”"
auction:
  suits: [member, place, organisation]
  headlines:
    - "[Valuer|Antiques expert|Saleroom] [takes a shine to|is intrigued by|casts an eye over] {subject}"
    - "[Treasure|Heirloom|Junk] or not? {subject} [finds out|asks an expert]"
  leads:
    - "{keepsake} [belonging to|long kept by|from] {subject} [caused a stir|drew a crowd|raised eyebrows] at a valuation [day|morning|roadshow] in {venue} {when}."
    - "For [years|decades|as long as anyone knows], {subject} has used {keepsake} as [a doorstop|a paperweight|somewhere to hang coats]. [A dealer|A collector|A curator] has now [begged|advised|implored] it to stop."
  passages:
    - "It [travelled|was conveyed|rode] there in {vehicle}, [swaddled|cushioned|packed] in [blankets|bubble wrap|straw], and [queued|waited|stood in line] {weather} behind {trade} with {junk}."
    - "The [specialist|valuer|expert] [turned it over|produced an eyeglass|sniffed it], [fell silent|called a colleague|hummed] and [asked|enquired|demanded] where it had been [kept|living|stored]. The [answer|reply|truth], {spot}, left him {mood}."
    - "“[The story|Tradition|What I was told] is that somebody's {relative} [won it at cards|took it for a debt|swapped it for {food}],” {says} {local}. “[Then again|Mind you|However], we [say|claim|tell people] that about {fixture} too.”"
    - "[A blemish|Some damage|An old repair] [lowers|halves|dents] the [estimate|value|figure]. It [dates from|was sustained on|commemorates] the day {mishap}, so {crew} [consider|think|count] it [an improvement|part of the charm|provenance]."
    - "[Research|Authentication|Tracing the maker] could take {span}. A sale would [finance|fund|pay for] [any amount of|a lifetime's|a mountain of] {kit}, or a [serious|proper|final] [assault on|reckoning with|answer to] {nuisance}."
    - "{visitor} [would be sorry|is against it|hopes not]. “[Flog|Sell|Part with] that and you [may as well|might as well|will next] [raffle|sell tickets for|put a meter on] {sight}.”"
    - "[Pending|Until|Ahead of] a decision at {occasion}, {folk} may [view|inspect|gaze at] it on request, [preferably|ideally|but] not [straight|directly|immediately] after {chore}."
choir:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [is set to music|gets its own song|inspires a ballad]"
    - "[A pageant|A musical|A community play] about {subject} [opens|takes shape]"
  leads:
    - "[Rehearsals|Auditions|Read-throughs] [began|opened|got going] at {venue} {when} for a [pageant|musical|revue] [celebrating|based on|loosely about] {subject}."
    - "{trade} with [no training|a ukulele|a rhyming dictionary] has [composed|written|perpetrated] [a song cycle|an operetta|a ballad in many verses] on the [trials|glories|daily round] of {subject}."
  passages:
    - "The [overture|first number|opening chorus] [evokes|imitates|depicts] {crew} {chore} {weather}, [scored|arranged|written] for [voices|recorders|kazoos] and {junk}."
    - "The [villain|demon king|baddie] [personifies|represents|is dressed as] {nuisance}, and is [played|sung|hissed through] by the [composer's|producer's|prompter's] {relative} with [relish|alarming conviction|a head cold]."
    - "“They have [put|written|worked] me in,” {says} {local}, who is {mood}. “I [get|have|am given] a [patter song|solo|lament] about {lore}. It [rhymes|scans|is accurate], [mostly|in places|which is more than I do].”"
    - "The first act [closes|climaxes|ends] with the [scene|moment|tableau] in which {mishap}. [Staging|Rehearsing|Perfecting] it [took|needed|consumed] {span} and the loan of {vehicle}."
    - "[Scenery|The set|The backdrop] [reproduces|suggests|stands in for] {sight} in [cardboard|bedsheets|chicken wire]. The [replica|mock-up|stage version] of {fixture} is [said|agreed|admitted] to be [sturdier than|an advance on|better than] the original."
    - "{visitor} [sat in on|overheard|crept into] a run-through. “I [laughed|snorted|giggled], and then in the [slow|last|quiet] song, with all the little {folk} [holding up|waving|carrying] {kit}, I [howled|needed a handkerchief|went to pieces].”"
    - "It will be [performed|given|unleashed] {spot} during {occasion}, with {food} in the interval."
lostfound:
  suits: [member, place, organisation]
  headlines:
    - "[Unclaimed|Left behind|Lost property] {at} {subject}"
    - "Is this yours? {subject} [empties its box|seeks some owners]"
  leads:
    - "The lost property [box|cupboard|hamper] of {subject} has [overflowed|burst|become a hazard], and owners have {span} to [come forward|speak up|claim what is theirs]."
    - "[Gloves|Spectacles|Odd socks] are [one thing|to be expected|routine], but {subject} would [dearly|very much|really] like to know who [left|abandoned|forgot] {junk} {spot}."
  passages:
    - "The [haul|collection|hoard] [swells|doubles|peaks] after {occasion}, and whenever {folk} [leave|scatter|depart] in a hurry {weather}."
    - "{crew} [come upon|turn up|fish out] [most|much|the bulk] of it while {chore}. [Keys|Earrings|Dentures] [gravitate|migrate|find their way] to the [gap|crevice|space] [behind|beneath|beside] {fixture}."
    - "“The [record|prize|best yet] is {vehicle},” {says} {local}. “It [belonged to|was traced to|turned out to be the property of] {trade}, who had [walked|gone|got a lift] home and was {mood} [to hear of it|when we rang|about the whole thing].”"
    - "[A tub|A packet|A basin] of {food}, [mislaid|overlooked|put down] {when}, [announced itself|was located by smell|has not been kept]. [Stray|Ownerless|Unmarked] {kit} are [quietly|simply|gratefully] [absorbed|adopted|put to use]."
    - "[A whole|An entire|One] [shelf|sackful|layer] [dates|survives|remains] from the [stampede|exodus|scramble] after {mishap}."
    - "{visitor} [recovered|was reunited with|got back] [a scarf|a penknife|a locket]. “It was my {relative}'s. I [put it down|took it off|let go of it] to [look at|photograph|point at] {sight}, and [never thought to see it again|have felt sick ever since|blamed the dog].”"
    - "[Leftovers|The remainder|Whatever is unclaimed] will be [sold|laid out|raffled] at {venue}, in aid of the [fight against|fund for dealing with|struggle with] {nuisance}."
apprentice:
  suits: [member, place, organisation]
  headlines:
    - "[A second career|A fresh start|A change of life] {at} {subject}"
    - "Why I [gave it all up|left the city|changed course] for {subject}"
  leads:
    - "She used to be {trade} with [a pension plan|a full diary|a long commute]. Now she [spends her days|can be found|is happiest] {chore} {at} {subject}."
    - "[Redundancy|A milestone birthday|A missed train] [brought|led|delivered] {trade} from {neighbour} to {subject}, [supposedly|in theory|at first] for {span}."
  passages:
    - "The [moment|instant|point] of [decision|conversion|no return] came {weather}, [in front of|at the first glimpse of|face to face with] {sight}. She [sold|gave up|let] her flat and [bought|acquired|moved into] {vehicle}."
    - "Her {relative} was {mood}, and [still|regularly|pointedly] [sends|forwards|cuts out] [job advertisements|articles about pensions|warnings], along with [parcels|tins|supplies] of {food}."
    - "“[Late starters|Career changers|Grown-up beginners] [ask|want to know] why, [not just|as well as|before] how,” {says} {local}. “[Explaining|Spelling out|Going over] {lore} to her [made me|forced me to|helped me] [rethink|understand|question] it myself.”"
    - "The [low|worst|darkest] [ebb|hour|day] was when {mishap}. She [sat|wept|brooded] {spot} [beside|clutching|staring at] {junk} until {crew} [fetched her in|made her laugh|told her of their own disasters]."
    - "[Skills|Habits|Tricks] from the old [job|life|trade] have [proved|come in|been] [handy|useful|unexpectedly apt] for [soothing|organising|managing] {folk} and [haggling over|keeping track of|ordering] {kit}. [Nothing|No career|Little] [prepares|equips|readies] one for {nuisance}."
    - "She [lodges|rents a room|camps] [behind|above|next to] {venue}, where her [sole|only|one] [ornament|luxury|decoration] is {keepsake}."
    - "{visitor} [knew|worked with|remembers] her before. “She looks [years younger|weather-beaten|like someone let out]. She [talked|went on|enthused] about {fixture} [right through|for the whole of|all during] {occasion}.”"
snowed_in:
  suits: [member, place, organisation]
  headlines:
    - "[Marooned|Cut off|Snowbound] overnight {at} {subject}"
    - "{subject} [shelters|harbours|beds down] [stranded travellers|unexpected guests]"
  leads:
    - "[Drifts|Floodwater|Black ice|A landslip] on the {neighbour} road [turned|converted|transformed] {subject} into [a hostel|a refuge|a dormitory] {when}, for [an assortment|a busload|a huddle] of [castaways|strangers|wayfarers]."
    - "[A night|An ordeal|An enforced stay] that [nobody|none of them|no one] had [packed for|planned|foreseen] was [spent|endured|enjoyed] {at} {subject} by the [occupants|passengers|crew] of {vehicle}."
  passages:
    - "[Bedding|Upholstery|Insulation] was [contrived|scavenged|assembled] from [curtains|sacks|overcoats] and {kit}. The [softest|warmest|driest] [berth|corner|billet] was [ceded|surrendered|awarded] to {trade} with [lumbago|a cough|a baby]."
    - "[Rations|Provisions|Stores], when [pooled|inventoried|turned out], [came|amounted|ran] to {food} and [some mints|a lemon|half a flask]. [Portions|Shares|Helpings] were [measured|dealt|doled] out [with a ruler|by lot|scrupulously]."
    - "“By [midnight|ten|the small hours] we had [exhausted|run through|finished] [charades|riddles|every song we knew],” {says} {local}. “So I [got out|unearthed|fetched] {junk} and we [invented|devised|evolved] a [sport|game|tournament].”"
    - "[Two|A couple|Several] of the [company|stranded|inmates] [discovered|established|worked out] that they [shared|had in common|were both fond of] [a dentist|a birthday|a grievance], and [a third|another|one more] [snored|sleepwalked|talked] [throughout|heroically|till morning]."
    - "[Deliverance|Relief|Rescue] [came|appeared|hove in sight] at [daybreak|breakfast time|first light] {weather}, in the [shape|person|form] of a [farmer's|postman's|roadman's] {relative} with [a shovel|a tow rope|chains]."
    - "{visitor} was [among them|one of the party|there]. “I [woke|opened my eyes|looked out] to {sight}, and [felt|was|lay there] {mood}. I have [paid|been charged|spent] [a fortune|good money|plenty] for [worse|poorer|duller] [hotels|holidays|weekends].”"
    - "The [survivors|veterans|fellowship] [propose|intend|have sworn] to [dine|reassemble|meet] [annually|yearly|each winter] at {venue}, [roads|conditions|the elements] [allowing|permitting|willing]."
slang:
  suits: [member, place, organisation]
  headlines:
    - "[Collector|Linguist|Word hunter] [notes down|records|rescues] the [slang|jargon] of {subject}"
    - "{subject} [has|speaks|keeps up] a language of its own"
  leads:
    - "A [glossary|word list|pocket dictionary] of [expressions|terms|sayings] [peculiar to|heard only around|coined by] {crew} of {subject} has been [compiled|gathered|got up] by {trade}."
    - "[Newcomers|Outsiders|Eavesdroppers] {at} {subject} [need|require|take] {span} to [follow|decode|make head or tail of] [the talk|a conversation|what is said], [according to|says|reckons] a [dialect|language|speech] [scholar|student|enthusiast]."
  passages:
    - "There are [umpteen|a dozen|countless] [words|names|epithets] for {nuisance}, [graded|ranked|varying] by [severity|season|provocation], and [few|hardly any|none] [printable|polite|fit for children]."
    - "[Anything|Whatever is|A job] [botched|overdue|held together with hope] is [named|called|nicknamed] after somebody's {relative}, [long dead|now blameless|who emigrated], for [reasons|an offence|a lapse] [lost|forgotten|buried] [in the mists|to history|long since]."
    - "“I [never knew|had not realised|was unaware] it was [dialect|odd|not ordinary speech],” {says} {local}. “[Then|Until|But] I [asked for|ordered|requested] {junk} in a shop in {neighbour} by our [name|word|term], and the [assistant|girl|owner] was {mood}.”"
    - "[A particular|One|A drawn-out] [whistle|cry|hoot] [means|signifies|announces] that {food} [can be had|may be found|will be served], and [carries|can be heard|is obeyed] [for miles|across the parish|instantly], even {weather}."
    - "[Etymologies|Derivations|Origins] are [doubtful|contested|mostly invented]. The [verb|phrase|idiom] for {chore} [may|could|is said to] [come from|descend from|echo] [sailors|drovers|tinkers], or [else|possibly|just as likely] from [a misprint|a sneeze|a comic song]."
    - "{visitor} has [caught|picked up|been infected by] it. “I [came out with|used|let slip] one at [a funeral|an interview|the bank] {when}, and had to [spell it|apologise|give a short lecture].”"
    - "[Recordings|Tapes|Specimens] can be [sampled|played|consulted] at {venue}. Younger {folk} are [already|busily|meanwhile] [coining|adding|minting] [replacements|novelties|worse ones]."
lottery:
  suits: [member, place, organisation]
  headlines:
    - "[Syndicate|Sweepstake|Lucky ticket] [pays off|comes up] {at} {subject}"
    - "{subject} [wins|lands|is saddled with] [an odd|a surprising|an awkward] prize"
  leads:
    - "A [tombola|raffle|sweepstake] ticket [bought|purchased|taken] {when} [in the name|on behalf|with the petty cash] of {subject} has [won|secured|netted] it {vehicle}."
    - "{subject} [finds itself|has become|is now] the [owner|possessor|proprietor] of {vehicle}, having [entered|gone in for|been put into] a [slogan|caption|limerick] [competition|contest|draw] and [forgotten|thought no more] about it."
  passages:
    - "The [winning|lucky|vital] [stub|slip|counterfoil] [spent|lay for|was missing for] {span} [inside|under|behind] {junk}, and [surfaced|was retrieved|turned up] [hours|minutes|a day] before the [deadline|closing date|offer lapsed]."
    - "[Handover|The presentation|Delivery] [occurred|was staged|took place] outside {venue} {weather}, with [balloons|a giant key|a photographer] and a [regional|deputy|junior] [manager|director|mascot]."
    - "“[Second|Third|The other] prize was [a supply of|a hamper of|unlimited] {food}, which we [wanted|could have used|were after],” {says} {local}. “I am [trying|doing my best|endeavouring] to [look|sound|be] [grateful|thrilled|gracious].”"
    - "[Uses|Purposes|Roles] [proposed|canvassed|floated] [so far|to date|in the first week] [include|range over|take in] [storing|hauling|displaying] {kit}, [conveying|collecting|impressing] {folk} and [keeping hens|growing tomatoes|sulking in private]."
    - "[Only|Just|Nobody but] {trade} [holds|has|possesses] the [right|necessary|proper] [licence|nerve|knack], and has [grown|become|turned] [insufferable|grand|rather proprietorial]."
    - "{visitor} [has had|cadged|was given] a ride. “My {relative} [saw|spotted|passed] me and was {mood}. It [pulls|lists|wanders] to the [left|right|kerb] and smells of [paraffin|wet dog|aniseed].”"
    - "It will [head|lead|bring up the rear of] the [procession|parade|cavalcade] at {occasion}, after which [offers|bids|swaps] will be [entertained|welcomed|seized on]."
rumour:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [is not closing|is going nowhere|scotches a rumour]"
    - "[Crossed wires|A misunderstanding|Chatter] [alarms|upsets] [admirers|friends] of {subject}"
  leads:
    - "{subject} [wishes|would like|is anxious] it to be [known|understood|clear] that it has not been [sold|cursed|bought by a film star], [whatever|despite what|regardless of what] is being [said|whispered|repeated] in {neighbour}."
    - "[Condolences|Flowers|Offers of help] have been [reaching|arriving for|showered on] {subject} for {span}, to the [bewilderment|embarrassment|amusement] of {crew}, who are [perfectly well|not going anywhere|busier than ever]."
  passages:
    - "The [tale|story|canard] [seems|appears|is believed] to have [hatched|sprouted|begun] at {venue}, where {trade} [half heard|misheard|overheard] a [remark|sentence|telephone call] about [getting rid of|disposing of|replacing] {junk}."
    - "[Colour|Weight|Credence] was [lent|added|given] by the [sight|appearance|presence] of {vehicle} {weather}, and of a [stranger|man|figure] with [a tape measure|a tripod|polished shoes]. He was [lost|somebody's {relative}|looking for his dog]."
    - "“By the time it [got back to|reached|came round to] me, I had [emigrated|been arrested|come into money],” {says} {local}. “I was [almost|nearly|a bit] [sorry|reluctant|loath] to [deny|contradict|spoil] it.”"
    - "[Opportunists|Bargain hunters|Vultures] [rang|wrote|called round] to [bid for|ask after|reserve] the {kit}. One had [already|even|thoughtfully] [measured|sketched|brought a trailer for] {fixture}."
    - "A [protest|vigil|rescue committee] was [organised|convened|formed] by {folk}, who, [on learning|told|hearing] the truth, were {mood} and [ate|shared out|finished] the {food} [anyway|regardless|just the same]."
    - "{visitor} [admits|confesses|owns up] to [passing it on|spreading it|embroidering it]. “I [only|merely|just] told [one person|my hairdresser|the bus queue], and I [did say|stressed|made clear] it was [a secret|confidential|probably nonsense].”"
    - "[Attendance|Interest|Goodwill] has [shot up|doubled|never been higher], and it is [jokingly|half seriously|quietly] [proposed|suggested|planned] to [start|float|plant] another before {occasion}."
garden:
  suits: [member, place, organisation]
  headlines:
    - "[Waste ground|A bare corner|An eyesore] [blooms|is transformed|turns green] {at} {subject}"
    - "{subject} [plants|digs|opens] [a garden|a herb bed|a memorial border]"
  leads:
    - "A [strip|patch|triangle] of [rubble|nettles|cinders] that [disgraced|shamed|adjoined] {subject} has been [coaxed|bullied|dug] into [flower|a garden|productivity] over {span}."
    - "[Sunflowers|Runner beans|Hollyhocks|Pumpkins] are the [latest|newest|least expected] [venture|sideline|enthusiasm] of {crew} {at} {subject}, [egged on|advised|supervised] by {trade}."
  passages:
    - "[Excavation|Digging|Clearing] [commenced|started|got under way] {weather} and [exhumed|uncovered|threw up] [bedsprings|oyster shells|clinker], {junk} and the [remains|axle|number plate] of {vehicle}."
    - "[Worn-out|Condemned|Superannuated] {kit} have been [reborn|redeployed|given a second life] as [edging|bean poles|scarecrows|ornaments]. [Manure|Compost|Leaf mould] was [begged|wheedled|bartered] from {neighbour}."
    - "“[Everything|Each plant|All of it] is a [cutting|seedling|division] from somebody's {relative},” {says} {local}. “We [know|label|refer to] them by [donor|who gave them|owner], [not|rather than|never by] [species|Latin|their proper names].”"
    - "[Slugs|Snails|Caterpillars] have [joined|overtaken|rivalled] {nuisance} as a [topic|grievance|bugbear]. [Remedies|Deterrents|Countermeasures] [tried|attempted|deployed] [include|extend to|have involved] [eggshells|beer|copper tape] and {food}."
    - "A [bench|seat|swing] [salvaged|rescued|inherited] from {venue} [faces|looks towards|is angled at] {sight}, and is [seldom|rarely|never] [vacant|empty|free] at [noon|lunchtime|sunset]."
    - "{visitor} [waters|weeds|deadheads] it [on the way to work|unbidden|by stealth]. “I have [only|nothing but|just] a [window box|balcony|yard] at home. [Half an hour|Ten minutes|A spell] here and I am {mood}.”"
    - "[Produce|Surplus|Any glut] is [left out|free|put in a barrow] for {folk}. [A marrow|An onion|A dahlia] of [menacing|prodigious|indecent] size is being [groomed|fattened|guarded] for {occasion}."
detective:
  suits: [member, place, organisation]
  headlines:
    - "Who is [leaving|sending] [presents|poems|painted stones] {at} {subject}?"
    - "[Secret|Nocturnal|Unknown] [benefactor|admirer] [puzzles|intrigues] {subject}"
  leads:
    - "[Someone|Somebody|A person unknown] has been [visiting|creeping up on|calling at] {subject} [by night|before dawn|unobserved] and [doing|finishing|getting on with] the [chores|odd jobs|tidying]."
    - "[Knitted figures|Unsigned verses|Painted pebbles] have been [materialising|appearing|multiplying] {at} {subject} for {span}, and [nobody|no one|not a soul] will [confess|own up|take the credit]."
  passages:
    - "The first [sign|instance|episode] was {when}: {junk}, [tied with ribbon|neatly labelled|freshly polished], [perched|balanced|propped] on {fixture}. [Later|Since then|Subsequently] the {kit} have been [sorted by size|mended|arranged in a heart]."
    - "[A stake-out|An ambush|A watch] was [mounted|kept|attempted] from {vehicle} {weather}. The [sentries|watchers|sleuths] [nodded off|dozed|slept], and [woke|came to|stirred] to find {food} on the [bonnet|roof|step]."
    - "“I have [compared|studied|collected] [handwriting|footprints|knots] and [drawn up|made|pinned up] a [chart|list|timeline],” {says} {local}. “It [points|leads|narrows down] to my own {relative}, who [has an alibi|was abroad|cannot spell].”"
    - "[Another|A rival|The popular] [theory|school of thought|hypothesis] [favours|accuses|fingers] {trade}, [seen|observed|noticed] [buying wool|yawning|with paint on one cuff] near {venue}. [Taxed with it|Confronted|Questioned], the suspect was {mood}."
    - "{crew} have [left|put out|pinned up] a [note|message|reply] of thanks, [adding|with a hint|mentioning] that {chore} [also needs doing|is overdue|would be appreciated]."
    - "{visitor} [hopes|prays|trusts] it [stays|remains|is left] [unsolved|a mystery|dark]. “[As it is|This way|For now], I [have to|must|am obliged to] be [nice|civil|pleasant] to [everybody|the whole town|them all], [just in case|to be safe|on the off chance].”"
    - "[Younger|The smaller|Junior] {folk} [put it down to|credit|are satisfied it is] [elves|an owl|a reformed burglar], and [expect|predict|count on] something [spectacular|special|enormous] for {occasion}."
old_post:
  suits: [member, place, organisation]
  headlines:
    - "[Letter|Postcard|Message in a bottle] [reaches|finds] {subject} [decades late|at long last]"
    - "{subject} [answers|receives] some very old post"
  leads:
    - "A [postcard|letter|packet] [addressed|directed|posted] to {subject} [a lifetime|half a century|generations] ago was [delivered|handed over|pushed through the door] {when}, with [a surcharge|an apology|no comment]."
    - "[Workmen|Decorators|Electricians] [gutting|stripping|rewiring] {venue} have [found|dislodged|released] [an envelope|a telegram|a sealed note] [meant|intended|destined] for {subject}."
  passages:
    - "The [writer|sender|correspondent], {trade}, [begs|proposes|threatens] to [call|visit|arrive] [shortly|next week|by the early train] and [hopes|trusts|assumes] that {junk} [left|lent|deposited] earlier is [safe|being aired|still in one piece]."
    - "A [postscript|second page|marginal note] [enquires about|sympathises over|offers a cure for] {nuisance}, [suggesting|proving|confirming] that [little|nothing|not much] has [altered|moved on|been achieved]."
    - "“We [felt|agreed|decided] it [deserved|required|called for] an answer,” {says} {local}. “I [began|opened|started] by [apologising for|regretting|excusing] the [delay|slight delay|lapse of time].”"
    - "[Descendants|Heirs|The family] were [traced|located|run down] in {neighbour} after {span}. A [surviving|very old|delighted] {relative} [recognised|knew|wept over] the [hand|scrawl|violet ink] and [made the trip|came over|paid a call] in {vehicle}."
    - "The [postal service|sorting office|post office] [surmises|supposes|conjectures] that it [slipped|slid|fell] behind [a radiator|a partition|panelling], and [stresses|insists|adds] that this is [untypical|unusual|rare]."
    - "{visitor} [collects|studies|deals in] [stamps|postmarks|ephemera]. “[Commercially|In money|As an item] it is [worth|good for|equal to] a plate of {food}. [Holding|Reading|Seeing] it, I was {mood}.”"
    - "It is to be [mounted|framed|laminated] and [hung|shown|kept] [beside|near|with] {keepsake}, [away from|out of|safe from] [sunlight|draughts|thumbs]."
fitness:
  suits: [member, place, organisation]
  headlines:
    - "[Who needs a gym|Better than a spa|Fresh air and company]? Try {subject}"
    - "{subject} [counts its steps|gets moving|shapes up]"
  leads:
    - "[Pedometers|Step counters|Wrist gadgets] [worn|sported|strapped on] for {span} by {crew} of {subject} have [confirmed|shown|proved] what their [knees|backs|feet] [already knew|had long suspected|kept telling them]."
    - "[Office workers|Students|New parents] who [feel|are|have grown] [sluggish|cooped up|stale] are being [steered|pointed|nudged] towards {subject} by a [scheme|campaign|leaflet] [launched|begun|dreamed up] at {venue}."
  passages:
    - "[An hour|A session|A stint] of {chore} is [reckoned|calculated|claimed] to [equal|match|burn as much as] [a swim|a brisk hike|a set of tennis], or [double|more|half as much again] {weather}."
    - "The [gain|benefit|advantage] is [partly|largely|entirely] [cancelled|offset|undone] by {food}, [without which|failing which|in whose absence] [nobody would come|there would be mutiny|work stops]."
    - "“We do not [call it|mention|use the word] exercise, [as|because|since] [they would run a mile|it puts people off|that spoils it],” {says} {local}. “We [ask|enquire|wonder aloud] [if they could|whether they would|if they might] [shift|carry|fetch] some {kit}.”"
    - "The [highest|top|champion] [score|reading|mileage] [belonged|was credited|went] to {trade}, until it [emerged|transpired|leaked out] that the [device|counter|gadget] had been [tied to|riding in|left in] {vehicle}."
    - "[Warming up|Stretching|Limbering] is [led|directed|enforced] by somebody's {relative}, [a former gymnast|once a drill sergeant|who does ballet], [using|wielding|beating time with] {junk}."
    - "{visitor} [enrolled|turned up|gave it a try] {when}, feeling {mood}. “I have [taken in|tightened|punched a new hole in] my belt, and I [get|have|enjoy] {sight} [instead of|in place of|rather than] a [mirror|wall|television].”"
    - "[Bending|Lunging|Shaking a fist] in [connection with|pursuit of|response to] {nuisance} is [thought|held|believed] to be [especially|particularly|uniquely] good for the [waist|shoulders|circulation]."
model:
  suits: [member, place, organisation]
  headlines:
    - "{subject} [in miniature|in matchsticks|in gingerbread]"
    - "[Modeller|Hobbyist] [shrinks|recreates|copies] {subject}"
  leads:
    - "A [scale|tabletop|miniature] [likeness|replica|version] of {subject}, [glued|pieced|put] together from [matchsticks|corks|cereal boxes|lolly sticks] by {trade}, is [on view|drawing crowds|installed] at {venue}."
    - "{subject} now [exists|can be visited|may be admired] [twice|in duplicate|in two sizes], the [smaller|lesser|second] [occupying|filling|monopolising] a [dining table|garage|spare bed] in {neighbour}."
  passages:
    - "[Measuring|Surveying|Sketching] the original [took|needed|ate up] {span}, [much|most|some] of it {weather}, and [aroused|attracted|excited] the [suspicion|curiosity|pity] of {crew}."
    - "[Tiny|Minute|Thumbnail] [figures|people|manikins] are [shown|posed|frozen] {chore}. The {kit} were [whittled|snipped|moulded] from [pins|fuse wire|rice grains|toothpaste caps] under a [lens|magnifier|strong lamp]."
    - "“He has [even|actually|faithfully] [included|reproduced|put in] {junk} that I [keep meaning|have been meaning|promised] to [move|throw out|take home],” {says} {local}. “Now I [dare not|cannot|suppose it must stay].”"
    - "{fixture} [gave|caused|made] the [most|greatest|worst] trouble, since it [kept|insisted on|would keep] [coming out|looking|ending up] [straighter|smarter|sounder] than [life|the real one|it is]."
    - "The maker's {relative}, who has [eaten|dined|taken meals] off [a tray|a lap|the stairs] [throughout|for the duration|meanwhile], is [described as|reported to be|understandably] {mood}."
    - "[Transport|Removal|Moving it] [required|involved|called for] {vehicle} and the [removal|sacrifice|loss] of [a door|a window frame|some banisters]. {visitor} [steadied|held|nursed] one end. “I did not [breathe|blink|swallow] [until|before|till] {town}.”"
    - "[A coin|Pressing a button|Turning a handle] [lights up|animates|sets off] {sight}. [Takings|The coppers|Receipts] go to {folk}."
show_prize:
  suits: [person]
  headlines:
    - "{subject} [takes|bags|carries off] [a first prize|the cup|a rosette] at the show"
    - "[Beginner's luck|An upset|A surprise winner]: {subject}"
  leads:
    - "[Seasoned|Veteran|Hardened] [exhibitors|competitors|growers] at {venue} were [routed|humbled|upstaged] {when} by {subject}, who had [entered|come|taken part] [for a joke|to make up numbers|by mistake]."
    - "{subject} [holds|has won|is the new holder of] the [challenge cup|silver spoon|rose bowl] for {food}, [ending|breaking|interrupting] the long [reign|run|supremacy] of {trade}."
  passages:
    - "The [entry|exhibit|winning effort] was [prepared|finished|thrown together] {spot} [at dawn|overnight|in a temper], with {junk} [standing in for|replacing|doing the work of] the [proper|correct|recommended] [utensil|tool|equipment]."
    - "It [reached|got to|arrived at] the [tent|bench|judging] with [seconds|moments|a minute] to spare, having [ridden|been nursed|bounced] {weather} in {vehicle}."
    - "“The [method|secret|formula] is my {relative}'s, [minus|less|without] the [parts|steps|bits] I [forgot|could not read|disagreed with],” {says} {subject}. “I [doubt|do not suppose|cannot believe] I could [repeat it|do it twice|manage it again].”"
    - "The judge's [card|slip|comment] [praised|commended|noted] [boldness|texture|an honest finish] and [deplored|regretted|queried] the [doily|label|presentation]. The [deposed|former|beaten] champion was {mood}."
    - "{local} has been [sampling|testing|enduring] [prototypes|trial runs|early attempts] for {span}. “[Some|The first few|Several] were [fit for|used as|mistaken for] [doorstops|ballast|roofing], so this is [a relief|progress|a miracle].”"
    - "The [prize money|winnings|purse], [enough|sufficient|just adequate] for [a stamp|a bus fare|a cup of tea], [went|has gone|was put] towards {kit} for {folk}."
    - "[Defending|Retaining|A defence of] the title is [unlikely|not promised|doubtful], as it would [cut into|interfere with|clash with] {chore}."
going_without:
  suits: [person]
  headlines:
    - "{subject} [goes without|gives up|swears off] [a telephone|the car|shopping]"
    - "[An experiment in living|Doing without], with {subject}"
  leads:
    - "For {span}, {subject} [lived|managed|got by] without [a screen|a clock|electric light] of any [kind|sort|description], [to win a wager|out of curiosity|after a row with one]."
    - "[Challenged|Dared|Goaded] by [a sceptical|a teenage|a smug] {relative}, {subject} [undertook|agreed|vowed] {when} to [buy nothing new|walk everywhere|stop complaining]."
  passages:
    - "The [opening|first|early] [stretch|phase|part] was [spent|passed|frittered] [pacing|fidgeting|sighing] {spot} and [reorganising|alphabetising|dusting] the {kit}."
    - "“You [find out|learn|discover] how [long|roomy|quiet] [an evening|a morning|an hour] is,” {says} {subject}. “I [ended up|caught myself|took to] [mending|contemplating|talking to] {junk}, and [felt|was|became] [oddly|quite|strangely] {mood}.”"
    - "[Temptation|The crisis|The severest test] [struck|came|arrived] {weather} outside {venue}, and was [fought off|resisted|survived] with the [aid|help|support] of {food}."
    - "[One|A single|A solitary] [lapse|breach|exception] is [admitted|conceded|on file], [involving|concerning|to do with] {vehicle} and {trade} in [distress|a hurry|difficulties]. {crew} [ruled|voted|agreed] that it did not count."
    - "{local} [noticed|observed|reports] [a change|side effects|a difference]. “[More|Far more|Endless] [visits|letters|conversation], [fewer|hardly any|no] [sighs|rants|speeches] about {nuisance}. I [almost|rather|quite] [missed them|worried|preferred it].”"
    - "The [hours|time|leisure] [saved|gained|freed] went on {chore}, and on [going|walking|getting up] to [see|catch|watch for] {sight}."
    - "[Normal|Ordinary|The old] [life|service|routine] has [resumed|returned|crept back], [except for|save for|apart from] one day a week. {visitor} is [tempted|thinking of copying it|unconverted]: “[Perhaps|Possibly|Maybe] after {occasion}.”"
