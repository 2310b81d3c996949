singular: orchard
plural: orchards
register: register of fruit holdings
names: ["{town} Orchard", "{town} Hill Orchard", "{town} Grange Orchard", "{town} Lane Orchard"]
facts:
  - key: trees
    kind: number
    about: the number of fruit trees
    range: [340, 2900]
    unit: trees
    say:
      - "{subject} [is planted with|is made up of|now has|has been stocked with] {value}"
      - "there are {value} [in the rows|growing|in the ground|to prune and pick] at {subject}"
      - "the [rows|planting plans|fields] of {subject} [hold|take in|run to|account for] {value}"
      - "[counting young and old|at the last count|all varieties together], {value} [grow|stand|bear fruit|are tended] at {subject}"
    ask: ["How many trees does {subject} have?", "With how many trees is {subject} planted?"]
    survey:
      largest: [has the most trees]
      smallest: [has the fewest trees]
      above: ["have more than {threshold}", "are planted with more than {threshold}"]
      below: ["have fewer than {threshold}", "are planted with fewer than {threshold}"]
      total: [the combined tree count]
  - key: windbreak
    kind: number
    about: the length of the windbreak
    range: [120, 980]
    unit: metres
    say:
      - "the [windbreak|shelter hedge|belt of windbreak] at {subject} [is {value} long|runs for {value}|measures {value}|stretches {value}]"
      - "{subject} is [sheltered|screened|protected|kept out of the wind] by {value} of windbreak"
      - "[alder and poplar|mixed hedging|tall hedges] [give|provide|afford] {subject} {value} of [shelter from the wind|windbreak]"
    ask: ["How long is the windbreak at {subject}?", "How many metres of windbreak shelter {subject}?"]
    survey:
      largest: [has the longest windbreak]
      smallest: [has the shortest windbreak]
      above: ["have a windbreak longer than {threshold}"]
      below: ["have a windbreak shorter than {threshold}"]
      total: [the combined windbreak length]
  - key: store
    kind: number
    about: the capacity of the fruit store
    range: [450, 3800]
    unit: crates
    say:
      - "the fruit store at {subject} [holds|takes|can take|was built for|has space for] {value}"
      - "{subject} [has room in its store for|can store|is able to put away|has cold storage for] {value}"
      - "when [full|packed to the door|loaded], the store at {subject} [contains|holds|houses] {value}"
      - "there is [space|capacity|shelving] for {value} [in|inside] the [fruit store|cold store] of {subject}"
    ask: ["How many crates does the fruit store at {subject} hold?", "What is the capacity of the fruit store at {subject}?"]
    survey:
      largest: [has the largest fruit store, can store the most crates]
      smallest: [has the smallest fruit store]
      above: ["can store more than {threshold}", "have room for more than {threshold}"]
      below: ["have a store that holds fewer than {threshold}"]
      total: [the combined storage capacity]
  - key: grower
    kind: person
    about: the name of the head grower
    say:
      - "the head grower [at|of|in charge of] {subject} is {value}"
      - "{value} [runs|manages|oversees|looks after] {subject} as [its head grower|head grower]"
      - "{subject} [has|employs|relies on] {value} as head grower"
      - "the [post|job|title] of head grower at {subject} [belongs to|is held by|has gone to|rests with] {value}"
    ask: ["Who is the head grower at {subject}?", "Who runs {subject} as head grower?"]
    via: ["the head grower at {subject}"]
  - key: buyer
    kind: organisation
    about: the name of the buyer of the crop
    say:
      - "{value} [buys|takes|purchases|has contracted for] the [whole|entire] crop of {subject}"
      - "{subject} sells [all its fruit|its whole crop|everything it picks|its harvest] to {value}"
      - "[every load|all the fruit|each harvest] [picked|grown|gathered] at {subject} [is bought by|is sold to|goes under contract to] {value}"
    ask: ["Which firm buys the crop of {subject}?", "To which firm does {subject} sell its fruit?"]
    via: ["the firm that buys the crop of {subject}"]
headlines:
  - "Picking [begins|gets under way] at {subject}"
  - "Blossom time at {subject}"
  - "{subject} comes through a late frost"
  - "A lesson in pruning at {subject}"
leads:
  - "The ladders are out at {subject}, and the lane smells of bruised apples."
  - "Nobody at {subject} sleeps well until the blossom has set."
  - "From the gate, {subject} looks as if it runs itself. An hour inside corrects the impression."
entries:
  - "{subject.name} is entered as a holding in production, growing top fruit for sale."
  - "A field officer has walked {subject.name} and compared its rows with the planting plan."
passages:
  - "Pruning takes [most|the greater part|nearly all] of the winter. The [rule|aim|old advice] is to leave a tree [open|airy|thin] enough to [throw|toss] a hat through."
  - "Hives are [brought|driven|carted] over from {neighbour} for the blossom and taken away again by night."
  - "[Sheep|Geese|Ewes and lambs] [graze|wander|are turned out] under the [older|taller] trees, which saves mowing and costs some bark."
  - "[Pickers|New hands|Students] are [taught|told|shown how] to lift and twist, since a fruit that has to be [pulled|tugged] is not ready."
  - "Windfalls go for [juice|vinegar|chutney], and what the press [will not take|rejects] goes to the [pigs|fieldfares|wasps]."
  - "A few trees [by the gate|near the pond|in the top corner] are of a [sort|variety|kind] that no one has been able to [name|identify]."
  - "Hail is the [great|chief|constant] [dread|fear], since a few minutes of it can [mark|pit|spoil] a whole year's fruit."
  - "Grafting wood is [cut|taken|gathered] in the cold months and kept in damp [sand|moss|sawdust] behind the [shed|barn]."
overview:
  - "Fruit has been grown in {region} for as long as there have been carts to take it away."
  - "Growers favour slopes, where cold air drains off before it can settle on the blossom."
  - "Many were grubbed up when imports were cheap, and some of the same fields have since been replanted."
  - "Tall old standards are giving way to low trees on wires, which can be picked from the ground."
  - "The same gangs of pickers move from one to the next, following the varieties as they ripen."
  - "A signposted blossom route brings coach parties to {region} each spring."
  - "Each autumn the growers meet to show their best plates of fruit and to grumble about prices."
  - "Naturalists value them for mistletoe, woodpeckers and the beetles that live in hollow trunks."
words:
  at: [at]
  spot: [by the packing shed, under the old walnut, at the top gate, between the rows, beside the weighing scales,
    in the tractor yard, along the headland, in the loft, down by the ditch, next to the bonfire]
  fixture: [the juice press, the deer fence, the grading table, the irrigation pump, the barn roof, the cattle grid,
    the frost alarm]
  sight: [the avenue of pears, the blossom on the south slope, the espalier wall, the hollow quince tree,
    the mistletoe in the old quarter, the nursery bed]
  occasion: [the harvest supper, the blossom walk, the winter wassail, the first picking, the county fruit show,
    the tasting weekend]
  crew: [the pickers, the pruning gang, the packers, the orchard hands, the growers]
  folk: [allotment holders, jam makers, weekend pickers, cider enthusiasts, farm shop customers, amateur gardeners]
  kit: [picking bags, tripod ladders, secateurs, tree guards, grafting knives, wooden trays, moth traps]
  nuisance: [canker, bullfinches, late frost, codling moth, brambles, wasps, voles]
  chore: [thinning the fruitlets, tying in young shoots, raking up prunings, mowing the alleys, sorting windfalls,
    staking saplings, scrubbing the bins, hanging traps, spreading mulch, wrapping pears]
  lore: [how to graft a scion, why some trees crop in alternate years, how to tell a fruit bud from a leaf bud,
    when a pear is ready to pick, what a rootstock does, how to keep apples until spring, why blossom needs a partner,
    how to spot scab, where to make a pruning cut, what makes a russet rough]
  keepsake: [a horn-handled budding knife, a stencil for marking barrels, a wax model of a prize russet,
    a wicker bushel basket, a painted shop sign, a tin of brass tally tokens]
  mishap: [a trailer of plums tipped into the ditch, the sheep got into the farm shop,
    a ladder was left up a tree all winter, a barrel of perry blew its bung,
    the labels fell off a whole batch of grafts, a swarm settled on the tractor seat,
    the pickers stripped the wrong row, a pig found the pomace, the scarecrow was reported as an intruder,
    hail fell on the show entries]
  role: [who drives the tractor, who runs the farm shop, a picker of long standing, who does the grafting]
