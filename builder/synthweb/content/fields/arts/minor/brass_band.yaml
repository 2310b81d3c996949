singular: brass band
plural: brass bands
register: roll of amateur bands
the: true
names: ["{town} Silver Band", "{town} Town Band", "{town} Works Band", "{town} Temperance Band"]
facts:
  - key: scores
    kind: number
    about: the size of the music library
    range: [180, 2700]
    unit: scores
    say:
      - "the music library of {subject} [holds|contains|runs to|has grown to] {value}"
      - "{subject} has {value} [in its library|on its library shelves|filed away|to choose from]"
      - "the librarian of {subject} [looks after|has indexed|keeps track of|finds room for] {value}"
    ask: ["How many scores are in the library of {subject}?", "How large is the music library of {subject}?"]
    survey:
      largest: [has the largest music library, owns the most scores]
      smallest: [has the smallest music library, owns the fewest scores]
      above: ["own more than {threshold}", "have a library of more than {threshold}"]
      below: ["own fewer than {threshold}"]
      total: [the combined stock of scores]
  - key: instruments
    kind: number
    about: the number of instruments owned
    range: [26, 160]
    unit: instruments
    say:
      - "{subject} [owns|possesses|has collected|insures] {value}"
      - "the [inventory|insurance list|stock book] of {subject} [runs to|shows|comes to] {value}"
      - "there are {value} [belonging to|in the ownership of] {subject}"
      - "[large and small|playable or not|all told], {value} [belong to|are owned by|are the property of] {subject}"
    ask: ["How many instruments does {subject} own?", "How many instruments belong to {subject}?"]
    survey:
      largest: [owns the most instruments]
      smallest: [owns the fewest instruments]
      above: ["own more than {threshold}"]
      below: ["own fewer than {threshold}"]
      total: [the combined stock of instruments]
  - key: concerts
    kind: number
    about: the number of concerts given
    range: [210, 3400]
    unit: concerts
    say:
      - "{subject} has [given|played|put on|clocked up] {value} [since it was formed|in its lifetime|so far|over the years]"
      - "the [engagement book|diary|archive] of {subject} [records|lists|accounts for] {value}"
      - "[audiences|listeners|the public] have [heard|been treated to|turned out for] {value} [by|from] {subject}"
    ask: ["How many concerts has {subject} given?", "How many concerts does the engagement book of {subject} record?"]
    survey:
      largest: [has given the most concerts]
      smallest: [has given the fewest concerts]
      above: ["have given more than {threshold}"]
      below: ["have given fewer than {threshold}"]
      total: [the combined tally of concerts]
  - key: conductor
    kind: person
    about: the name of the conductor
    say:
      - "{subject} [is conducted by|plays under the baton of|takes its beat from] {value}"
      - "the [conductor|present conductor] of {subject} is {value}"
      - "{value} [conducts|is the conductor of|stands in front of] {subject} [at present|these days|in rehearsal and in concert]"
      - "the [baton|conductor's stand|post of conductor] [of|with] {subject} [belongs to|has passed to|is held by] {value}"
    ask: ["Who conducts {subject}?", "Who is the conductor of {subject}?"]
    via: ["the conductor of {subject}"]
  - key: sponsor
    kind: organisation
    about: the name of the sponsor
    say:
      - "{subject} is [sponsored|currently sponsored|generously sponsored] by {value}"
      - "{value} [is the sole sponsor of|pays the bills as sponsor of|sponsors] {subject}"
      - "the [only|one|official] sponsor of {subject} is {value}"
      - "sponsorship [for|of] {subject} [comes from|is provided by|is put up by] {value}"
    ask: ["Which firm sponsors {subject}?", "Who is the sponsor of {subject}?"]
    via: ["the sponsor of {subject}", "the firm that sponsors {subject}"]
headlines:
  - "Rehearsal night with {subject}"
  - "{subject} [gets|is measured for] new jackets"
  - "{subject} plays on through the rain"
  - "Cornets wanted at {subject}"
leads:
  - "You can find {subject} on a practice night by winding down the car window."
  - "The test piece has arrived, and {subject} is not yet on speaking terms with it."
  - "No procession in the district is thought to have started until {subject} has struck up."
entries:
  - "{subject.name} is enrolled as an amateur band, and is eligible to enter graded contests."
  - "The secretary of {subject.name} has returned the annual form, with the players' signatures."
passages:
  - "[Beginners|Learners|Youngsters] are lent an instrument and [put|seated|placed] next to somebody [patient|steady|loud]."
  - "The band room is over a [garage|bakery|laundry], and the basses have to be [carried|heaved|manhandled] up an outside stair."
  - "Every [rehearsal|practice] [opens|begins|starts] with a hymn tune, played slowly until the chords [stop wobbling|settle|lock]."
  - "Clothes pegs are [standard issue|handed out|essential], for [holding|clipping|pinning] music to the stand on [windy|gusty] days."
  - "Carol playing [pays for|covers|just about meets] the year's [heating|rent|repairs], at some cost in frozen [valves|fingers]."
  - "There is an old rivalry with the players of {neighbour}, who are nonetheless borrowed when someone is away."
  - "The bass drum has been [repainted|done up|relettered] so often that earlier [crests|names|badges] show through in a strong light."
  - "Players who [move away|change jobs|marry out of the district] have been known to drive back [every week|in any weather] [sooner|rather] than give up their chair."
overview:
  - "Banding came to {region} with the mills and quarries, and has outlasted most of them."
  - "Employers bought the first instruments, in the hope of keeping their hands out of the alehouse."
  - "At contests the judge sits in a curtained box, so as not to know who is playing."
  - "Nobody is paid, although a good solo cornet may find that lifts and lodgings are offered."
  - "They teach more children to read music than the schools of {region} do."
  - "Programmes put marches beside film themes, and end with something that the audience can hum."
  - "Once a year they march from village to village, playing the same piece in each."
  - "Surnames recur down the decades in the photographs on every band room wall."
words:
  at: [with]
  spot: [outside the band room, on the bandstand steps, in the chapel porch, behind the market cross,
    at the back of the coach, in the rehearsal hall, by the war memorial, in the vestry, under the town hall arch,
    round the tea urn]
  fixture: [the band room roof, the marching banner, the instrument trailer, the bass drum, the practice room heater,
    the old euphonium]
  sight: [the march down the high street, the cornet solo, the wall of contest photographs, the embroidered banner,
    the massed finale, the trophy cabinet]
  occasion: [the area contest, the carol concert, the gala parade, the spring recital, the park season,
    the march and hymn competition]
  crew: [the players, the back row cornets, the trombones, the committee members, the section leaders]
  folk: [learners, band parents, lapsed players, concertgoers, junior members, adult beginners]
  kit: [music stands, mouthpieces, uniform jackets, mutes, peaked caps, folding chairs, lyres]
  nuisance: [sticking valves, moths in the uniforms, missing parts, latecomers, damp, dented bells, traffic noise]
  chore: [polishing the basses, sorting the march cards, sewing on braid, oiling valves, copying out parts,
    loading the coach, practising scales, stacking chairs, pressing trousers, taping torn pages]
  lore: [how to get a first note, why nearly everyone reads treble clef, how to march and play at once,
    what an adjudicator listens for, how to breathe from the belt, how to tune a chord, why cornets sound mellow,
    how a valve lengthens the tube, when to empty the water key, how to count rests]
  keepsake: [a silver-mounted baton, a battered flugelhorn, a frogged tunic, a contest medal on a faded ribbon,
    a shellac recording, a manuscript march]
  mishap: [the front rank turned left and the rest went straight on, a mute rolled off the stage,
    the coach left without the percussion, a wasp flew into a tuba, half the players began the wrong piece,
    a dog joined in the slow movement, the music blew into the boating lake, a trombone slide shot into the crowd,
    the bandstand was found locked, the drummer's strap gave way]
  role: [who plays second horn, the librarian, who teaches the learners, a bass player of long standing]
