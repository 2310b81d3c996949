# The people of test worlds. The prose names no job, age, sex or place.
singular: person
plural: people
register: roll of practitioners and officers
facts:
  - key: birthplace
    kind: place
    about: the place of birth
    say:
      - "{subject} [was born|first saw daylight|drew a first breath] in {value}"
      - "the [birthplace|place of birth|native town] of {subject} is {value}"
    ask: ["Where was {subject} born?", "Which town is the birthplace of {subject}?"]
    via: ["the birthplace of {subject}", "the town where {subject} was born"]
  - key: trainer
    kind: organisation
    about: the name of the training firm
    say:
      - "{subject} [trained|served an apprenticeship|was a trainee] with {value}"
      - "the firm that [trained|took in and trained|gave a training to] {subject} [was|is] {value}"
    ask: ["Which firm trained {subject}?", "With which firm did {subject} train?"]
    via: ["the firm that trained {subject}"]
  - key: school
    kind: year
    about: the year of leaving school
    range: [1974, 2020]
    say:
      - "{subject} [left|finished|came out of] school in {value}"
      - "[schooldays|school] [ended|came to an end|finished] for {subject} in {value}"
    ask: ["In what year did {subject} leave school?", "In which year did {subject} finish school?"]
headlines:
  - "In conversation with {subject}"
  - "{subject}, off duty"
  - "The quiet persistence of {subject}"
  - "Portrait: {subject}"
  - "What keeps {subject} busy"
leads:
  - "{subject} suggested meeting at the station buffet, on the ground that nobody lingers there."
  - "Some people fill a room on entering it, whereas {subject} is more likely to be found stacking its chairs."
  - "A diary held together with a rubber band governs the life of {subject}."
entries:
  - "{subject.name} has been admitted to the roll, having produced proof of identity and signed the book."
  - "Enrolment of {subject.name} was renewed on application, no objection having been raised."
passages:
  - "[Messages|Letters|Queries] get an answer the same day, though seldom one of more than a [line|sentence|few words]."
  - "A cold swim before breakfast is the only [extravagance|eccentricity|vice] that [acquaintances|friends] can think of."
  - "Mistakes are owned up to at once. It saves time, {subject} says, and it spoils the gossip."
  - "The desk looks like a [landslip|jumble sale|haystack], yet any paper asked for is [produced|found] within the minute."
  - "Evening classes have come and gone: [fencing|pottery], [navigation|upholstery] and one disastrous term of [tango|yodelling]."
  - "Those who have disagreed with {subject.name} report being heard out, and then being sent a reading list."
  - "Holidays are taken by [slow train|cargo boat|country bus], with no [booking|plan] at the far end."
  - "Cooking is done on a [large|heroic|grand] scale and by [guesswork|instinct], and the surplus goes round the street."
  - "The one ambition still [outstanding|unmet] is to grow a decent [tomato|leek|melon]."
words:
  spot: [in the scullery, on the back step, in a draughty conservatory, up in the loft, at a window seat, under the
    carport]
  fixture: [the wardrobe, the harmonium, the chest freezer, the horsehair sofa, the plan chest, the mangle]
  sight: [the starlings going to roost, the old viaduct, a neighbour's magnolia, the moon over the gasworks, the
    salmon leap, the poppy field]
  occasion: [the choir concert, the beetle drive, the chess congress, the regatta ball, the book fair, the allotment
    barbecue]
  crew: [the bell ringers, the in-laws, former workmates, the people downstairs, the walking group regulars]
  folk: [sixth-formers, refugees, nephews and nieces, night-class students, cub scouts, hospital visitors]
  kit: [picture hooks, jigsaws, flowerpots, gramophone records, typewriter ribbons, walking socks, light bulbs]
  nuisance: [car alarms, bindweed, jargon, wobbly tables, cancelled trains, small print, clothes moths]
  chore: [pickling onions, practising the oboe, mending clocks, pressing seaweed, building kites, translating poetry,
    darning jerseys]
  lore: [how to fold a shirt, how to bleed a radiator, how to name the constellations, how to address an envelope, how
    to light a fire with one match, how to carve a chicken]
  role: [an old flatmate, a godparent, a bridge partner, who lives opposite]
