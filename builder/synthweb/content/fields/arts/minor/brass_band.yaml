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
      - "{subject} has {value} in its [library|music library|collection]"
      - "there are {value} [on the shelves|in the library|in the collection] of {subject}"
      - "{subject} [can draw on|has collected|keeps] [{value}|a library of {value}]"
    ask: ["How many scores are in the library of {subject}?", "How large is the music library of {subject}?"]
    survey:
      largest: [has the largest music library, owns the most scores]
      smallest: [has the smallest music library, owns the fewest scores]
      above: ["own more than {threshold}", "have a library of more than {threshold}"]
      below: ["own fewer than {threshold}"]
      total: [the total number of scores]
  - key: instruments
    kind: number
    about: the number of instruments owned
    range: [26, 160]
    unit: instruments
    say:
      - "{subject} [owns|now owns|currently owns] {value}"
      - "{subject} has {value} of its own"
      - "the [inventory|insurance list|stock list] of {subject} [shows|lists|runs to] {value}"
      - "there are {value} [belonging to|owned by] {subject}"
    ask: ["How many instruments does {subject} own?", "How many instruments belong to {subject}?"]
    survey:
      largest: [owns the most instruments]
      smallest: [owns the fewest instruments]
      above: ["own more than {threshold}"]
      below: ["own fewer than {threshold}"]
      total: [the total number of instruments]
  - key: concerts
    kind: number
    about: the number of concerts given
    range: [210, 3400]
    unit: concerts
    say:
      - "{subject} has [given|played|put on] {value} [since it was formed|so far|over the years]"
      - "the records of {subject} [list|show] {value} [to date|in all|so far]"
      - "{subject} has {value} [behind it|to its name|on record]"
      - "the concert diary of {subject} [records|shows|lists] {value}"
    ask: ["How many concerts has {subject} given?", "How many concerts does the engagement book of {subject} record?"]
    survey:
      largest: [has given the most concerts]
      smallest: [has given the fewest concerts]
      above: ["have given more than {threshold}"]
      below: ["have given fewer than {threshold}"]
      total: [the total number of concerts]
  - key: conductor
    kind: person
    about: the name of the conductor
    say:
      - "the [conductor|current conductor|present conductor] of {subject} is {value}"
      - "{value} [is|serves as|is currently] conductor of {subject}"
      - "{subject} is [conducted|currently conducted] by {value}"
      - "{subject} [plays|rehearses and performs|now plays] under {value} as conductor"
    notes:
      - "The conductor [takes|leads|runs] [two rehearsals a week|the weekly rehearsal|every full rehearsal] with {subject}, and [chooses|picks|plans] the [programmes|concert music|season's repertoire] with the [librarian|section leaders|committee]."
      - "Conducting {subject} is [an unpaid|a part-time|an honorary] post, [filled|confirmed|renewed] [each year|every second year|at the annual meeting] by [the players|the committee|a show of hands]."
      - "The conductor [auditions|hears|places] new players for {subject} and [decides|settles|says] who [sits where|takes the solos|moves up a chair]."
      - "[Before a contest|In the weeks before a concert|When a piece is new], the conductor [calls|holds|adds] [extra|sectional|weekend] rehearsals of {subject}, and [marks up|annotates|edits] every part [by hand|in pencil|personally]."
      - "The conductor also [arranges|adapts|rewrites] [songs|hymn tunes|film music] to [suit|fit|flatter] the players that {subject} [has|can field|happens to have]."
    ask: ["Who conducts {subject}?", "Who is the conductor of {subject}?"]
    via: ["the conductor of {subject}"]
  - key: sponsor
    kind: organisation
    about: the name of the sponsor
    say:
      - "{subject} is [sponsored|currently sponsored] by {value}"
      - "the [sponsor|sole sponsor|current sponsor] of {subject} is {value}"
      - "{value} [sponsors|is the sponsor of|currently sponsors] {subject}"
    notes:
      - "The sponsorship [pays for|covers|goes towards] [coach hire|new music|instrument repairs] and [uniforms|contest fees|the rehearsal room], and in return {subject} [plays at a staff event|prints a logo on its programmes|gives a private concert] each year."
      - "The [agreement|deal|arrangement] with {subject} [runs|is renewed|is reviewed] [from season to season|every few years|annually], and gives the sponsor no say [in|over] [the music|who plays|artistic matters]."
      - "The sponsor's name [appears|is printed|is shown] on the [music stands|banner|trailer] of {subject}, [but|though] not [on the jackets|in its title|on the drum]."
      - "Before the sponsorship, {subject} [relied|depended|had to rely] on [raffles|carol playing|subscriptions] and [street collections|wedding bookings|jumble sales] alone."
      - "[Several|Two|A few] [employees|staff|apprentices] of the sponsor [play|have played|have started playing] with {subject}, and are [given|allowed|granted] time off for [contests|tours|weekday engagements]."
    ask: ["Which firm sponsors {subject}?", "Who is the sponsor of {subject}?"]
    via: ["the firm that sponsors {subject}"]
headlines:
  - "[Notes on|Getting to know|A closer look at] {subject}"
  - "Rehearsal night with {subject}"
  - "An evening with {subject}"
leads:
  - "You can find {subject} on a practice night by winding down the car window."
  - "No procession in the district is thought to have started until {subject} has struck up."
  - "Rehearsals of {subject} are open to anyone who wants to listen."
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
  - "No player is paid, although a good solo cornet may find that lifts and lodgings are offered."
  - "The bands teach more children to read music than the schools of {region} do."
  - "Programmes put marches beside film themes, and end with something that the audience can hum."
  - "Once a year the bands march from village to village, playing the same piece in each."
  - "Surnames recur down the decades in the photographs on every band room wall."
words:
  at: [at]
  spot: [outside the band room, on the bandstand steps, in the rehearsal hall, in the practice room, by the instrument
    store, at the hall entrance, in the hall foyer, in the yard behind the hall, by the notice board, in the music
    library]
  fixture: [the band room roof, the instrument trailer, the practice room floor, the heating system, the instrument
    store, the portable stage, the rehearsal room ceiling, the band room door, the tiered seating, the sound
    insulation]
  sight: [the march down the high street, the wall of contest photographs, the embroidered banner, the massed finale,
    the trophy cabinet, the band in full uniform, the silver instruments laid out, the bandstand at dusk, the
    procession through the square]
  occasion: [the area contest, the carol concert, the gala parade, the spring recital, the march and hymn competition,
    the summer bandstand concert, the new year concert, the youth band day, the solo competition]
  crew: [the players, the committee members, the section leaders, the senior players, the tutors, the percussionists,
    the cornet players, the band librarians, the stage helpers, the long-serving players]
  folk: [learners, band parents, lapsed players, concertgoers, junior members, adult beginners, music students, school
    brass players, retired players, local families, music teachers]
  kit: [music stands, mouthpieces, uniform jackets, mutes, peaked caps, folding chairs, instrument cases, practice
    cornets, music folders, stand lights]
  nuisance: [moths, damp, traffic noise, mice, draughts, condensation, leaking gutters, poor heating, woodworm, mould]
  chore: [polishing the basses, sorting the march cards, sewing on braid, oiling valves, copying out parts, loading
    the coach, practising scales, stacking chairs, pressing trousers, taping torn pages, cleaning instruments,
    cataloguing the music, setting out the stands, repairing cases, numbering the parts, checking the uniforms]
  lore: [how to get a first note, why nearly everyone reads treble clef, how to march and play at once, what an
    adjudicator listens for, how to breathe from the belt, how to tune a chord, why cornets sound mellow, how a valve
    lengthens the tube, when to empty the water key, how to count rests, how a trombone slide works, how a march is
    put together, what a conductor's beat means, how to clean a cornet, how a mute changes the sound]
  role: [who plays second horn, the librarian, who teaches the learners, a bass player of long standing]
