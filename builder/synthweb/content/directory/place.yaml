# Any town may be drawn here, on the coast or inland, so the prose names no size, age or landscape.
singular: town
plural: towns
register: register of towns and parishes
facts:
  - key: clerk
    kind: person
    about: the name of the town clerk
    say:
      - "the town clerk [of|for] {subject} is {value}"
      - "{value} [serves {subject} as|is employed by {subject} as|acts for {subject} as] town clerk"
    ask: ["Who is the town clerk of {subject}?", "Who serves as town clerk in {subject}?"]
    via: ["the town clerk of {subject}"]
  - key: employer
    kind: organisation
    about: the name of the largest employer
    say:
      - "the [largest|biggest|leading] employer in {subject} is {value}"
      - "{value} [employs more people in {subject} than anyone else|is the largest employer in {subject}|provides more jobs in {subject} than any other firm]"
    ask: ["Which firm is the largest employer in {subject}?", "Which firm employs the most people in {subject}?"]
    via: ["the largest employer in {subject}"]
  - key: population
    kind: number
    about: the population
    range: [2100, 24000]
    unit: residents
    say:
      - "{subject} [has|is home to|numbers|now houses] {value}"
      - "the [last|latest|most recent] census of {subject} [counted|found|arrived at] {value}"
    ask: ["What is the population of {subject}?", "How many people live in {subject}?"]
  - key: charter
    kind: year
    about: the year of the market charter
    range: [1180, 1790]
    say:
      - "{subject} [received|was granted|obtained|won] its market charter in {value}"
      - "the market charter of {subject} [dates from|was sealed in|goes back to] {value}"
    ask: ["In what year did {subject} receive its market charter?", "In what year was a market charter granted to {subject}?"]
headlines:
  - "[An afternoon|A weekend] in {subject}"
  - "{subject} spruces up its square"
  - "What it is like to live in {subject}"
  - "A walk round {subject}"
  - "Market day in {subject}"
leads:
  - "Drivers who take the bypass see nothing of {subject} but a water tower, which is their loss."
  - "{subject} does not go out of its way to attract visitors, and seems mildly pleased when they come."
  - "The best time to see {subject} is early, while the stalls are going up and the bread is still warm."
entries:
  - "{subject.name} is entered as a town with its own council and seal."
  - "The bounds of {subject.name} have been walked, and agree with the deposited map."
passages:
  - "The clock on the town hall runs a little [fast|slow], and people have long since [learned|learnt|come] to allow for it."
  - "[Parking|The bypass|Dog fouling] is the one subject [sure|certain|guaranteed] to fill a public meeting."
  - "The old [corn exchange|drill hall|wool store] now does duty as cinema, [dance floor|gymnasium] and examination room."
  - "Two [bakeries|butchers|barbers] face each other across the [main street|square], and families are loyal to one or the other for life."
  - "A line of [limes|plane trees|chestnuts] shades the square, where the benches have their [regular|recognised] occupants."
  - "The young leave to [study|work|travel], and a [fair|good] share come back once they have children of their own."
  - "The library has a shelf of local [history|verse|memoirs], most of it typed and [bound|stapled] by the authors."
  - "Shops still close for lunch in {subject.name}, whatever the notices on their doors may say."
  - "The summer fair ends with a [tug of war|barrel race|water fight] between the upper and lower [streets|ends]."
words:
  at: [in]
  spot: [in the market square, outside the post office, on the recreation ground, by the horse trough,
    in the churchyard, at the bus station, under the arcade]
  fixture: [the town hall clock, the bandstand, the footbridge, the paddling pool, the market roof,
    the drinking fountain, the public weighbridge]
  sight: [the crooked guildhall, the covered market, the rose garden, the view from the water tower,
    the row of almshouses, the painted ceiling in the library]
  occasion: [the summer carnival, the goose fair, the switching on of the lights, the food festival, the pancake race,
    the open gardens weekend]
  crew: [the stallholders, the street sweepers, the civic society members, the park gardeners, the shopkeepers]
  folk: [day trippers, young families, older residents, teenagers, coach parties, newcomers]
  kit: [hanging baskets, litter pickers, benches, market awnings, fairy lights, bicycle racks, road cones]
  nuisance: [pigeons, through traffic, chewing gum, empty shops, blocked drains, fly posting, starlings]
  chore: [weeding the flower beds, painting railings, putting up bunting, sweeping the square, planting bulbs,
    scrubbing the statue, setting out stalls]
  lore: [how the streets got their names, where the old wall ran, how a market pitch is allotted,
    why the square is not square, how the clock is wound, what the coat of arms means]
  keepsake: [a beadle's staff, a set of brass market weights, a leather fire bucket, a hand-drawn street plan,
    a ceremonial key, a toll collector's satchel]
  mishap: [a pig escaped through the market, the fountain was filled with soap,
    a carnival float jammed in the high street, the clock struck all afternoon, the festive tree was put up crooked,
    a bus followed a diversion into the park]
  role: [who keeps the hardware shop, the market superintendent, who chairs the civic society, a lifelong resident]
