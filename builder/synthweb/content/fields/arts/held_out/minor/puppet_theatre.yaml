singular: puppet theatre
plural: puppet theatres
register: catalogue of puppet stages
the: true
names: ["{town} Puppet Theatre", "{town} Marionette Theatre", "{town} Little Puppet Theatre"]
facts:
  - key: seats
    kind: number
    about: the seating capacity
    range: [36, 240]
    unit: seats
    say:
      - "the auditorium of {subject} [has|is fitted with|contains] {value}"
      - "{subject} [offers|provides|can sell] {value}"
      - "there are {value} [in the house|for the audience] at {subject}"
      - "{subject} [has|holds] {value} in its auditorium"
    ask: ["How many seats are there in {subject}?", "What is the seating capacity of {subject}?"]
    survey:
      largest: [seats the most people, has the biggest auditorium by seats]
      smallest: [seats the fewest people]
      above: ["have over {threshold}"]
      below: ["have under {threshold}"]
      total: [the overall seating capacity]
  - key: puppets
    kind: number
    about: the size of the puppet collection
    range: [55, 1300]
    unit: puppets
    say:
      - "{subject} [possesses|has amassed|looks after] {value}"
      - "the collection of {subject} [extends to|comprises|amounts to] {value}"
      - "there are {value} [in store|backstage|on the racks] at {subject}"
      - "{subject} [owns|keeps|can cast from] {value} [in all|of every size]"
    ask: ["How many puppets does {subject} possess?", "How big is the puppet collection of {subject}?"]
    survey:
      largest: [possesses the most puppets]
      smallest: [possesses the fewest puppets]
      above: ["possess over {threshold}"]
      below: ["possess under {threshold}"]
      total: [the total number of puppets]
  - key: performances
    kind: number
    about: the number of performances staged
    range: [420, 8700]
    unit: performances
    say:
      - "{subject} has [staged|presented|mounted] {value} [altogether|up to now|in its time]"
      - "the playbills of {subject} [account for|add up to] {value}"
      - "the company of {subject} has [given|put on|played] {value}"
      - "there have been {value} at {subject} [so far|to date|since it opened]"
    ask: ["How many performances has {subject} staged?", "On how many performances has the curtain risen at {subject}?"]
    survey:
      largest: [has staged the most performances]
      smallest: [has staged the fewest performances]
      above: ["have staged over {threshold}"]
      below: ["have staged under {threshold}"]
      total: [the total number of performances]
  - key: carver
    kind: person
    about: the name of the resident carver
    say:
      - "the [resident carver|serving resident carver] of {subject} is {value}"
      - "{value} [acts as|holds office as|has been appointed] resident carver at {subject}"
      - "{subject} [has|employs|retains] {value} as resident carver"
    notes:
      - "The carver [spends|needs|takes] [a month|six weeks|a whole season] over each [new|principal|leading] figure for {subject}, and the rest of the year on [repairs|hands and feet|replacements]."
      - "At {subject}, the carver [sits in on|attends|watches] rehearsals to see how a [head|face|joint] [takes the light|reads from the back row|behaves], and [alters|recuts|adjusts] it [overnight|afterwards|as needed]."
      - "[Timber|Wood|Limewood] for {subject} is [chosen|bought|picked out] by the carver [in the log|at the sawmill|years ahead] and [seasoned|dried|stored] [above the stage|in the rafters|under cover]."
      - "The carver [teaches|takes|trains] [one apprentice|an evening class|summer students] at {subject}, [starting|beginning] them on [feet|spoons|plain hands] [long|well|a year] before [a face|a head|anything with eyes]."
      - "Figures made for {subject} [remain|stay|become] its property, [though|but|although] the carver [may|is free to|is allowed to] [accept|take on|do] [private|outside|other] commissions [in the closed season|between productions|at weekends]."
    ask: ["Who is the resident carver at {subject}?", "Who carves the figures for {subject}?"]
    via: ["the resident carver at {subject}"]
  - key: residency
    kind: place
    about: the location of the summer season
    say:
      - "{subject} [plays|spends|gives] its summer season in {value}"
      - "the summer season of {subject} [is played|takes place|runs] in {value}"
      - "{subject} [moves|transfers|goes] to {value} for its summer season"
    notes:
      - "For the summer, {subject} [packs|loads|folds] its [booth|stage|scenery] into [a van|two trailers|wicker hampers] and [performs|plays|appears] [twice daily|each afternoon|most evenings] in [a park|a courtyard|a marquee]."
      - "Takings from the summer [carry|see|help] {subject} through the [lean|quiet|winter] months, and the town [provides|lends|finds] [lodgings|a pitch|electricity] [in return|for nothing|at a token rent]."
      - "The summer [repertoire|bill|programme] of {subject} is [shorter|broader|lighter] than the winter one, to [hold|suit|catch] [holidaymakers|passing families|an audience that can walk away]."
      - "[Players|Operators] of {subject} [also|besides] [give|hold|run] [workshops|classes|backstage tours] for the town's children on [wet days|free mornings|their day off]."
      - "{subject} has [returned|gone back|been invited] to the same town for [so long|so many years|such a time] that [parents|grandparents|adults] bring children to [shows|plays|pieces] they [saw|watched|knew] themselves."
    ask: ["In which town does {subject} play its summer season?", "To which town does the company of {subject} move each summer?"]
    via: ["the town where {subject} plays its summer season"]
headlines:
  - "[A day|An afternoon] at {subject}"
  - "[Introducing|Discovering|Spotlight on] {subject}"
  - "Backstage at {subject}"
leads:
  - "The leading lady of {subject} spends her days off in a calico bag."
  - "Five minutes into a show at {subject}, even the parents have stopped seeing the strings."
  - "The door of {subject} is easy to miss, unless there is a queue of pushchairs."
entries:
  - "{subject.name} is catalogued as a fixed stage with a standing company of figures."
  - "Playbills and a ground plan of {subject.name} have been received and placed in its folder."
passages:
  - "Heads are [cut|carved|whittled] from [lime|pear|alder] wood, which takes fine detail and does not [split|crack]."
  - "Operators [lean|stoop|hang] over a rail above the stage, and [all|most] of them have bad [backs|shoulders|wrists]."
  - "It takes a year to learn to make a figure [walk|bow|sit down], and [longer|two|a lifetime] to make it stand still."
  - "Thunder is a sheet of tin. Snow is swept up and used again."
  - "Costumes are sewn from scraps sent in by a curtain maker in {neighbour}."
  - "Children who come round afterwards are [always|invariably] [astonished|dismayed|amazed] at how small the [giant|king|ogre] is."
  - "A tangle in mid-scene is covered by the [clown|innkeeper|crow], who has a [song|riddle|dance] kept for the purpose."
  - "The scripts were never printed, and survive as [exercise books|loose sheets|carbon copies] [thick|black|stiff] with alterations."
overview:
  - "Travelling showmen used to winter in {region}, and some of them never set out again."
  - "The stages have been fitted into chapels, stables and at least one barge."
  - "A stock villain and a hungry servant turn up in all the theatres under different names."
  - "Wooden actors were once allowed to say things about the authorities that living ones were not."
  - "Television was expected to finish the puppet theatres off, and now sends its people there to be trained."
  - "When a company closes, the others take in its figures sooner than see them sold as ornaments."
  - "Late shows for adults have become a fashion in {region}, with opera a particular favourite."
  - "Those who work with strings and those who work with gloves regard each other with courteous pity."
words:
  at: [at]
  spot: [in the foyer, behind the proscenium, in the workshop, by the stage door, under the paint frame, in the
    property store, beside the ticket hatch, at the main entrance, in the courtyard, by the box office, in the
    rehearsal room, in the cloakroom]
  fixture: [the velvet curtain, the lighting board, the touring booth, the trapdoor, the painted backcloth, the barrel
    organ, the tip-up seating, the fly gallery, the foyer roof, the stage floor, the heating system, the sound system]
  sight: [the dancing skeleton, the underwater scene, the gilded proscenium, the rack of sleeping marionettes, the
    dragon's entrance, the shadow play, the tightrope walker, the transformation scene, the gallery of retired
    villains, the painted forest scene, the oldest marionette, the view from the operators' bridge, the workshop
    bench]
  occasion: [the winter pantomime, the puppetry festival, the opening night, the schools' matinee, the street
    procession, the birthday gala, the late show for adults, the lantern parade, the spring premiere, the family open
    day, the puppet making weekend, the anniversary show, the midwinter matinee]
  crew: [the puppeteers, the stagehands, the scene painters, the ushers, the costume makers, the lighting crew, the
    box office staff, the workshop team, the front-of-house volunteers, the musicians]
  folk: [drama students, season ticket holders, apprentice operators, local families, primary teachers, art students,
    holiday visitors, pensioners, youth groups]
  kit: [control bars, spotlights, cushions, chisels, miniature wigs, spools of thread, glove puppets, paintbrushes,
    costume boxes, stage lamps, folding stools]
  nuisance: [tangles, woodworm, frayed strings, dust, squeaky pulleys, damp, moths, draughts, mice, street noise]
  chore: [restringing marionettes, touching up faces, ironing tiny costumes, painting scenery, rehearsing the sword
    fight, folding programmes, gluing fingers back on, sanding limbs, oiling the winch, cutting silhouettes, mending
    costumes, checking the strings, sweeping the stage, cataloguing the puppets, testing the lights, painting props]
  lore: [how to make a figure breathe, why the eyes are set askew, how to throw a voice, where the weight should hang,
    how to joint a knee, how a trick puppet comes apart, how shadows are coloured, why silence gets a laugh, how to
    carve a hand, what a swazzle is for, how to hide an operator, how a marionette is strung, how a glove puppet is
    held, how a scene is changed, how a puppet is made to walk, how thunder is imitated]
  role: [who works the villains, who sews the costumes, the box office manager, who does the voices]
