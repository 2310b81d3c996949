singular: burial mound
plural: burial mounds
register: inventory of prehistoric earthworks
names: ["{town} Barrow", "{town} Down Barrow", "{town} Heath Mound", "{town} Tumulus"]
facts:
  - key: volume
    kind: number
    about: the volume of the mound
    range: [260, 3900]
    unit: cubic metres
    say:
      - "the volume of {subject} [is|has been measured at|comes to] {value}"
      - "{subject} [contains|is built from|is made up of] {value} of [earth and stone|soil and rubble|turf and stone]"
      - "[surveyors|archaeologists] [put|estimate|calculate] the volume of {subject} at {value}"
      - "{subject} [has a volume of|measures|amounts to] {value}"
    ask: ["What is the volume of {subject}?", "How many cubic metres of earth and stone does {subject} contain?"]
    survey:
      largest: [is the largest by volume, has the greatest volume]
      smallest: [is the smallest by volume]
      above: ["have a volume of more than {threshold}", "exceed {threshold} in volume"]
      below: ["have a volume of less than {threshold}"]
      total: [the combined volume]
  - key: kerb
    kind: number
    about: the number of kerbstones
    range: [18, 190]
    unit: kerbstones
    say:
      - "{subject} is [ringed|edged|surrounded] by {value}"
      - "{subject} has {value} [around|set round|along] its [foot|base|edge]"
      - "the kerb of {subject} [consists of|is made of|contains] {value}"
      - "there are {value} [around|at the foot of|encircling] {subject}"
    ask: ["How many kerbstones ring {subject}?", "How many kerbstones are there round the foot of {subject}?"]
    survey:
      largest: [has the most kerbstones]
      smallest: [has the fewest kerbstones]
      above: ["have more than {threshold}", "are ringed by more than {threshold}"]
      below: ["have fewer than {threshold}"]
      total: [the total number of kerbstones]
  - key: finds
    kind: number
    about: the number of catalogued finds
    range: [24, 1400]
    unit: finds
    say:
      - "{subject} has [yielded|produced] {value} [so far|to date|in all]"
      - "[excavators|archaeologists] have [catalogued|recorded|recovered] {value} from {subject}"
      - "the [catalogue|finds list|site archive] of {subject} [lists|describes|runs to] {value}"
      - "there have been {value} from {subject} [so far|to date|altogether]"
    ask: ["How many finds has {subject} yielded?", "How many finds have been catalogued from {subject}?"]
    survey:
      largest: [has yielded the most finds]
      smallest: [has yielded the fewest finds]
      above: ["have yielded more than {threshold}"]
      below: ["have yielded fewer than {threshold}"]
      total: [the total number of finds]
  - key: warden
    kind: person
    about: the name of the site warden
    say:
      - "the [site warden|current site warden|present site warden] of {subject} is {value}"
      - "{value} [is|serves as|is currently] site warden at {subject}"
      - "the [post|role|job] of site warden at {subject} is [held|filled|now held] by {value}"
      - "{value} [has taken over|has stepped in|continues|works] as site warden at {subject}"
    notes:
      - "The warden [walks|inspects|checks] {subject} [every few weeks|once a month|after bad weather], and [reports|notes|photographs] any [erosion|burrowing|digging] to the [heritage office|inspector|landowner]."
      - "[Requests|Applications|Plans] to [survey|film at|hold events at] {subject} [go to|are handled by|must be cleared with] the warden, who also [leads|arranges|books] [school visits|guided walks|work parties]."
      - "The warden [keeps|maintains|adds to] [a photographic record|a logbook|a sketch plan] of {subject}, [taken|made|drawn] from the same [points|positions|pegs] each [spring|season|year]."
      - "[Grazing|Mowing|Scrub cutting] on {subject} is [agreed|arranged|timed] between the warden and the [farmer|tenant|landowner], [so as to|in order to|to] [spare|protect|favour] [the wild flowers|nesting larks|the thin turf]."
      - "[Chance finds|Flints|Bits of pottery] [picked up|noticed|turned up] near {subject} should be [handed|shown|reported] to the warden."
    ask: ["Who is the site warden of {subject}?", "Who watches over {subject} as site warden?"]
    via: ["the site warden of {subject}"]
  - key: excavator
    kind: organisation
    about: the name of the excavation contractor
    say:
      - "{subject} was [excavated|surveyed and excavated|last excavated] by {value}"
      - "{value} [carried out|ran|was hired for] the excavation of {subject}"
    notes:
      - "The [excavation|dig|fieldwork] at {subject} was [limited|confined|kept] to [a few trenches|one quarter|the damaged side], and the [turf|surface|ground] was [put back|restored|made good] afterwards."
      - "Under the [terms|conditions] of its [licence|permit|contract], the excavator of {subject} had to [publish a report|deposit its drawings|hand over its records] and [pass|give|deliver] the finds to a museum."
    ask: ["Which firm excavated {subject}?", "Who carried out the excavation of {subject}?"]
    via: ["the firm that excavated {subject}"]
headlines:
  - "A visit to {subject}"
  - "[Notes on|Getting to know|A closer look at] {subject}"
  - "A walk out to {subject}"
leads:
  - "It takes a low sun to show {subject} for what it is."
  - "Farmers have been ploughing round {subject} for longer than there has been writing in these parts."
  - "From the footpath, {subject} could be taken for a natural hillock."
entries:
  - "{subject.name} is entered as a funerary earthwork, and may not be dug or levelled without consent."
  - "An inspector has visited {subject.name} and found its turf sound and its marker post upright."
passages:
  - "A [dimple|hollow|dent] in the top shows where a [clergyman|squire|colonel] once dug for treasure and [left no notes|found none]."
  - "Rabbits are the [chief|main|worst] threat, and [wire mesh|netting] has been [pegged|laid] under the turf to discourage them."
  - "The ditch has [silted up|filled in|long since vanished], but [appears|shows|returns] as a [dark|green] ring in the grass in a dry summer."
  - "Children in {neighbour} are told that a [fiddler|smith|piper] can be heard inside, if one lies with an ear to the ground."
  - "Pollen [sealed|trapped|preserved] beneath the mound [shows|suggests|proves] that the land was already [open pasture|farmed] when it was raised."
  - "The builders [worked|dug|toiled] with antler picks and [baskets|hide sacks], and single loads can be [made out|traced|seen] in the section."
  - "Never having been [fertilised|ploughed|sprayed], the slopes carry [cowslips|harebells|orchids] and [wild thyme|quaking grass]."
  - "[Visitors|Walkers|Sightseers] are asked to [admire|view] it from the path, as boots wear a groove [surprisingly|very|alarmingly] fast."
overview:
  - "The early farmers of {region} left hardly a trace of their houses, but took great pains over their dead."
  - "Most mounds stand a little below the crest of a ridge, where they show on the skyline from the valley."
  - "The mounds were reopened and added to over many generations, so that few have a single date."
  - "Later people used the mounds as boundary marks, meeting places and stands for windmills."
  - "Antiquaries dug into burial mounds at the rate of several a day, with a picnic."
  - "Excavation is now rare. Radar and patience are preferred to the spade."
  - "Farmers in {region} receive a small payment for keeping the plough well clear of the mounds."
  - "Whether the mounds were meant to be seen from one another is a question that fills the local journal."
words:
  at: [at]
  spot: [by the stile, in the lay-by, under the hawthorn, at the edge of the ditch, beside the marker post, along the
    old drove, near the dew pond, at the field gate, in the visitors' shelter, by the information board, at the start
    of the footpath]
  fixture: [the information board, the kissing gate, the boundary fence, the gravel path, the iron grille, the access
    track, the wooden steps, the visitors' shelter, the field gate, the footbridge]
  sight: [the carved entrance slab, the view along the ridge, the ring of beeches, the shadow of the ditch at evening,
    the cup-marked boulder, the mound under snow, the stone-lined passage, the wild flowers on the slope, the outline
    against the sky]
  occasion: [the solstice gathering, the summer dig, the heritage weekend, the annual scrub clearance, the field club
    picnic, the lantern walk, the archaeology open day, the spring survey, the guided ridge walk, the ancient crafts
    day]
  crew: [the field club members, the diggers, the conservation volunteers, the guides, the surveyors, the local
    history society members, the rangers, the path volunteers, the finds washers, the site stewards]
  folk: [ramblers, amateur historians, local families, archaeology students, retired people, history teachers, holiday
    visitors, sixth-formers, amateur photographers, walking groups]
  kit: [trowels, kneeling mats, measuring tapes, sieves, ranging poles, loppers, waymarkers, finds trays, hand
    shovels, survey pegs, wheelbarrows]
  nuisance: [rabbits, bracken, treasure hunters, mountain bikes, gorse, molehills, badger digging, footpath erosion,
    litter, nettles]
  chore: [cutting back scrub, patching the turf, washing potsherds, pulling ragwort, sieving spoil, drawing the
    section, filling in burrows, bagging samples, resetting fence posts, mowing the bank, labelling finds,
    photographing the stones, trimming the path edges, measuring the ditch, repairing the wire mesh, updating the site
    plan]
  lore: [how to tell a worked flint from a pebble, why the entrance faces east, how charcoal is dated, what a crop
    mark means, how the stones were moved, how to read layers in the soil, how antler was worked, why pots were broken
    on purpose, what snail shells reveal, how a trench is recorded, what pollen can tell us, how the ditch was dug,
    how pottery is pieced together, why the ridge was chosen]
  role: [who leads the guided walks, who farms the next field, secretary of the field club, who edits the parish
    history]
