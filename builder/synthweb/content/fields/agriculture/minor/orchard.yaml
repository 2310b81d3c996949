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
      - "{subject} [has|grows|is planted with|now has|currently has] {value}"
      - "there are {value} [growing|in the ground|in all] at {subject}"
      - "the [rows|fields|planted blocks] of {subject} [contain|hold|add up to] {value}"
      - "{subject} [tends|looks after|picks from] {value} [in total|of all ages|altogether]"
    ask: ["How many trees does {subject} have?", "With how many trees is {subject} planted?"]
    survey:
      largest: [has the most trees]
      smallest: [has the fewest trees]
      above: ["have more than {threshold}", "are planted with more than {threshold}"]
      below: ["have fewer than {threshold}", "are planted with fewer than {threshold}"]
      total: [the total number of trees]
  - key: windbreak
    kind: number
    about: the length of the windbreak
    range: [120, 980]
    unit: metres
    say:
      - "the windbreak of {subject} [is {value} long|runs for {value}|measures {value}]"
      - "{subject} is [sheltered|screened|protected] by {value} of windbreak"
      - "{subject} has {value} of [windbreak|shelter hedge] [along|on|round] its [exposed side|boundary|edges]"
      - "a windbreak [of|measuring] {value} [shelters|protects|borders] {subject}"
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
      - "the fruit store of {subject} [holds|can take|has room for|has space for] {value}"
      - "{subject} [can store|has cold storage for|has storage space for] {value}"
      - "{subject} [can keep|can hold|has room for] {value} in its [fruit store|cold store|store]"
      - "the storage capacity of {subject} [is|comes to|stands at] {value}"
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
      - "the [head grower|current head grower|present head grower] of {subject} is {value}"
      - "{value} [is|serves as|is currently] head grower at {subject}"
      - "the [post|role|job] of head grower at {subject} is [held|filled|now held] by {value}"
      - "{value} [has taken over|has stepped in|continues|works] as head grower at {subject}"
    notes:
      - "At {subject}, the head grower [decides|settles|chooses] when [each variety|each block|the crop] is picked, and [plans|oversees|directs] the [winter pruning|replanting|spring grafting]."
      - "The head grower's [job|work|post] at {subject} [includes|also covers|extends to] [hiring|training|supervising] the [seasonal pickers|packers|pruning gang] and [keeping|writing up|checking] the [field records|harvest book|planting plans]."
      - "[Frost alarms|Hail warnings|Night-time calls] at {subject} [go|ring through|come] to the head grower, who [lives on site|keeps boots by the door|is first out] in [blossom time|spring|a bad season]."
      - "The head grower [tries out|plants|grafts] [a few|one or two|several] [new|unfamiliar|old] varieties at {subject} each year, and [keeps|retains|extends] only those that [crop well|store well|resist scab]."
      - "[Soil tests|Leaf samples|Trap counts] from {subject} are [read|reviewed|studied] by the head grower [weekly|each month|through the summer] to [time|plan|limit] [feeding|watering|spraying]."
    ask: ["Who is the head grower at {subject}?", "Who runs {subject} as head grower?"]
    via: ["the head grower at {subject}"]
  - key: buyer
    kind: organisation
    about: the name of the fruit buyer
    say:
      - "{subject} sells [its crop|all its fruit|its whole harvest] to {value}"
      - "{value} [buys|takes] [the whole crop|all the fruit|the harvest] from {subject}"
      - "the [crop|harvest|fruit] of {subject} [is bought by|is sold to|goes to] {value}"
    notes:
      - "Fruit from {subject} is [graded|weighed|sorted] before [collection|it leaves|loading], and the [price|rate|payment] [depends on|varies with|is set by] [size and colour|quality|the grade]."
      - "The [contract|agreement|arrangement] with {subject} is [renewed|reviewed|settled] each [spring|winter|year], [before|well before|long before] the size of the [crop|harvest|yield] is known."
      - "[Lorries|Vans|Chilled trucks] [call at|collect from|load at] {subject} [daily|twice a week|every other day] [during|throughout|at the height of] the [picking|harvest|season], and [monthly|less often|on request] from the store afterwards."
      - "The buyer [sends|pays|employs] [a field officer|an inspector|an adviser] to [walk|look over|sample] {subject} [before picking|in early summer|twice a year] and [estimate|forecast|judge] the [yield|tonnage|crop]."
      - "Selling to one [customer|firm|outlet] [saves|spares] {subject} the [cost|trouble|work] of [marketing|running a stall|packing small orders], [but|though|although] it leaves little room to [bargain|haggle|hold out for more]."
    ask: ["Which firm buys the crop of {subject}?", "To which firm does {subject} sell its fruit?"]
    via: ["the firm that buys the crop of {subject}"]
headlines:
  - "A visit to {subject}"
  - "[Notes on|Getting to know|A closer look at] {subject}"
  - "A year in the life of {subject}"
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
  - "Many orchards were grubbed up when imports were cheap, and some of the same fields have since been replanted."
  - "Tall old standards are giving way to low trees on wires, which can be picked from the ground."
  - "The same gangs of pickers move from one orchard to the next, following the varieties as they ripen."
  - "A signposted blossom route brings coach parties to {region} each spring."
  - "Each autumn the growers meet to show their best plates of fruit and to grumble about prices."
  - "Naturalists value old orchards for mistletoe, woodpeckers and the beetles that live in hollow trunks."
words:
  at: [at]
  spot: [by the packing shed, under the old walnut, at the top gate, between the rows, beside the weighing scales, in
    the tractor yard, at the farm shop, by the yard gate, outside the press house, in the visitors' car park]
  fixture: [the juice press, the deer fence, the grading table, the irrigation pump, the barn roof, the cattle grid,
    the frost alarm, the packing shed roof, the water tank, the farm track, the glasshouse, the loading ramp]
  sight: [the avenue of pears, the blossom on the south slope, the espalier wall, the hollow quince tree, the
    mistletoe in the old quarter, the nursery bed, the oldest apple tree, the rows in full bloom, the loaded branches
    in autumn, the view down the main alley]
  occasion: [the harvest supper, the blossom walk, the pick-your-own day, the fruit show, the tasting weekend, the
    apple day, the pruning workshop, the juice pressing day, the autumn market]
  crew: [the pickers, the pruning gang, the packers, the orchard hands, the growers, the seasonal staff, the farm shop
    team, the grafters, the tractor drivers, the farm managers]
  folk: [allotment holders, jam makers, weekend pickers, cider enthusiasts, farm shop customers, amateur gardeners,
    young families, school leavers, home bakers, horticulture students, local chefs]
  kit: [picking bags, tripod ladders, secateurs, tree guards, grafting knives, wooden trays, moth traps, pruning saws,
    fruit crates, tree ties, hand barrows]
  nuisance: [canker, bullfinches, late frost, codling moth, brambles, wasps, voles, aphids, deer, mildew, rabbits]
  chore: [thinning the fruitlets, tying in young shoots, raking up prunings, mowing the alleys, sorting windfalls,
    staking saplings, scrubbing the bins, hanging traps, spreading mulch, wrapping pears, grading apples, labelling
    young trees, checking the irrigation lines, clearing fallen branches, painting tree trunks, folding cartons]
  lore: [how to graft a scion, why some trees crop in alternate years, how to tell a fruit bud from a leaf bud, when a
    pear is ready to pick, what a rootstock does, how to keep apples until spring, why blossom needs a partner, how to
    spot scab, where to make a pruning cut, what makes a russet rough, how bees set the crop, why fruit is thinned,
    how juice is pressed, how an espalier is trained, what a cold store does]
  role: [who drives the tractor, who runs the farm shop, a picker of long standing, who does the grafting]
