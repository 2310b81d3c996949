singular: rowing club
plural: rowing clubs
register: register of affiliated rowing clubs
names: ["{town} Rowing Club", "{town} Boat Club", "{town} Amateur Rowing Club"]
facts:
  - key: members
    kind: number
    about: the size of the membership
    range: [70, 620]
    unit: members
    say:
      - "{subject} [has|numbers|can count on|is up to] {value}"
      - "there are {value} [on the books of|paying their subscriptions to|signed up with|belonging to] {subject}"
      - "the [membership|roll call|subscription list] of {subject} [stands at|comes to|has reached|totals] {value}"
    ask: ["How many members does {subject} have?", "How large is the membership of {subject}?"]
    survey:
      largest: [has the most members, has the largest membership]
      smallest: [has the fewest members, has the smallest membership]
      above: ["have more than {threshold}"]
      below: ["have fewer than {threshold}"]
      total: [the combined membership]
  - key: wins
    kind: number
    about: the number of regatta wins
    range: [16, 890]
    unit: wins
    say:
      - "{subject} has [recorded|notched up|collected|brought home] {value} [at regattas|in regatta racing|from its regattas]"
      - "the honours board [of|at] {subject} [shows|lists|carries|is painted with] {value}"
      - "[crews|boats|rowers] from {subject} have [taken|scored|earned|managed] {value} [at regattas|over the years|in regattas]"
    ask: ["How many regatta wins has {subject} recorded?", "How many wins does the honours board of {subject} show?"]
    survey:
      largest: [has the most regatta wins]
      smallest: [has the fewest regatta wins]
      above: ["have more than {threshold} at regattas", "have recorded more than {threshold}"]
      below: ["have fewer than {threshold} at regattas"]
      total: [the combined tally of regatta wins]
  - key: boathouse
    kind: number
    about: the floor area of the boathouse
    range: [190, 940]
    unit: square metres
    say:
      - "the boathouse of {subject} [covers|takes up|has a floor of|extends over] {value}"
      - "{subject} [has|works out of|keeps its fleet in|occupies] a boathouse of {value}"
      - "there are {value} [under the roof of|of floor in|inside] the boathouse [of|used by|belonging to] {subject}"
    ask: ["What is the floor area of the boathouse of {subject}?", "How large is the boathouse of {subject}?"]
    survey:
      largest: [has the largest boathouse]
      smallest: [has the smallest boathouse]
      above: ["have a boathouse larger than {threshold}"]
      below: ["have a boathouse smaller than {threshold}"]
      total: [the combined boathouse area]
  - key: captain
    kind: person
    about: the name of the captain
    say:
      - "the [captain|present captain|elected captain] of {subject} is {value}"
      - "{subject} is [captained|currently captained|captained this season] by {value}"
      - "{value} [leads|heads|speaks for] {subject} as captain"
      - "the captaincy of {subject} [is held by|belongs to|has passed to|rests with] {value}"
    ask: ["Who is the captain of {subject}?", "Who captains {subject}?"]
    via: ["the captain of {subject}"]
  - key: camp
    kind: place
    about: the location of the training camp
    say:
      - "{subject} [holds|runs|pitches|always has] its training camp at {value}"
      - "the [yearly|annual|regular] training camp of {subject} [is|takes place|is held] at {value}"
      - "[crews|squads|rowers] from {subject} [go|travel|decamp] to {value} for [their|the yearly] training camp"
    ask: ["In which town does {subject} hold its training camp?", "Where is the training camp of {subject}?"]
    via: ["the town where {subject} holds its training camp"]
headlines:
  - "Out at dawn with {subject}"
  - "{subject} names a new boat"
  - "Beginners take to the water at {subject}"
  - "{subject} [mops up|dries out] after high water"
leads:
  - "The lights are on at {subject} well before the first bus has run."
  - "At {subject}, the first lesson is how to carry the boat and the second is how to fall out of it."
  - "Mist was still on the water when the crews of {subject} pushed off."
entries:
  - "{subject.name} is affiliated for the current season, and its crews may race under its colours."
  - "The rules and blade design of {subject.name} have been lodged and approved."
passages:
  - "Coaching is done from a [bicycle|moped|tricycle] on the towpath, with [mixed|uneven|damp] results for the [machine|coach]."
  - "Coxes are [always|forever|chronically] in short supply, and anyone [small|light] and [opinionated|loud] is approached."
  - "A pair of swans [holds|rules|patrols] the reach [above the bridge|below the lock|by the gasworks] and gives way to nobody."
  - "Winter means [rowing machines|weights|circuits] in a [cold|draughty|dripping] shed, facing a wall."
  - "The trailer has to be loaded in one [exact|particular|sacred] order, which is [written|chalked|taped] inside the door."
  - "The oldest wooden [shell|skiff|gig] hangs in the rafters and comes down for [weddings|anniversaries|funerals]."
  - "The yearly match against {neighbour} is rowed for a pewter mug with a dent in it."
  - "[Bacon rolls|Pancakes|Hot buns] after the morning outing are [thought|said|known] to do more for recruitment than any poster."
overview:
  - "Racing in {region} began among ferrymen, for wagers, and was only later taken up for pleasure."
  - "Each can be told at a distance by the pattern painted on its blades."
  - "Winter is given to long races against the clock, and summer to short ones side by side."
  - "Boats are dear, so they are handed down from seniors to juniors to novices."
  - "Relations with anglers are correct, and seldom more than that."
  - "The fastest growth is among people who first sat in a boat in middle age."
  - "Umpires are shared across {region}, and spend their weekends in blazers in small launches."
  - "Every boathouse has a line on the wall to show how high the water once came."
words:
  at: [at]
  spot: [on the towpath, by the boat racks, on the clubhouse balcony, at the slipway, under the railway bridge,
    in the changing room, beside the trailer, in the repair bay, along the rafts, round the tea hatch]
  fixture: [the landing stage, the coaching launch, the boat trailer, the shower block, the flagpole,
    the sliding door, the balcony]
  sight: [the eight at full pressure, the river at sunrise, the row of painted blades, the cedar racing shell,
    the sprint to the finish, the view from the balcony]
  occasion: [the spring regatta, the head race, the club dinner, the long row to the estuary, the naming of the boats,
    the winter time trial]
  crew: [the coaches, the veterans, the senior squad members, the coxes, the boat repairers]
  folk: [novices, juniors, scullers, rowing parents, returning students, recreational paddlers]
  kit: [life jackets, oars, riggers, seat wheels, bow balls, megaphones, spanners]
  nuisance: [driftwood, swans, motor cruisers, blisters, river weed, flood water, goose droppings]
  chore: [varnishing oars, washing down hulls, rigging the boats, bailing the launch, laying the course buoys,
    patching scrapes, shovelling mud off the steps, greasing slides, taping handles, untangling lane ropes]
  lore: [how to feather a blade, how to carry a boat, why the legs do the work, how to climb back in after a capsize,
    what the cox is shouting, how to steer through a bridge, how to catch the water cleanly,
    why the stroke sets the rhythm, what catching a crab means, how to read the stream]
  keepsake: [a dented pewter mug, a striped blazer, an illuminated oar, a rudder with a crew list on it,
    a brass starting horn, a moth-eaten pennant]
  mishap: [a novice four rowed into the reeds, the umpire fell out of the launch,
    the trailer arrived without the seats, a crew raced off in the wrong direction, a swan boarded the pair,
    a pontoon floated away, the cox was thrown in before the race, two eights met under one arch,
    a rigger came off at the start, the trophy was left on the towpath]
  role: [who coaches the juniors, the boatman, a veteran sculler, who keeps the bar]
