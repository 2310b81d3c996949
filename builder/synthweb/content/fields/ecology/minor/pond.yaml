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
      - "{subject} has a surface area of {value}"
      - "the [water|open water|surface] of {subject} [covers|spreads over|extends to|takes up] {value}"
      - "[from bank to bank|by the latest survey|on the map], {subject} [measures|covers|amounts to] {value}"
      - "[mapmakers|surveyors|the rangers] [put|reckon|measure] the [area|surface area] of {subject} at {value}"
    ask: ["What is the surface area of {subject}?", "How many square metres does {subject} cover?"]
    survey:
      largest: [has the largest surface area, covers the most ground]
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
      - "the [torchlight|night-time|spring] survey of {subject} [found|turned up|logged|picked out] {value}"
      - "[surveyors|naturalists|volunteers with torches] [counted|tallied|noted] {value} in {subject}"
      - "the [newt count|last count|tally by torchlight] [at|for] {subject} [came to|reached|stood at|was] {value}"
    ask: ["How many newts were counted in {subject}?", "How many newts did the torchlight survey of {subject} find?"]
    survey:
      largest: [has the highest newt count, holds the most newts]
      smallest: [has the lowest newt count]
      above: ["hold more than {threshold}", "were found to have more than {threshold}"]
      below: ["hold fewer than {threshold}"]
      total: [the combined newt count]
  - key: boardwalk
    kind: number
    about: the length of the boardwalk
    range: [12, 170]
    unit: metres
    say:
      - "the boardwalk [at|round|beside] {subject} [is {value} long|runs for {value}|measures {value}|extends {value}]"
      - "{subject} [has|is served by|has been given|can be viewed from] {value} of boardwalk"
      - "[visitors|walkers|wheelchairs] can [follow|use|go along] {value} of boardwalk [at|beside|round] {subject}"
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
      - "the wildlife recorder [for|at|appointed to] {subject} is {value}"
      - "{value} [writes up|monitors|reports on|keeps the log for] {subject} as its wildlife recorder"
      - "the [post|job|task] of wildlife recorder at {subject} [falls to|is done by|has been taken on by] {value}"
    ask: ["Who is the wildlife recorder for {subject}?", "Who acts as wildlife recorder at {subject}?"]
    via: ["the wildlife recorder for {subject}"]
  - key: owner
    kind: organisation
    about: the name of the landowner
    say:
      - "{subject} [is owned by|belongs to|is the property of|lies on land owned by] {value}"
      - "{value} [owns|holds the deeds to|is the owner of] {subject} and [its banks|the ground about it|its margins]"
      - "the [landowner|freeholder|legal owner] [at|of] {subject} is {value}"
    ask: ["Which firm owns {subject}?", "Who is the owner of {subject}?"]
    via: ["the firm that owns {subject}", "the owner of {subject}"]
headlines:
  - "Frogspawn [is back|appears] at {subject}"
  - "Waders on for the clear-out at {subject}"
  - "An hour beside {subject}"
  - "Dragonflies put on a show at {subject}"
leads:
  - "Nothing seems to be happening at {subject} until you kneel down and look."
  - "A working party has spent a muddy weekend letting the light back into {subject}."
  - "The heron gets to {subject} first, and leaves when the dog walkers arrive."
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
  - "Hardly any in {region} are natural. They were dug for clay, for cattle or to turn a wheel."
  - "Piped water made them useless to farmers, and many were filled with rubble and forgotten."
  - "Taken together they shelter more kinds of plant and animal than the rivers do."
  - "Left alone, each would silt up and become a wood, so keeping them means interfering."
  - "Seeds can lie in buried mud for a century and sprout within weeks of being uncovered."
  - "On mild spring nights, patrols carry toads across the roads of {region} in buckets."
  - "Run-off from fields is the commonest trouble, and turns the water to green soup."
  - "Old maps are the chief tool of those who go looking for lost ones."
words:
  at: [at]
  spot: [on the north bank, by the sluice, under the willows, at the shallow end, beside the reed bed,
    near the bird hide, on the dipping platform, at the outflow, among the alders, on the causeway]
  fixture: [the sluice gate, the bird hide, the dipping platform, the overflow pipe, the clay lining, the duck house,
    the lifebelt post]
  sight: [the raft of water lilies, the kingfisher's perch, the dragonfly hatch, the stand of yellow iris,
    the heron at its post, the frogspawn in the shallows]
  occasion: [the autumn clear-out, the toad patrol, the dawn chorus walk, the family dipping day, the moth night,
    the spring count]
  crew: [the conservation volunteers, the naturalists, the work party regulars, the rangers, the reed cutters]
  folk: [birdwatchers, young pond dippers, anglers, photographers, toddlers with grandparents, botanists]
  kit: [waders, dipping nets, hand lenses, long rakes, specimen trays, nest boxes, identification charts]
  nuisance: [blanket weed, duckweed, mink, litter, road runoff, dumped goldfish, silt]
  chore: [cutting reeds, raking out weed, carrying toads over the lane, barrowing silt, testing the water,
    planting marsh marigolds, unblocking the inlet, weaving hurdles, clearing the grille, counting spawn]
  lore: [how to tell a frog from a toad, why tadpoles vanish, how a diving beetle breathes,
    what a caddis builds its case from, how to sweep a net, where dragonflies spend the winter, why newts fold leaves,
    how pond skaters stay afloat, what turns water green, when frogs come back to spawn]
  keepsake: [a pair of bone skates, a stuffed pike, an album of pressed sedges, a stone ginger beer bottle,
    a brass microscope, a clay pipe from the mud]
  mishap: [a wader was lost in the mud for good, the punt sank at its mooring, a heron emptied the display tank,
    a cow had to be towed out, the rare duck proved to be plastic, a wheelbarrow rolled in,
    a grass snake turned up in a lunch box, the hide door jammed with a class inside,
    the ice gave way under the notice about ice, a swan took over the footpath]
  role: [who organises the work parties, who lives across the lane, a retired biology teacher, who rings the birds]
