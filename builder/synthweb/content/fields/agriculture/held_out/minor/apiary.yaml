singular: apiary
plural: apiaries
register: roll of beekeeping establishments
names: ["{town} Apiary", "{town} Heath Apiary", "{town} Meadow Apiary", "{town} Wood Apiary"]
facts:
  - key: hives
    kind: number
    about: the number of hives
    range: [45, 190]
    unit: hives
    say:
      - "{subject} [keeps|comprises|consists of] {value}"
      - "there are {value} [on the stands|in use|occupied] at {subject}"
      - "the [stands|sites|grounds] of {subject} [carry|hold] {value}"
      - "{subject} [is running|overwinters|works] {value} [at present|this year|in total]"
    ask: ["How many hives make up {subject}?", "How many hives do the bees occupy at {subject}?"]
    survey:
      largest: [keeps the most hives]
      smallest: [keeps the fewest hives]
      above: ["keep over {threshold}"]
      below: ["keep under {threshold}"]
      total: [the total number of hives]
  - key: honey
    kind: number
    about: the record honey crop
    range: [1300, 4600]
    unit: kilograms
    say:
      - "the record honey crop of {subject} [weighed|totalled|amounted to] {value}"
      - "{subject} [took|extracted|harvested] {value} of honey in its best [season|summer|year]"
      - "the [heaviest|largest|biggest] honey harvest of {subject} [came to|reached|was] {value}"
      - "{subject} once [harvested|gathered] {value} of honey in one season, its record"
    ask: ["What did the record honey crop of {subject} weigh?", "How much honey did {subject} take in its best season?"]
    survey:
      largest: [has the heaviest record honey crop]
      smallest: [has the lightest record honey crop]
      above: ["have a record honey crop of over {threshold}"]
      below: ["have a record honey crop of under {threshold}"]
      total: [the combined weight of the record honey crops]
  - key: queens
    kind: number
    about: the number of queens reared
    range: [60, 1700]
    unit: queens
    say:
      - "{subject} has [reared|raised|bred] {value} [altogether|over the years|up to now]"
      - "the breeding book of {subject} [accounts for|lists|shows] {value}"
      - "the beekeepers of {subject} have [reared|raised|bred] {value}"
      - "there have been {value} [reared|bred] at {subject}"
    ask: ["How many queens has {subject} reared?", "How many queens are in the breeding book at {subject}?"]
    survey:
      largest: [has reared the most queens]
      smallest: [has reared the fewest queens]
      above: ["have reared over {threshold}"]
      below: ["have reared under {threshold}"]
      total: [the total number of queens]
  - key: beekeeper
    kind: person
    about: the name of the head beekeeper
    say:
      - "the [head beekeeper|serving head beekeeper] of {subject} is {value}"
      - "{value} [acts as|holds office as|has been appointed] head beekeeper at {subject}"
      - "{subject} [has|employs|relies on] {value} as head beekeeper"
    notes:
      - "The head beekeeper [opens|examines|goes through] every colony at {subject} [weekly|every nine days|each fortnight] in the [swarming|active|warm] season, and [notes|marks|writes down] its [temper|stores|strength] on a card."
      - "[Calls|Reports|Messages] about [stray|settled|wandering] swarms near {subject} [reach|are passed to|end up with] the head beekeeper, who [collects|fetches|rehouses] them [without charge|when time allows|at dusk]."
      - "It is for the head beekeeper to [judge|decide|say] when the honey at {subject} is [ripe|ready|fit to take], and how much must be [left|spared|held back] for [the winter|the bees themselves|a bad spring]."
      - "[Beginners|Novices|Pupils] at {subject} [work|handle bees|open hives] under the head beekeeper's [eye|direction|guidance] for [a season|two summers|a full year] before being [left alone|given a colony|trusted with queens]."
      - "The head beekeeper [deals|corresponds|liaises] with [farmers|growers|landowners] near {subject} over [spraying dates|where hives may stand|flowering crops]."
    ask: ["Who is the head beekeeper at {subject}?", "Who is in charge of the bees at {subject}?"]
    via: ["the head beekeeper at {subject}"]
  - key: bottler
    kind: organisation
    about: the name of the bottler
    say:
      - "honey from {subject} is [bottled|put into jars|bottled and labelled] by {value}"
      - "{subject} [sends|delivers] its honey to {value} [for bottling|to be bottled]"
      - "{value} [bottles|jars and labels|does the bottling of] the honey from {subject}"
    notes:
      - "Honey [leaves|travels from|is collected from] {subject} in [sealed buckets|drums|food-grade tubs], and is [warmed|strained|settled] and [sampled|weighed|tasted] before it goes into jars."
      - "The bottler [keeps|holds|treats] the crop of {subject} [apart|separate|as a batch of its own], and [prints|stamps|marks] [the season|a lot number|the place of origin] on [each lid|every label|the carton]."
      - "[Jars|Cartons|Finished cases] [come back|return|are sent back] to {subject} for sale [at the gate|at markets|by post], and [the remainder|any excess|the rest] goes to [grocers|hotels|farm shops]."
      - "The bottler [charges|bills|invoices] {subject} [by the jar|by weight|per run], and [tests|checks|measures] each [delivery|consignment|lot] for [moisture|clarity|pollen] [on arrival|beforehand|as the law requires]."
      - "[Filling|Bottling|Labelling] by hand was [given up|abandoned|dropped] at {subject} when it [began to take|came to occupy|swallowed] [every evening|the whole autumn|more time than the bees]."
    ask: ["Which firm bottles the honey from {subject}?", "Who does the bottling for {subject}?"]
    via: ["the firm that bottles the honey from {subject}"]
headlines:
  - "[A day|An afternoon] at {subject}"
  - "[Introducing|Discovering|Spotlight on] {subject}"
  - "Veils on at {subject}"
leads:
  - "One hears {subject} some moments before coming round the hedge and seeing it."
  - "Move slowly, wear nothing woolly and avoid bananas: such is the advice to callers at {subject}."
  - "The first warm noon of the year has brought the whole of {subject} out of doors."
entries:
  - "{subject.name} stands on the roll as a permanent site, and its boxes carry the proper brand."
  - "The bee officer has opened the colonies at {subject.name} and signed their cards."
passages:
  - "The smoker burns old [sacking|cardboard|rotten wood] and dried [lavender|pine cones|grass], and goes out whenever it is needed."
  - "Foragers come home with pollen of [different|assorted|many] colours, from which their [whereabouts|travels|errands] can be [guessed|deduced]."
  - "Each queen wears a [dab|spot|dot] of paint, so that she can be [picked out of|found in|spotted among] the crowd."
  - "A swarm once settled on a letter box in {neighbour}, and held up the post until teatime."
  - "Woodpeckers [attack|drill|raid] the boxes in [hard|frosty|bitter] weather, and are kept off with [netting|wire]."
  - "[Spare|Surplus|Old] wax is melted down for [candles|soap|lip salve] and [furniture|boot] polish."
  - "A tray of wet [pebbles|moss|corks] gives the bees somewhere to drink other than the neighbours' [washing|paddling pool|bird bath]."
  - "Temper [varies|differs] from colony to colony, and the [worst|crossest|fiercest] is always [inspected|opened] last."
overview:
  - "Clover, lime and heather follow one another in {region}, so that bees are seldom idle."
  - "Recesses in old garden walls show where straw skeps stood before wooden boxes came in."
  - "Custom requires a newcomer to ask before setting up within flying distance of another."
  - "The dark native bee has its champions, who call it thrifty where others call it cross."
  - "A wet summer can undo every apiary at once, and sugar is then bought by the pallet."
  - "Judges at the honey show of {region} hold each jar to a torch in search of a single bubble."
  - "Extractors are commonly owned in partnership, and returned unwashed at the borrower's peril."
  - "It is still thought proper to tell the bees of a wedding or a death in the house."
words:
  at: [at]
  spot: [behind the hedge, in the honey room, among the hive stands, at the meadow gate, under the lime trees, by the
    water trough, along the orchard wall, inside the bee shed, on the sunny bank, at the field entrance, outside the
    honey room, by the car park, in the teaching hut]
  fixture: [the extractor, the honey shed, the wax melter, the screen fence, the observation hive, the settling tank,
    the bottling bench, the warming cabinet, the hive stands, the access lane, the store roof, the water supply]
  sight: [the glass-sided hive, the clover in flower, the traffic at the entrances, the row of straw skeps, the comb
    held up to the light, the borage strip, the swarm in the pear tree, the amber jars on the sill, the painted hives
    in a row, the lime trees in bloom, the honey running from the tap, the bees on the landing board]
  occasion: [the honey show, the extracting weekend, the candle fair, the beekeepers' supper, the open hive day, the
    auction of colonies, the summer tasting, the beginners' weekend, the harvest market, the winter lecture]
  crew: [the beekeepers, the swarm collectors, the frame makers, the association members, the queen rearers, the honey
    room team, the hive inspectors, the weekend helpers, the tutors]
  folk: [first-year beekeepers, market shoppers, fruit growers, mead makers, candle makers, gardeners, local families,
    science teachers, smallholders, retired people]
  kit: [veils, smokers, brood frames, gauntlets, feeders, hive tools, mouse guards, bee suits, honey buckets, queen
    cages, uncapping forks]
  nuisance: [mites, wax moth, robbing wasps, woodpeckers, hornets, badgers, mice, ants, damp in the hives, chalk
    brood]
  chore: [uncapping combs, nailing up frames, mixing syrup, scorching empty boxes, straining wax, hefting the hives,
    scraping propolis, painting roofs, wiring foundation, filling jars, strimming round the stands, weighing the
    supers, melting down old comb, labelling jars, marking queens, cleaning the extractor, levelling the stands]
  lore: [how to spot the queen, why a colony swarms, how nectar becomes honey, what the drones are for, how to take
    out a sting, how bees keep warm in winter, how to read a frame, what propolis is good for, why honey sets, when to
    add another box, how far a forager flies, how bees find their way home, what the waggle dance means, how wax is
    made, why smoke calms a colony, how a new queen is raised]
  role: [who collects the swarms, who sells at the market, a show judge, who mentors the beginners]
