singular: pond
plural: ponds
register: inventory of wildlife ponds
names: ["{town} Pond", "{town} Mill Pond", "{town} Common Pond", "{town} Pool"]
facts:
  - key: surface
    kind: number
    about: the surface area
    range: [620, 8800]
    unit: square metres
    say:
      - "{subject} [covers|has a surface area of|has an area of] {value}"
      - "the [surface area|area] of {subject} [is|has been measured at] {value}"
      - "the [water|open water] of {subject} [covers|extends over|spreads across] {value}"
      - "{subject} [measures|takes up] {value} [when full|from bank to bank|on the latest map]"
    ask: ["What is the surface area of {subject}?", "How many square metres does {subject} cover?"]
    survey:
      largest: [has the largest surface area]
      smallest: [has the smallest surface area]
      above: ["cover more than {threshold}", "are larger than {threshold}"]
      below: ["cover less than {threshold}", "are smaller than {threshold}"]
      total: [the combined surface area]
  - key: newts
    kind: number
    about: the newt count
    range: [14, 640]
    unit: newts
    say:
      - "the [latest|last|most recent] [survey|count|night survey] at {subject} [found|recorded] {value}"
      - "[surveyors|naturalists|volunteers] [counted|recorded|found] {value} in {subject}"
      - "{subject} [held|had|was home to] {value} at the [last|latest|most recent] count"
      - "the newt survey of {subject} [turned up|logged|found] {value}"
    ask: ["How many newts were counted in {subject}?", "How many newts did the torchlight survey of {subject} find?"]
    survey:
      largest: [has the highest newt count, holds the most newts]
      smallest: [has the lowest newt count]
      above: ["hold more than {threshold}", "were found to have more than {threshold}"]
      below: ["hold fewer than {threshold}"]
      total: [the total number of newts]
  - key: boardwalk
    kind: number
    about: the length of the boardwalk
    range: [12, 170]
    unit: metres
    say:
      - "the boardwalk of {subject} [is {value} long|runs for {value}|measures {value}]"
      - "{subject} has {value} of boardwalk"
      - "a boardwalk [of|measuring] {value} [runs beside|skirts|gives access to] {subject}"
      - "{subject} can be [viewed|reached|explored] from {value} of boardwalk"
    ask: ["How long is the boardwalk at {subject}?", "How many metres of boardwalk does {subject} have?"]
    survey:
      largest: [has the longest boardwalk]
      smallest: [has the shortest boardwalk]
      above: ["have a boardwalk longer than {threshold}"]
      below: ["have a boardwalk shorter than {threshold}"]
      total: [the combined boardwalk length]
  - key: recorder
    kind: person
    about: the name of the wildlife recorder
    say:
      - "the [wildlife recorder|current wildlife recorder|present wildlife recorder] of {subject} is {value}"
      - "{value} [is|serves as|is currently] wildlife recorder for {subject}"
      - "the [post|role|job] of wildlife recorder at {subject} is [held|filled|now held] by {value}"
      - "{value} [has taken over|has stepped in|continues|works] as wildlife recorder at {subject}"
    notes:
      - "The recorder [visits|walks round|surveys] {subject} [weekly|every fortnight|at least monthly] and [sends|passes|submits] the [sightings|counts|lists] to the [regional database|wildlife trust|museum]."
      - "[Visitors|Walkers|People] who [see|photograph|find] something [unusual|rare|new] at {subject} are asked to [tell|contact|write to] the recorder, who [checks|confirms|verifies] each [report|sighting|claim]."
      - "The recorder [writes|compiles|produces] [a yearly|a short|an illustrated] report on {subject}, [listing|noting|picking out] [first sightings|gains and losses|breeding successes] and [water levels|the weather|anything unusual]."
      - "[Work parties|Volunteers|Contractors] [ask|consult|check with] the recorder before [cutting|dredging|clearing] at {subject}, so that [nests|eggs|rare plants] are [spared|avoided|left alone]."
      - "The recorder [trains|takes out|coaches] [beginners|students|new helpers] at {subject} in [netting|torch surveys|using a key], and [lends|supplies|finds] them [equipment|guides|waders]."
    ask: ["Who is the wildlife recorder for {subject}?", "Who acts as wildlife recorder at {subject}?"]
    via: ["the wildlife recorder for {subject}"]
  - key: owner
    kind: organisation
    about: the name of the landowner
    say:
      - "{subject} [is owned by|belongs to|lies on land owned by] {value}"
      - "the [owner|landowner|legal owner] of {subject} is {value}"
      - "{value} [owns|is the owner of|holds the title to] {subject}"
    notes:
      - "The owner [allows|permits|grants] public access to {subject} [on foot|in daylight|all year], and leaves [day-to-day|routine|practical] [care|management|upkeep] to volunteers."
      - "{subject} [came with|was part of|was included in] a [larger|wider|bigger] [purchase|parcel|holding] of land, and [a covenant|a planning condition|an agreement] [forbids|prevents|rules out] [draining|filling|building over] it."
      - "The owner [pays for|meets the cost of|covers] [insurance|fencing|tree safety work] at {subject}, and [is consulted on|must approve|signs off] any [digging|building|change of level]."
      - "[Fishing|Swimming|Boating] at {subject} is [not allowed|forbidden|ruled out] by the owner, [mainly|partly|chiefly] for [safety|the sake of the wildlife|insurance reasons]."
      - "[Once a year|Each spring|Every autumn], [a manager|a land agent|a representative] from the firm [walks round|inspects|visits] {subject} with the volunteers to [agree|plan|review] the [season's work|budget|repairs]."
    ask: ["Which firm owns {subject}?", "Who is the owner of {subject}?"]
    via: ["the firm that owns {subject}"]
headlines:
  - "A visit to {subject}"
  - "[Notes on|Getting to know|A closer look at] {subject}"
  - "An hour beside {subject}"
leads:
  - "Nothing seems to be happening at {subject} until you kneel down and look."
  - "The heron gets to {subject} first, and leaves when the dog walkers arrive."
  - "A path through the reeds leads down to {subject}."
entries:
  - "{subject.name} is entered as standing fresh water of value to wildlife."
  - "{subject.name} has been netted and sampled by the standard method, and its outline mapped."
passages:
  - "Weed that is [raked|dragged|pulled] out is left on the bank [overnight|for a day], so that whatever lives in it can [crawl|wriggle] home."
  - "Somebody's unwanted [goldfish|terrapin|carp] had to be [caught|netted|evicted], which took the better part of a summer."
  - "[Willows|Alders|Sallows] are [cut back|coppiced|pollarded] in turn, leaving shade on one side and sun on the other."
  - "A class from {neighbour} comes with nets and white trays, and at least one pupil goes in."
  - "The level drops in late summer. The [bare|cracked|exposed] mud looks like neglect, but certain [beetles|plants|snails] [depend on|need] it."
  - "[Moorhens|Coots|Dabchicks] nest on a [half-sunken|fallen|trailing] branch and see off all comers."
  - "A [notice|sign|placard] [asks|begs|tells] people not to feed bread to the ducks, who take a different view."
  - "[At dusk|After sunset|On warm evenings], bats come [down|out|in] to skim the water for [midges|gnats]."
overview:
  - "Hardly any ponds in {region} are natural. They were dug for clay, for cattle or to turn a wheel."
  - "Piped water made ponds useless to farmers, and many were filled with rubble and forgotten."
  - "Taken together, the ponds shelter more kinds of plant and animal than the rivers do."
  - "Left alone, each pond would silt up and become a wood, so keeping them means interfering."
  - "Seeds can lie in buried mud for a century and sprout within weeks of being uncovered."
  - "On mild spring nights, patrols carry toads across the roads of {region} in buckets."
  - "Run-off from fields is the commonest trouble, and turns the water to green soup."
  - "Old maps are the chief tool of those who go looking for lost ponds."
words:
  at: [at]
  spot: [on the north bank, by the sluice, under the willows, at the shallow end, beside the reed bed, near the bird
    hide, on the dipping platform, at the outflow, among the alders, at the entrance gate, by the tool shed, in the
    small car park, beside the notice board]
  fixture: [the sluice gate, the bird hide, the dipping platform, the overflow pipe, the footbridge, the viewing
    screen, the inlet channel, the boundary fence, the tool shed]
  sight: [the raft of water lilies, the kingfisher's perch, the dragonfly hatch, the stand of yellow iris, the
    frogspawn in the shallows, the reed bed at sunrise, the moorhens with their chicks, the willows in spring, the
    mist on the water]
  occasion: [the autumn clear-out, the toad patrol, the dawn chorus walk, the family dipping day, the moth night, the
    spring count, the bat walk, the summer wildlife day, the winter bird count, the planting weekend]
  crew: [the conservation volunteers, the naturalists, the work party regulars, the rangers, the reed cutters, the
    wildlife group members, the survey volunteers, the weekend helpers, the bank wardens, the guides]
  folk: [birdwatchers, young pond dippers, anglers, photographers, botanists, local families, biology students, dog
    walkers, retired people, nature club members]
  kit: [waders, dipping nets, hand lenses, long rakes, specimen trays, nest boxes, identification charts, sample jars,
    field guides, work gloves, binoculars]
  nuisance: [blanket weed, duckweed, mink, litter, road runoff, dumped goldfish, silt, algae, invasive weeds, bank
    erosion, loose dogs]
  chore: [cutting reeds, raking out weed, carrying toads over the lane, barrowing silt, testing the water, planting
    marsh marigolds, unblocking the inlet, weaving hurdles, clearing the grille, counting spawn, coppicing willows,
    measuring the water level, collecting litter, checking the nest boxes, mowing the meadow strip, mending the fence]
  lore: [how to tell a frog from a toad, why tadpoles vanish, how a diving beetle breathes, what a caddis builds its
    case from, how to sweep a net, where dragonflies spend the winter, why newts fold leaves, how pond skaters stay
    afloat, what turns water green, when frogs come back to spawn, how to identify a newt, why ponds silt up, what
    water snails eat, how a dragonfly hatches, why reeds are cut in winter]
  role: [who organises the work parties, who lives across the lane, a retired biology teacher, who rings the birds]
