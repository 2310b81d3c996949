# The themes of test worlds. content/themes.yaml says how they are written.
heat:
  suits: [member, place, organisation]
  words: &common
    recently: [not long ago, a week or so ago, some weeks back, just recently, in recent days, a fortnight ago,
      a short while ago, early last week, the other week, a month or two ago, some ten days back,
      towards the end of last month, earlier in the season]
    shortly: [shortly, in a fortnight, a few weeks from now, by the middle of next month, in the near future,
      late next month, the week after next, in due course, some time next month, within the month,
      three weeks from now, early in the next quarter]
    hall: [the village institute, the reading rooms, the drill hall, the technical college, the assembly rooms,
      the parish room, the leisure centre, the old courthouse, the station hotel, the grammar school, the corn exchange,
      the scout hall, the municipal gallery, the fire station hall, the workers' club, the music school]
    channel: [by letter, over the phone, by text message, on the web page, at the office, by leaving a note]
  headlines:
    - "Hot spell [alters|upsets] the routine {at} {subject}"
    - "[Early starts|Shorter days] {at} {subject} during the heat"
  leads:
    - "[A run|A spell|A week] of [unusually|exceptionally|very] hot weather [forced|obliged|led] {crew} {at} {subject} to [rearrange|rethink|shorten] their [hours|days|timetable] {recently}."
    - "[Precautions|Special arrangements|Temporary rules] against the heat [were brought in|applied|were in force] {at} {subject} {recently}, when temperatures [across|throughout|in much of] {region} [stayed high|broke records|barely fell at night]."
  passages:
    - "[Heavier|Strenuous|Tiring] [duties|jobs|chores], {chore} [among them|included|for one], were [moved|shifted|switched] to [daybreak|the cool of the evening|the first hours of the day]."
    - "[An awning|A shade sail|A row of parasols] was [rigged|erected|put up] {spot}, and [jugs|bottles|cans] of [drinking water|iced water|squash] were [refilled hourly|kept topped up|handed round]."
    - "{folk} were [warned|advised|reminded] to [wear hats|cover up|rest often], and [one|an afternoon|a midday] [session|booking|appointment] was [called off|scrapped|put back]."
    - "{fixture} [suffered|was affected|did not escape], and [is being|will be|has been] [looked over|examined|monitored] for [cracks|warping|other ill effects]."
    - "“I cannot [recall|remember|think of] [a summer|a stretch|anything] like it,” {local} said. “By [ten|eleven|noon] [nobody|not one of us] was [fit for much|getting anything done|thinking straight].”"
    - "[Some|Most|All] of the {kit} were [carried|shifted|removed] to [a cellar|a north-facing room|a cool outhouse] [lent|offered|opened] by [a neighbour|a publican|the school]."
    - "If such [spells|summers|conditions] [recur|become common|return], {occasion} may be [brought forward|held later|given a new date] in [future years|years to come|later seasons]."
theft:
  suits: [member, organisation]
  words: *common
  headlines:
    - "[Locks changed|Security tightened] {at} {subject} after break-in"
    - "Equipment [taken|stolen] from {subject}"
  leads:
    - "[Intruders|Thieves] [forced|broke into|got into] [a store|an outbuilding|a locked cupboard] {at} {subject} {recently} and [took|removed|made off with] [a quantity|a number|several boxes] of {kit}."
    - "[Police|Officers] in {region} are [looking into|investigating|seeking witnesses to] [a break-in|a night-time theft|a burglary] {at} {subject}, [in which|during which] {kit} [disappeared|were taken|went missing]."
  passages:
    - "The loss was [discovered|realised|detected] by {crew} when they [arrived|came in|opened up] [next morning|after the weekend|early] to [start|begin|get on with] {chore}."
    - "[A padlock|A hasp|A window catch] had been [cut|levered off|snapped], and [scuff marks|footprints|drag marks] were [visible|seen|photographed] {spot}."
    - "[A similar|Another|An earlier] [incident|theft|raid] in {neighbour} [may be|could be|is thought to be] [connected|linked|related], and [dealers|pawnbrokers|auction rooms] have been [alerted|sent a list|asked to keep watch]."
    - "[Stronger|Heavier|Better] [locks|bolts|hinges] and [a sensor light|an alarm|a camera] [are being installed|will be fitted|go in] {shortly}, at [the insurer's insistence|a supporter's expense|cost price]."
    - "“The things are [worth little|of small value|hard to sell] to [anybody else|a stranger|outsiders],” {local} said. “It is the [nuisance|waste of time|thought of it] that [upsets|annoys|gets to] us.”"
    - "[Loans|Offers|Gifts] of [substitutes|replacements|spares] [began|started] [arriving|coming in] [within a day|almost at once|by the evening], so {occasion} is [not in danger|unaffected|safe]."
    - "[Whoever|Anybody who] [saw|noticed] [anything odd|a strange vehicle|lights after dark] is [urged|requested|invited] to [say so|come forward|pass it on] {channel}."
power_cut:
  suits: [member, place, organisation]
  words: *common
  headlines:
    - "Power cut [interrupts|disrupts] the day {at} {subject}"
    - "[Lights|Power] back on {at} {subject}"
  leads:
    - "[Electricity|Mains power|The power supply] {at} {subject} [failed|was off|went down] for [most of a day|an afternoon and evening|nearly nine hours] {recently}, after [a digger|a falling branch|a lorry] [cut|brought down|damaged] a line near {neighbour}."
    - "A fault at [a substation|a transformer|a switching station] outside {neighbour} [left|kept] {crew} {at} {subject} without [electricity|mains power|light or heat] {recently}."
  passages:
    - "[Torches|Lanterns|Battery lamps] were [fetched|borrowed|dug out], and [work|activity|business] that needs no [current|machinery|power], such as {chore}, [went on|carried on|continued] [regardless|as best it could|more slowly]."
    - "[A portable|A small|A hired] generator was [placed|stood|started up] {spot} to [run|supply|keep alive] [the telephones|a refrigerator|the essentials] and [a kettle|one computer|a few lights]."
    - "{folk} [who had turned up|expected that day|already on their way] were [told|informed|warned], and [most|nearly all|the greater number] [took it well|agreed to return|were understanding]."
    - "Once [supply|the current|power] [returned|was restored|came back], {fixture} was [looked over|checked|inspected] [for safety's sake|as a matter of routine|just in case], and [passed|found in order|found unharmed]."
    - "“It [showed|taught|reminded] us how [much|heavily|completely] we [lean|count|depend] on it,” {local} said. “Even the list of emergency numbers was [on the computer|behind an electric lock|impossible to print].”"
    - "The [supplier|electricity company|grid operator] has [apologised|expressed regret|written to customers], and [says|promises|states] that the [equipment|section|line] will be [renewed|rerouted|reinforced] {shortly}."
    - "[A box|A kit|A crate] of [candles|batteries|chargers] and [printed instructions|spare keys|blankets] is being [assembled|made up|stocked] [before|ahead of|with an eye to] {occasion}."
dignitary:
  suits: [member, place, organisation]
  words:
    <<: *common
    guest: [the regional governor, a junior minister, a foreign consul, the chair of the tourist board,
      the lord lieutenant, a visiting delegation leader]
  headlines:
    - "Official [visit|guest] {at} {subject}"
    - "{guest} [tours|calls at] {subject}"
  leads:
    - "{guest} [toured|called at|paid a visit to] {subject} {recently}, [in the course of|during|on the last leg of] [a day|two days|a week] of engagements in {region}."
    - "{crew} {at} {subject} [received|entertained|showed round] {guest} {recently}, [at short notice|after months of letters|for a little over an hour]."
  passages:
    - "The [official party|guest and two aides|visitors] [drew up|alighted|were greeted] {spot}, [somewhat|a few minutes|half an hour] [behind|ahead of] the [timetable|published time|programme]."
    - "The tour [paused|lingered|halted] [longest|for some time|more than once] to [admire|take in|hear about] {sight}, and [included|allowed for|made room for] [an account|an explanation|a description] of {lore}."
    - "The hosts [seized|used|took] the [opening|opportunity|moment] to [bring up|mention|raise] {nuisance}, and [were promised|received a promise of|were assured of] [a written reply|a meeting with officials|a closer look]."
    - "[Some|Several|A group of] {folk} were [presented|introduced|brought forward], and [spoke|chatted|answered questions] about what [draws them|they get out of it|they would improve]."
    - "“We had [tidied|swept|polished] for [days|a week|three evenings],” {local} said. “The questions were [better|sharper|more searching] than I had [bargained for|been led to expect|prepared for].”"
    - "[Before leaving|On departure|At the close], the guest [signed the visitors' book|posed for a photograph|accepted a small souvenir] and was [invited|asked|pressed] to [return|come back|reappear] for {occasion}."
    - "No [money|funding|new grant] was [announced|offered|pledged], [though|but|yet] [an aide|a secretary|an official] has since [rung|written|been in touch] for [figures|further particulars|a costing] on {fixture}."
capsule:
  suits: [member, place, organisation]
  words: *common
  headlines:
    - "Time capsule [sealed|put away] {at} {subject}"
    - "A message for the future from {subject}"
  leads:
    - "A [steel|copper|watertight] time capsule was [sealed|closed|put away] {at} {subject} {recently}, [not to be opened|to stay shut|to lie undisturbed] for [a generation|fifty years|a quarter of a century]."
    - "[Children|Pupils|Scouts] from {neighbour} [joined|helped|assisted] {crew} {at} {subject} in [filling|packing|preparing] a time capsule for [their successors|people yet unborn|a later generation] to [open|find|unpack]."
  passages:
    - "[Inside|Among the contents|Packed within it] are [a newspaper|a set of coins|a bus ticket], [a programme|a poster|a menu] from {occasion} and [a snapshot|a sketch|a colour print] of {sight}."
    - "[A handwritten|A typed|An illustrated] [sheet|letter|page] [records|preserves|sets down] {lore}, [in case|just in case|for fear that] the [knowledge|knack|answer] [should be|has been|is by then] forgotten."
    - "[Contributors|Those present|Participants] were [asked|invited|encouraged] to [predict|guess|forecast] whether [anybody|people|their successors] will still be {chore}. [Opinion|The vote|The room] was [split|evenly divided|mostly hopeful]."
    - "[Museum staff|A paper conservator|A chemistry teacher] [ruled out|advised against|removed] [batteries|rubber bands|sweets] and [sticky tape|memory sticks|pressed flowers], [which|since these] would not [last|keep|survive]."
    - "“Whoever opens it will [probably|no doubt|very likely] still be [grumbling about|fighting|putting up with] {nuisance},” {local} said. “[I find that|That is|The thought is] [comforting|rather cheering|reassuring].”"
    - "The [container|canister|box] [rests|lies|has been lodged] {spot}, [under|behind|marked by] [an engraved plate|a numbered stone|a dated tile]."
    - "[So that|To make sure that] it is not [overlooked|lost|forgotten], [a note|a plan|a record] of its [whereabouts|position|resting place] has been [deposited|filed|left] at {hall}."
quiz:
  suits: [member]
  words: *common
  headlines:
    - "Quiz evening [helps|benefits] {subject}"
    - "[Full tables|Close finish] at fundraising quiz for {subject}"
  leads:
    - "[Every table was taken|Extra tables were needed|The room was full] at {hall} {recently} for a quiz [in aid of|benefiting|held to support] {subject}."
    - "Teams from {town} and {neighbour} [competed|faced each other|battled it out] at {hall} {recently} in [the yearly|a revived|an inaugural] [fundraising|charity|benefit] quiz for {subject}."
  passages:
    - "{crew} [set|wrote|compiled] the questions, [which ranged|ranging|and these ranged] from [geography|old films|cookery] and [sport|proverbs|pop songs] to a [specialist|home|closing] round on {lore}."
    - "The [picture|mystery object|observation] round [used|featured|relied on] [close-ups|odd views|tiny details] of {kit}, and [defeated|baffled|stumped] [even the regulars|most of the room|all but one table]."
    - "[A team|A table|A foursome] of {folk} [led|was ahead|held the lead] [until|up to] the [interval|last round|music round], but [the cup|first place|the trophy] [in the end|finally|eventually] went to [a team of teachers|a family of farmers|the postal sorting office]."
    - "[Entry money|Table fees|Ticket sales] and [a tombola|the bar|a silent auction] [together|between them|combined] [yielded|made|cleared] enough to [begin|commission|pay a deposit on] [repairs to|work on|the renewal of] {fixture}."
    - "“[There was|We had] [only|just] one [disputed|challenged|contested] answer, [which is|and that is] [a record|unheard of|good going],” {local} said. “People [stayed behind|hung on|even remained] to [stack the tables|wash up|sweep the floor].”"
    - "Prizes were [put up|contributed|supplied] by [a butcher|a hairdresser|a garden centre] and [a cinema|a bookshop|a brewery], and [included|ran to|extended to] [guest tickets|reserved seats|an invitation] for {occasion}."
    - "[A rematch|Another round|The next quiz] is [fixed|booked|promised] for [next winter|the same week next year|six months hence]. Teams [may|can] [enter|put their names down|claim a table] {channel}."
model:
  suits: [member, place]
  words: *common
  headlines:
    - "Scale model [presented to|made for] {subject}"
    - "[Miniature|Model] will help explain {subject}"
  leads:
    - "A [retired|former|local] [joiner|draughtsman|toolmaker] from {neighbour} has [presented|given|lent] {subject} a [detailed|handmade|sectioned] [scale model|miniature|teaching model] of {fixture}."
    - "[Visitors to|Callers at|Those who come to] {subject} can now [study|examine|inspect] {fixture} in miniature, [owing to|through|as a result of] [two winters'|a year's|many months of] work by [a model maker|an evening class|a hobbyist] in {neighbour}."
  passages:
    - "The [maker|builder|modeller] [measured|sketched|photographed] the original [repeatedly|from every side|on several visits], and [worked|built it|made the parts] [chiefly|entirely|for the most part] in [limewood|card and brass|balsa and wire]."
    - "[Tiny|Painted|Thumb-sized] figures [represent|stand for|portray] {crew}, [two|one or two|some] of them [shown|caught|posed] {chore}, [complete with|next to|surrounded by] [miniature|minute|matchstick-sized] {kit}."
    - "[One side|The top|A panel] [lifts off|is cut away|swings open] to [reveal|expose|display] the [construction|inner parts|way it fits together], which [few|not many|hardly any] {folk} ever [see|get to see|have seen]."
    - "A [glass|clear plastic|dustproof] [case|cover|cabinet] was [bought|obtained|salvaged] from [a closing jeweller's|a school laboratory|a shop fitter], and [stands|has been installed|will stay] {spot}."
    - "“It [even|actually] has the [patch|dent|repair] that we [keep meaning|have been meaning|always intended] to [fix|deal with|hide],” {local} said. “[Nothing|No detail|Not a thing] has been [missed|left out|overlooked].”"
    - "[Payment|A fee|Any reward] was [refused|declined|waved away], [beyond|apart from|except for] [the price of materials|a free lunch|a mention on the label]."
    - "The model [goes|travels|will be taken] to {hall} {shortly}, and [returns|will be back|comes home] for {occasion}."
scouts:
  suits: [member]
  words: *common
  headlines:
    - "Scouts [earn badges|work for a badge] {at} {subject}"
    - "Youth troop [learns the ropes|spends a weekend] {at} {subject}"
  leads:
    - "A [troop|patrol|pack] of scouts from {neighbour} [devoted|gave|committed] [a weekend|two evenings|a whole day] to {subject} {recently}, [working|studying|qualifying] for a [service|community|skills] badge."
    - "[Badge work|A badge scheme|A community challenge] [brought|took|led] [guides and scouts|a scout troop|young cadets] from {neighbour} to {subject} {recently}."
  passages:
    - "To [qualify|pass|earn the badge], each [had|was required|needed] to [put in|complete|log] [an hour|a stint|a supervised spell] of {chore} and to [tell an examiner|show a leader|explain aloud] {lore}."
    - "{crew} [acted|served|stood in] as [examiners|instructors|assessors], and [report|say|admit] that [nobody failed|the standard was high|they were tested in turn]."
    - "[Breakfast|Lunch|Supper] [came off|was cooked on|was heated on] [a camping stove|a gas ring|a portable grill] {spot}, [and|after which] the [ground|area|place] was left [spotless|cleaner than before|perfectly tidy]."
    - "The [older|senior|eldest] [members|ones|scouts] [drew up|devised|wrote] [a poster|a checklist|a short play] on {nuisance}, which their hosts [have kept|intend to use|have pinned up]."
    - "“They [arrived|came|turned up] [noisy|shy|half asleep] and left [full of it|asking to come again|as experts],” {local} said. “[Two|Some|Three] of them [have a future here|would make good helpers|show real talent].”"
    - "{visitor} [leads|helps to run|volunteers with] the [troop|group|unit]. “[Real|Proper|Useful] work [beats|is better than|counts for more than] [any|an invented|a made-up] exercise, and they [know|can tell|feel] the difference.”"
    - "The badges will be [handed out|awarded|pinned on] [at|during] {occasion}, where the [troop|youngsters|group] will [also|besides] [run errands|direct cars|carry messages]."
signage:
  suits: [member]
  words: *common
  headlines:
    - "New [signs|signposts] point the way to {subject}"
    - "{subject} [becomes|made] easier to find"
  leads:
    - "[Direction signs|Fingerposts|Road signs] for {subject} [went up|were erected|appeared] {recently} at [two|three|several] [junctions|turnings|crossroads] between {town} and {neighbour}."
    - "The [highways|roads|works] department of {region} has [granted|approved|met] a [long-standing|repeated|modest] request for signs [directing|guiding|leading] [strangers|visitors|motorists] to {subject}."
  passages:
    - "[Until now|Hitherto|Previously], {folk} [often|regularly|frequently] [overshot|missed|drove past] the turning, and [rang|had to ring|telephoned] [from a lay-by|for directions|to be talked in]."
    - "[Online maps|Navigation devices|Delivery firms], which [placed|put|located] the entrance [in the wrong lane|behind a private house|on the far bank of the {river}], have been [sent|given|supplied with] [a correction|the true position|fresh coordinates]."
    - "The [lettering|design|symbol] [follows|conforms to|matches] the [regional|official|standard] pattern, [so|and] [a proposal|a request|an idea] to [add|include|show] [an outline|a little picture|an emblem] of {sight} was [refused|not allowed|dropped]."
    - "[A board|A panel|A notice] {spot} [completes|rounds off|finishes] the [set|scheme|trail], [giving|listing|showing] [opening hours|a telephone number|the rules] and the date of {occasion}."
    - "“[Half|A good part|Much] of my [time|day|week] went on [giving directions|rescuing drivers|describing the turning],” {local} said. “I [shall|will] [hardly know|wonder] what to do with [myself|it|the time].”"
    - "{crew} have [undertaken|promised|agreed] to keep the signs [clean|washed|legible] and to [trim|cut back|clear] [hedges|nettles|branches] that [hide|obscure|grow over] them."
    - "The [cost|expense|charge] was [shared|divided|split] [equally|evenly|half and half] with the [tourist office|parish|district], and [came to|proved to be|worked out at] less than [estimated|quoted|feared]."
apprentice:
  suits: [member, organisation]
  words: *common
  headlines:
    - "Skills [handed on|passed down] {at} {subject}"
    - "[Understudies|Deputies] in training {at} {subject}"
  leads:
    - "[Every|Each] [key|essential|important] [job|duty|task] {at} {subject} is to have [an understudy|a trained deputy|a second pair of hands], under [a scheme|an arrangement|a rule] [introduced|settled|brought in] {recently}."
    - "[Senior|Experienced|Long-standing] [hands|people|members of the team] {at} {subject} have [each|all] [taken on|been given|accepted] a [pupil|learner|junior], [so that|in order that] no skill [rests with|depends on|is confined to] one person."
  passages:
    - "The [need|weakness|gap] [became plain|was exposed|showed itself] when [one|a single] [illness|holiday|house move] left [nobody|no one] who [understood|could look after|held the keys to] {fixture}."
    - "[Instruction|Teaching|Training] [starts with|opens with|begins with] {chore}, and [progresses|advances|moves] [by stages|over a season|little by little] to [understanding|grasping|being able to teach] {lore}."
    - "[Each|Every] [pair|learner|pupil] [keeps|fills in|writes up] [a logbook|a diary|a card], which {crew} [sign|initial|review] [monthly|as each step is mastered|at intervals]."
    - "“I [found|discovered|realised] that I [could do it|knew it|had it in my hands] but could not [put it into words|say how|describe it],” {local} said. “[Teaching|Explaining|Being watched] has [sharpened me up|been an education|cured some bad habits].”"
    - "The [understudies|deputies|juniors] will [take charge|be left in command|run things] [for|during|at] {occasion}, with their [teachers|seniors|mentors] [forbidden to interfere|watching from a distance|on call]."
    - "[Two|A few|Several] [vacancies|places|pairings] [remain|are unfilled|are still open], and {folk} [may|can|are welcome to] [offer themselves|volunteer|enquire] {channel}."
twinning:
  suits: [member, organisation, place]
  words: *common
  headlines:
    - "Overseas guests [received|entertained] {at} {subject}"
    - "[Twinning|Friendship] link [brings|sends] visitors to {subject}"
  leads:
    - "Guests from the [overseas|foreign] twin town of {neighbour} were [taken to|shown|brought to] {subject} {recently}, [midway through|near the end of|on the first day of] their [stay|week|tour] in {region}."
    - "{subject} was [one stop|a stop|the chief attraction] on [a programme|an itinerary|a tour] [arranged|drawn up|laid on] {recently} for [a foreign|an overseas|a twin town's] [delegation|friendship society|choir] [staying|lodging|based] in {neighbour}."
  passages:
    - "[An interpreter|A language teacher|A bilingual student] [came too|was in attendance|went along], and [had|met|ran into] [real|some] [trouble|difficulty] with the [terms|vocabulary|words] needed to [convey|say|put across] {lore}."
    - "[Gestures|Demonstration|Pointing] [served|did|sufficed] for the rest, and [before long|soon|within minutes] [two|several|some] of the guests were {chore} [alongside|with|next to] {crew}."
    - "The party [learned|heard|was interested to hear] that {nuisance} can be [a problem|a trial|a worry] here, [just as|as|much as] [at home|in their own country|where they live]."
    - "[Gifts|Presents|Tokens] were [exchanged|swapped|traded] {spot}: [a pennant|a painted plate|a jar of preserves] from the guests, and from the hosts [a print|a postcard set|a watercolour] of {sight}."
    - "“We had [hardly|barely|scarcely] [ten|a dozen|twenty] words in common,” {local} said. “It [did not seem|never seemed|turned out not] to matter [once|after|as soon as] we [got to work|had something in our hands|sat down to eat].”"
    - "{visitor} [put up|lodged|hosted] [two|a couple|a family] of the guests. “Of [everything|all the things|all] they saw, this was what they [wrote home about|talked of at breakfast|photographed most].”"
    - "[A return trip|A journey the other way|A reciprocal visit] is [under discussion|being costed|hoped for], [possibly|perhaps|probably] [just after|soon after|following] {occasion}."
bequest:
  suits: [member]
  words: *common
  headlines:
    - "[Legacy|Bequest] left to {subject}"
    - "[Unexpected|Generous] bequest for {subject}"
  leads:
    - "A [former|one-time|lifelong] resident of {town} has [left|bequeathed|willed] [a useful|a substantial|an unexpected] sum to {subject}, [solicitors|executors|relatives] [confirmed|disclosed|made known] {recently}."
    - "{subject} [is to benefit|will benefit|has benefited] from the will of a [retired|former] [nurse|bank clerk|bus driver] who [died|passed away] in {neighbour} [last year|at a great age|some months ago]."
  passages:
    - "The [benefactor|donor|testator] [attended|never missed|used to come to] {occasion} [for decades|year upon year|as a child], [but|yet|though] was [known to few|never on any committee|always at the back]."
    - "The will [asks|requests|expresses a wish] that [something|a portion|part] be [spent|used|laid out] on {folk}, and [leaves|puts] the [rest|residue|remainder] [at the disposal|in the hands] of {crew}."
    - "[A first|An initial|The earliest] [outlay|purchase|payment] will be [on|for] {kit}. [Thereafter|Beyond that|Next], [opinion|feeling|the majority] [favours|leans towards|is for] [overhauling|restoring|renewing] {fixture}."
    - "[Until|Before] [anything is settled|a decision is reached|plans are agreed], the money [sits|will rest|is being held] in [a deposit account|a separate account|the solicitor's care], and [everyday|ordinary|running] costs [will not be|are not to be] [charged to|paid from|met from] it."
    - "“The letter [came|arrived] [out of the blue|with the bills|on an ordinary morning], and I read it [three times|twice|standing up],” {local} said. “I [only wish|wish] we [could have said|had had the chance to say] thank you.”"
    - "[A bench|A small plaque|A tree] in the donor's memory is [proposed|suggested|planned] {spot}, [subject to|pending|if it has] the [family's|relatives'|executors'] [consent|blessing|approval]."
    - "[Suggestions|Views|Proposals] will be [heard|gathered|debated] at {hall} {shortly}, or [may be|can be] [put forward|offered|sent in] {channel}."
wildlife:
  suits: [member, organisation, place]
  words:
    <<: *common
    birds: [swallows, wrens, robins, wagtails, house martins, barn owls, flycatchers]
  headlines:
    - "Nesting {birds} [delay|hold up] work {at} {subject}"
    - "{birds} [move in|raise a brood] {at} {subject}"
  leads:
    - "[Planned|Scheduled|Intended] work on {fixture} {at} {subject} has been [deferred|held over|put back], because a pair of {birds} [is nesting|has nested|has built] [close by|right beside it|within arm's reach]."
    - "{crew} {at} {subject} are [keeping their distance from|working around|making way for] a pair of {birds} that [settled|began nesting|took up residence] {recently} [near|next to|just above] {fixture}."
  passages:
    - "The nest was [noticed|found|given away] when [somebody|a helper|one of the team], while {chore}, [saw|watched|glimpsed] a bird [go in|slip past|arrive] with [a beakful of food|nesting material|a feather]."
    - "[Disturbing|Moving|Interfering with] an occupied nest is [against the law|an offence|forbidden], [a wildlife officer|a county ecologist|a bird ringer] from {neighbour} [confirmed|pointed out|advised], so [nothing can be done|the job must wait|tools stay away] until the young [fly|have fledged|leave]."
    - "[A rope|A line of cones|A chalked notice] [keeps|holds|warns] people [back|away|off], and {folk} [can watch|get a fair view|may look on] {spot}."
    - "[Noisy|Dusty|Loud] [jobs|activities|tasks] have been [moved elsewhere|cut short|stopped], and {kit} [stored|left|stacked] nearby [are staying put|cannot be fetched|must stay where they are] [meanwhile|for the duration|for the present]."
    - "“It is [inconvenient|a bother|awkward], but [nobody|no one|not a soul] has [complained|objected|grumbled],” {local} said. “[We all|Most of us|People] [check on them|look for them|ask after them] [first thing|on arriving|every day].”"
    - "The [chicks|young|brood] [should|ought to|are expected to] be [gone|on the wing|away] {shortly}, [leaving|which leaves|with] [just enough|a little|barely enough] time before {occasion}."
    - "[Afterwards|Over the winter|Before next season], [a nest box|a ledge|an artificial nest] will be [fixed|mounted|offered] [somewhere handier|in a quieter corner|a little way off] in the hope of [tempting|drawing|luring] the {birds} there."
friends:
  suits: [member]
  words: *common
  headlines:
    - "Friends' [society|association] formed for {subject}"
    - "Supporters of {subject} [organise|band together]"
  leads:
    - "[A society|An association|A circle] of friends has been [founded|constituted|inaugurated] to [back|assist|support] {subject}, at a [gathering|public meeting|founding meeting] in {hall} {recently}."
    - "[Well-wishers|Admirers|Supporters] of {subject} [can now|are now able to|may now] [subscribe to|enrol in|join] a friends' [society|association|scheme], [launched|unveiled|announced] at {hall} {recently}."
  passages:
    - "[Subscribers|Those who join|Friends] [receive|are entitled to|can expect] [a twice-yearly letter|a lapel badge|a calendar] and [early booking|a reserved place|free entry] for {occasion}."
    - "The [society|new body|association] [has|will have|claims] no [say|authority|voice] in [management|daily affairs|how things are run], which [stays|remains|rests] with {crew}."
    - "[Its first|The opening|An early] [target|goal|objective] is to [replace|renew|add to] the {kit}. [A longer-term|A more distant|A bigger] [ambition|hope|aim] is [a fund|an endowment|a reserve] for {fixture}."
    - "[Dues|Subscriptions|Annual fees] have been [pitched|fixed|set] [low|deliberately low|at the price of a meal], with [a cheaper|a reduced|a token] rate for {folk}."
    - "“[Plenty of|Lots of|Many] people [wish us well|care about the place|want to help] but have no [time|appetite|strength] for {chore},” {local} said. “This [gives them|offers them] [a way in|another way|something else to do].”"
    - "{visitor} [signed up|enrolled|paid] [on the night|first|before the speeches]. “I have [enjoyed|had the good of|admired] it for [nothing|free] [long enough|all these years|since childhood].”"
    - "[A constitution|A set of rules|A charter] [modelled on|borrowed from|adapted from] one used in {neighbour} [was adopted|was carried|passed] [unanimously|with one amendment|without dissent]. [Forms|Applications|Joining details] [are obtainable|can be asked for|may be had] {channel}."
manual:
  suits: [member, organisation]
  words: *common
  headlines:
    - "How-to videos [made|filmed] {at} {subject}"
    - "{subject} [shares|publishes] its know-how"
  leads:
    - "[A dozen|Eight|Several] [brief|two-minute|home-made] instructional videos [filmed|shot|put together] {at} {subject} were [posted|uploaded|put online] {recently} for [anybody|beginners|other groups] to [use|watch|learn from]."
    - "{crew} {at} {subject} have [turned|converted|made] their [induction talk|training notes|beginners' briefing] into a [set|run|library] of [clips|short videos|illustrated lessons], [free to view|open to all|available online]."
  passages:
    - "The [most watched|best liked|most shared] [so far|to date|of them] [addresses|tackles|explains] {lore}. [Others|The rest|Further clips] [demonstrate|walk through|break down] {chore} and the [care|cleaning|storage] of {kit}."
    - "[Filming|Recording|Shooting] was done {spot} [on a telephone|with a borrowed camera|in a single weekend], and [editing|the cutting|subtitling] by [a schoolgirl|a media student|a retired engineer] from {neighbour}."
    - "[Mistakes|Slips|Fumbles] have been [left in|retained|kept] [on purpose|deliberately|by choice], [since|as|because] [viewers|learners|novices] [find|consider|think] them [instructive|reassuring|the most useful part]."
    - "[Comments|Messages|Queries] have [arrived|come in|been received] from [three continents|distant countries|surprising places], [some|a few|several] [proposing|recommending|describing] [other|rival|better] ways of [handling|coping with|preventing] {nuisance}."
    - "“I [dislike|cannot bear|wince at] the sound of my own voice,” {local} said. “[But|Still,|Yet] it [saves|spares] me [saying|repeating|going through] the same thing [every week|fifty times|to each newcomer].”"
    - "{folk} are [now|henceforth] [asked|expected|advised] to [view|watch|go through] [the first two|a couple|the basic ones] before [their first visit|they come|turning up]."
    - "[A further|Another|A second] [batch|set|series] will be [recorded|made|filmed] [around|during|at] {occasion}, and [topics|requests|subjects] [may be|can be] [proposed|suggested|nominated] {channel}."
neighbours:
  suits: [member]
  words: *common
  headlines:
    - "[Agreement|Understanding] reached with neighbours of {subject}"
    - "Evening hours [settled|agreed] {at} {subject}"
  leads:
    - "[Householders|Residents|Families] [living near|next to|close to] {subject} have [reached|come to|signed] an [understanding|accord|agreement] with {crew} over [evening noise|early starts|lights and noise after dark]."
    - "A [minor|mild|long-simmering] [disagreement|dispute|difference] over [late activity|noise|weekend comings and goings] {at} {subject} was [resolved|ended|settled] {recently} at a [meeting|sitting|discussion] in {hall}."
  passages:
    - "[A mediator|A parish councillor|A retired magistrate] from {neighbour} [took the chair|presided|kept order], and [each|either] side [spoke|put its case|was heard] [without interruption|in turn|for ten minutes]."
    - "Under the terms, [tasks|activities|jobs] like {chore} [stop|must cease|will end] by [dusk|nine|mid-evening], and people [leaving late|arriving early|waiting for lifts] will not [linger|gather|stand talking] {spot}."
    - "[An exception|Allowance|Special provision] is made for {occasion}, [provided that|so long as|on condition that] [a fortnight's|written|ample] [warning|notice] is [given|delivered|put through doors]."
    - "The neighbours, [for their part|in turn|on their side], will [ring|contact|approach] a named person [first|directly|in the first instance], and have [offered|volunteered|agreed] to [keep an eye on|watch over|report on] {fixture} [at night|out of hours|in the holidays]."
    - "“[Most|Half|Much] of it [came down to|was due to|arose from] not knowing [one another|each other's names|whom to ask],” {local} said. “[One|A single] evening [round a table|over coffee|in the same room] [cleared it up|did the trick|was enough].”"
    - "{visitor} [sat in|attended|was present] as [an observer|a friend of both sides|note taker]. “It was [civil|good-tempered|courteous] [throughout|from first to last|after the first few minutes].”"
    - "[Both|The two] parties [meet|will confer|sit down] again {shortly} to [see|judge|hear] how the [terms|arrangements|rules] [are working|have held|suit]."
popularity:
  suits: [member]
  words: *common
  headlines:
    - "[More|Growing numbers of] {folk} [drawn|coming] to {subject}"
    - "Interest [rises|grows] {at} {subject}"
  leads:
    - "[More|Noticeably more|Ever more] {folk} are [finding their way|turning up|making their way] to {subject}, [to judge by|according to|going by] [the signing-in book|a year's records|a tally kept at the door]."
    - "[Organisers|Those in charge|Regulars] {at} {subject} [report|have noticed|speak of] [an upturn|a surge|a steady climb] in [interest|enquiries|bookings] from {folk} [over the past year|since last season|in recent months]."
  passages:
    - "[The change|The rise|The upturn] is [put down|ascribed|traced] to [a magazine article|a much-shared picture|a travel column] [featuring|showing|praising] {sight}, and to [better|cheaper|more frequent] [trains|buses|connections] from {neighbour}."
    - "[Weekends|Fine days|School holidays] are [now|already|often] [crowded|close to capacity|oversubscribed], [whereas|while|but] [midweek|mornings|winter dates] [can be|may be|tend to be] [almost empty|very peaceful|undisturbed]."
    - "[Extra|Heavier|Increased] use is [telling on|hastening wear to|putting a strain on] {fixture}, and there are not always enough {kit} to [go round|meet demand|lend out]."
    - "[Newcomers|First-timers|Fresh faces] [most often|nearly always|commonly] [want to know|enquire|wonder] {lore}, so [an answer|a sheet|an explanation] has been [posted|displayed|pinned up] {spot}."
    - "“It is a [good|welcome|pleasant] [problem|difficulty|worry] to have,” {local} said. “[A few years back|Not long ago|At one time] we [wondered|were asking|doubted] whether [anybody|anyone] would [follow us|come at all|keep it going].”"
    - "{crew} [have resisted|are against|would rather avoid] [a cap|turning people away|a ticket system], [preferring|choosing|and prefer] to [spread|stagger|even out] [arrivals|visits|demand] [through the week|across the day|over the year]."
    - "[Anybody|Those|Parties] [intending|meaning|wishing] to come for {occasion} [would do well|would be wise] to [say so|give warning|send word] {channel}."
repaint:
  suits: [member, place, organisation]
  words:
    <<: *common
    colour: [dark green, slate grey, cream, navy blue, brick red, black and white]
  headlines:
    - "[Fresh paint|A new coat] for [railings and doors|woodwork] {at} {subject}"
    - "[Original|Old] colours [restored|return] {at} {subject}"
  leads:
    - "[Gates|Railings|Doors] and [notice boards|benches|window frames] {at} {subject} [were repainted|were redone|were painted afresh] in {colour} {recently}, [their first coat|the first such attention|their first treatment] in [a decade|twelve years|living memory]."
    - "[Painters|Decorators|A painting class] from {neighbour} [returned|restored|put back] the [woodwork|ironwork|outside fittings] {at} {subject} to {colour} {recently}, as shown in [an old postcard|early photographs|a faded drawing]."
  passages:
    - "[Scraping|Stripping|Sanding] [uncovered|exposed|laid bare] [five|six|seven] earlier [layers|coats|schemes], with {colour} [at the bottom|lowest of all|next to the primer]."
    - "[Preparation|Rubbing down|Filling and priming] [took|occupied|consumed] [twice as long as|far longer than|more days than] the painting, and {crew} [pitched in|shared the labour|lent a hand] [between|after|in the intervals of] spells of {chore}."
    - "The paint was [donated|supplied at cost|mixed specially] by [a hardware shop|a boatyard|a builders' merchant], and [is guaranteed|should be good|is rated] for [eight|ten|a dozen] [years|winters|seasons]."
    - "[Wet paint notices|Dust sheets|Trestles] [remain|are still|will stay] {spot} for [a day or two|the moment|another week], and {folk} [should|had better|are asked to] [mind their sleeves|take care|go round]."
    - "“[Not everybody|Not all of us|Only half of us] [fancied|wanted|voted for] {colour},” {local} said. “Now it is [on|done|dry], [the doubters|most people|even the critics] [have come round|admit it suits|say it was their idea].”"
    - "{fixture} was [left out|omitted|not included], [as|since|because] it [needs|awaits|requires] [repair|a specialist|other work] [first|beforehand|before anything else]."
    - "[Everything|The whole job|The last touches] should be [dry|finished|done] [well before|in good time for|by] {occasion}."
emblem:
  suits: [member, place]
  words: *common
  headlines:
    - "New emblem [chosen|adopted] for {subject}"
    - "Pupil's design [becomes|picked as] badge of {subject}"
  leads:
    - "A [design|drawing|motif] by a [schoolgirl|schoolboy|sixth-former] from {neighbour} has been [adopted|accepted|taken up] as the [emblem|badge|logo] of {subject}."
    - "{subject} has [acquired|gained|been given] [an emblem|a badge|a logo] of its own, [the outcome|the product|the result] of a [contest|competition] [among|between|open to] the schools of {region}."
  passages:
    - "The winning [entry|design|sketch] [reduces|simplifies|boils down] {sight} to [a few strokes|two colours|a bold outline], and [stays|remains|is still] [recognisable|legible|clear] [at thumbnail size|on a button|from across a field]."
    - "[Runners-up|Other finalists|Rival entries] [depicted|portrayed|made use of] {kit}, {fixture} and [a figure|a person|somebody] {chore}."
    - "[Voting|The choice|The selection] was [left to|made by|shared between] {crew} and {folk}, [who|and they] [disagreed|differed|were at odds] [until|right up to] the [second|final|third] [round|count|sitting]."
    - "[A professional designer|A sign painter|A printer] [tidied|redrew|adapted] the [artwork|lines|lettering] [without charge|as a favour|for nothing], [taking care|being careful|trying] not to [spoil|lose|smother] its [freshness|character|charm]."
    - "“We had [managed|got by|muddled along] with [a rubber stamp|plain notepaper|a typed heading] for [ever|years|too long],” {local} said. “This [looks|feels|seems] like us.”"
    - "The emblem will [first|initially] [appear|be seen|be used] on [a flag|a banner|sweatshirts] at {occasion}, and [spread|extend|pass] to [stationery|signs|labels] as [old stocks run out|money allows|they are renewed]."
    - "[All|The whole of] the [entries|submissions|drawings] [are pinned up|hang|may be viewed] at {hall}, where the winner [collects|receives|will be handed] [a box of paints|a book token|a framed copy] {shortly}."
frost:
  suits: [member, place, organisation]
  words: *common
  headlines:
    - "Cold snap [bursts a pipe|causes a leak] {at} {subject}"
    - "[Mopping up|Drying out] {at} {subject} after the thaw"
  leads:
    - "A pipe [split|burst|gave way] {at} {subject} during [a sharp|a sudden|an unseasonable] frost {recently}, [soaking|flooding|drenching] [a storeroom|a back room|an outbuilding] before [anyone|anybody] [noticed|arrived|could turn it off]."
    - "{crew} {at} {subject} have been [mopping up|drying things out|running heaters] since a [frozen|cracked|neglected] [pipe|tap|tank] [let go|began leaking|overflowed] in the thaw {recently}."
  passages:
    - "The alarm was [raised|given] by [a postman|a dog walker|a passing driver], who [saw|spotted|stepped in] water [running|spreading|pooling] {spot}."
    - "[Finding|Reaching|Freeing] the [stopcock|main valve|shut-off] took [twenty minutes|some time|two people]. It has since been [labelled|painted red|oiled] and [shown to everyone|marked on a plan|left clear]."
    - "[Papers|Files|Old posters] on the [lowest|bottom] [shelf|shelves] [were ruined|could not be saved|turned to pulp], but the {kit} [came to no harm|needed only drying|were mostly rescued]."
    - "[A plumber|A heating engineer|A handyman] [came out|drove over|attended] from {neighbour} [the same day|within hours|that evening], and has [lagged|rerouted|replaced] the [exposed|offending|whole] [run|length|section]."
    - "“It is always the [pipe|thing|corner] you had [forgotten|not thought of|meant to see to],” {local} said. “[Luckily|Mercifully|Fortunately] it [missed|spared|stopped short of] {fixture}.”"
    - "[Dehumidifiers|Fans|Blowers] [borrowed|hired|on loan] from {hall} will [run|be needed|stay on] for [another week|ten days|some while], and {chore} [is suspended|must wait|has been dropped] [meanwhile|until then|for now]."
    - "[Next winter|Henceforth|In cold spells to come] the supply will be [drained|shut off|checked daily] whenever [frost is forecast|the place is left empty|the thermometer drops]."
calendar:
  suits: [member]
  words: *common
  headlines:
    - "[Programme|Diary] for the year [issued|released] {at} {subject}"
    - "What is coming up {at} {subject}"
  leads:
    - "The [diary|calendar|list] of [events|activities|fixtures] for the [next twelve months|coming season|year to come] {at} {subject} was [issued|released|circulated] {recently}."
    - "[Dates|Engagements|Events] for the [new|forthcoming|next] season {at} {subject} have been [fixed|finalised|made known], [with|and bring] [one or two|a few|several] [novelties|departures from custom|additions]."
  passages:
    - "{occasion} [keeps|retains|holds] its [customary|accustomed|traditional] [place|slot|weekend], [although|though|but] it will [open|commence|get going] [an hour earlier|after lunch|somewhat later] than [formerly|hitherto|last time]."
    - "[New|Added|Fresh] [this time|to the list|for the season] is [a morning|an evening|a drop-in session] for {folk} on {lore}, [prompted|inspired|suggested] by [a letter|comments in the visitors' book|repeated requests]."
    - "[Four|Six|Monthly] [dates|days|mornings] are [reserved|earmarked|blocked out] for {chore}. [Helpers|Willing hands|Those able to come] should [muster|report|present themselves] {spot}."
    - "[A coach trip|An excursion|An outing] to {neighbour} [has been dropped|is omitted|will not be repeated] [for want of takers|on grounds of cost|after poor support], [in favour of|making way for] [a picnic|a social evening|a shared supper] at {hall}."
    - "“[Fitting|Squeezing|Getting] it all round [school holidays|other people's events|the harvest] is [a puzzle|like a jigsaw|the hard part],” {local} said. “[Somebody|Someone] is [always|bound to be|sure to be] [away|disappointed|double-booked].”"
    - "[One|A single|The quietest] [month|fortnight|stretch] has been [left blank|kept empty|held clear] so that {crew} can [attend to|see to|service] {fixture}."
    - "[Alterations|Amendments|Late changes] will be [notified|signalled|made known] to [everybody|all|those] on the [contact|circulation|address] list."
wellbeing:
  suits: [member]
  words: *common
  headlines:
    - "[Weekly|Regular] mornings {at} {subject} [tackle|help with] loneliness"
    - "Company and something to do {at} {subject}"
  leads:
    - "People who [live alone|have lately retired|feel cut off] are being [offered|invited to|welcomed to] a [weekly|fortnightly|regular] morning {at} {subject}, [under|through|in] a scheme [devised|run|sponsored] by the [welfare|social services|community] office in {neighbour}."
    - "[A companionship|A befriending|A good neighbours] [project|charity|service] in {region} has [added|taken on|enlisted] {subject} as [one of its meeting places|a regular destination|a host], [beginning|starting|with a first session] {shortly}."
  passages:
    - "[Mornings|Sessions|Meetings] [commence|open|begin] with [coffee|a hot drink|tea and toast] {spot}. Those who [feel like it|care to|are able] then [turn to|spend an hour|try their hand at] {chore}, and the [others|remainder|rest] [look on|keep them company|simply talk]."
    - "[Nobody|No one] is [quizzed|asked|questioned] about [their circumstances|why they have come|their private life], and there is no [register|form|fee] and no [duty|pressure|obligation] to [return|come every time|stay to the end]."
    - "{crew} [were given|have had|sat through] [a little|an evening's|some] [guidance|coaching|advice] on [listening|putting people at ease|noticing distress], and [otherwise|for the rest|beyond that] [behave as usual|treat everyone alike|just get on]."
    - "[A trial|An experiment|A pilot] [elsewhere|in another district|last year] [found|indicated|suggested] that people [come more readily|are likelier to attend|stay longer] when there is [a task|a purpose|something to learn], such as {lore}."
    - "“There is [always|generally] [a box|a heap|a pile] of {kit} to [sort|go through|clean],” {local} said. “It is [surprising|remarkable|wonderful] what people [tell you|will say|come out with] [while|when] their hands are busy.”"
    - "[Door-to-door|Free|Volunteer] transport [is available|can be laid on|is provided] from [outlying villages|{hall}|the town centre] for [anybody|those|people] [who cannot drive|with no bus|who ask]."
    - "[Relatives|Neighbours|Friends] [may|can] [put a name forward|make the first approach|ask on someone's behalf] {channel}, [with|given|provided they have] the person's [knowledge|agreement|permission]."
engineers:
  suits: [member, organisation, place]
  words: *common
  headlines:
    - "Engineering students [tackle|take on] a problem {at} {subject}"
    - "Student [designs|proposals] for {subject} [unveiled|presented]"
  leads:
    - "[First-year|Second-year|Undergraduate] [engineers|designers|technologists] at {university} were [set|given|handed] a [real|practical|live] problem from {subject} this term: [how to improve|what to do about|how best to renew] {fixture}."
    - "[Five|Six|Rival] student teams from {university} [presented|pitched|defended] [designs|schemes|proposals] {recently} for [improving|renewing|replacing] {fixture} {at} {subject}."
  passages:
    - "The brief [demanded|called for|insisted on] something [cheap|sturdy|simple] that {crew} could [maintain|mend|service] [with hand tools|unaided|without specialists]."
    - "[On a site visit|While on site|During a day's survey] the students [took measurements|made sketches|shot video] {spot}, and [questioned|consulted|interviewed] {folk} about [their habits|what annoys them|how they use the place]."
    - "The [favoured|best-marked|winning] [scheme|proposal|idea] [uses|relies on|is built from] [standard parts|reclaimed materials|bolted sections] and [should|would|promises to] [lessen|ease|limit] the [trouble|bother|harm] [caused by|from|due to] {nuisance} [as well|into the bargain|too]."
    - "[Another|A bolder|The most ambitious] [entry|team|design] [proposed|envisaged|offered] a [machine|device|contraption] for {chore}, which was [admired|applauded|praised] but [judged|thought|found] [too dear|impractical|ahead of its time]."
    - "“[Some|Parts|Much] of it [would never|could not possibly|might not] [work|survive a winter|be allowed],” {local} said. “But [one or two|a couple of|several] [notions|touches|details] [had not occurred to us|are really clever|we shall certainly borrow].”"
    - "[Tutors|Lecturers|Teaching staff] [value|like|welcome] [outside|genuine|such] clients because they [answer back|change their minds|have little money], as [real ones|clients in industry|future employers] will."
    - "[Drawings|Mock-ups|Prototypes] [remain|are|stay] on view at {hall}, and [a decision|a choice|a verdict] on [building|trying|funding] any of them [follows|is due after|waits until after] {occasion}."
records:
  suits: [member]
  words: *common
  headlines:
    - "Old logbooks [scanned|digitised] {at} {subject}"
    - "[Volunteers|Readers] [sought|wanted] to transcribe papers of {subject}"
  leads:
    - "The [logbooks|daybooks|handwritten journals] [kept|compiled|filled] {at} {subject} [over the years|by successive helpers|down the years] are being [scanned|photographed|digitised] at the record office in {neighbour}."
    - "[Armchair|Online|Home-based] volunteers are [needed|invited|sought] to [type up|transcribe|decipher] [scanned|newly copied|digitised] pages from the [logbooks|daybooks|journals] of {subject}."
  passages:
    - "[Most|Typical|Ordinary] entries are [terse|a line long|brief], [noting|giving|recording] the weather, who was [present|there|on duty] and [time|hours|days] spent {chore}."
    - "[Longer|Fuller|More heated] [passages|remarks|entries] [concern|are provoked by|deal with] {nuisance} and the [perpetual|chronic|recurring] [want|lack|scarcity] of {kit}."
    - "[Pencil|Faded ink|Cramped handwriting] and [private abbreviations|water stains|nicknames] [defeat|confuse|are too much for] [software|automatic reading|computers], so every page is [read|keyed|copied] [twice|by two people|independently] and the [versions|results|copies] [compared|reconciled|checked]."
    - "[A searchable|A complete|An indexed] [text|transcript|edition] would [let|help] {crew} [trace|list|date] [past|earlier] [repairs|alterations|damage] to {fixture}."
    - "“You [get|come|grow] to know the writers by their [handwriting|spelling|pet phrases],” {local} said. “I was [quite|really|oddly] [sorry|sad|upset] when one of them [stopped|left|handed over].”"
    - "[Personal|Private|Sensitive] [remarks|comments|details] about [living people|those still alive|named individuals] will be [masked|withheld|blanked out] before [publication|anything goes online|release]."
    - "[Extracts|Choice passages|Selections] will be [read aloud|displayed|printed] [at|for] {occasion}. [Would-be|Intending|Prospective] transcribers [should|may|can] [apply|make contact|sign on] {channel}."
trail:
  suits: [member, place]
  words:
    <<: *common
    trail: [a new walking trail, a long-distance cycle route, a heritage trail, a tourist passport scheme,
      a weekend bus tour]
  headlines:
    - "{subject} [added to|included in] {trail}"
    - "[Tourist office|Visitor scheme] puts {subject} on the map"
  leads:
    - "{subject} has been [added to|included in|made a stop on] {trail} [devised|promoted|opened] by the tourist office of {region}."
    - "[Users of|People following|Those who take up] {trail} [through|around|across] {region} [will be directed|are to be pointed|will be steered] to {subject} from [next season|the spring|next year] [onwards|on]."
  passages:
    - "The [stage|leg|section] [concerned|in question|that matters] [sets out|runs|leads] from {neighbour} and [follows|crosses|skirts] the {river}, [taking|needing|requiring] [half a day|a morning|about two hours] [at an easy pace|with stops|in all]."
    - "The [official|accompanying|printed] [booklet|map|app] [recommends|highlights|picks out] {sight}, and [devotes|gives|allots] [a paragraph|a panel|a few lines] to {lore}."
    - "[A rubber stamp|A waymark|A code to scan] [will be found|is to be fixed|awaits visitors] {spot}, [together with|beside|near] [a water tap|a picnic table|a shelter]."
    - "{crew} [stipulated|made it a condition|asked] that [callers|sightseers|tourists] [keep clear|stand back|not interrupt] while [anyone is|people are|they are] {chore}."
    - "“We are not [a theme park|an attraction as such|set up for crowds], and [people|they|visitors] must take us as they find us,” {local} said. “[Those who do|The ones who stop|Most who come] are [usually|generally|nearly always] [glad|interested|well behaved].”"
    - "[Cafés|Guest houses|Shops] in {town} [expect|are counting on|hope for] [extra|passing|additional] [custom|trade|business], [especially|not least|most of all] [around|at the time of] {occasion}."
    - "The tourist office [contributes|pays|allows] a [small|token|modest] [annual|yearly] [sum|amount|grant] towards the upkeep of {fixture}, and will [count|monitor|survey] [users|numbers|footfall] for [two seasons|the first year|a trial period]."
rules:
  suits: [member]
  words: *common
  headlines:
    - "Rule book [rewritten|revised] {at} {subject}"
    - "[Simpler|Shorter] rules for {subject}"
  leads:
    - "The [house rules|by-laws|standing rules] [in force|that apply|observed] {at} {subject} have been [cut|trimmed|condensed] to [a single page|one side of a card|ten short points], [with effect from|as from|beginning] [next month|the new season|the next quarter]."
    - "[A revised|A much shortened|A plain-language] rule book for {subject} was [ratified|endorsed|voted through] at {hall} {recently}, [superseding|supplanting|in place of] one that [few had read|had grown by accretion|contradicted itself]."
  passages:
    - "[Gone|Deleted|Struck out] are [clauses|provisions|paragraphs] on [dress|telegrams|the wearing of hats] and [smoking|the petty cash tin|precedence at meals], [which|that] [nobody|no one] [enforced|could explain|remembered]."
    - "[Newly|Now|Also now] [covered|dealt with|addressed] are [photography|drones|dogs], the [borrowing|return|signing out] of {kit} and the [supervision|conduct|welfare] of {folk}."
    - "[Nobody|No person|No one] may [undertake|attempt|set about] {chore} [alone|unaccompanied|single-handed] [until|unless] [passed as competent|shown how|signed off] by {crew}."
    - "The [hardest|thorniest|most argued] [point|clause|question] was who [may|should|is entitled to] [hold keys|authorise spending|speak to the press], and it was [settled|decided|resolved] by [a narrow margin|compromise|the chair's casting vote]."
    - "“A rule [that is|which is] [ignored|never applied|not understood] [does more harm than|is worse than|is less use than] none,” {local} said. “These [are few enough|are short enough|are simple enough] to [remember|learn|be obeyed].”"
    - "[A solicitor|A legal adviser|A law student] in {neighbour} [vetted|read over|checked] the [wording|text|draft], and [the insurers|the landlord|the district] [raised no objection|had no comments|sent approval]."
    - "[Copies|Laminated copies|The rules] [are posted|hang|can be read] {spot}, and will be [handed|issued|given] to [all comers|every newcomer|helpers] at {occasion}."
racks:
  suits: [member, organisation]
  words: *common
  headlines:
    - "Workshop group [makes|builds] storage for {subject}"
    - "New [racks|shelving] {at} {subject}"
  leads:
    - "[Members of|Regulars at|Woodworkers from] a community workshop in {neighbour} have [built|constructed|fitted] [racks|shelves|lockers] for the {kit} {at} {subject}, [charging only for|asking only the price of|at the cost of] the [timber|materials|screws]."
    - "[Purpose-built|Made-to-measure|Sturdy] [racks|cupboards|storage bays] for {kit} were [installed|carried in|put in] {at} {subject} {recently} by a [retired people's|prison|college] woodwork [class|group|shop] from {neighbour}."
  passages:
    - "[Formerly|Before|Up to now] [everything|the whole lot|the equipment] [lay|was heaped|was kept] [on the floor|in old crates|wherever it was dropped], and {crew} [wasted|lost|spent] [a quarter of an hour|ages|much time] [hunting|rummaging|searching] before they could [start|begin] {chore}."
    - "The [wood|timber|boarding] [was reclaimed|came|was rescued] from [a demolished gymnasium|old church pews|packing cases] and has been [planed|sanded|cleaned] and [oiled|varnished|treated against damp]."
    - "[Each|Every] [compartment|slot|hook] [bears|carries|has] [a stencilled number|a painted outline|a label], so that [a gap|anything missing|an absence] [shows|is obvious|stands out] [at a glance|immediately|at closing time]."
    - "[The lowest|One|The end] [tier|section|bay] is [convenient|handy|low enough] for [children|seated users|shorter people], and [the whole unit|the largest piece|a trolley] [runs on castors|can be wheeled|rolls] [outside|about|into place] for {occasion}."
    - "“They [measured|came to measure|checked] [twice|three times|everything], and it [fitted|went in|slid home] [first time|to a hair|without a shaving taken off],” {local} said. “[All|What] we [have to|need to|must] do now is [put things back|keep it so|live up to it].”"
    - "The [makers|woodworkers|builders] were [thanked|repaid|rewarded] with [lunch|a tour|tea] {spot} and [a lesson in|a talk on|an explanation of] {lore}."
    - "[Their|The group's|The workshop's] next [commission|job|undertaking] is [a lectern|a ramp|a set of planters] for {hall}, [after which|and then] they [may|have offered to|hope to] [look at|advise on|help with] {fixture}."
concert:
  suits: [member]
  words:
    <<: *common
    players: [a male voice choir, a string quartet, a folk trio, a school orchestra, a jazz group, a ladies' choir]
  headlines:
    - "Benefit concert [held|given] for {subject}"
    - "Music in aid of {subject}"
  leads:
    - "{players} from {neighbour} [gave|performed|put on] a benefit concert for {subject} at {hall} {recently}, [before a full house|to a warm reception|despite a wet night]."
    - "[An evening|An afternoon|A programme] of music by {players} at {hall} has [swelled|boosted|added to] the [funds|coffers|repair fund] of {subject}."
  passages:
    - "The [performers|musicians|players] [waived|gave up|took none of] their fee, and the [hall|room|building] was [lent|let|made available] [for nothing|at half rate|for the cost of the heating]."
    - "[Between|In a pause between|Ahead of the closing] [items|pieces|numbers], one of {crew} [spoke briefly|said a few words|addressed the audience] about {fixture} and [what|how much] it [will take|would cost] to [put it right|keep it going|preserve it]."
    - "[Slides|Images|Pictures] of {sight} were [projected|thrown|shown] [behind the stage|on a sheet|on the end wall] during the [slow|quieter|final] [movement|songs|piece]."
    - "{folk} [sold programmes|took tickets|served at the interval], and [a retiring collection|a bucket at the door|the raffle] [nearly doubled|added a third to|much improved] the takings."
    - "“I had [been afraid|worried|lain awake thinking] that we [should|would] be [playing to|left with|facing] empty chairs,” {local} said. “[Instead|In the event|As it turned out] we [had to fetch more|ran out of them|had people standing].”"
    - "{visitor} [bought|had|took] a seat [in the gallery|at the back|in the front row]. “I came for the [music|singing|programme], and [left|went home|came away] [meaning|resolved|intending] to go to {occasion}.”"
    - "[A recording|A film|A tape] of the [performance|concert|evening] [goes on sale|will be issued|should be ready] {shortly}, and can be [reserved|ordered] {channel}."
weather_station:
  suits: [member, organisation, place]
  words: *common
  headlines:
    - "Weather [instruments|sensors] [installed|put up] {at} {subject}"
    - "{subject} joins weather-watching [scheme|project]"
  leads:
    - "[An automatic|A compact|A solar-powered] weather station was [mounted|installed|switched on] {at} {subject} {recently}, [as part of|to fill a gap in|extending] a [chain|grid|web] of them [operated|maintained|run] by {university}."
    - "Readings of [wind|temperature|humidity] and [rainfall|sunshine|air pressure] are now [taken|logged|transmitted] [every ten minutes|hourly|round the clock] {at} {subject}, for [climate researchers|geographers|forecasters] at {university}."
  passages:
    - "The [instruments|sensors|gauges] [stand|are fixed|sit] on [a pole|a bracket|a tripod] {spot}, [a position|a site|a place] [picked|preferred|selected] for being [unshaded|clear of walls|out of harm's way]."
    - "The nearest [official|existing|older] station, at {neighbour}, [often|frequently|commonly] [disagrees with|differs from|misses] what [is felt|happens|people experience] [on the spot|locally|in {town}]."
    - "In [exchange|return] for [wiping|emptying|dusting] the [gauge|funnel|panel] [weekly|now and again|after storms], {crew} [get|receive|are given] the [figures|readings|data], which help in [choosing|picking|planning] days for {chore}."
    - "[In time|After a few seasons|Eventually] the record may [show|reveal|indicate] whether [trouble|bother|difficulty] with {nuisance} [follows|tracks|has anything to do with] the weather."
    - "“We have [always|long|for years] [sworn|claimed|maintained] that it is [windier|wetter|colder] here than [anywhere else|down the road|the forecast says],” {local} said. “Now we [shall|will] [find out|have proof|know].”"
    - "[The apparatus|The equipment|The unit] [makes no noise|takes no pictures|draws no mains power], and [can be|will be] [taken down|unbolted|moved] if it is in the way [at|during] {occasion}."
    - "{folk} can [consult|follow|look up] the [live|current|latest] readings [on their telephones|online|on a small screen] [before setting out|at any hour|free of charge]."
open_evening:
  suits: [member]
  words: *common
  headlines:
    - "[Bring-a-friend|Come-and-try] evening {at} {subject}"
    - "Newcomers [sample|get a taste of] {subject}"
  leads:
    - "[Regulars|Old hands|Supporters|Helpers] {at} {subject} were [each|all|every one] [asked|urged|challenged] to bring [a friend|a neighbour|a workmate|a relative] to a [come-and-try|taster|get-acquainted] [evening|afternoon|session] {recently}."
    - "[A come-and-try|An informal|A free|A get-acquainted] [evening|afternoon|session] {at} {subject} {recently} [tempted|coaxed|enticed|persuaded] [a score of|a roomful of|plenty of|several dozen] [strangers|first-timers|locals] [to look in|to have a go|to come along]."
  passages:
    - "[Guests|Arrivals|Visitors|First-timers] [drew|picked|were handed] [a coloured ticket|a numbered card|a sticker] {spot}, which [sorted|divided|split] them [among|between|across] [three|four|five] [tables|stations|corners|activities]."
    - "At [one|the first|the busiest|another] they [handled|examined|compared|tried out] {kit}; at [the next|a second|the last] they [heard|were told|discovered|puzzled over] {lore}."
    - "[Nobody|No guest|No one] was [pressed|pestered|asked|pushed] to [join|commit|sign anything|pay], {crew} having [agreed|decided|resolved] that [eagerness|a hard sell|recruiting talk] [frightens|puts|scares] people off."
    - "[Boldest|Keenest|Quickest|Most enthusiastic] were [a pair of sisters|some retired teachers|two bus drivers|a father and son] from {neighbour}, who [went on|carried on|kept on] {chore} until [dusk|closing time|the lights were put out]."
    - "“[Most|Half|Many] of us [first came|only started|got involved] because [somebody|a friend|someone] [dragged|brought|invited] us,” {local} said. “[Posters|Leaflets|Advertisements] [never|seldom|hardly ever] [do it|work as well|fetch anyone].”"
    - "{visitor} was [one of those|among those] brought along. “I [expected|intended|meant] to [stay|stop for|look in for] ten minutes, and I [missed my bus|was last to leave|forgot my supper].”"
    - "[Everybody|All|Those] who left [an address|a number|a name] will [hear|get a card] about {occasion}, and [nothing|no more] after that unless they [ask|reply|wish]."
poster:
  suits: [member, place]
  words: *common
  headlines:
    - "{subject} [pictured|shown] on regional [calendar|poster]"
    - "Publicity picture [puts|brings] {subject} in the public eye"
  leads:
    - "[A photograph|A painting|A drawing|An image] of {sight} {at} {subject} has been [selected|picked|bought|adopted] for [next year's|the new|the official] [calendar|railway poster|telephone directory|tourist brochure] of {region}."
    - "[Travellers|Commuters|Shoppers|Residents] [across|throughout|all over] {region} will [soon|shortly|before long] be [seeing|looking at|passing] {subject} on [posters|bus sides|hoardings|carrier bags], in [a campaign|a promotion|a series] featuring {sight}."
  passages:
    - "The [picture|image|artwork|view] was [obtained|made|captured] [one dawn|on a third visit|in a spare hour|by chance] by [a freelance|a staff artist|an amateur|a student] from {neighbour}, [positioned|standing|perched|waiting] {spot}."
    - "{crew} [learned|heard|knew] of the [choice|honour|plan] [only|at last] when [a proof|a release form|a courtesy copy|an invoice query] [arrived|came|landed] [in the post|by email|unannounced]."
    - "[Sharp-eyed|Observant|Knowledgeable|Attentive] {folk} have [pointed out|spotted|noticed] that [a ladder|a dustbin|a power line|a parked van] has been [painted out|removed|tidied away], and the sky [improved|brightened|exchanged for a better one]."
    - "No fee is [payable|due|involved], but the [publishers|printers|agency|promoters] [have sent|will supply|are donating] [a bundle|a box|a hundred] copies to be [sold|raffled|given out] at {occasion}."
    - "“It [makes us look|shows us looking|has us looking] [very|remarkably|suspiciously] [peaceful|smart|idyllic],” {local} said. “[Nobody|No one] would [guess|suspect|imagine] the [hours|days|time] we spend {chore}.”"
    - "[A rise|An increase|A jump] in [callers|enquiries|sightseers] is [anticipated|foreseen|likely], and {fixture} is to be [smartened|spruced|tidied] up [beforehand|in readiness|accordingly]."
    - "The [original|master print|first copy] [goes|will be given|is promised] to {hall}, to hang [in the lobby|on the stairs|in the main room] from [next month|the new year|the spring]."
hardship:
  suits: [member]
  words: *common
  headlines:
    - "Travel fund [opens|set up] {at} {subject}"
    - "Help with costs for those coming to {subject}"
  leads:
    - "[A small|A discreet|A modest|An anonymous] [fund|bursary|purse] has been [created|established|endowed|opened] {at} {subject} so that [fares|expense|money|cost] need not [keep|bar|deter] {folk} [from attending|from coming|from taking part]."
    - "{folk} who [find it hard|struggle|are unable] to [afford|meet|manage] the [fare|journey|trip] to {subject} [can now|may now|will be able to] [claim|recover] it from a new fund."
  passages:
    - "The [scheme|fund|idea] [arose|sprang|dates] from [a remark|a letter|a conversation|an apology] by [someone|a regular|a parent] in {neighbour} who had [quietly|reluctantly|abruptly] [stopped coming|dropped out|stayed away] when [bus fares rose|a job ended|the car was sold]."
    - "[Claims|Requests|Applications] [go to|are seen by|are known to] [one|a single|just one] [trustee|treasurer|officer], and no [proof|evidence|statement] of [income|means|need] is [sought|demanded|looked at]."
    - "[Besides|As well as|Apart from] [tickets|travel|fares], the fund [may|can|will] [lend|hire|provide] {kit} and [pay for|cover|fund] [attendance|a ticket|a place] at {occasion}."
    - "[Its income|The money|Its upkeep] [comes|is drawn|derives] from [a jar|a tin|a box] {spot}, [topped up|supplemented|reinforced] by [standing orders|an annual whip-round|a share of raffles] among {crew}."
    - "“The sums are [tiny|trifling|very small], but they [decide|settle|determine] whether [somebody|a person|a youngster] [is here|comes|can join us] or not,” {local} said."
    - "[Take-up|Demand|Use] has [so far|hitherto|as yet] been [lighter|lower|slower] than [forecast|budgeted|supposed], [perhaps|possibly|probably] [out of|from|through] [pride|shyness|ignorance of it]."
    - "[Enquiries|Approaches|Questions] are [treated|handled|kept] in confidence, and [may|can] be made {channel} [at any time|by a third party|without giving a name]."
treasurer:
  suits: [member]
  words: *common
  headlines:
    - "Treasurer [sought|wanted] {at} {subject}"
    - "[Books|Accounts] in need of a keeper {at} {subject}"
  leads:
    - "[An honorary|A volunteer|An unpaid] [treasurer|bookkeeper] is [required|sought|wanted] {at} {subject}, the [present|outgoing|retiring] one [having given notice|being about to emigrate|wishing to stand down|having served long enough]."
    - "{crew} {at} {subject} are [casting about|advertising|searching|asking around] for [someone|a volunteer|a numerate person] to [take over|look after|keep] the [books|accounts|finances] [from next quarter|after the audit|before the year is out]."
  passages:
    - "The [duties|tasks|chores] [amount to|come to|take] [an evening|two hours|half a day] a [week|fortnight|month], [rising|swelling|peaking] [around|before|after] {occasion}."
    - "[Outgoings|Payments|Bills] are [few|simple|predictable]: [insurance|rent|electricity], [postage|fuel|printing], {kit} and [now and then|occasionally|every so often] a [repair to|part for|survey of] {fixture}."
    - "[Ledgers|Records|The books] were [transferred|moved|copied] to [a spreadsheet|simple software|an online service] [last year|two years ago|not long since], and have [always|invariably|consistently] [satisfied|passed|pleased] the [examiner|auditor|scrutineer] in {neighbour}."
    - "The [successful|new|incoming] [candidate|officer|recruit] need [know|understand] nothing about {lore}, and [will not be|is not] [expected|obliged|asked] to [spend time|help with|take a turn at] {chore}."
    - "“[Everybody|People|Most folk] will [cheerfully|gladly|happily] [get wet|get dirty|lift things], but [mention|say|bring up] [figures|receipts|bookkeeping] and they [study their shoes|melt away|remember an appointment],” {local} said."
    - "[A handover|An overlap|A period of shadowing] of [three months|one quarter|a full year] is [on offer|promised|proposed], and the post might [suit|appeal to|benefit] [a trainee accountant|a retired cashier|a parent at home]."
    - "[Offers|Names|Nominations] [should|may|can] be [put in|lodged|left] {channel} before [the meeting|a gathering|the committee sits] at {hall} {shortly}."
supper:
  suits: [member]
  words: *common
  headlines:
    - "Shared [meal|supper] [thanks|rewards] helpers {at} {subject}"
    - "Helpers [sit down together|are thanked] {at} {subject}"
  leads:
    - "[All those|The many people] who had [lent a hand|given time|done a turn] {at} {subject} [during|in|over] the past [year|season|twelve months] [sat down to|came to|were invited to] [a supper|a breakfast|a picnic|a buffet] {recently}."
    - "[A thank-you|An end-of-season|A bring-and-share|A yearly] [supper|lunch|tea|barbecue] for the [helpers|volunteers|supporters] of {subject} [filled|took over|occupied] {hall} {recently}."
  passages:
    - "[For once|By custom|On this occasion] {crew} did the [cooking|serving|washing-up], and [produced|turned out|provided] [stew|pies|curry|roast vegetables] and [trifle|fruit tart|baked apples|cheese] for [all comers|the whole company|twice the number]."
    - "[Places|Seats|Tables] were [drawn by lot|allotted at random|shuffled between courses], so that those who [come|attend|work] on different days [met|could meet|were introduced], [some|several|many] for the first time."
    - "[A light-hearted|An unofficial|A home-made] [trophy|medal|certificate] went to the [person|pair|helper] who had [clocked up|endured|logged] most [hours|mornings|time] {chore}, and [another|a second|a wooden spoon] for [perseverance|valour|patience] against {nuisance}."
    - "[Speeches|Formalities|Toasts] were [rationed|limited|held] to [two minutes|one apiece|a bare minimum], and [followed|succeeded|rounded off] by [slides|a film|snapshots] of {occasion}."
    - "“We [cannot|are unable to|shall never] pay [anybody|them|a penny], so [the least|all|what] we can do is feed them,” {local} said. “[Some|A few|Several] [never hear|seldom get|would not ask for] a word of thanks [otherwise|the rest of the year|at other times].”"
    - "{visitor} [joined|began|enlisted] only [this year|lately|in the spring]. “I [had not grasped|never realised] [how many of us there are|that there were so many].”"
    - "[Leftovers|What was not eaten|Spare portions] went [next morning|that night|afterwards] to [a night shelter|a day centre|a hostel] in {neighbour}."
audio_guide:
  suits: [member, place]
  words: *common
  headlines:
    - "Audio guide [recorded|launched] for {subject}"
    - "Hear the story of {subject} on your telephone"
  leads:
    - "[Callers|Visitors|Sightseers] {at} {subject} can now [listen to|download|call up] [a spoken|an audio|a recorded] [guide|commentary|tour], [voiced|narrated|spoken] by {crew} [themselves|in their own words|and their families]."
    - "[A twenty-minute|A self-guided|A free] audio [tour|guide|trail] of {subject} [became available|went into service|was released] {recently}, [produced|devised|edited] by [drama|broadcasting|language] students at {university}."
  passages:
    - "It [opens|sets out|commences] {spot} and [proceeds|moves|advances] by [six|eight|ten] [numbered|marked|short] [stops|stages|chapters] to [finish|conclude|end] with {sight}."
    - "[One|The longest|A central] [track|segment|chapter] [unravels|spells out|goes into] {lore}. [Another|The next|A shorter one] [consists of|is simply|offers] the [sound|noise|clatter] of people {chore}."
    - "[A children's|A junior|A family] version [substitutes|adds|has] [riddles|things to count|a treasure hunt], and [translations|versions|editions] in [two|three|four] [other|further|foreign] languages [are to follow|are being checked|await funds]."
    - "[Reception|The signal|Coverage] being [patchy|weak|unreliable], [listeners|users|people] [do best|are advised|would be wise] to [fetch|save|load] the [files|recording|tracks] [at home|in {town}|before setting off]."
    - "“I needed [nine|a dozen|umpteen] [takes|attempts|goes] to say my own name,” {local} said. “[After that|From then on|Once I relaxed] it [poured out|came easily|was hard to stop me].”"
    - "[Handsets|Players|Headphones] [may be borrowed|are lent|can be hired] by {folk} [without|who lack|who have no] a telephone, and [a printed script|a transcript|a large-type text] is [kept|provided|at hand] for [deaf visitors|the hard of hearing|those who prefer it]."
    - "[Live|Conducted|Personal] tours [continue|are not being dropped|will still be given], [notably|above all|at least] during {occasion}."
example:
  suits: [member]
  words: *common
  headlines:
    - "New group [seeks|takes] advice from {subject}"
    - "{subject} [serves as|taken as] a model"
  leads:
    - "[Enthusiasts|Residents|Campaigners] in {neighbour} who [hope|mean|want] to [start|found|set up] something [like|similar to|on the lines of] {subject} have [turned|come|applied] to {crew} there for [guidance|counsel|a few hints]."
    - "{subject} is [acting|serving|being used] as [a pattern|a model|an example] for [a fledgling|a newly formed|an infant] [group|committee|society] in {neighbour}, which [sent|dispatched|brought] [a deputation|two members|its secretary] over {recently}."
  passages:
    - "The [enquirers|beginners|visitors] [came armed|arrived|turned up] with [a long list|pages|a notebook full] of questions, [chiefly|mainly|most of them] on [insurance|permissions|bank accounts] and the [price|choice|sourcing] of {kit}."
    - "They were [counselled|warned|told] to [budget|allow|provide] [generously|from the outset|every year] for [things|items|assets] like {fixture}, and not to [underrate|ignore|make light of] {nuisance}."
    - "[Copies|Samples|Templates] of [rules|rotas|risk assessments] and [forms|grant letters|price lists] were [handed over|passed on|shared] [freely|without charge|on a memory stick], [mistakes and all|with marginal warnings|for adapting]."
    - "To [learn|see|feel] what they are [in for|taking on|letting themselves in for], the newcomers will [put in|work|do] [a few|several|four] [mornings|shifts|weekends] {chore}."
    - "“We are not [rivals|in competition|afraid of competition],” {local} said. “[Somebody|Others|Another group] [helped|did this for|held the door for] us, and the more there are, the better.”"
    - "[Surplus|Outgrown|Second-best] equipment has been [promised|set aside|earmarked] on [long|indefinite|permanent] loan, [to be collected|for collection|to change hands] after {occasion}."
    - "The new [body|venture|group] [holds|calls|has fixed] its [first|inaugural|founding] public meeting {shortly}, [at which|where|when] a speaker from {town} will [appear|take questions|lend support]."
path:
  suits: [member]
  words: *common
  headlines:
    - "Path [relaid|resurfaced] {at} {subject}"
    - "[Drier|Firmer] footing {at} {subject}"
  leads:
    - "The [muddy|rutted|uneven|puddled] [approach|footway|path|track] to {subject} was [relaid|resurfaced|made up] {recently} in [crushed stone|rolled gravel|brick|reclaimed slabs]."
    - "[Boots|Wellingtons|Stout shoes] are no longer [essential|needed|a necessity] for [reaching|getting to|visiting] {subject}, now that the [path|approach|way in] has been [drained|raised|rebuilt] and [surfaced|paved|levelled]."
  passages:
    - "[A quarry|A haulier|A road contractor] [near|outside|at] {neighbour} [gave|supplied|tipped] the [material|stone|hardcore] [free|at cost|as a gift], and [a farmer|a builder|a landscaper] [lent|drove|brought] [a roller|a digger|a dumper]."
    - "[Spreading|Raking|Barrowing] it [fell to|was left to|occupied] {crew}, who [broke off|took leave|were excused] from {chore} for [three weekends|a fortnight|the purpose]."
    - "[An old|A blocked|A collapsed] [culvert|land drain|pipe], [found|struck|unearthed] [halfway along|near the gate|under the worst patch], [proved|turned out] to be the [root|cause|source] of the [trouble|wet|mire], and has been [rodded|renewed|diverted]."
    - "The new surface is [wide|firm|smooth] enough for [pushchairs|wheelchairs|a handcart], which [simplifies|eases|speeds up] [bringing in|moving|fetching] {kit}."
    - "“We have [lost|mislaid|sacrificed] more than one [shoe|boot|sandal] there,” {local} said. “[I keep|We keep|People keep] [walking up and down|going out to look at|admiring] it.”"
    - "[Edges|Verges|The margins] have been [sown|planted|turfed] and [should|will|ought to] [green over|knit together|recover] by {occasion}, [provided|if|so long as] {folk} [keep|stay] off them."
    - "[Low|Solar|Shaded] [lamps|marker lights|bollards] [may follow|are the next step|will be added] when [funds|donations|finances] [permit|allow|recover]."
writer:
  suits: [member, organisation, place]
  words:
    <<: *common
    author: [a novelist, a children's author, a crime writer, a playwright, a travel writer]
  headlines:
    - "Writer [researches|gathers material] {at} {subject}"
    - "{subject} to [figure|feature] in a book"
  leads:
    - "{author} [living|based|lodging] in {neighbour} has been [haunting|frequenting|visiting] {subject} to [gather|collect|check] [background|material|details] for [a forthcoming|a new|the next] [book|work|project]."
    - "[A chapter|A scene|An episode] in a [work in progress|coming book|manuscript] by {author} is to be [set|laid|placed] [somewhere|in a place] [very like|modelled on|resembling] {subject}."
  passages:
    - "The writer [wanted|needed|asked] to know {lore}, and [above all|especially|also] what the place [smells|sounds|feels] like [at night|in the rain|when it is empty|in winter]."
    - "To get the [movements|aches|sensations] right, the visitor [put in|volunteered for|insisted on] [a morning|two days|a full shift] of {chore}, [pausing|stopping|breaking off] [often|constantly|now and again] to [scribble|dictate notes|ask the word for something]."
    - "{crew} have been [assured|promised|told] that no [character|person in it|figure] is [drawn|taken|copied] from life, and that the [name|location|district] will be [altered|disguised|left vague]."
    - "[A draft|The relevant pages|A typescript] [came back|was sent|has been submitted] for [checking|vetting|comment], and [two|three|a few] [slips|howlers|errors] [concerning|involving|about] {kit} were [caught|corrected|weeded out]."
    - "“The questions were not [the usual ones|what I expected|the ones we usually get],” {local} said. “I was asked what [we argue about|I dream about|frightens me here], and I had to [think|go away and think|admit I did not know].”"
    - "{fixture} is [understood|rumoured|said] to [play a part|matter|turn up] in the [plot|story|closing pages], [though|but] the writer [declines|refuses|is unwilling] to say how."
    - "Publication is [a year off|some way off|due next year]. [A reading|An advance extract|A signing] has been [offered|promised|proposed] for {occasion}."
visiting_hours:
  suits: [member]
  words: *common
  headlines:
    - "Visiting [hours|times] [change|revised] {at} {subject}"
    - "[Evening|Weekend] visits [tried|introduced] {at} {subject}"
  leads:
    - "The [hours|times|days] at which {subject} [receives|admits|welcomes] [callers|visitors|the public] [will alter|are to shift|change] {shortly}, [trading|swapping|exchanging] [a quiet weekday|two slack mornings|a little-used slot] for [a late evening|a weekend afternoon|an early start]."
    - "[Working people|Shift workers|Those in full-time jobs] [should|will|ought to] find it [easier|simpler|less awkward] to [get to|call at|see] {subject} under a [timetable|schedule|pattern of hours] [adopted|drawn up|agreed] {recently}."
  passages:
    - "[A clicker count|A tally sheet|A month's observation] [revealed|confirmed|suggested] that [hardly anyone|next to nobody|scarcely a soul] came [before ten|at midweek|over lunch], [whereas|while|yet] {folk} were [often|regularly|repeatedly] [found|seen|left] waiting {spot} [after closing|at dusk|on rest days]."
    - "The [total|number|sum] of hours [is unaltered|stays as it was|does not grow], [since|as|because] {crew} [cannot|could not|are unable to] [spare|manage] [any more|another shift]."
    - "The [closed|freed|vacated] [period|time|morning] will [serve|be used|come in handy] for {chore}, [hitherto|until now|formerly] done [with an audience|between interruptions|in odd moments]."
    - "The last [bus|train|coach] to {neighbour} [leaves|departs|goes] [soon|shortly|a quarter of an hour] after the new closing time, [a point|a connection|something] that [weighed|counted|told] in the [decision|choice|planning]."
    - "“We had [kept|stuck to|followed] the same hours for so long that [nobody|no one|none of us] [knew|remembered|could say] why,” {local} said. “[It turns out|Apparently|I am told] they [fitted|suited|matched] [a train that no longer runs|a former caretaker|the old market day].”"
    - "[Separate|Special|Longer] times [apply|hold|are kept] for {occasion}, and [parties|groups|schools] [may|can] still [come|be fitted in|be received] [by arrangement|at other hours|on request]."
    - "The [experiment|change|new pattern] [stands|runs|continues] for [six months|a season|a year], and [reactions|opinions|grumbles] are [invited|collected|welcomed] {channel}."
relics:
  suits: [member, organisation]
  words: *common
  headlines:
    - "Old equipment [restored|put on show] {at} {subject}"
    - "[Display case|Small exhibit] recalls early days {at} {subject}"
  leads:
    - "[Antique|Old-fashioned|Long-disused|Early] {kit} [discovered|unearthed|come upon] [in a loft|behind a partition|at the back of a cupboard] {at} {subject} have been [cleaned|restored|conserved] and [put on show|mounted|given a case]."
    - "[A glass case|A corner cabinet|A shelf display] of [historic|early|veteran] {kit} was [inaugurated|arranged|set up] {at} {subject} {recently}, [beside|alongside|next to] their [modern|present-day|current] [equivalents|successors|counterparts]."
  passages:
    - "[Makers' marks|Price labels|Scratched initials] and [an old catalogue|a surviving invoice|a newspaper wrapping] [helped|served|made it possible] to [date|identify|place] them, with [advice|an opinion|assistance] from [a collector|a curator|a dealer] in {neighbour}."
    - "[Cleaning|Treatment|Restoration] was [deliberately|purposely|intentionally] [light|gentle|minimal], [leaving|sparing|preserving] the [wear|patches|home-made repairs] that [show|tell|record] how they were used."
    - "The older [versions|patterns|examples] are [heavier|clumsier|plainer] but, in the [view|opinion|judgement] of {crew}, [better made|longer lasting|easier to mend]."
    - "[Captions|Labels|Cards] [written|composed|lettered] with {folk} in mind [touch on|mention|sketch] {lore}, and [invite|ask|challenge] readers to [guess|name|identify] one [mystery|unexplained|puzzling] object."
    - "“They were [on their way|about to go|within a day of going] to the [tip|skip|bonfire],” {local} said. “[Somebody|One of the youngsters|A visitor] asked what they were, and that [saved|reprieved|rescued] them.”"
    - "The case [stands|is placed|can be found] {spot}, [out of|away from|shielded from] [direct sun|the damp|draughts], and its contents will be [rotated|changed|added to] [yearly|each season|as more turns up]."
    - "[Former|Past|Retired] helpers who [took|carried|kept] [souvenirs|relics|odds and ends] home are [promised an amnesty|invited to lend them|asked to look them out] before {occasion}."
sponsored:
  suits: [member]
  words:
    <<: *common
    effort: [a half marathon, a long swim, a hill race, a night cycle ride, a relay run, a coast walk]
  headlines:
    - "Sponsored effort [raises funds|brings in money] for {subject}"
    - "Team from {subject} [completes|takes on] {effort}"
  leads:
    - "[Four|Five|Six|A team] of {crew} from {subject} [completed|got through|finished|survived] {effort} near {neighbour} {recently}, [sponsored|backed|supported] by [friends|relatives|workmates] and [local traders|neighbours|strangers online]."
    - "Sponsorship of {effort} [undertaken|attempted|entered] by [supporters|friends|helpers] of {subject} has [brought in|yielded|produced] [double|well over|a little more than] the [sum|amount|figure] [aimed at|hoped for|first set]."
  passages:
    - "[None|Only one|Hardly any] of the [team|party|entrants] had [attempted|tried|done] [anything like it|such a thing|the distance] before. They [trained|practised|prepared] [together|as a group|twice weekly], [meeting|starting|gathering] {spot} [before work|at dusk|in all weathers]."
    - "They [wore|sported|turned out in] [matching|printed|borrowed] [shirts|vests|caps] [bearing|showing|decorated with] {sight}, and [kept|stayed|remained] together [to the line|throughout|at the pace of the slowest]."
    - "{folk} [lined|cheered from|gathered along] the [last stretch|finish|route] with [placards|cowbells|flasks], and [took|carried|passed] [buckets|tins|a hat] round the [crowd|spectators|onlookers]."
    - "The money is [destined|intended|wanted] for {fixture}, [any balance|the remainder|whatever is over] going on {kit}."
    - "“Never again,” {local} said. “At least, that is what I said [at the finish|on the day|next morning]. [Someone|Somebody|One of the others] has [already|since] [sent for|printed|filled in] next year's form.”"
    - "[Cramp|Blisters|Stiff legs] [apart|aside|excepted], all [came through|emerged|got home] [unharmed|intact|in good order], and were [back|seen|out] {chore} [within days|the next weekend|two days later]."
    - "[Outstanding|Unpaid|Promised] pledges [may|can|should] be [settled|honoured|paid] {channel}, and the [final|grand|full] total will be [revealed|declared|read out] at {occasion}."
gatepost:
  suits: [member, organisation]
  words: *common
  headlines:
    - "Lorry [damages|clips] gate {at} {subject}"
    - "Entrance [repaired|rebuilt] {at} {subject} after mishap"
  leads:
    - "[A reversing|A turning|A misdirected] [lorry|tanker|coach|tractor] [demolished|flattened|knocked over] [a gatepost|part of a wall|a length of fence] {at} {subject} {recently}. [No one|Nobody] was [nearby|harmed|in the way]."
    - "The [gateway|entrance|boundary wall] {at} {subject} is being [rebuilt|reinstated|put back] after [a brush|a collision|an encounter] with [a delivery lorry|a hired van|a snowplough] {recently}."
  passages:
    - "The driver, [a stranger|new|a newcomer] to the [district|route|lanes] and [bound|heading|looking] for {neighbour}, [stopped|owned up|reported it] [at once|straight away|on the spot] and [left|gave|supplied] [full details|a card|an apology]."
    - "{crew}, who were {chore} [at the time|close by|within earshot], [swept up|cleared|stacked] the [rubble|debris|pieces] and [roped off|taped off|coned off] the gap."
    - "The [haulier's|owner's|operator's] insurers have [accepted|admitted|conceded] [liability|the claim|responsibility], and [a mason|a fencer|a local builder] [starts|is booked|will attend] {shortly}."
    - "The [opening|gap|entrance] will be [made|set|left] [a little|a yard|somewhat] wider than before, and [fitted|marked|provided] with [reflectors|a mirror|a guard stone]."
    - "“[A little|A few feet|A yard] further and it would have [caught|reached|hit] {fixture},” {local} said. “[As it is|As things are|On the whole] we [got off|have escaped|were let off] lightly.”"
    - "[Meanwhile|For the present|Until then] {folk} [should|must|are asked to] [enter|come in|go round] by [the side gate|the back way|a temporary gap] and [wait|meet|assemble] {spot}."
    - "The [roads office|highway authority|council] has been [asked|petitioned|urged] for [a width restriction|a warning sign|a turning place], [preferably|ideally|if possible] before {occasion}."
forum:
  suits: [member]
  words: *common
  headlines:
    - "Conference [hears from|told about] {subject}"
    - "Speaker from {subject} [addresses|heard at] regional gathering"
  leads:
    - "[Delegates|Representatives|Participants] at [a conference|a forum|a convention|a study day] for [voluntary bodies|small societies|local projects] in {neighbour} {recently} [heard|received|were given] [a paper|a report|a presentation] from {subject}."
    - "One of {crew} {at} {subject} [was a speaker|led a workshop|sat on a panel] at the [yearly|spring|regional] [forum|assembly|conference] of [community groups|voluntary societies|local trusts] {recently}."
  passages:
    - "The [theme|topic|title] was [learning from failure|doing more with less|keeping people interested], and the [contribution|talk|paper] [dwelt|centred|concentrated] on [a long|a losing|an instructive] [struggle|campaign|tussle] with {nuisance}."
    - "[Listeners|The audience|Fellow delegates] [seized on|noted down|asked most about] [a simple|a cheap|a home-grown] [system|method|chart] for [sharing out|scheduling|keeping track of] {chore}."
    - "[A show of hands|A straw poll|Discussion] [revealed|showed|made plain] that [most|nearly all|many] of the groups [present|represented|attending] [have|face|share] the same [worry|difficulty|anxiety] over [succession|insurance|paperwork]."
    - "[An officer|An official|A grants manager] from {region} [took away|asked for|requested] [figures|a note|particulars] on what it costs to [keep up|look after|run] {fixture}, [for use in|to inform|as evidence for] [a review|a report|next year's estimates]."
    - "“The [useful|valuable|best] part was the [lunch queue|coffee break|journey home],” {local} said. “[That is where|There] people [admit|confess|tell you] what [really|actually] [goes wrong|happens|it costs].”"
    - "[Several|Three|A number of] [delegates|groups|organisers] have [asked|arranged|applied] to [come and look|pay a call|see for themselves], and have been [steered|pointed|directed] towards {occasion}."
    - "[The slides|A summary|The proceedings] [will be|are to be] [circulated|printed|posted] {shortly}, and [lodged|left|filed] at {hall} for [reference|anyone interested|general use]."
holiday_club:
  suits: [member]
  words: *common
  headlines:
    - "Holiday [club|scheme] for children {at} {subject}"
    - "[School holiday|Half-term] activities {at} {subject}"
  leads:
    - "[Children|Youngsters|Boys and girls] of [primary|junior] school age [can spend|are offered|may enrol for] [three mornings|a week of afternoons|two days] {at} {subject} [in|during] the [coming|next|forthcoming] [holidays|school break|half-term]."
    - "A holiday [club|scheme|programme] [run|tried|piloted] {at} {subject} [last year|once before|in the spring] is [to return|being revived|back] {shortly}, [by popular demand|at parents' request|with more places]."
  passages:
    - "[Each|Every] day has [a theme|a mission|a question], [such as|for instance|one being] {lore}, [explored|tackled|approached] [through|by way of|with] [games|experiments|model making] and [stories|drawing|a hunt for clues]."
    - "[Spare|Extra|Enough] {kit} have been [obtained|borrowed|set aside], and [a safe|a gentle|a simplified] [form|version|taste] of {chore} [features|figures|is included] [on the last day|daily|for the older ones]."
    - "{crew} [provide|supply|bring] the [knowledge|expertise|subject matter], and [two|three|qualified] [playworkers|teachers|nursery staff] from {neighbour} the [supervision|discipline|first aid]."
    - "Children [should|must|need to] be [dropped|left|delivered] and [fetched|collected|signed for] {spot}, [dressed|equipped|prepared] for [dirt|any weather|paint] and [carrying|with] [a snack|a water bottle|a change of socks]."
    - "“[Last time|Before|The first year] we [planned|prepared|laid on] far too much,” {local} said. “They [would have been|were|seemed] [happy|content|absorbed] for [hours|a whole morning|ages] just [looking at|asking about|drawing] {sight}.”"
    - "[The charge|The fee|Payment] is [nominal|by donation|small], and [brothers and sisters|second children|low-income families] [come|attend|are admitted] [free|at half price|for less]."
    - "[Places|Vacancies|Spaces] are [allotted|given out|filled] [by lot|in order of asking|nearest homes first], and [may|can] be [sought|claimed|requested] {channel}."
virtual_tour:
  suits: [member, organisation]
  words: *common
  headlines:
    - "Virtual tour of {subject} [goes online|completed]"
    - "{subject} [scanned|recorded] in three dimensions"
  leads:
    - "[Surveying|Computing|Architecture] students from {university} [scanned|recorded|mapped] {subject} with [lasers|a panoramic camera|a rotating scanner] {recently}, to [build|make|assemble] a [virtual|digital|walk-through] [tour|replica|model]."
    - "[Anyone|People|Armchair visitors] with [a computer|a tablet|a connection] can now [wander|look|move] [round|about|through] {subject} [from home|on screen|at any hour], [by means of|using|in] a [virtual tour|digital replica|panorama] [released|published|put up] {recently}."
  passages:
    - "The [equipment|apparatus|tripod] was [set up|planted|positioned] in [dozens of|scores of|some forty] [places|positions|spots], [beginning|starting] {spot}, and [everyone|people|bystanders] had to [keep still|hide|stand clear] for each [sweep|exposure|pass]."
    - "One of {crew}, [caught|recorded|included] [by accident|unawares|in error] while {chore}, [appears|turns up|can be seen] [three times|in several places|as a blur] and has [consented|asked|agreed] to [stay in|remain|be left]."
    - "[Clicking|Tapping|Pausing] on [markers|dots|symbols] [brings up|opens|reveals] [notes|captions|short clips] on {sight} and on {lore}."
    - "The [measurements|data|readings] have a [practical|serious|second] [use|purpose|value] too: they [fix|document|capture] the [present|exact|current] [state|shape|condition] of {fixture} for [insurers|repairers|future comparison]."
    - "“I [can|could] [zoom in on|count|see] every [job|thing|repair] we have not [done|finished|got round to],” {local} said. “It is [wonderful|marvellous|impressive] and [slightly|a bit|rather] [shaming|embarrassing|alarming].”"
    - "The tour is [meant|intended|expected] to [help|reassure|prepare] {folk} who [like|need|prefer] to know [what awaits them|the layout|where the steps are] before [a first visit|they come|setting out]."
    - "[A headset|A large screen|A terminal] will be [available|installed|on hand] at {hall} {shortly}, and [again|once more|later] at {occasion}."
reporter:
  suits: [member]
  words: *common
  headlines:
    - "Newspaper [supplement|series] features {subject}"
    - "Reporter spends a shift {at} {subject}"
  leads:
    - "[A columnist|A feature writer|A cub reporter|A correspondent] from the {neighbour} [paper|weekly|evening paper] [worked|did|put in] [a shift|a full day|a weekend] {at} {subject} {recently}, for a series on [other people's jobs|unsung work|trying things once]."
    - "{subject} [occupies|fills|takes up] [the centre pages|a double page|the back page] of [a weekend supplement|a county magazine|a free monthly] [published|issued|printed] in {neighbour} {recently}, in a piece by a writer who [joined in|enlisted|lent a hand] for a day."
  passages:
    - "The [journalist|writer|newcomer] was [set|put|assigned] to {chore}, and [confesses|admits|owns] in print to being [slow|clumsy|exhausted|overtaken by pensioners] [by mid-morning|within the hour|from the start]."
    - "[Several|Three|Some] paragraphs [try|attempt|struggle] to [convey|explain|pass on] {lore}. {crew} [pronounce|consider|rate] the [result|account|effort] [nearly right|fair|better than most]."
    - "The [accompanying|main|largest] [photograph|picture|illustration] is of {sight}, with [an inset|a smaller one|a strip] of the author [wrestling with|carrying|surrounded by] {kit}."
    - "[One|A single|A small] [error|slip|misprint], over the date of {occasion}, [is to be|will be|has been] [corrected|put right|rectified] in the [next|following] [issue|edition|number]."
    - "“We [braced ourselves|were prepared|expected] to be [made fun of|patronised|called eccentric],” {local} said. “It was [kinder|more accurate|more thoughtful] than we [feared|deserved|had any right to hope].”"
    - "The article [closes|ends|concludes] with [a plea|an appeal|a word] on behalf of {fixture}, [which|and this] has [already|since] [drawn|prompted|fetched] [a cheque|two offers of help|a visit from a builder]."
    - "[Cuttings|Photocopies|Spare copies] [are pinned|hang|lie] {spot}, and the writer has [promised|threatened|undertaken] to [come back|return|try again] [unpaid|off duty|without a notebook]."
jumble_sale:
  suits: [member]
  words: *common
  headlines:
    - "Jumble sale [aids|benefits] {subject}"
    - "[Bargain hunters|Queues] at sale for {subject}"
  leads:
    - "[A jumble|A table-top|A second-hand|A bric-a-brac] sale [in aid of|for the benefit of|got up for] {subject} [drew|attracted|brought] [a queue|a crowd] to {hall} {recently}, [well before|long before|an hour before] the doors [opened|were unlocked]."
    - "[Attics|Cupboards|Garages|Sheds] [throughout|all over|across] {town} were [ransacked|turned out|emptied] {recently} to [stock|supply|furnish] a [sale|bazaar|rummage sale] for {subject} at {hall}."
  passages:
    - "{crew} [gave|devoted] [three evenings|the previous day|a week of nights] to [sorting|pricing|testing] the [goods|offerings|donations], [a change|a rest|a holiday] from {chore}."
    - "[Books|Crockery|Tools|Toys] and [records|linen|plants|curtains] [went|sold|vanished] [fastest|first|within minutes], [whereas|while|but] [exercise machines|encyclopedias|fondue sets] [found no takers|were left over|could not be given away]."
    - "[A vase|A clock|A small oil painting|A box of medals] [priced|marked|ticketed] at next to nothing was [spotted|recognised|rescued] [in time|at the last moment|by a retired dealer] and [withdrawn|held back|put aside] for [valuation|auction|its owner to reconsider]."
    - "[A side table|One stall|A corner] [offered|displayed|disposed of] [retired|superseded|well-worn] {kit}, [bought|snapped up|carried off] [mainly|chiefly|largely] by {folk}."
    - "“[Somebody|A customer|One lady] [bought|tried to buy|made an offer for] [my coat|the cash box|our own kettle],” {local} said. “[Apart from that|Otherwise|That aside] it [went|ran|passed off] [smoothly|like clockwork|without incident].”"
    - "[Takings|Receipts|The proceeds], [counted|totted up|banked] [that night|next morning|twice], [will meet|should cover|go towards] [the next|this year's|an overdue] [service|inspection|overhaul] of {fixture}."
    - "[Unsold|Remaining|Leftover] [stock|goods|items] [went|passed|were sent] to [a charity shop|a refugee centre|a hostel] in {neighbour}, [save|except for|bar] [a few things|some oddments|the best pieces] [kept back|reserved|saved] as prizes for {occasion}."
induction:
  suits: [member]
  words: *common
  headlines:
    - "Welcome [scheme|pack] for newcomers {at} {subject}"
    - "First visits made easier {at} {subject}"
  leads:
    - "[Every|Each] [newcomer|first-time visitor|fresh face] {at} {subject} is now [met|greeted|taken in hand] by [a named|an appointed|a designated] [host|companion|greeter], [following|after|in answer to] [a frank letter|some candid feedback|a mystery visit]."
    - "{crew} {at} {subject} have [overhauled|rethought|reformed] the way they [receive|greet|treat] [strangers|newcomers|first-timers], on [learning|discovering|hearing] that [many|half|too many] never [came twice|returned|came back]."
  passages:
    - "[Former|Lapsed|One-time] visitors, [asked|telephoned|canvassed] why they had [dropped out|stayed away|not persisted], [spoke of|mentioned|complained of] [jargon|in-jokes|not knowing where to stand] and [being ignored|feeling in the way|unexplained rules]."
    - "The host [waits|stands|is stationed] {spot} [ten minutes|a quarter of an hour|well] before the start, and [stays|remains|keeps] [close|alongside|within call] [throughout|until the end|for the first hour]."
    - "[A card|A single sheet|A pocket leaflet] [translates|decodes|explains] the [commonest|dozen most used|essential] [terms|expressions|abbreviations], and [gives|offers|has] [three lines|a paragraph|a diagram] on {lore}."
    - "[Nobody|No beginner|No guest] is [set to|left|put to] {chore} [alone|unaided|without a partner], or [asked|expected] to [buy|bring|own] {kit} [at first|to begin with|in the first month]."
    - "“We [thought|supposed|believed] we were friendly, and so we were, to [each other|one another|people we knew],” {local} said. “It [stung|was hard to hear|hurt a little], but it was [true|fair|deserved].”"
    - "[A note|A message|A postcard] [follows|is sent|goes out] within [two days|the week|a day or so], thanking the visitor and [giving|suggesting|proposing] the next date."
    - "[Early|First|Initial] signs are [encouraging|good|hopeful], [particularly|notably|not least] among {folk}. The [real|proper|sterner] [trial|proof|measure] [comes|will come|follows] after {occasion}."
call_out:
  suits: [member]
  words: *common
  headlines:
    - "Emergency plan [tested|written] {at} {subject}"
    - "Contact [list|chain] put to the test {at} {subject}"
  leads:
    - "A [telephone tree|call-out list|chain of contacts] for [emergencies|urgent trouble|out-of-hours calls] {at} {subject} was [tried out|tested|exercised] {recently}, [without warning|late one evening|at breakfast time]."
    - "{crew} {at} {subject} have [written down|committed to paper|set out] who [does what|is rung first|holds which key] if [something goes wrong|trouble strikes|an alarm is raised] [at night|out of hours|during the holidays]."
  passages:
    - "The [pretended|imaginary|invented] [emergency|incident|mishap] was [storm damage to|a report of smoke near|water round] {fixture}. The first [keyholder|responder|person] [arrived|was on the spot|turned up] in [twelve|twenty|under thirty] minutes."
    - "[Two|Three|Several] of the numbers [proved|turned out|were found] to be [out of date|disconnected|wrongly copied], and one [belonged to|reached|rang in] [a takeaway|a stranger|an empty office] in {neighbour}."
    - "[A key safe|A coded box|A locked cabinet] has been [fixed|mounted|bolted] {spot}, [holding|containing|with] [spare keys|a torch|a site plan] and [the insurer's number|a list of stopcocks|a printed checklist]."
    - "The plan [ranks|lists|names] what to [save|move|protect] first: [people|lives|anyone present], [then|next|after that] [records|papers|the archive], and [only then|last of all|finally] {kit}."
    - "“It all [lived|was kept|existed] in [one|a single|somebody's] head, and that head was [going|about to go|due to go] [abroad|on a cruise|into hospital],” {local} said. “[Now|At last|These days] [any of us|a stranger|anybody] could [cope|follow it|manage].”"
    - "[The police|The fire brigade|A neighbouring farm] and [the parish clerk|the nearest household|the insurers] [hold|have been given|keep] copies, [to be|which will be] [refreshed|reissued|checked] [yearly|every spring|each autumn]."
    - "[A separate|An extra|A supplementary] [page|sheet|annex] [covers|deals with|provides for] {occasion}, when [crowds|strangers|many more people] are [about|present|on the premises]."
poem:
  suits: [member]
  words: *common
  headlines:
    - "Writing [contest|competition] inspired by {subject}"
    - "Prize [poems|stories] about {subject}"
  leads:
    - "[Poems|Short stories|Essays|Verses] [about|suggested by|set at] {subject} were [read|recited|performed] at {hall} {recently}, [at the close|at the prize-giving|to mark the end] of a [writing|literary] [contest|competition] [open to|for|among] [all ages|the district|amateurs]."
    - "A [writing|verse|storytelling] [contest|competition] on the [theme|topic] of {subject} has [drawn|yielded|attracted] [sacks of|scores of|a heap of] entries, [some|several|a few] from [prisoners|nursery classes|people long since emigrated]."
  passages:
    - "The [winning|prize|top] [piece|entry|work], by [a night porter|a schoolgirl|a retired vet|a bus conductor] from {neighbour}, [likens|compares] {chore} to [bringing up children|growing old|keeping a promise|learning a language]."
    - "{sight} [figured|appeared|turned up] in [so many|such a number of] entries that the [judges|adjudicators|readers] [came to dread|began counting|grew tired of] it."
    - "[A comic|A satirical|A mock-heroic] [ode|ballad|lament] on {nuisance} [took|won|carried off] the [audience|people's|listeners'] prize, [by acclamation|on a show of hands|easily]."
    - "[Entrants|Competitors|Would-be authors] were [offered|allowed|given] [a guided visit|an open morning|a look round] [first|beforehand|for inspiration], at which {crew} [held forth on|expounded|went over] {lore}."
    - "“They [saw|noticed|found] things in it that I [never have|had missed|would not have thought of],” {local} said. “One [line|sentence|verse] [keeps coming back to me|has stuck in my head|made me put the page down].”"
    - "[Names|Signatures|Identities] were [hidden|removed|concealed] from the [judges|panel|jury], [a librarian|a bookseller|an editor] and [a published poet|a drama teacher|last year's winner]."
    - "[A pamphlet|A slim booklet|An anthology] of the [best|commended|chosen] [pieces|work|entries] [will be ready|goes on sale|is being printed] for {occasion}."
committee:
  suits: [member]
  words: *common
  headlines:
    - "Committee [renewed|refreshed] {at} {subject}"
    - "Younger [faces|voices] on the committee {at} {subject}"
  leads:
    - "[Two|Three] [seats|places] on the [supporters'|volunteers'|friends'] committee {at} {subject} [have been|are now|will be] [reserved|kept|set aside] for people under [thirty|twenty-five], and were [filled|taken up|occupied] {recently}."
    - "The [average|typical] age of the [supporters'|volunteers'|friends'] committee {at} {subject} [fell|dropped|came down] [sharply|by a decade|noticeably] {recently}, when [several|three|some] [students|young people|recent school leavers] [joined it|were co-opted|took their seats]."
  passages:
    - "[Meetings|Sittings|Committee nights] have [moved|been shifted|switched] from [weekday mornings|a private house|mid-afternoon] to [early evening|{hall}|a video call], and are [capped at|limited to|cut off after] [an hour|ninety minutes]."
    - "The [newcomers'|recruits'|new members'] first [proposal|motion|suggestion] was to [accept card payments|start a group chat|put the rota online], and their second to [rethink|shake up|shorten] {occasion}."
    - "[Each|Every one of them] is [paired|twinned|matched] with one of {crew}, who [fills in|supplies|explains] the [background|history|long story] of [matters|sagas|items] such as {fixture}."
    - "[Long-standing|Older|Senior] members have [agreed|consented|undertaken] to [term limits|step down in rotation|retire by turns], [and|but] will still [carry on|continue|go on] {chore} [as before|as keenly as ever|regardless]."
    - "“They [ask|keep asking|want to know] why, and ‘because we always have’ does not [satisfy them|go down well|get far],” {local} said. “It is [tiring|bracing|uncomfortable] and [very good for us|long overdue|just what we needed].”"
    - "[Minutes|Agendas|Papers] are [shorter|plainer|briefer] than they were, and [end|finish|close] with a list of who [will|is to|has agreed to] do what [by when|before next time|and when]."
    - "[One|A further|Another] [seat|place] [is vacant|remains open|falls due] {shortly}, [ideally|preferably|if possible] for [someone|a person] to [speak for|represent|stand up for] {folk}."
shop_window:
  suits: [member]
  words: *common
  headlines:
    - "Shop window [display|show] for {subject}"
    - "Empty shop [tells|displays] the story of {subject}"
  leads:
    - "[An empty|A vacant|A disused|A former] [shop|bank|showroom] window in {neighbour} has been [dressed|filled|taken over] with [a display|an exhibit|a tableau] on {subject}, [rent free|by leave of the landlord|until a tenant is found]."
    - "[Shoppers|Passers-by|Pedestrians] in {neighbour} have been [stopping|pausing|gathering] at a [window display|shop front|lighted window] [devoted to|all about|advertising] {subject}, [arranged|mounted|dressed] by {crew} {recently}."
  passages:
    - "[A tailor's dummy|A cardboard figure|A scarecrow], [borrowed|on loan|rescued] from [a closing draper's|the drama society|a school], is [posed|shown|arranged] as if {chore}, [amid|among|surrounded by] {kit}."
    - "[The back wall|The backdrop|The rear panel] is [a painted|an enlarged|a projected] [view|likeness|picture] of {sight}, [lit|illuminated|floodlit] [until midnight|after dark|on a timer]."
    - "[A question|A riddle|A teaser] [lettered|painted|stuck] on the glass [concerns|is about|hints at] {lore}. The [answer|solution] is [changed weekly|hidden in a corner|to be had only by visiting]."
    - "The [owner|landlord|letting agent] [welcomes|likes|encourages] the arrangement, since a [bright|cared-for|dressed] window [deters|discourages|keeps off] [fly-posters|vandals|litter] and [helps to let|shows off|advertises] the [premises|unit|property]."
    - "“More people [go past|pass|walk by] there in [an hour|a morning|a lunchtime] than [reach|find|visit] us in a [month|season|year],” {local} said. “[Nose prints|Finger marks|Smudges] on the glass are how we [measure|judge|count] success.”"
    - "[Sunlight|Condensation|Dust] has [obliged|forced|led] the [organisers|arrangers|team] to replace [originals|old prints|anything precious] with copies."
    - "The display [stays|remains|is up] until {occasion}, [after which|and then|whereupon] it [passes|goes|is handed on] to [a choir|a cycling club|the scouts]."
tea_hut:
  suits: [member]
  words: *common
  headlines:
    - "Refreshments [now served|on offer] {at} {subject}"
    - "Tea [stall|counter] opens {at} {subject}"
  leads:
    - "[Hot drinks|Tea and cake|Coffee and rolls|Soup and tea] can now be had {at} {subject} [on open days|at weekends|on busy afternoons], from [a counter|a barrow|a stall|a converted trailer] [set up|stationed|parked] {spot}."
    - "[A training café|A catering class|A social enterprise] from {neighbour} [has begun|has started|began] [serving|selling|supplying] refreshments {at} {subject}, [on a season's trial|for a share of the takings|to give its learners practice]."
  passages:
    - "[Until now|Before this|Hitherto] the nearest [cup of tea|café|kettle] was in {town}, and {folk} [tended|were apt|used] to [leave early|cut visits short|bring flasks]."
    - "[Water|Power|Washing-up] was the [chief|main|knottiest] [obstacle|problem|difficulty], [solved|overcome|got round] by [a long hose|a borrowed urn|a spur from the office] and [much|some|a little] [ingenuity|paperwork|carrying]."
    - "[Plates|Mugs|Cups] [came|were begged|were collected] from [house clearances|a closed hotel|supporters' cupboards], so that [no two match|nothing is thrown away|nothing disposable is used]."
    - "{crew} [drink|are served|get theirs] free after [an hour|a stint|a spell] of {chore}, [a rule|a perk|an inducement] that has [done wonders for|improved|transformed] [attendance|the rota|punctuality]."
    - "“People who [sit down|stop for a cup|linger] start [asking questions|talking|taking an interest],” {local} said. “We have [recruited|signed up|gained] more [helpers|friends|supporters] over [the urn|a bun|the washing-up] than by any [leaflet|poster|appeal].”"
    - "[Profits|Any surplus|Earnings], [modest|slender|small] so far, [are split|are shared|will be divided] between [the caterers|running costs|a reserve] and the upkeep of {fixture}."
    - "[A fuller|A hot|An extended] menu is [contemplated|promised|being tried] for {occasion}, and [home bakers|cake makers|extra servers] [should|may|can] [offer|volunteer|sign up] {channel}."
encyclopedia:
  suits: [member]
  words: *common
  headlines:
    - "Encyclopedia [entry|article] on {subject} [rewritten|improved]"
    - "Volunteers [correct|tidy up] what is online about {subject}"
  leads:
    - "[Librarians|Students|Amateur editors|Local historians] [met|gathered|sat down] with {crew} at {hall} {recently} to [correct|expand|rewrite] what [online reference works|web directories|travel sites] [say|have to say|print] about {subject}."
    - "[An afternoon|An evening|A day] of [group|communal|supervised] editing at {hall} has [doubled|trebled|much enlarged] the online [encyclopedia|gazetteer|guidebook] [entry|article|page] on {subject}, [previously|until then|before that] [a stub|two sentences|a bare listing]."
  passages:
    - "The old text [confused|muddled|conflated] it with [a namesake|something similar|another one] near {neighbour}, and [gave|listed|showed] [a dead telephone number|the wrong turning|opening hours long abandoned]."
    - "[New|Fresh|Added] [sections|paragraphs|passages] [describe|outline|summarise] {occasion} and explain {lore}, each [statement|sentence|claim] [tied|referenced|footnoted] to [a printed source|a newspaper report|a book]."
    - "[Much|A good deal|Plenty] that the regulars know had to be [left out|omitted|held back], [never having been|not having been|for want of being] [published|written down|printed] anywhere."
    - "[Photographs|Pictures|Views] of {sight} and of {fixture} were [released|donated|uploaded] for [anyone|all|the public] to [reuse|copy|reprint] [freely|without charge|with a credit]."
    - "“I was [told off|gently stopped|overruled] for [calling it|writing that it was|describing it as] the [finest|best|loveliest] in {region},” {local} said. “[Apparently|It seems|I gather] that is [an opinion|not neutral|not allowed].”"
    - "[Translations|Versions|Summaries] in [two|three|several] [languages|other tongues] were [begun|drafted|contributed] by [exchange students|language teachers|newcomers to the district]."
    - "[One|A] volunteer [will|is to|has agreed to] [watch|monitor|keep an eye on] the page for [mischief|errors|stale details], and the group [reconvenes|meets again|tackles another subject] {shortly}."
quest:
  suits: [member]
  words: *common
  headlines:
    - "Enthusiast [completes|ends] a long tour at {subject}"
    - "Last stop of a long quest: {subject}"
  leads:
    - "[A retired postman|A schoolteacher|A bank clerk|An amateur photographer] who [set out|resolved|vowed] to [visit|see|call at] every place of its kind in {region} [finished|completed the list|ticked off the last] {at} {subject} {recently}."
    - "{crew} {at} {subject} [turned out|gathered|lined up] {recently} to [greet|applaud|welcome] [a traveller|an enthusiast|a collector of visits] from {neighbour}, for whom it was the [final|last|concluding] [call|stop|halt] of a [three-year|long|self-imposed] [tour|round|pilgrimage] of such places."
  passages:
    - "The [rules|conditions|terms], [self-made|privately drawn up|strictly kept], [required|demanded|called for] [travel by bus|arrival on foot|a conversation with someone in charge] and [a sketch|a signature|a dated photograph] at each."
    - "This one was [left|saved|kept] [until last|to the end|for the finish] on account of {sight}, [first seen|admired|remembered] [in a childhood book|on a calendar|from a train window]."
    - "The visitor was [allowed|invited|persuaded] to [mark|crown|round off] the day by {chore}, and [proved|turned out] to [know|have picked up|have learned] {lore} [already|on the way|elsewhere]."
    - "[Notes|Jottings|Observations] from the tour [suggest|indicate|show] that {nuisance} [and a shortage of helpers|and rising costs|and paperwork] [trouble|beset|worry] [nearly all|most|almost every one] of the places [seen|visited|called on]."
    - "“We were [dying|longing|itching] to ask how we [compare|rank|measure up],” {local} said. “The [answer|reply|verdict] was [very|admirably|maddeningly] [tactful|diplomatic|discreet].”"
    - "[A cake|A home-made medal|A certificate] was [produced|presented|brought out] {spot}, and [the notebook|the log|the final page] [signed|stamped|countersigned] by [all present|the oldest helper|everyone within reach]."
    - "[A talk|An account|A slide show] of the whole [venture|journey|enterprise] has been [requested|booked] for {occasion}."
# People.
lost_property:
  suits: [person]
  words:
    <<: *common
    find: [a wallet, a wedding ring, a violin, a camera, a photograph album, a set of medals, a sketchbook]
  headlines:
    - "{subject} [returns|reunites owner with] lost property"
    - "Owner [thanks|traced by] {subject}"
  leads:
    - "{subject} [found|picked up|came upon] {find} [on a bus|at a tram stop|on a park bench] in {town} {recently}, and [spent|put in] [a week|several evenings|ten days] [tracing|tracking down|looking for] its owner."
    - "A [pensioner|student|widower] in {neighbour} has [got back|recovered|been reunited with] {find}, [lost|mislaid|left behind] on a trip to {town}, [through|owing to] the [persistence|trouble|efforts] of {subject}."
  passages:
    - "The only [clue|lead|thing to go on] was [a set of initials|a shop receipt|a faded label], and [the police|the lost property office|the bus company] had [no report|nothing on file|heard nothing] of the loss."
    - "{subject} [pinned up|posted|left] [notices|cards|a description] at {hall} and [rang|wrote to|called on] [shops|clubs|dealers] [all over|throughout|up and down] {region}, [holding back|keeping back|omitting] one detail to [test|check|weed out] claimants."
    - "The [breakthrough|answer|right call] came from [a niece|a neighbour|a former colleague] of the owner, who [happened|chanced] to [see|hear of|be shown] the [appeal|notice|message]."
    - "The owner had [stopped looking|given up|assumed the worst], and [says|explains|insists] that the [value|worth|importance] is [sentimental|personal|not a matter of money]."
    - "“[Anybody|Most people|Anyone] would have done [it|as much|the same],” {subject} said. “I [once lost|have lost|know what it is to lose] something [myself|of my own|precious], and it [never came back|still bothers me|was not handed in].”"
    - "{local} [is|was] not surprised. “[Once|When] there is [a puzzle|a loose end|a job half done], there is no [rest|peace|stopping] until it is [solved|tied up|dealt with].”"
    - "A reward was [offered|pressed|proposed] and [declined|refused|turned down], so the owner has [sent it|given it|passed the money] to [a lifeboat charity|a children's ward|a dogs' home] [instead|in the finder's name|with a note]."
late_learner:
  suits: [person]
  words:
    <<: *common
    skill: [to swim, to ride a bicycle, to play the piano, to drive, to sail a dinghy, to read music, to ice skate]
  headlines:
    - "{subject} learns {skill} as an adult"
    - "Never too late, says {subject}"
  leads:
    - "{subject} has [learned|finally learned|been learning] {skill}, having [put it off|avoided it|meant to] [since childhood|for many years|for half a lifetime]."
    - "[Lessons|Classes|Courses] for adult beginners in {neighbour} have [a new|an unlikely|a willing] [advocate|champion|recruiter] in {subject}, who [enrolled|signed on|went along] last year to learn {skill}."
  passages:
    - "The [spur|push|prompt] was [a bet with a cousin|a birthday present of lessons|a child's question], [after which|and then|whereupon] there [seemed|was|remained] no [excuse|way out|decent escape]."
    - "[Progress|Improvement|Headway] was [slow|imperceptible|uneven] for [the first month|weeks|a whole term], and {subject} [nearly|almost|twice nearly] [withdrew|gave up|asked for a refund] before [it clicked|something changed|things fell into place]."
    - "[Practice|The daily practice|Homework] was [fitted|slotted|wedged] in [before breakfast|at lunchtime|late at night], [twenty minutes|half an hour|a little] at a time, and [ticked off|recorded|marked up] on [a kitchen calendar|a chart|the back of a door]."
    - "[Instructors|Teachers|Tutors] [say|observe|find] that grown-ups [understand|grasp things|follow instructions] [faster|better|sooner] than children but [fear|dread|mind] [looking foolish|being watched|mistakes] [far more|much more|more]."
    - "“It [does you good|is salutary|is no bad thing] to be the [worst|slowest|least able] in the room,” {subject} said. “I am [gentler|more patient|kinder] with [beginners|trainees|other people] now.”"
    - "{local} [went to watch|was invited to|witnessed] the [final|last|end-of-term] lesson. “I have [seldom|never|rarely] seen anyone [look so pleased|concentrate so hard|so determined].”"
    - "[Fresh|New|Further] [classes|groups|courses] [form|commence|are enrolling] {shortly}, and [particulars|times|prices] [are obtainable|may be asked for|can be learned] {channel}."
collection:
  suits: [person]
  words:
    <<: *common
    items: [old postcards, railway tickets, seed packets, theatre programmes, fossils, enamel signs, school atlases,
      matchbox labels, cookery books]
  headlines:
    - "{subject} gives collection of {items} to museum"
    - "Museum [accepts|receives] {items} from {subject}"
  leads:
    - "{subject} has [handed|made over|donated] a [private|large|carefully kept] collection of {items} to the museum in {neighbour}."
    - "The museum in {neighbour} [took delivery|became the owner|took charge] {recently} of [boxes|cartons|a carload] of {items} [amassed|gathered|assembled] by {subject}."
  passages:
    - "The collection [started|originated|began] with [a single purchase|a job lot|a gift] [at a jumble sale|on a wet holiday|from a market barrow], and [in the end|eventually|by degrees] [occupied|filled|took over] [a bedroom|the landing|two wardrobes]."
    - "[Curators|Museum staff|The keepers] [prize|value|welcome] it less for [rarities|any one piece|its market price] than for the [index|notes|card catalogue], in which {subject} [entered|wrote down|noted] the [source|origin|history] of [everything|each item|every acquisition]."
    - "[About a third|A fair share|The core] of the {items} [relate to|come from|are connected with] {region}, and [several|some|a few] [are otherwise unknown|fill gaps in the museum's holdings|have already answered a query]."
    - "[Duplicates|Spares|Items of no local interest] will be [sold|swapped|offered elsewhere], with the donor's [blessing|consent|agreement], to pay for [archival boxes|a display case|conservation]."
    - "“I [shall miss|do miss|expect to miss] the [hunt|chase|searching] more than the {items},” {subject} said. “They are [better off|safer|more use] where [others|people|anyone] can [consult|see|enjoy] them.”"
    - "{local} helped [with the packing|to load the van|to carry them out]. “[There is|We found] [a carpet|a window|wallpaper] in that room that I had [never seen|forgotten about|not set eyes on in years].”"
    - "[A sample|A first selection|One case] [goes on view|will be exhibited|is to be shown] {shortly}, and the [remainder|bulk|whole] [may be|can be] [studied|consulted|seen] by appointment."
litter:
  suits: [person]
  words:
    <<: *common
    stretch: [the towpath, the riverbank, the station approach, the old railway path, the cemetery lane, the school road]
  headlines:
    - "{subject} leads clean-up of {stretch}"
    - "Litter pickers follow the example of {subject}"
  leads:
    - "[A monthly|A weekly|A regular] clean-up of {stretch} in {town}, [begun|started|originated] [single-handed|alone|unaided] by {subject}, now [musters|attracts|has] [a dozen|a score of|a band of] helpers."
    - "{subject} [organised|led|got up] a litter pick along {stretch} in {town} {recently}, after [tiring of|despairing of|giving up on] [writing to the council|waiting for action|complaining]."
  passages:
    - "The [haul|day's yield|collection] [ran to|filled|came to] [a skip|a lorry load|a great heap of sacks], [chiefly|in the main|mostly] [cans|bottles|wrappers], [plus|along with|besides] [a mattress|two tyres|a shopping trolley]."
    - "[Gloves|Tongs|Sacks] and [bright waistcoats|hoops|a handcart] are [lent|issued|supplied] by the [cleansing department|district|parish], which [also|then] [takes away|fetches|removes] what is [gathered|collected|bagged]."
    - "{subject} [weighs|sorts|photographs] [each|every] [load|haul|day's takings] and [forwards|sends|reports] the [results|findings|totals] to [a national survey|the shops concerned|the local councillors]."
    - "[Regular walkers|Passers-by|Residents] [say|think|have remarked] that less is [dropped|thrown down|left] now that {stretch} [looks cared for|is kept clean|is seen to be watched]."
    - "“Being [cross|angry|indignant] about it [took|used|needed] more energy than [picking it up|bending down|doing something],” {subject} said. “It is also [decent|fair|good] exercise.”"
    - "{visitor} [comes over|travels in|makes the trip] to join in. “It takes [an hour|a morning|no time], and [there is|we have|somebody brings] [cake|coffee|soup] [afterwards|at the end|to finish].”"
    - "The next [outing|sweep|pick] [is|falls|comes] {shortly}, [setting off|leaving|starting out] from {hall}. Children [must bring|need|should come with] an adult."
talking_library:
  suits: [person]
  words:
    <<: *common
    reading: [the local newspaper, novels, parish magazines, seed catalogues, sports reports, recipe books]
  headlines:
    - "{subject} reads aloud for blind listeners"
    - "A familiar voice: {subject}"
  leads:
    - "{subject} is one of the [voices|readers|volunteers] who [record|read out|tape] {reading} for [blind|partially sighted|blind and partially sighted] people in {region}."
    - "Listeners to the talking [library|newspaper|magazine] of {region} have [voted|named|chosen] {subject}, who [usually|generally|mostly] reads {reading}, their favourite [voice|reader|narrator]."
  passages:
    - "[Recording|Taping|The reading] [is done|takes place|happens] [weekly|fortnightly|one evening a week] in [a padded cupboard|a back office|a converted cloakroom] at {hall}, with [an engineer|a second volunteer|a timekeeper] [at the controls|listening in|following the text]."
    - "{subject} [prepares|rehearses|goes over] [each|every] [script|passage|item] [at home|on the bus|the night before], [marking|underlining|looking up] [awkward names|place names|pauses] [in pencil|as they come|one by one]."
    - "Readers are [taught|told|trained] to [describe|mention|convey] [pictures|diagrams|cartoons] [briefly|neutrally|in a sentence] and to keep their [opinions|feelings|own views] out of their [voice|tone|delivery]."
    - "[Memory sticks|Discs|The recordings] [go out|are posted|travel] in [padded|yellow|reusable] [wallets|pouches|envelopes], [free of postage|at no charge|by the morning post], to addresses as [remote|distant|far afield] as {neighbour}."
    - "“I [picture|imagine|think of] one [person|listener|old friend] [across the table|in an armchair|at breakfast],” {subject} said. “[Otherwise|Without that|If I forget], I [speed up|start to gabble|sound like an announcement].”"
    - "{visitor} has [a relative|a father|a sister] who listens. “[The day it comes|Delivery day|Its arrival] is the [high point|fixed point|best part] of the week.”"
    - "[Auditions|Voice tests|Trials] for [additional|extra|relief] readers [will be held|are set|take place] {shortly}. [Regional accents|Local accents|All accents] are [welcomed|an asset|no obstacle]."
produce_show:
  suits: [person]
  words:
    <<: *common
    entry: [marmalade, leeks, sweet peas, rye bread, chutney, dahlias, fruit cake, runner beans, elderflower cordial]
  headlines:
    - "First prize for {subject} at produce show"
    - "{subject} wins with {entry}"
  leads:
    - "{subject} [took|carried off|was awarded] first prize for {entry} at the {neighbour} [produce|horticultural|village] show {recently}, [at the fourth attempt|as a first-time exhibitor|after years of second places]."
    - "The [cup|rosette|shield] for {entry} at this year's show in {neighbour} [has gone|went|was presented] to {subject}, [ahead of|beating|edging out] [the usual winners|a large entry|the holder]."
  passages:
    - "The judge, who [came from|travelled from|was brought in from] outside {region}, [wrote|noted|remarked] on the card that the exhibit was [faultless|very even|well staged] and [true to type|a pleasure to see|hard to better]."
    - "{subject} [attributes|ascribes|credits] the [win|success|result] to [a neighbour's advice|an old handbook|keeping records] and to [starting earlier|not fussing|a lucky season]."
    - "[Exhibits|Entries|Everything] had to be [staged|in place|on the bench] at {hall} by [eight|nine|mid-morning], [after which|when] the doors were [locked|shut|barred] for [judging|two hours|the judges' round]."
    - "[Entries|Numbers|Exhibits] were [up|higher|more plentiful] [in most classes|this year|all round], [notably|markedly|especially] [among children|from newcomers|in the novice section]."
    - "“I [very nearly|almost|all but] left it at home,” {subject} said. “I [had to|went back to|needed to] read the card [twice|again|a second time] [to be sure|before I believed it|with my glasses on].”"
    - "{local} [has sampled|was given|has seen] [earlier|previous|the trial] [efforts|attempts|versions]. “[Each|Every] year has been [a bit|a little|slightly] better, so it [was only a matter of time|had to come|is no fluke].”"
    - "[At the close|Afterwards|In the evening] the exhibits were [auctioned|sold off|raffled] for [the hall roof|the playgroup|show funds]. The winner [qualifies|goes forward|is eligible] for the [regional|county|area] [final|round|championship] {shortly}."
governor:
  suits: [person]
  words:
    <<: *common
    body: [a primary school, the almshouse trust, a housing cooperative, the credit union, a day nursery,
      the swimming pool trust]
  headlines:
    - "{subject} joins the board of {body}"
    - "Voluntary [role|seat] for {subject}"
  leads:
    - "{subject} has [accepted|taken|been given] an unpaid seat on the [board|governing body|committee] of {body} in {neighbour}, for [a term|a period] of [three|four] years."
    - "{body} in {neighbour} has [co-opted|recruited|appointed] {subject} to its [board|committee|governing body], [filling|to fill] a [vacancy|place|seat] that had [stood empty|been open|gone begging] for [months|a year|some time]."
  passages:
    - "The board [sits|convenes|gathers] [six times a year|each term|every other month] at {hall}, and [papers|agendas|reports] [run to|amount to|can reach] [a thick folder|an evening's reading|many pages]."
    - "{subject} will [take|have|be given] [special|particular|lead] responsibility for [buildings|complaints|staff welfare], [an area|a field|a brief] that [inspectors|auditors|an outside review] [had flagged|had queried|wanted strengthened]."
    - "[New|Incoming|Fresh] members [undergo|attend|receive] [an induction|a weekend course|a briefing] on [their legal duties|reading accounts|confidentiality], and must [declare|disclose|register] any [conflicting|business|family] interests."
    - "[Such|Voluntary|Small] boards [throughout|all over|up and down] {region} [struggle|find it hard|are failing] to [attract|find|keep] [members|recruits|people] [in work|with time to spare|from varied backgrounds]."
    - "“I [intend|propose|mean] to [keep quiet|listen|say little] for the first [meeting or two|few months|term], and then ask [obvious|naive|simple] questions,” {subject} said. “[Somebody|Someone] [has to|ought to|should].”"
    - "{local} [thinks|considers|calls] it a [sound|shrewd|good] choice. “They are getting [someone|a person|somebody] who [actually|really] reads [the appendices|the small print|what is sent].”"
    - "[One|A further|Another] [seat|vacancy|place] [falls free|arises|opens] {shortly}, and [volunteers|candidates|interested people] [may|can] [make themselves known|enquire|apply] {channel}."
drama:
  suits: [person]
  words:
    <<: *common
    play: [a farce, a murder mystery, a musical, a pantomime, a courtroom drama, a comedy of manners]
    part: [the detective, the innkeeper, the narrator, the judge, the doctor, the villain]
  headlines:
    - "{subject} steps in to save amateur production"
    - "Stage debut for {subject}"
  leads:
    - "{subject} [played|took the part of|went on as] {part} in {play} at {hall} {recently}, [at three days' notice|with a week to prepare|after two rehearsals], when the [original|intended|regular] actor [lost their voice|was called away|broke an ankle]."
    - "Amateur [actors|players] in {town} [were able|managed] to [stage|open|present] {play} {recently} [only|solely] because {subject}, [normally|usually|until then] [the prompter|a scene shifter|in charge of tickets], [agreed|consented|offered] to play {part}."
  passages:
    - "[Lines|The words|Speeches] were [learned|memorised|got by heart] [in the car|over meals|on long walks], and [cues|reminders|key phrases] were [taped|pencilled|hidden] [inside a hat|on the furniture|in a newspaper] [for safety|as insurance|just in case]."
    - "The costume had to be [let out|taken in|shortened] [overnight|on the day|in the interval], and [one|a short|an awkward] [scene|dance|exit] was [simplified|cut|rearranged]."
    - "[Few|Hardly any|None] in the audience [guessed|realised|suspected], and the [critic|reviewer|correspondent] of the {neighbour} paper [called|thought|found] the performance [assured|natural|well judged]."
    - "The [run|production|show] [lasted|played for|extended to] [three|four|five] nights, [the last|two of them|all but one] [sold out|to full houses|standing room only], and [paid its way|made a small profit|cleared its costs]."
    - "“I [remember|recall] [nothing|very little|almost nothing] of the first night,” {subject} said. “By the [third|last|second] I was [beginning|starting] to [enjoy myself|look about me|hear the laughs].”"
    - "{local} [saw it twice|was in the stalls|had a ticket for the opening]. “I [had no notion|would never have guessed|did not know] that [voice|talent|nerve] was in there.”"
    - "[Casting|Auditions|Readings] for the next [play|production|piece] [begin|start|are held] {shortly}. {subject} [has not yet decided|is undecided|is still considering] whether to [try for a part|go along|return to the wings]."
family_tree:
  suits: [person]
  words:
    <<: *common
    forebear: [a ferryman, a midwife, a clockmaker, a travelling musician, a lace maker, a village schoolteacher]
  headlines:
    - "{subject} traces long-lost cousins"
    - "Family research [leads to|ends in] reunion for {subject}"
  leads:
    - "[Research|Enquiries|Delving] into an ancestor who was {forebear} [has led|led] {subject} to [a branch|a whole side] of the family [settled|living] [overseas|abroad|on another continent]."
    - "{subject} [hosted|arranged|presided over] a gathering of [distant|newly found|long-separated] cousins at {hall} {recently}, all [descended from|descendants of] {forebear}."
  passages:
    - "The [trail|search|enquiry] [opened|began|started] with [an unsigned postcard|a name in a prayer book|a studio portrait], and [ran|led|went] through [shipping lists|tax rolls|burial registers] [held|preserved|stored] in {neighbour}."
    - "[A change of spelling|A clerk's error|An adopted surname] [held things up|blocked the way|hid the link] for [a year|months|two winters], until [an archivist|a fellow researcher|a stranger online] [suggested|proposed|thought of] [a variant|another parish|reading it aloud]."
    - "{subject} has [drawn|set out|printed] the [tree|pedigree|results] on [a roll of wallpaper|a bedsheet-sized chart|a length of lining paper], with [doubtful|unproved|uncertain] links [dotted|in pencil|marked in red]."
    - "[One|A cherished|An old] family [legend|story|tradition], about [a lost fortune|noble blood|a shipwreck], [proved|turned out to be|was shown to be] [baseless|mistaken|somebody else's]."
    - "“They [walked in|got off the train|came through the door] and I [saw|recognised|knew] my [grandmother's|uncle's|father's] [chin|walk|laugh],” {subject} said. “No [certificate|document|proof] was needed after that.”"
    - "{local} [helped with|saw to|looked after] the [catering|name labels|lodgings]. “They [talked|were at it|sat up] until [two|midnight|dawn], [mostly|largely] through [a dictionary|a teenager|gestures].”"
    - "[The findings|The notes|A bound copy] will be [lodged|deposited|placed] with the family history society of {region}, which [will run|will hold|will offer] [advice sessions|a help desk|beginners' mornings] {shortly}."
fostering:
  suits: [person]
  words:
    <<: *common
    animals: [guide dog puppies, injured hedgehogs, abandoned kittens, retired greyhounds, orphaned lambs, rescued hens]
  headlines:
    - "{subject} gives a temporary home to {animals}"
    - "Charity thanks {subject} for fostering {animals}"
  leads:
    - "{subject} has been [fostering|boarding|taking in] {animals} for a charity in {neighbour} for [three|five|several] years, and [said goodbye to|handed back|parted with] the latest {recently}."
    - "A charity in {neighbour} that [cares for|places|looks after] {animals} has [named|singled out|saluted] {subject} as [its volunteer|a foster carer|a helper] of the year."
  passages:
    - "[A stay|Each placement|The usual spell] [may last|can run to|can go on for] [some weeks|several months|a season], [depending on|according to] [age|condition|how soon a home is found]."
    - "[Food|Bedding|Equipment] and [vets' bills|transport|insurance] are [paid for|found|provided] by the charity. The [carer|fosterer|volunteer] [supplies|contributes|gives] [time|space|patience] and [keeps a daily chart|sends weekly reports|attends monthly checks]."
    - "{subject} has [fenced off|cleared|given over] [part of the yard|the scullery|a shed] for the purpose, and [arranges|plans|fits] [holidays|working hours|evenings out] [around|to suit] [feeding times|the animals|each new arrival]."
    - "[Neighbours|Local children|Colleagues] [save|collect|bring] [old towels|newspapers|blankets], and [two|a few|several] have [gone on to foster|since applied|been recruited] [themselves|in their turn|as well]."
    - "“[People|Friends|They all] ask how I can [bear|stand|manage] to [give them up|let them go|hand them over],” {subject} said. “[That is|Leaving is|Going is] the [whole point|object|purpose], and [there is always|it makes room for|soon there comes] another.”"
    - "{local} [stands in|covers|takes over] [at weekends|in emergencies|now and then]. “I am left [three pages|a long list|a folder] of instructions, and [rung|telephoned|checked on] [nightly|twice a day|hourly].”"
    - "The charity has more {animals} than [places|carers|homes] [at present|just now|this season], and [invites|welcomes|would like] [offers|enquiries|applications] {channel}."
river_journey:
  suits: [person]
  words:
    <<: *common
    way: [by bicycle, on foot, by local buses, by kayak, by slow train]
  headlines:
    - "{subject} follows the {river} from source to sea"
    - "Journey down the {river} for {subject}"
  leads:
    - "{subject} [returned|came home|got back] {recently} from [following|tracing] the {river} from its source to the sea, [travelling|going] {way} [wherever possible|as far as could be managed|for most of the distance]."
    - "A [long-planned|much postponed|long-promised] journey {way} along the {river} [was completed|was accomplished|came to an end] {recently} by {subject}, [in a fortnight's leave|over several holidays|in weekend stages]."
  passages:
    - "Nights were spent [under canvas|in hostels|with friends of friends], [apart from|except for|save] one in [a waiting room|a barn|a church porch] near {neighbour}, when [a booking fell through|fog came down|darkness fell early]."
    - "{subject} [filled|kept|wrote up] [two notebooks|a journal|a sketch diary], [listing|noting|describing] every [bridge|weir|ferry] and [mill|lock|tributary] [on the way|passed|encountered]."
    - "The [upper|middle|lower] [reaches|valley|stretches] [proved|turned out to be|seemed] the [loveliest|loneliest|hardest going], and [an industrial|a built-up|a little-visited] [stretch|part|length] the most [interesting|friendly|surprising]."
    - "[Luggage|The load|Baggage] was [pared|cut|whittled] down [daily|as the days passed|after the first stage], and [a parcel|a box|a bundle] of [needless|surplus|unworn] [clothes|gear|books] went home by post."
    - "“I had [crossed|driven over|lived beside] that river [all my life|a thousand times|for years] without [knowing|asking|wondering] where it [went|came from|had been],” {subject} said."
    - "{local} [came out|travelled down|joined in] for the [last|final|closing] [day|stretch|morning]. “We [paddled|stood|ate chips] [at the river mouth|on the shingle|by the sea wall] and then [caught the train home|looked for a bus|wondered what to do next].”"
    - "[An illustrated account|A slide evening|A talk on the trip] is [promised|billed|arranged] at {hall} {shortly}, [admission by donation|with proceeds to a river charity|open to all]."
music:
  suits: [person]
  words:
    <<: *common
    instrument: [the accordion, the cello, the clarinet, the banjo, the harp, the trumpet, the mandolin]
  headlines:
    - "{subject} plays for care home residents"
    - "Weekly music from {subject}"
  leads:
    - "[Most|On most] [weekends|free afternoons|rest days], {subject} [carries|takes|brings] {instrument} to [a care home|a day centre|a convalescent home] in {neighbour} and [plays|performs|takes requests] for [an hour|whoever is in the lounge|the residents]."
    - "[Residents|Staff|Families] at [a care home|a day centre|a nursing home] in {neighbour} [held a tea for|made a fuss of|presented flowers to] {subject} {recently}, after [a hundred|three years of|countless] [visits|unpaid visits|afternoons] with {instrument}."
  passages:
    - "The [custom|habit|arrangement] [dates from|goes back to|began with] [a birthday party|a wet bank holiday|a cancelled entertainer], when {subject}, [there to see|calling on|visiting] [an aunt|a former teacher|an old neighbour], [happened|chanced] to have the instrument in the car."
    - "[Waltzes|Hymns|Film tunes|Folk songs] and [dance numbers|lullabies|marches|old hits] are [most|oftenest|regularly] [asked for|called for|wanted]. Anything [unknown|unfamiliar|new] is [looked up|hunted down|worked out] and [learned|practised|ready] by the next visit."
    - "[Carers|Nurses|Attendants] [notice|observe|remark] that people who [rarely|seldom|no longer] [speak|join in|leave their rooms] will [sing|hum|tap out] [whole verses|every word|the chorus] of a song from their [youth|schooldays|courting days]."
    - "{subject} [gave up|abandoned|put away] {instrument} [on leaving school|for twenty years|after one examination], and [resumed|took it up again|returned to it] [almost by accident|on finding it in a cupboard|at a friend's urging]."
    - "“They are [a frank|an honest|an exacting] [audience|public|crowd],” {subject} said. “If I [drag|hurry|take it too slowly], I am [told|corrected|put right] [at once|on the spot|before the end of the line].”"
    - "{visitor} has [a mother|a father|a great-uncle] there. “It is the one [day|fixture|event] that is [never|not] [forgotten|mixed up|missed]. The best clothes [appear|come out|go on].”"
    - "[Other|Further|More] [amateurs|players|musicians], [however rusty|of any standard|young or old], are [wanted|sought|invited] for [homes|wards|centres] elsewhere in {region}, and [may|can] offer {channel}."
contest:
  suits: [person]
  words:
    <<: *common
    contest: [a crossword championship, a spelling contest, a general knowledge quiz, a draughts tournament,
      a jigsaw race, a bridge congress]
  headlines:
    - "{subject} reaches regional final"
    - "[Strong showing|Near miss] for {subject} in {contest}"
  leads:
    - "{subject} [finished|came|was placed] [second|third|fourth] in {contest} [held|staged|contested] at {hall} in {neighbour} {recently}, [against|among|in a field of] entrants from [all over|every corner of|the whole of] {region}."
    - "[An unseeded|A first-time|A late] entrant, {subject}, [reached|got through to|fought through to] the final of {contest} in {neighbour} {recently}, [losing|going down|being beaten] [narrowly|by a whisker|on a tie-break]."
  passages:
    - "The entry [form|slip|coupon] had been [sent off|handed in|filled in] by [a colleague|a cousin|a lodger] [without permission|as a dare|as a birthday surprise], and {subject} [heard|learned|was told] of it [a week|ten days|only days] beforehand."
    - "[Preparation|Training|Practice] [consisted of|was confined to|amounted to] [lunch hours|train journeys|late evenings] with [a kitchen timer|a library book|old papers] and [a patient friend|a flask|a pencil]."
    - "[A shaky|A nervous|A disastrous] [first|opening|morning] round left [much|plenty of|a lot of] ground to [make up|recover|regain], [but|yet] the [afternoon|later stages|second session] [went|passed|ran] [without a slip|almost perfectly|far better]."
    - "The [winner|champion|victor], [a retired signalman|a schoolboy|a pharmacist|a shepherd] who has [held|taken|won] the title [twice before|for years|three times], [called|pronounced|declared] it the [closest|hardest|best] final in [memory|a decade|years]."
    - "“My hands [shook|trembled|were sweating] so much that I [dropped|could hardly hold|kept losing] things,” {subject} said. “I had [no idea|not known|never suspected] that I [minded|cared|was competitive].”"
    - "{local} [went along|drove over|came] to [watch|spectate|give support]. “You are not allowed to [cheer|make a sound|so much as cough], which is [agony|very hard|a strain].”"
    - "The [result|placing|performance] [earns|brings|carries] [a book token|a small medal|a glass bowl] and [automatic|free|direct] entry [next year|to the national round|to the next stage], which {subject} [means|intends|expects] to take up."
inventor:
  suits: [person]
  words:
    <<: *common
    gadget: [a one-handed jar opener, a folding boot rack, a squirrel-proof bird feeder, a self-watering window box,
      a rain cover for bicycle seats, a page holder for cooks]
  headlines:
    - "{subject} [devises|invents] {gadget}"
    - "Home-made [gadget|invention] earns notice for {subject}"
  leads:
    - "{gadget} [devised|contrived|thought up] by {subject} [in a shed|on a kitchen table|over one winter] was [commended|shortlisted|singled out] at an [inventors'|ideas|amateur makers'] fair in {neighbour} {recently}."
    - "{subject} has [designed|built|perfected] {gadget}, and is [giving|offering|sending] the [plans|drawings|instructions] [free|for nothing|at no charge] to [anyone who asks|all comers|whoever wants them]."
  passages:
    - "The [notion|idea|thought] [came|arose|occurred] while [watching|seeing] [an elderly neighbour|a relative|a friend] [struggle|wrestle|lose patience] with a [shop-bought|commercial|ready-made] [version|article|one]."
    - "[Seven|Nine|A dozen] [prototypes|attempts|trial models] [preceded|came before|led up to] the [present|final|successful] one. The [earliest|first|worst] was [made|cobbled together|improvised] from [cardboard|coat hangers|drainpipe] and [string|clothes pegs|rubber bands]."
    - "All the parts [can be had|are sold|may be bought] at [an ironmonger's|a hardware shop|a market stall] for [the price of a sandwich|small change|very little], and [assembly|putting it together|the job] takes [an evening|under an hour|a wet afternoon]."
    - "{subject} [looked into|enquired about|considered] [a patent|protecting the design|going into production], [but|and] was [put off|deterred|discouraged] by the [fees|forms|years it would take]."
    - "“It will not [change|alter|shake] the world,” {subject} said. “It [removes|gets rid of|does away with] one small [annoyance|irritation|vexation], and I find that [deeply|very|oddly] [satisfying|pleasing|restful].”"
    - "{local} [tested|tried|was issued with] [every|each] version. “The [third|fourth|fifth] [fell to bits|pinched my finger|worked too well]. This one I [use daily|would not part with|have recommended to everyone].”"
    - "[A class|A session|A workshop] on making it [is booked|will be given|takes place] at {hall} {shortly}, [materials|tools|parts] [supplied|included|provided]."
counts:
  suits: [person]
  words:
    <<: *common
    creatures: [butterflies, bats, hedgehogs, bumblebees, swifts, glow-worms, dragonflies]
  headlines:
    - "{subject} keeps count of {creatures}"
    - "Naturalists [thank|commend] {subject} for years of records"
  leads:
    - "{subject} has [walked|covered|patrolled] the same [route|circuit|lanes] near {town} [weekly|every fortnight|on fine evenings] for [eight|ten|twelve] summers, [counting|noting|recording] {creatures} for a [national|regional|long-running] [survey|scheme|census]."
    - "The natural history society of {region} has [awarded|given|voted] its [annual medal|recorder's prize|certificate of merit] to {subject}, for [an unbroken|a meticulous|a long] [series|run|set] of counts of {creatures}."
  passages:
    - "The [method|procedure|protocol] is [strict|fixed|exacting]: the same [pace|hour|direction] each time, and no [counting|walk|outing] in [wind|rain|cold]. [Blank|Empty|Fruitless] days [are written down too|count as data|must be reported]."
    - "The [figures|notebooks|charts] [show|trace|reveal] [a dip|a slump|a sharp fall] after [a hedge was grubbed out|a wet spring|new lighting went in] and [a partial|a slow|a cheering] [recovery|return|revival] since [verges were left uncut|a meadow was restored|gardens were planted]."
    - "[Researchers|Ecologists|Statisticians] at {university} have [drawn on|cited|made use of] them in [two papers|a report to planners|an atlas], [crediting|naming|acknowledging] {subject} [in a footnote|as a co-author|by name]."
    - "{subject} [knew nothing of|had never looked at|took no interest in] {creatures} before [answering|seeing|noticing] [an appeal|a leaflet|a card] at {hall}, and [learned|was trained|picked it up] from [a field guide|a retired vicar|weekend courses]."
    - "“[Any one|A single|One] [evening|walk|count] tells you nothing,” {subject} said. “It is [going on|keeping it up|the sheer repetition] that [makes it|turns it into|adds up to] [knowledge|evidence|something worth having].”"
    - "{local} [deputises|fills in|takes the clipboard] during holidays. “I am [tested|examined|given a refresher] [first|beforehand|every year], and [quite right too|I do not always pass|rightly].”"
    - "[Several|Four|Other] routes in the district [lack|are without|still need] a [walker|recorder|counter]. [Tuition|Coaching|A training walk] is offered {shortly}."
restoration:
  suits: [person]
  words:
    <<: *common
    boat: [a rowing skiff, a vintage motorcycle, a wooden caravan, a pedal harmonium, an old tractor, a fairground organ]
  headlines:
    - "{subject} restores {boat}"
    - "Long restoration [finished|completed] by {subject}"
  leads:
    - "{subject} has [finished|completed|come to the end of] [restoring|rebuilding|reviving] {boat}, [bought|acquired|rescued] as [a wreck|a heap of parts|scrap] [six|nine|many] years ago [near|outside|in] {neighbour}."
    - "{boat} that [lay|stood|mouldered] for decades in [a barn|a lock-up|an orchard] near {neighbour} [was shown|appeared|made its first outing] in working order {recently}, [restored|put to rights|brought back] by {subject}."
  passages:
    - "[Rot|Rust|Woodworm|Damp] had [claimed|eaten|ruined] [a third|about half|much] of it. [Missing|Lost|Ruined] pieces were [copied|remade|reconstructed] from [photographs|a maker's catalogue|a survivor in a museum]."
    - "The work [obliged|forced|required] {subject} to learn [welding|steam bending|signwriting|French polishing] and [upholstery|lathe work|riveting|leather stitching], [largely|mostly|chiefly] from [old manuals|elderly experts|getting it wrong]."
    - "[One|A single|A small] [fitting|casting|component] [held everything up|stopped progress|could not be found] for [a year|eighteen months|two winters], until [an enthusiast|a dealer|a widow] [abroad|overseas|in another province] [sent|parted with|turned up] one."
    - "[A grandchild|A descendant|A relative] of the [first|original|earliest] owner has [been in touch|come forward|written], [bringing|with|enclosing] [a receipt|a snapshot|family stories]."
    - "“I [kept|started|began] a [record|list|tally] of the [hours|cost|expense] and then [thought better of it|lost my nerve|burned it],” {subject} said. “[I hardly know|I am wondering|The question is] what to do with my [evenings|weekends|hands] now.”"
    - "{local} [lent|gave up|surrendered] [a garage|a driveway|half a workshop] for what was to be [a month|one summer|a few weeks]. “I [would not have missed it|have enjoyed it, really|shall miss the company].”"
    - "It is not for sale, but [may|can|will] be [seen|viewed|admired] [outside|at] {hall} {shortly}, [weather permitting|for one day|in aid of charity]."
soup:
  suits: [person]
  words:
    <<: *common
    dish: [soup, bread, curry, stew, dumplings, pancakes]
  headlines:
    - "{subject} cooks for community lunch"
    - "Open table [run|started] by {subject}"
  leads:
    - "A pay-what-you-can lunch [started|founded|got up] by {subject} at {hall} in {town} [served|dished up|reached] its [thousandth|five hundredth] [meal|plate|helping] {recently}."
    - "[Once a week|Every other week|Twice a month], {subject} [turns|converts|makes] [surplus|unsold|leftover] food from the [shops|market|grocers] of {town} into {dish} for [anyone|everybody] who [comes|calls in|turns up] at {hall}."
  passages:
    - "[Ingredients|Supplies|Donations] are [collected|fetched|gathered] [the evening before|at closing time|by bicycle trailer], so the [menu|bill of fare|meal] is [unknown|a mystery|not settled] until [the boxes are opened|that morning|the last moment]."
    - "[Diners|Guests|Customers] [include|range over|take in] [pensioners|students|office workers], [young parents|delivery riders|job seekers] and [the odd councillor|passing walkers|people sleeping rough], all at [one long|the same|a common] table."
    - "Money goes [unseen|unobserved|privately] into [a teapot|a slotted box|a covered jar], and has [so far|always|usually] [met|covered|just about matched] the [gas|rent|cost of spices]."
    - "{subject} [holds|obtained|sat for] a [hygiene|food handler's|kitchen safety] certificate, and the [inspector|health officer|council] has [given|awarded] the kitchen [top marks|a clean report|its approval]."
    - "“I can [only|really only|just about] cook {dish}, but I can do it for [sixty|a crowd|any number],” {subject} said. “The [food|meal|cooking] is [an excuse|a pretext|the least of it]. People [like|need|want] to feel expected.”"
    - "{visitor} [peels|washes up|waits at table] most weeks. “I [came|first came|turned up] to eat, and was [handed|given|passed] [a tea towel|an apron|a knife].”"
    - "[A second|An evening|Another] sitting [starts|opens|is to begin] {shortly} in {neighbour}, if enough [helpers|cooks|drivers] [come forward|can be found|sign on] {channel}."
animal_rescue:
  suits: [person]
  words:
    <<: *common
    animal: [a swan, a sheep, a young deer, a pony, an old dog, a heron]
  headlines:
    - "{subject} helps free trapped animal"
    - "Passer-by {subject} thanked after animal rescue"
  leads:
    - "{subject} [helped to free|raised the alarm for|stayed beside] {animal} [caught|stuck|trapped] in [a drainage ditch|old fencing|deep mud] beside the {river} {recently}."
    - "Animal welfare officers in {region} have [thanked|commended|written to] {subject}, who [came upon|spotted|heard] {animal} in [difficulty|distress|trouble] near {neighbour} and [waited|remained|stood by] [two hours|until dark|in the rain] for help."
  passages:
    - "{subject} was [out walking|cycling home|on the way to work] and [took|mistook] it at first for [a sack|a heap of rubbish|a log], until it [moved|raised its head|made a sound]."
    - "[Advised|Told|Instructed] by telephone not to [go in|pull|attempt it] alone, the finder [kept dogs away|spread a coat over it|talked to it quietly] and [guided|waved|directed] the rescuers in [with a torch|from the lane|across the fields]."
    - "[Freeing|Releasing|Extracting] the animal [took|needed|called for] [three people|a farmer's help|two officers], [a plank|wire cutters|a tarpaulin] and [forty minutes|much patience|a length of hose]."
    - "[A vet|A sanctuary|An animal hospital] in {neighbour} [found|reported|noted] it [chilled|exhausted|bruised] but [otherwise sound|not badly hurt|eating well], and it [was discharged|left their care|had recovered] within [days|a week|two days]."
    - "“All I did was [stand there|make a call|not go home],” {subject} said. “[My shoes|My coat|A good pair of trousers] will [never be the same|not recover|have to go].”"
    - "{local} heard [about it|the story|of it] from [someone else|the newspaper|a third party]. “It was [not|never] mentioned. All I was told was that [the walk|the journey|getting home] had [taken a while|been slow|run late].”"
    - "The [landowner|drainage board|farmer] has since [fenced off|cleared|made safe] the [spot|place|stretch]. [Anyone|People|Walkers] in a similar [position|situation|fix] should [ring for help|keep back and call|summon the experts] first."
penfriend:
  suits: [person]
  words:
    <<: *common
    topic: [weather and gardens, books and films, recipes and prices, football and family, birds and local news]
  headlines:
    - "{subject} meets pen friend at last"
    - "Years of letters end in a visit for {subject}"
  leads:
    - "{subject} [met|came face to face with|finally greeted] a [foreign|distant|lifelong] pen friend at the station in {neighbour} {recently}, after [corresponding|writing|exchanging letters] since their [schooldays|teens|childhood]."
    - "A [correspondence|friendship by post|postal friendship] [begun|started|struck up] as [a school exercise|a class project|a magazine competition] [brought|has brought] a guest from [overseas|the other side of the world|a far country] to stay with {subject} in {town}."
  passages:
    - "The two have written [about monthly|every few weeks|at least each season], [always|still|invariably] [by hand|on paper|by airmail], and [mainly|for the most part|chiefly] about {topic}."
    - "[Earlier|Previous|Two former] plans to meet were [defeated|upset|undone] by [a rail strike|illness|a lost passport] and [lack of money|a new baby|a change of job]."
    - "{subject} has [kept|saved|filed] every letter in [shoeboxes|ring binders|a trunk], and the guest [brought|arrived with|had packed] the other half, so that [both sides|the whole exchange|question and answer] could be read [in order|together|aloud]."
    - "The [programme|itinerary|week] [took in|included|was given to] [places|sights|spots] long [known|familiar] from description: [the school|the baker's|the back garden], {hall} and the banks of the {river}."
    - "“I was [afraid|worried|nervous] we should have nothing to say [out loud|in person|without a stamp],” {subject} said. “We [were hoarse|had not drawn breath|were still talking] by [midnight|the second day|the end of the platform].”"
    - "{local} [drove|took|accompanied] them [about|around|everywhere]. “They [know|remember] things about each other that their [own families|relations|nearest] [do not|have forgotten|never heard].”"
    - "A return [visit|trip|journey] is [spoken of|pencilled in|being saved for], and the letters will [resume|go on|continue] [as before|regardless|meanwhile]."
referee:
  suits: [person]
  words:
    <<: *common
    sport: [junior football, netball, school hockey, amateur rugby, handball, village cricket]
  headlines:
    - "{subject} qualifies as match official"
    - "New role in {sport} for {subject}"
  leads:
    - "{subject} has [passed|sat and passed|got through] the [examination|tests|assessment] to [officiate|take charge of matches|act as an official] in {sport} [in|throughout|around] {region}."
    - "[A shortage|The scarcity|A dearth] of officials for {sport} in {region} has been [eased|relieved|lessened] [a little|by one|slightly] by {subject}, who [took charge of|handled|controlled] a first match in {neighbour} {recently}."
  passages:
    - "{subject} [volunteered|stepped forward|put a hand up] after [seeing|watching] [a fixture|a cup tie|a children's game] [called off|abandoned|cancelled] for [want|lack] of anyone to [run it|keep order|take charge]."
    - "The course, at {hall}, [ran over|occupied|took] [four evenings|two weekends|a month] and [dealt|was concerned] as much with [calming parents|positioning|writing reports] as with the rules."
    - "[Beginners|Novice officials|Newcomers] are [watched|shadowed|accompanied] for their first [three|five|few] [matches|games|outings] by [an assessor|a veteran|a mentor], who [debriefs|advises|talks to] them [at the interval|afterwards|in the car park]."
    - "[Fees|Payments|Match fees] [barely|just|do not quite] [cover|meet] [petrol|the bus fare|laundry], and the league [supplies|lends|issues] [the kit|a rule book|a first aid bag]."
    - "“I [got|called|gave] one [decision|call|ruling] [plainly|badly|completely] wrong, and said so,” {subject} said. “[Oddly|Strangely|To my surprise], they [behaved better|were nicer|argued less] after that.”"
    - "{local} watched from [the side|a safe distance|under an umbrella]. “I have [never|not often|seldom] heard that [voice|tone|bellow] before. [Everyone|Both teams|Even the dog] [stopped|stood still|obeyed].”"
    - "The league [loses|sheds] [a third|a quarter|many] of its officials [each|every] [season|year], and [holds|runs|opens] another course {shortly}."
handmade:
  suits: [person]
  words:
    <<: *common
    makes: [quilts, wooden toys, knitted blankets, bird boxes, rag dolls, walking sticks]
  headlines:
    - "{subject} gives away handmade {makes}"
    - "Charity [receives|is sent] {makes} from {subject}"
  leads:
    - "[A carload|A large carton|A year's output] of {makes} [made|crafted|produced] by {subject} [went|was delivered|was handed over] {recently} to [a family charity|a hospital shop|a relief depot] in {neighbour}."
    - "{subject}, who makes {makes} [of an evening|to unwind|while listening to the radio], has [donated|contributed|sent] [another|a further|the latest] [batch|consignment|lot] to a [charity|good cause|hospice shop] in {neighbour}."
  passages:
    - "The [materials|makings|raw materials] are [offcuts|remnants|leftovers] [begged|collected|saved] from [workshops|factories|neighbours] around {town}, and [often|sometimes|frequently] [appear|are left|turn up] on the doorstep [unannounced|overnight|without a note]."
    - "[Each|Every one|A single piece] takes [a week|several evenings|about a fortnight], and no two [match|are the same|come out alike]. None is [signed|labelled|marked], {subject} [preferring|wishing|choosing] [to stay unknown|not to be thanked|it that way]."
    - "The [craft|skill|technique] was [learned|picked up|handed down] from [a grandparent|a lodger|a library book] during [a long convalescence|a snowed-in winter|a spell out of work]."
    - "[Organisers|The charity's staff|Helpers] [say|report|find] that [handmade|such|these] things [are treasured|go first|mean more], because [somebody|a stranger|someone] has [plainly|evidently|clearly] [taken trouble|spent time|cared]."
    - "“I [should|would] make them [anyway|in any case|regardless], and there is [no more|only so much] room [at home|in the house|under the bed],” {subject} said. “[Really|In truth|If anything] they are doing me [a favour|a kindness|a service].”"
    - "{local} [packs|wraps|delivers] them. “The [standard|finish|workmanship] is [absurdly|remarkably|very] high. [Anything|Whatever is] [slightly|a hair|the least bit] [crooked|uneven|wrong] is [taken apart|undone|started again].”"
    - "[A circle|A group|A class] for others who [would like|care|want] to [learn|join in|contribute] [meets|gathers|starts] at {hall} {shortly}."
# Firms.
changeover:
  suits: [organisation]
  words:
    <<: *common
    upgrade: [a new telephone system, electronic invoicing, a barcode system, an online order book, a new payroll program]
  headlines:
    - "{subject} [switches|changes over] to {upgrade}"
    - "[Changeover|Switch] [completed|goes smoothly] at {subject}"
  leads:
    - "{subject} [went over|switched|converted] to {upgrade} {recently}, [retiring|ending|giving up] [methods|arrangements|a routine] that had [served|lasted|been in use] for [two decades|a generation|longer than most of the staff]."
    - "[Clients|Customers|Account holders] of {subject} have been [notified of|told about|alerted to] {upgrade}, which [came into use|was brought in|started up] {recently} after [a month|weeks|a quarter] of [rehearsal|testing|dry runs]."
  passages:
    - "Old and new were [run|operated|kept going] [side by side|in parallel|together] for [a fortnight|a month|one accounting period], [doubling|adding to|swelling] the [labour|workload|hours] of {crew}."
    - "[The chief|The expected|The clearest] [gain|benefit|saving] is in {chore}, which [should|ought to|will] take [half the time|fewer hands|a morning less each week]."
    - "[Teething|Early|Initial] [troubles|snags|faults] were [confined|limited|restricted] to [some duplicated reminders|a misprinted address|one lost afternoon], [after which|and] [apologies|corrections|explanations] [have gone out|were sent|followed]."
    - "No [posts|jobs|positions] [will go|are lost|are at risk], [management|the board|the firm] has [stated|pledged|confirmed], and [tuition|instruction|retraining] is [given|provided|held] {spot} in [paid|working|company] time."
    - "“The [loudest|firmest|stoutest] [objector|opponent|critic] [now|these days|already] [shows|teaches|instructs] the rest of us,” {local} said. “I [would not|should not like to|could not] go back.”"
    - "{folk} who [prefer|would sooner have|ask for] [the old way|paper|a human voice] [will be accommodated|can still have it|need only say so] [for a year|indefinitely|for the present]."
    - "The date was [fixed|timed|arranged] to [fall|come|be] well [clear of|away from|ahead of] {occasion}."
school_link:
  suits: [organisation]
  words: *common
  headlines:
    - "{subject} [hosts|runs] careers day"
    - "Pupils try a day's work at {subject}"
  leads:
    - "[Fifteen-year-olds|Older pupils|Teenagers] from a school in {neighbour} [shadowed|followed|worked beside] {crew} at {subject} {recently}, on a day [meant|intended|designed] to [show|reveal|demonstrate] what [a job|working life|employment] [is really like|involves|asks of people]."
    - "{subject} [opened|threw open] its [doors|premises|gates] to [a careers class|a party of school leavers|local teenagers] {recently}, under [an arrangement|a compact|a partnership] with schools in {region}."
  passages:
    - "The pupils [clocked in|reported|were signed in] {spot} at the [ordinary|normal|usual] hour, [which|and that] [came as|was|proved] [a shock|the first lesson|a trial] to [some|several|most]."
    - "[The morning|Their first hours|The forenoon] went on {chore}, and the afternoon on [a mock interview|a team exercise|a sales game] and [a session|a talk|a lesson] on {lore}."
    - "[Employees|Members of staff|Workers] [told|recounted|described] how they had [come by|arrived at|got] their jobs, [few|hardly any|none] of them by [a straight road|the route they planned|design]."
    - "[Written|Individual|Frank] [feedback|comments|reports] on [timekeeping|manner|initiative] and [handwriting|telephone voice|teamwork] [went|will go|were sent] to each [pupil|participant|visitor] [afterwards|next day|through the school]."
    - "“One of them [asked|wanted to know|enquired] why we [put up with|tolerate|live with] {nuisance},” {local} said. “[Nobody|None of us|No one] had [a good answer|much of a reply|anything to say], so it is being [looked into|seen to|taken up].”"
    - "[Two|Three|A couple] of the [party|class|group] have [asked about|applied for|been offered] [holiday work|weekend jobs|a longer placement], [beginning|starting|commencing] [around|just after|just before] {occasion}."
    - "The [exercise|day|event] [will recur|is to be repeated|comes round again] {shortly} for [another|a second|a different] school."
amenity:
  suits: [organisation]
  words:
    <<: *common
    perk: [a staff canteen, a workplace nursery, a rest room, a bicycle store with showers, a small library, a roof terrace]
  headlines:
    - "{subject} opens {perk}"
    - "Suggestion scheme [brings|yields] {perk} at {subject}"
  leads:
    - "{subject} has [opened|fitted out|provided] {perk}, [the idea|the request|the proposal] that [topped|headed|won] its [staff vote|suggestion scheme|employee poll] last year."
    - "[Employees|Workers|The workforce] at {subject} [gained|got|were given] {perk} {recently}, in [space|rooms|an area] [freed|vacated|released] when [old files were scanned|a store was cleared|two offices merged]."
  passages:
    - "[A committee|A panel|A working party] [drawn from|made up of|representing] {crew} [chose|settled|decided] the [layout|furnishings|fittings] within a [fixed|set|tight] [allowance|budget|sum]."
    - "[Building|Conversion|The alterations] took [six weeks|two months|a summer], [during which|and meanwhile] [materials|ladders|skips] [stood|were stacked|took up room] {spot} and {fixture} was [out of bounds|hard to reach|under wraps]."
    - "[Upkeep|Running costs|The recurring expense] [falls on|is borne by|will be carried by] the firm, which [reckons|calculates|expects] to [recoup|recover|get back] it [through|in|by way of] [lower absence|easier recruitment|fewer resignations]."
    - "[Night|Weekend|Part-time] [staff|workers|shifts] have [equal|the same|full] [access|rights|use], [a point|a condition|something] on which their [representative|delegate|steward] [insisted|stood firm|would not budge]."
    - "“After [a morning|hours|a long stint] of {chore}, it [makes all the difference|is a real boon|means a great deal],” {local} said. “It is also [nice|pleasing|heartening] to have been [listened to|asked|heeded].”"
    - "The [runner-up|second-placed|next most popular] [idea|proposal|suggestion], [concerning|about|to do with] [better|newer|more] {kit}, [will be acted on|is being priced|goes ahead] {shortly}."
    - "[Families|Retired staff|Relatives] [can look round|will be shown it|may inspect it] [at|during] {occasion}."
trade_show:
  suits: [organisation]
  words: *common
  headlines:
    - "{subject} [exhibits|takes a stand] at business show"
    - "[Enquiries|New leads] for {subject} after trade show"
  leads:
    - "{subject} [exhibited|took a stand|was represented] at the business show in {neighbour} {recently}, and [reports|claims|came away with] [a fair crop|a pleasing number|a thick folder] of [enquiries|leads|business cards]."
    - "[Representatives of|A small team from|Two managers from] {subject} [manned|staffed|looked after] a stand at the [regional|annual|spring] business show in {neighbour} {recently}, [after a gap of some years|for the first time|sharing with two other firms]."
  passages:
    - "[In place of|Instead of|Rather than] [brochures|free pens|a video], the stand [offered|featured|put on] [a live demonstration|a five-minute lesson|a hands-on explanation] of {lore}."
    - "[Callers|Enquirers|Those who stopped] were [mainly|largely|for the most part] [buyers|owners|managers] from [small firms|public bodies|outside {region}], [asking|enquiring|concerned] about [delivery dates|terms|references] [before|more than|as much as] price."
    - "[Back at base|At home|Meanwhile], {crew} [covered|filled in|stood in] for the absentees, [and|so] {chore} [fell|slipped|ran] [a day|somewhat|slightly] behind."
    - "[Every|Each] [lead|contact|enquiry] will be [followed up|answered|pursued] [within a week|personally|by telephone], [since|as|for] [experience|the past|last time] [shows|suggests|taught] that [few|only some|a minority] [ripen|turn|develop] into orders."
    - "“You learn [as much|most|a lot] from [walking round|visiting|looking at] the [other|rival|neighbouring] stands,” {local} said. “We are [ahead|better|stronger] in some things than I [supposed|thought|feared], and [behind|weaker|slower] in others.”"
    - "The [chamber of trade|development agency|enterprise office] [refunded|met|subsidised] [half|a third|part] of the [stand fee|cost|outlay], as it does for [first-time|smaller|local] exhibitors."
    - "[Promising|Serious|The likeliest] [prospects|contacts|enquirers] [are to be|have been|will be] invited to [call|look round|visit] {shortly}."
fire_drill:
  suits: [organisation]
  words: *common
  headlines:
    - "Fire crews [exercise|practise] at {subject}"
    - "{subject} lends its premises for drill"
  leads:
    - "[Fire engines|Firefighters|Emergency vehicles] seen at {subject} {recently} were [taking part in|there for|attending] [an exercise|a rehearsal|a training evening], the brigade [has explained|wishes it known|has confirmed]."
    - "{subject} [lent|offered|made over] its [premises|buildings|yard] to the {neighbour} fire brigade {recently} for [a practice|a drill|an exercise] in [searching|clearing|working in] [an unfamiliar building|artificial smoke|darkness]."
  passages:
    - "The [scenario|script|story] [supposed|imagined|assumed] [a fault|an overheated cable|a spark] near {fixture}, with [two|three] of {crew} [unaccounted for|missing|trapped]. [Weighted dummies|Sandbags|Volunteers] [stood in|took their places|played the part]."
    - "[Staff|Everyone else|The workforce] [mustered|assembled|was counted] {spot} in [under four minutes|good order|less time than last year], [leaving|abandoning|without stopping for] [coats|bags|their belongings]."
    - "[Officers|The brigade|Observers] [noted|remarked|found] that [stacked|piled|stored] {kit} [narrowed|partly blocked|obscured] one [exit|corridor|stairway]. They were [shifted|cleared|removed] [next morning|that night|at once]."
    - "[Floor plans|A site map|Key details] and [the position of hydrants|the whereabouts of the mains switch|out-of-hours numbers] are now [carried|held|stored] on the [engines|appliances|brigade's computer]."
    - "“[Even knowing|Although I knew|Though I was told] it was [pretend|only practice|not real], my [heart was pounding|mouth went dry|knees shook],” {local} said. “I could not [find|have found|make out] a door I use [daily|every day|ten times a day].”"
    - "{folk} [on the premises|present|who were there] at the time had been [forewarned|told beforehand|given notice], and [nearby|adjoining|surrounding] [houses|households|businesses] [leafleted|informed|advised] [likewise|too|as well]."
    - "The brigade [seeks|is looking for|would welcome] [other|further|more] [buildings|sites|venues] to [train|practise|drill] in, and owners [may|can] [offer them|respond|volunteer] {channel}."
# Towns.
crossing:
  suits: [place]
  words:
    <<: *common
    measure: [a pedestrian crossing, a lower speed limit, a cycle lane, wider pavements, new street lamps]
  headlines:
    - "{subject} to get {measure}"
    - "Road safety [scheme|measures] approved in {subject}"
  leads:
    - "[Councillors|The roads committee|Highway engineers] [approved|agreed to|sanctioned] {measure} for the [road|street|route] past {hall} in {subject} {recently}."
    - "[Parents|Residents|Campaigners] in {subject} have [won|secured|been promised] {measure} near {hall}, [two|three|several] years after [first asking|they began lobbying|their first petition]."
  passages:
    - "[A count|A traffic census|A survey] [made|taken|conducted] by {crew} [showed|established|found] that [many|most|a third of] vehicles from {neighbour} [exceed the limit|do not slow down|use it as a short cut]."
    - "[Construction|The works|Digging] [commences|starts|is to begin] {shortly} and [should occupy|will last|is allowed] [three weeks|a month|ten days], with [temporary lights|a diversion|one lane shut] [meanwhile|throughout|by day]."
    - "[Contractors|The gang|Workmen] will [store|park|keep] their [plant|machines|materials] {spot}, and must [be gone|finish|clear up] before {occasion}."
    - "[Traders|Hauliers|Taxi drivers] [objected|protested|complained] that [loading|stopping|turning] would be [harder|awkward|impeded], and [a bay|a lay-by|an exemption] has been [added|conceded|provided]."
    - "“We did not want to wait for [an accident|somebody to be hurt|a tragedy] to [prove|make] [the point|our case],” {local} said. “It has been [slow|a long haul|wearisome], but [we are there|it is done|it was worth it].”"
    - "{folk} [stand|are expected|are likely] to [gain|benefit] [most|the most|especially], [since|as|because] the route [links|joins|connects] the [station|car park|bus stop] with {sight}."
    - "[Plans|Drawings|The layout] [may be|can be] [inspected|viewed|consulted] at the town hall, and [speeds|traffic flows|the effects] will be [measured|gauged|sampled] again after a year."
takeover:
  suits: [place]
  words:
    <<: *common
    amenity: [the cinema, the swimming baths, the post office, the village shop, the tennis courts, the youth club]
  headlines:
    - "Residents of {subject} take over {amenity}"
    - "Community [rescue|takeover] for {amenity} in {subject}"
  leads:
    - "A [cooperative|trust|society] formed by [residents|townspeople|householders] of {subject} [took over|assumed charge of|began running] {amenity} {recently}, [averting|heading off|forestalling] [closure|a sale|a shutdown]."
    - "Closure of {amenity} in {subject} has been [averted|called off|prevented], now that [local people|a residents' trust|a band of volunteers] [will|can] [manage|operate|take on] the [business|undertaking|concern]."
  passages:
    - "[The money|Working capital|The purchase price] was [subscribed|put up|found] in [small|modest|equal] [stakes|amounts|portions] by [hundreds of|a great many|most] households, [with|plus|and] [a loan|a grant|a guarantee] from {region}."
    - "[One|A single] paid manager [remains|is retained|has been engaged]. [Everything else|The rest|Other work] [falls to|is done by|depends on] a rota, in which {crew} [are prominent|figure largely|take many turns]."
    - "[Opening hours|Hours|Times] have been [altered|stretched|rearranged] to [suit|fit|attract] {folk}, who [used|tended] to [go|travel|drive] to {neighbour} [instead|for the purpose|rather than wait]."
    - "[The roof|The wiring|The boiler] [will need|wants|is due for] [attention|renewal|money] within [two years|a few winters|the decade], and a [sinking|repair|reserve] fund has been [opened|begun|established]."
    - "“[Everybody|People|They all] said it [could not|would never] be done, and then [they|the same people] [put their names down|turned up with paintbrushes|signed up],” {local} said. “[Now|From here on] it is [a matter of|down to|about] [using it|custom|keeping at it].”"
    - "{visitor} has [subscribed|contributed|bought in] too. “We lost ours, and [have regretted it|have missed it|have been sorry] ever since.”"
    - "[A formal|An official|A ceremonial] [reopening|handover|launch] will [coincide with|form part of|be combined with] {occasion}."
bins:
  suits: [place]
  words: *common
  headlines:
    - "Collection days [change|to change] in {subject}"
    - "New recycling [rounds|arrangements] for {subject}"
  leads:
    - "[Refuse|Rubbish|Bin] [rounds|collections] in {subject} are [being reorganised|to be redrawn|changing] {shortly}, [when|and] [kitchen scraps|glass|garden cuttings] will be [fetched|picked up|taken] separately for the first time."
    - "[Every|Each] [home|household|address] in {subject} is to [receive|be issued with|get] [a second|an extra|a small brown] [bin|container|caddy], under a recycling [contract|scheme|arrangement] [shared|agreed|made jointly] with {neighbour}."
  passages:
    - "[Most|About half the|Many] streets will have a [different|new|changed] day. [Calendars|Stickers|Cards] [giving|showing|bearing] the [dates|details|schedule] are being [delivered|distributed|put through doors] by {crew}."
    - "[Flats|Narrow lanes|Houses without yards], [where|wherever] there is no room for [more bins|containers|wheeled bins], will [share|use|be served by] [a communal point|a bank of containers|sunken bins] {spot}."
    - "[A trial|An experiment|A test] on one estate [cut|lowered|shrank] the [tonnage|amount|weight] sent to [landfill|the tip|be burned] by [a quarter|a third|nearly half], and [brought|drew|caused] [few|hardly any|only scattered] complaints."
    - "[Wrongly filled|Contaminated|Overfull] bins will [at first|initially|to start with] [earn|get|receive] [only|merely|just] [a tag|a polite note|a reminder]. [Help|Assistance|A doorstep service] is [offered|available|promised] to [the infirm|disabled people|those who cannot lift]."
    - "“There will be [a fortnight|a month|a few weeks] of [muddle|confusion|wrong bins], and then it will [seem|feel|be] [normal|second nature|as if it had always been so],” {local} said."
    - "[Savings|The money saved|Whatever is saved] [is promised|has been pledged|will be diverted] to {chore} and to [the campaign against|measures against|curbing] {nuisance}."
    - "[Officers|Council staff|Advisers] will [take|field|answer] questions at {hall}, and [missed|overlooked|skipped] collections [should|can] be [notified|reported] {channel}."
mural:
  suits: [place]
  words:
    <<: *common
    wall: [the railway arch, the end wall of the school, the underpass, the side of the fire station, the old gasworks wall]
  headlines:
    - "Mural [unveiled|completed] in {subject}"
    - "Townspeople paint {wall} in {subject}"
  leads:
    - "A mural [covering|filling|running along] {wall} in {subject} was [unveiled|finished|inaugurated] {recently}, [the work|the labour|the joint effort] of [an art teacher|a sign writer|a visiting painter] and [scores of|dozens of|many] [residents|helpers|schoolchildren]."
    - "{wall} in {subject}, [long|for years|until lately] [an eyesore|bare and stained|a target for scribblers], now [carries|bears|displays] a [painted|large|bright] [panorama|scene|frieze] of [town life|the town|local history]."
  passages:
    - "[At the centre|In the middle|In pride of place] is {sight}, [flanked by|between|with] [scenes|vignettes|glimpses] of {occasion} and of {crew} {chore}."
    - "[Subjects|Ideas|Themes] were [canvassed|collected|invited] at {hall}, and [one panel|a corner|the border] [illustrates|recounts|hints at] {lore}."
    - "The [outline|design|drawing] was [projected|chalked|squared up] on to the [surface|brickwork|plaster] [by night|in a weekend|from scaffolding], and [filled in|coloured|painted] by [numbers|relays of volunteers|whoever turned up]."
    - "[A clear|A protective|A washable] [varnish|coating|glaze] [should|is meant to|ought to] [resist|withstand|ward off] [weather|fading|spray paint] for [a decade|fifteen years|a good while]."
    - "“[People|Passers-by|Folk] [stop|pause|cross the road] to [find|look for|point out] the bit they [did|painted|coloured],” {local} said. “Mine is [a chimney|half a dog|some sky], and I am [absurdly|very|quietly] proud of it.”"
    - "{folk} have [taken to|begun|been seen] [posing|being photographed|meeting] in front of it, and [postcards|prints|a key to the figures] [will be sold|can be had|will be available] {shortly}."
    - "[Councillors|A deputation|Officials] from {neighbour} [have been|came|have asked] to [look|see it|inspect it], with [a view to|thoughts of|the idea of] [something similar|one of their own|copying it]."
