# Anyone in any trade may be drawn here, so the prose names no job, age, sex or place.
singular: person
plural: people
register: directory of working people
facts:
  - key: home_town
    kind: place
    about: the home town
    say:
      - "the home town of {subject} is {value}"
      - "{subject} [comes from|hails from|grew up in|was brought up in|is a native of] {value}"
    ask: ["What is the home town of {subject}?", "Which town does {subject} come from?", "In which town did {subject} grow up?"]
    via: ["the home town of {subject}", "the town where {subject} grew up"]
  - key: first_employer
    kind: organisation
    about: the name of the first employer
    say:
      - "the first employer of {subject} was {value}"
      - "{subject} [started|began|set out in] working life [with|at] {value}"
      - "it was {value} that [gave {subject} a first job|first employed {subject}|first took {subject} on]"
    ask: ["Which firm first employed {subject}?", "Which firm gave {subject} a first job?"]
    via: ["the firm that first employed {subject}"]
  - key: born
    kind: year
    about: the year of birth
    range: [1956, 2002]
    say:
      - "{subject} [was born|came into the world] in {value}"
      - "the [year of birth|birth year] of {subject} is [{value}|given as {value}]"
    ask: ["In what year was {subject} born?", "What is the year of birth of {subject}?"]
headlines:
  - "[Meet|Introducing] {subject}"
  - "A working day with {subject}"
  - "{subject} on [patience|lists|early starts] and getting things done"
  - "Colleagues say thank you to {subject}"
  - "A cup of tea with {subject}"
leads:
  - "It took three requests to get {subject} to sit for an interview, and the telephone rang all the way through it."
  - "Ask who can be relied on to turn up, and sooner or later somebody mentions {subject}."
  - "{subject} arrives early, hangs up a wet coat and asks whether this will take long."
  - "Friends of {subject} put on a small supper recently, and managed to keep it a surprise."
entries:
  - "{subject.name} is entered in good standing, on a signed return supported by two references."
  - "The particulars of {subject.name} were supplied in person and compared with the original certificates."
passages:
  - "Everything goes into a pocket notebook, in [pencil|green ink|capitals]. The full ones are kept in a [shoebox|biscuit tin|suitcase] under the [stairs|bed|sink]."
  - "Colleagues [describe|speak of|know] a good listener who says little in meetings and then sends a very [thorough|long|exact] note."
  - "[Weekends|Days off|Holidays] are for [walking|cycling|canoeing], preferably somewhere that the telephone does not work."
  - "The best advice {subject} ever had was to write things down at the time, and not that evening."
  - "Newcomers tend to be sent to {subject.name}, who explains things twice without making anyone feel slow."
  - "Lunch is the same most days: bread, [cheese|soup|sardines] and [an apple|a pear|an orange], eaten over the crossword."
  - "There was never a plan. One job led to another, and each [turned out|proved] more [interesting|absorbing|useful] than it had sounded."
  - "[Praise|A compliment|Flattery] is met with a change of subject, usually to the [weather|football|garden] or to somebody else's good work."
  - "An elderly [terrier|spaniel|greyhound] comes along whenever the rules [allow|permit], and sometimes when they do not."
words:
  spot: [at the kitchen table, in a garden shed, in the station buffet, on a bench by the canal, in the back bedroom,
    at the allotments, in a corner of the library]
  fixture: [a wooden dinghy, an upright piano, a motorcycle with a sidecar, a grandfather clock, a hand loom,
    a cast-iron greenhouse]
  sight: [the first swallow of the year, the estuary at low tide, a hare in a stubble field,
    the sunrise from the reservoir, a bluebell wood, the harbour lights]
  occasion: [the summer fete, the staff dinner, the midwinter bazaar, the street party, the flower show,
    the charity auction]
  crew: [the neighbours, old school friends, colleagues, the cousins, the quiz team regulars]
  folk: [new arrivals, young carers, housebound neighbours, the youth club members, struggling students,
    the local scouts]
  kit: [jam jars, paintbrushes, gardening tools, bicycle parts, reference books, sewing patterns, board games]
  nuisance: [slugs, automated switchboards, misplaced apostrophes, leaf blowers, potholes, junk mail, piped music]
  chore: [binding books, baking sourdough, repairing radios, growing dahlias, tracing family trees, carving spoons,
    learning the cello, knitting socks]
  lore: [how to sharpen a knife, how to read a map, how to mend a puncture, how to make a decent omelette,
    how to wire a plug, how to take cuttings]
  keepsake: [a leaky fountain pen, a brass pocket compass, a chipped enamel teapot, a tartan flask, a mouth organ,
    a grandmother's thimble]
  mishap: [a pan of marmalade boiled over, the car keys went into the post box, a borrowed dog slipped its lead,
    the tent poles were left at home, a shelf came down in the night, the wrong suitcase was taken off the train]
  role: [a friend since schooldays, a next-door neighbour, a colleague of many years, a cousin]
