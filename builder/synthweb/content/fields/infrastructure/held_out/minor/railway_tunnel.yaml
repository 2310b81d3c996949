singular: railway tunnel
plural: railway tunnels
register: schedule of railway structures
names: ["{town} Tunnel", "{town} Summit Tunnel", "{town} Bank Tunnel", "{town} Ridge Tunnel"]
facts:
  - key: length
    kind: number
    about: the length of the bore
    range: [420, 3600]
    unit: metres
    say:
      - "{subject} [measures|extends|runs] {value} from [portal to portal|end to end]"
      - "the bore of {subject} [has a length of|goes on for] {value}"
      - "{subject} is {value} [long|in length]"
      - "trains [travel|run|cover] {value} [underground|below ground] in {subject}"
    ask: ["How long is {subject}?", "What does {subject} measure from portal to portal?"]
    survey:
      largest: [is the longest]
      smallest: [is the shortest]
      above: ["are over {threshold} long", "measure over {threshold} from portal to portal"]
      below: ["are under {threshold} long"]
      total: [the overall length]
  - key: lamps
    kind: number
    about: the number of lamps
    range: [30, 340]
    unit: lamps
    say:
      - "{subject} is [lit|illuminated] by {value}"
      - "the walls of {subject} [carry|are hung with|are fitted with] {value}"
      - "there are {value} [along|inside|spaced through] {subject}"
      - "{subject} [has|needs|contains] {value} to light it"
    ask: ["How many lamps light {subject}?", "How many lamps are on the walls of {subject}?"]
    survey:
      largest: [is lit by the most lamps]
      smallest: [is lit by the fewest lamps]
      above: ["are lit by over {threshold}"]
      below: ["are lit by under {threshold}"]
      total: [the total number of lamps]
  - key: seepage
    kind: number
    about: the daily seepage
    range: [600, 9200]
    step: 10
    unit: litres
    say:
      - "the drains of {subject} [carry off|discharge] {value} [a day|daily|every day]"
      - "{subject} [lets in|takes in] {value} of water [a day|daily|each day]"
      - "the daily seepage of {subject} [amounts to|is gauged at|averages] {value}"
      - "{subject} [is drained of|sheds|gets rid of] {value} of [water|seepage] [every day|per day]"
    ask: ["How many litres a day seep into {subject}?", "How much water do the drains of {subject} carry off each day?"]
    survey:
      largest: [lets in the most water each day]
      smallest: [lets in the least water each day]
      above: ["let in over {threshold} a day"]
      below: ["let in under {threshold} a day"]
      total: [the overall daily seepage]
  - key: examiner
    kind: person
    about: the name of the examiner
    say:
      - "the [examiner|serving examiner] of {subject} is {value}"
      - "{value} [acts as|holds office as|has been appointed] examiner of {subject}"
      - "{subject} [has|is assigned] {value} as its examiner"
    notes:
      - "The examiner [walks|goes through|inspects] {subject} [yearly|every six months|after heavy rain] with [a lamp and a pole|a lookout|a camera], [marking|chalking|noting] [cracks|bulges|damp patches] for comparison next time."
      - "On the examiner's [word|say-so|advice], trains through {subject} can be [slowed|stopped|diverted] [at once|without appeal|the same day], [a power|an authority|a right] that is [seldom|rarely|hardly ever] used."
      - "The examiner's [report|return|write-up] on {subject} [grades|scores|rates] each [length|ring|section] of lining, and [determines|governs|decides] [what is repaired first|next year's budget|the order of works]."
      - "[Shafts|Portals|Drains] at {subject} are [within|part of|included in] the examiner's [charge|remit|round] too, and are [reached|got at|viewed] [by rope|from a cradle|with a remote camera]."
      - "The same examiner is [kept|retained|left] on {subject} [for years|as long as possible|by design], since [slow|small|gradual] changes are [best|only|most easily] [seen|noticed|caught] by someone who [remembers|knows the place|was there before]."
    ask: ["Who is the appointed examiner of {subject}?", "Who is answerable for examining {subject}?"]
    via: ["the appointed examiner of {subject}"]
  - key: reliner
    kind: organisation
    about: the name of the relining contractor
    say:
      - "{subject} was [relined|given its new lining] by {value}"
      - "{value} [undertook|completed|was engaged for] the relining of {subject}"
      - "the relining of {subject} was [done|carried out|handled] by {value}"
    notes:
      - "The relining of {subject} was done [by night|in weekend closures|a few rings at a time], from [a travelling platform|a works train|scaffolding on wheels], so that [services|trains|traffic] could [continue|run|pass] [by day|in between|on weekdays]."
      - "The contractor [remains|is still|stays] [liable|answerable|responsible] for [defects|leaks|faults] in the lining of {subject} for [a decade|a stated term|some years yet], and [returns|sends someone|attends] [annually|on request|each spring] to [look|check|take readings]."
      - "[Sprayed concrete|Engineering brick|Cast concrete] was used for the new lining of {subject}, [over|behind|with] a [waterproof|drained|plastic] [sheet|layer|membrane]."
      - "[Spoil|Rubble|Old brick] from {subject} was [taken out|removed|carried off] by rail and [crushed|sold|reused] for [farm tracks|ballast|garden walls]."
      - "The relining of {subject} [finished|ended|was handed back] [a week early|on the due date|somewhat late], [after|despite|following] [an inrush of water|a hard winter|the discovery of a forgotten shaft]."
    ask: ["Which firm relined {subject}?", "Who carried out the relining of {subject}?"]
    via: ["the firm that relined {subject}"]
headlines:
  - "[Introducing|Discovering|Spotlight on] {subject}"
  - "What passengers never see of {subject}"
  - "On foot through {subject}"
leads:
  - "To most travellers, {subject} is the place where the telephone call ends."
  - "Between the last train and the first, {subject} belongs to people in orange."
  - "A cold breath comes out of {subject} a little ahead of every train."
entries:
  - "{subject.name} is scheduled as a structure in use, open to passenger and goods traffic."
  - "The lining of {subject.name} has been sounded throughout, and the drawings brought up to date."
passages:
  - "The brickwork is tested by [tapping|knocking|striking] it with a [pole|hammer|rod]. A sound patch rings and a bad one thuds."
  - "Soot from the days of steam still [comes off on|blackens|smears] the [sleeve|glove|collar]."
  - "The bricks were [burnt|fired|made] [on the spot|at the mouth|in the fields above], from clay that came out of the hill."
  - "One portal has [battlements|turrets|a coat of arms], to please a [landowner|baronet|widow] who could see it from the terrace."
  - "Icicles have to be knocked down on winter mornings before the early service from {neighbour}."
  - "The spoil was [tipped|dumped|heaped] in the fields above, where it makes a [row|line|string] of odd green [hummocks|mounds]."
  - "Work [stops|is banned|pauses] in one [recess|shaft|stretch] for part of the year, on account of the bats."
  - "The [diggers|miners|navvies] started from both ends and met with a slight [kink|step|swerve], which drivers can still feel."
overview:
  - "The valleys of {region} run the wrong way for a railway, so the engineers went through the hills."
  - "The tunnels were dug by candlelight, by gangs who lived in turf huts on the tops."
  - "Round brick chimneys in empty pasture are often the only sign of a tunnel from above."
  - "Rival companies refused to share, which is why some tunnels lie almost side by side."
  - "Taller freight wagons have meant lowering the tunnel floors, a weekend at a time."
  - "Water is the common enemy, and finds a new way in whenever an old one is stopped."
  - "Children in {region} hold their breath from one end of a tunnel to the other, or claim to."
  - "Photographers know which tunnel mouths catch the evening sun, and keep the knowledge to themselves."
words:
  at: [at]
  spot: [at the north portal, on the footbridge, beside the air shaft, outside the lineside hut, at the old halt, near
    the platelayers' cabin, by the access gate, at the south portal, in the station yard, on the viewing platform, by
    the history group's hut]
  fixture: [the ventilation shaft, the portal parapet, the drainage channel, the lineside hut, the inspection trolley,
    the retaining wall, the sump pump, the access steps, the portal fence, the viewing platform, the cable trough, the
    footpath gate]
  sight: [the castellated portal, the pinpoint of daylight at the far end, the curtain of stalactites, the masons'
    marks on the keystone, the mist rolling from the shaft, the fern-hung cutting, the brick ventilation tower, the
    glow-worms on the embankment, the morning train leaving the portal, the stonework of the arch, the row of air
    shafts, the lamps receding into the dark]
  occasion: [the annual walk-through, the steam excursion, the navvies' memorial service, the railway gala, the bat
    census, the charity walk, the lecture evening, the heritage open day, the lamplit tour, the builders' anniversary,
    the model railway show]
  crew: [the track gang members, the bricklayers, the preservation society regulars, the night shift workers, the
    drainage crew, the volunteer guides, the maintenance staff, the history group members, the signal fitters]
  folk: [train spotters, industrial historians, engineering students, railway modellers, descendants of the navvies,
    local families, railway photographers, geography pupils, retired railway staff, ramblers]
  kit: [head torches, orange vests, sounding poles, ear defenders, pointing trowels, warning flags, rubber boots, hard
    hats, hand lamps, tape measures, two-way radios]
  nuisance: [icicles, soot, trespassers, buddleia, dripping water, stray sheep, graffiti, falling leaves, ivy,
    rockfalls in the cutting, litter]
  chore: [repointing brickwork, rodding the drains, clearing the cutting, tapping the lining, repainting the refuges,
    shovelling ballast, measuring cracks, greasing fishplates, scraping off moss, renumbering the markers, pumping out
    the sump, changing lamps, clearing the gutters, cutting back brambles, photographing the lining, painting the
    fence, testing the telephones]
  lore: [how two headings were made to meet, why an arch stays up, what the shafts were for, where to stand when a
    train comes, how a hollow brick sounds, how the line was surveyed, why fog lingers inside, how lime mortar cures,
    what the chalk marks mean, how spoil was lifted out, why the floor is curved, how the air is kept fresh, how water
    is led away, how the bricks were made, how a crack is monitored, why trains sound their horns]
  role: [a retired signalman, who leads the track gang, who chairs the line's history group, who lives above the
    portal]
