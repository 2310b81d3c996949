# The themes of test worlds. content/themes.yaml says how they are written.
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
    - "{visitor} [put up|housed|fed] two of them. “They [ate|devoured|praised] [everything|my dumplings|all I cooked], [mended my gate|walked my dog|sang on the stairs] and [wept|made speeches|hugged the cat] when they left.”"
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
    - "“[Strangers|People in other time zones|Total unknowns] [write|message us|send notes] [asking after|enquiring about|worrying about] {fixture},” {local} [said wonderingly|told us|revealed]. “My own [family|children|relations] [never have|could not care less|do not show such interest].”"
    - "[Unsolicited|Well-meant|Contradictory] [advice|guidance|wisdom] on {nuisance} [pours|floods|trickles] in [daily|hourly|from all quarters], [along with|together with|as do] [parcels|packets|consignments] of {kit}."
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
    - "“I have been [here|about|on the spot] at [all hours|every hour of the clock|ungodly hours] and met nothing [worse|more sinister|spookier] than {nuisance},” {local} [scoffed|declared|insisted]. “[Mind you|All the same|Even so], I [whistle|carry a big torch|do not dawdle].”"
    - "The watchers [brought|were armed with|had] [thermometers|tape recorders|dowsing rods] and [cocoa|sleeping bags|a fruit loaf]. A [moan|rattle|tapping] [towards dawn|about midnight|in the stillest hour] was [traced|attributed|tracked] to {fixture}."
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
    - "He [proposed|popped the question|went down on one knee] {spot} during {occasion}, having [hidden|stowed|concealed] the ring among the {kit} and [briefly|for a time|very nearly] [lost it|forgotten where|mislaid it]."
    - "“We [all knew|had guessed|could see it] [months|ages|a full year] before they did,” {local} [chuckled|claimed|confided]. “Nobody [needs|takes|requires] that long to [check|look at|discuss] {fixture}.”"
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
    - "“[An hour|A blissful stretch|Most of the evening] {chore}. I am [not improving|no quicker|still a bungler], but it [empties|rinses|settles] the [mind|head|brain] like nothing else.”"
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
    - "[Run to earth|Tracked down|Discovered] {spot}, {subject} [made light of it|was dismissive|looked hunted]. “[Anybody|Any fool|Whoever came next] would have done [likewise|as much|the same]. It [made a change from|took my mind off|was a rest from] {nuisance}.”"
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
    - "{visitor} [habitually|regularly|loyally] [writes in to disagree|takes the other side|replies]. “We have never [met|spoken|been introduced], and I [should be bereft|would be sorry|would worry] if [it|the feud|the correspondence] [stopped|ended|dried up].”"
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
    - "{fixture} [would not|refused to|could not be made to] [go up the stairs|turn the landing|pass the door], and [remains|sits|is lodged] {spot} [pending inspiration|under a sheet|for the time being]."
    - "{local} [carried|took|had] the heavy end. “I was [promised|lured with|told there would be] [an hour's work|a light morning|lunch]. What I got was [a bad back|bruises|splinters] and a [lecture|discourse|seminar] on {lore}.”"
    - "{visitor} [called|looked in|came by] with [a casserole|a spider plant|a loaf] and [stayed|remained|was kept] to [hang curtains|find the kettle|put up shelves]."
    - "A housewarming is [threatened|foreseen|scheduled] for [shortly after|the week of|some time beyond] {occasion}, or [whenever|as soon as|once] the [glasses|corkscrew and plates|chairs] [turn up|are located|emerge]."
