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
      - "{subject} [measures|extends|runs|burrows] {value} from [portal to portal|mouth to mouth|end to end|daylight to daylight]"
      - "the bore of {subject} [goes on for|continues for|has a length of] {value}"
      - "[trains|passengers|drivers] [spend|travel|cover] {value} [underground|in the dark|below ground] in {subject}"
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
      - "{subject} is [lit|illuminated|kept from total darkness] by {value}"
      - "the [walls|sides|haunches] of {subject} [carry|are hung with|bear|are fitted with] {value}"
      - "[strung|spaced|fixed] [along|through|the length of] {subject} are {value}"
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
      - "the [drains|culverts|gutters] of {subject} [carry off|discharge|get rid of] {value} [a day|daily|every day]"
      - "daily seepage into {subject} [amounts to|is gauged at|averages] {value}"
      - "[every day|each day|day in and day out], {value} of water [seep|trickle|drip|leak] into {subject}"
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
      - "the [appointed|designated|official] examiner of {subject} is {value}"
      - "{value} is [answerable for|charged with|entrusted with] examining {subject}"
      - "[examination|the examining] of {subject} [is assigned to|rests with|is the duty of] {value}"
    ask: ["Who is the appointed examiner of {subject}?", "Who is answerable for examining {subject}?"]
    via: ["the appointed examiner of {subject}"]
  - key: reliner
    kind: organisation
    about: the name of the relining contractor
    say:
      - "{subject} was [relined|given its new lining|relined throughout] by {value}"
      - "{value} [carried out|undertook|completed|was engaged for] the relining of {subject}"
      - "the [contract|job|work] of relining {subject} [went to|was given to|was won by] {value}"
    ask: ["Which firm relined {subject}?", "Who carried out the relining of {subject}?"]
    via: ["the firm that relined {subject}"]
headlines:
  - "On foot through {subject}"
  - "Night gang moves into {subject}"
  - "Ivy stripped from the mouth of {subject}"
  - "What passengers never see of {subject}"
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
  - "They were dug by candlelight, by gangs who lived in turf huts on the tops."
  - "Round brick chimneys in empty pasture are often the only sign of one from above."
  - "Rival companies refused to share, which is why some lie almost side by side."
  - "Taller freight wagons have meant lowering the floors, a weekend at a time."
  - "Water is the common enemy, and finds a new way in whenever an old one is stopped."
  - "Children in {region} hold their breath from one end to the other, or claim to."
  - "Photographers know which mouths catch the evening sun, and keep the knowledge to themselves."
words:
  at: [at]
  spot: [at the north portal, in the cutting, on the footbridge, beside the air shaft, outside the lineside hut, at
    the old halt, below the signal, up on the spoil heaps, near the platelayers' cabin, by the access gate]
  fixture: [the ventilation shaft, the portal parapet, the drainage channel, the lineside hut, the inspection trolley,
    the retaining wall, the telephone post, the sump pump, the access steps]
  sight: [the castellated portal, the pinpoint of daylight at the far end, the curtain of stalactites, the masons'
    marks on the keystone, the mist rolling from the shaft, the fern-hung cutting, the brick ventilation tower, the
    glow-worms on the embankment, the headlamp emerging]
  occasion: [the annual walk-through, the steam excursion, the weekend closure, the navvies' memorial service, the
    railway gala, the bat census, the charity walk, the spring possession, the lecture evening]
  crew: [the track gang members, the bricklayers, the preservation society regulars, the lookouts, the night shift
    workers]
  folk: [train spotters, industrial historians, commuters, engineering students, railway modellers, descendants of the
    navvies]
  kit: [head torches, orange vests, sounding poles, ear defenders, pointing trowels, warning flags, rubber boots]
  nuisance: [icicles, soot, trespassers, buddleia, dripping water, stray sheep, graffiti]
  chore: [repointing brickwork, rodding the drains, clearing the cutting, tapping the lining, repainting the refuges,
    shovelling ballast, measuring cracks, greasing fishplates, scraping off moss, renumbering the markers, pumping out
    the sump]
  lore: [how two headings were made to meet, why an arch stays up, what the shafts were for, where to stand when a
    train comes, how a hollow brick sounds, how the line was surveyed, why fog lingers inside, how lime mortar cures,
    what the chalk marks mean, how spoil was lifted out, why the floor is curved]
  role: [a retired signalman, who leads the track gang, who chairs the line's history group, who lives above the
    portal]
