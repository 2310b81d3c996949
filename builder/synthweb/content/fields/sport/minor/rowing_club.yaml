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
      - "{subject} [has|now has|currently has] {value}"
      - "there are {value} [in|on the books of] {subject}"
      - "{subject} [counts|lists|reports] {value} [this season|on its books|of all ages]"
      - "the roll of {subject} [shows|lists|has grown to] {value}"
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
      - "{subject} has [recorded|collected|had] {value} [at regattas|in regatta racing]"
      - "the crews of {subject} have [taken|scored|earned] {value} [at regattas|in regattas]"
      - "{subject} has {value} [to its name|on its honours board|on record]"
      - "the honours board of {subject} [shows|lists|records] {value}"
    ask: ["How many regatta wins has {subject} recorded?", "How many wins does the honours board of {subject} show?"]
    survey:
      largest: [has the most regatta wins]
      smallest: [has the fewest regatta wins]
      above: ["have more than {threshold} at regattas", "have recorded more than {threshold}"]
      below: ["have fewer than {threshold} at regattas"]
      total: [the total number of regatta wins]
  - key: boathouse
    kind: number
    about: the floor area of the boathouse
    range: [190, 940]
    unit: square metres
    say:
      - "the boathouse of {subject} [covers|measures|has a floor area of] {value}"
      - "{subject} [has|uses|keeps its boats in] a boathouse of {value}"
      - "{subject} [has|occupies] {value} of [boathouse space|floor space in its boathouse]"
      - "the boathouse floor of {subject} [extends to|comes to|is] {value}"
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
      - "the [captain|current captain|present captain] of {subject} is {value}"
      - "{value} [is|serves as|is currently] captain of {subject}"
      - "{subject} is [captained|currently captained] by {value}"
      - "the [post|role|job] of captain at {subject} is [held|filled|now held] by {value}"
      - "{value} [has taken over|has stepped in|continues|acts] as captain at {subject}"
    notes:
      - "The captain [selects|picks|names] the crews of {subject}, [allocates|assigns|shares out] the boats and [decides|rules|judges] when the river is too [high|fast|rough] for rowing."
      - "Members of {subject} [choose|appoint|vote for] their captain at the annual meeting. The post is [unpaid|voluntary|honorary], and [takes up|fills|claims] [most weekends|several evenings a week|much of the season]."
      - "The captain [enters|puts down|registers] {subject} for [regattas|head races|championships], and [answers|is responsible|speaks] for its crews' [conduct|safety|punctuality] [away from home|on the day|at the start]."
      - "[Coaches|Coxes|Squad leaders] at {subject} [report to|meet|plan with] the captain [weekly|each month|before every race] to [settle|agree|review] [training|seat changes|boat bookings]."
      - "By custom, the captain of {subject} [rows|trains|races] like anyone else, and [can be|has been|may be] [dropped|left out|moved down] from the [first|top|senior] boat."
    ask: ["Who is the captain of {subject}?", "Who captains {subject}?"]
    via: ["the captain of {subject}"]
  - key: camp
    kind: place
    about: the location of the training camp
    say:
      - "{subject} [holds|runs] its [training camp|annual training camp|yearly training camp] in {value}"
      - "the [training camp|annual training camp] of {subject} [is|takes place|is held] in {value}"
      - "the crews of {subject} [go|travel] to {value} for [their training camp|training camp each year]"
    notes:
      - "Crews from {subject} [are at camp|go away|train away from home] for [a week|ten days|a long weekend] before the racing season, with [two|three] outings a day and [video|coaching|fitness] sessions [in between|each evening|after lunch]."
      - "{subject} takes its [own boats|racing boats|fleet] to camp by trailer, and rowers [stay|sleep|are put up] in [a hostel|a school|rented rooms] and [share the cooking|pay their own way|split the cost]."
      - "The water there is [sheltered|wide|quiet] enough for {subject} to [run|row|race] crews [side by side|abreast|over the full distance], which its home [reach|stretch|river] [does not allow|rules out|makes difficult]."
      - "[Seats|Places|Crews] for the summer are [largely|mostly|usually] [settled|decided|fixed] at camp, where {subject} holds [time trials|seat races|selection tests] on the last [day|morning|two days]."
      - "[Local rowers|The hosts|Rowers based there] [lend|offer|find] {subject} [racks|a launch|changing rooms] for the camp, and the two sides [share a supper|hold a friendly race|swap coaches for a day] before it ends."
    ask: ["In which town does {subject} hold its training camp?", "Where is the training camp of {subject}?"]
    via: ["the town where {subject} holds its training camp"]
headlines:
  - "A visit to {subject}"
  - "[Notes on|Getting to know|A closer look at] {subject}"
  - "Out at dawn with {subject}"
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
  - "Each club can be told at a distance by the pattern painted on its blades."
  - "Winter is given to long races against the clock, and summer to short ones side by side."
  - "Boats are dear, so they are handed down from seniors to juniors to novices."
  - "Relations with anglers are correct, and seldom more than that."
  - "The fastest growth is among people who first sat in a boat in middle age."
  - "Umpires are shared across {region}, and spend their weekends in blazers in small launches."
  - "Every boathouse has a line on the wall to show how high the water once came."
words:
  at: [at]
  spot: [on the towpath, by the boat racks, on the clubhouse balcony, at the slipway, beside the trailer, in the
    repair bay, round the tea hatch, in the clubhouse, by the boathouse doors, on the landing stage, in the club car
    park]
  fixture: [the landing stage, the coaching launch, the boat trailer, the shower block, the balcony, the boathouse
    roof, the boat racks, the slipway, the changing rooms, the boathouse doors, the gym floor]
  sight: [the eight at full pressure, the river at sunrise, the row of painted blades, the cedar racing shell, the
    sprint to the finish, the view from the balcony, the crews lined up at the start, the boathouse from the bridge,
    the honours board, the scullers in the mist]
  occasion: [the spring regatta, the head race, the club dinner, the long row to the estuary, the naming of the boats,
    the winter time trial, the summer sprint races, the learn-to-row weekend, the autumn long-distance race, the
    junior regatta]
  crew: [the coaches, the veterans, the senior squad members, the coxes, the boat repairers, the committee members,
    the safety boat drivers, the squad leaders, the boathouse volunteers, the masters rowers]
  folk: [novices, juniors, scullers, rowing parents, returning students, recreational paddlers, adult beginners,
    school crews, former members, local families, disabled rowers]
  kit: [life jackets, oars, riggers, seat wheels, bow balls, megaphones, spanners, throw lines, boat trestles, cox
    boxes, foot straps]
  nuisance: [driftwood, swans, motor cruisers, river weed, flood water, goose droppings, silt, broken glass on the
    bank, algae on the steps, vandalism]
  chore: [varnishing oars, washing down hulls, rigging the boats, bailing the launch, laying the course buoys,
    patching scrapes, shovelling mud off the steps, greasing slides, taping handles, untangling lane ropes, checking
    the life jackets, repainting the blades, loading the trailer, sweeping the boathouse, adjusting the riggers,
    cleaning the rowing machines]
  lore: [how to feather a blade, how to carry a boat, how to climb back in after a capsize, how to steer through a
    bridge, how to catch the water cleanly, why the stroke sets the rhythm, what catching a crab means, how to read
    the stream, how a crew keeps time, what a cox does, how sculling differs from rowing, how a boat is balanced, how
    a race is started]
  role: [who coaches the juniors, the boatman, a veteran sculler, who keeps the bar]
