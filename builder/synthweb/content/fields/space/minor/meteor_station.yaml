singular: meteor station
plural: meteor stations
register: directory of meteor observing stations
names: ["{town} Meteor Station", "{town} Hill Meteor Station", "{town} Moor Meteor Station"]
facts:
  - key: meteors
    kind: number
    about: the number of meteors logged
    range: [1100, 9600]
    unit: meteors
    say:
      - "{subject} has [logged|detected|recorded] {value} [so far|to date|in all]"
      - "the cameras of {subject} have [caught|picked up|recorded] {value}"
      - "the [log|database|catalogue] of {subject} [contains|lists|holds] {value}"
      - "{subject} has {value} [on record|in its log|to its credit]"
    ask: ["How many meteors has {subject} logged?", "How many meteors have the cameras at {subject} caught?"]
    survey:
      largest: [has logged the most meteors]
      smallest: [has logged the fewest meteors]
      above: ["have logged more than {threshold}", "have caught more than {threshold}"]
      below: ["have logged fewer than {threshold}"]
      total: [the total number of meteors]
  - key: watch
    kind: number
    about: the observing time
    range: [900, 7400]
    unit: hours
    say:
      - "{subject} has [watched|monitored] the [sky|night sky] for [{value}|a total of {value}]"
      - "the [observing time|total observing time] of {subject} [stands at|has reached|comes to] {value}"
      - "{subject} has [put in|built up|completed] {value} of [observing|observation]"
      - "the cameras of {subject} have [run|been running|been recording] for {value}"
    ask: ["For how many hours has {subject} watched the sky?", "How much observing time has {subject} built up?"]
    survey:
      largest: [has the most observing time]
      smallest: [has the least observing time]
      above: ["have observed for more than {threshold}"]
      below: ["have observed for less than {threshold}"]
      total: [the combined observing time]
  - key: archive
    kind: number
    about: the size of the image archive
    range: [140, 2800]
    unit: gigabytes
    say:
      - "the image archive of {subject} [takes up|fills|has grown to] {value}"
      - "{subject} [holds|stores|has saved] {value} of [images|pictures]"
      - "there are {value} of [images|pictures] [stored|archived|on disk] at {subject}"
      - "the stored images of {subject} [occupy|amount to|come to] {value}"
    ask: ["How large is the image archive of {subject}?", "How many gigabytes of images does {subject} hold?"]
    survey:
      largest: [has the largest image archive]
      smallest: [has the smallest image archive]
      above: ["hold more than {threshold} of images"]
      below: ["hold less than {threshold} of images"]
      total: [the combined archive size]
  - key: observer
    kind: person
    about: the name of the chief observer
    say:
      - "the [chief observer|current chief observer|present chief observer] of {subject} is {value}"
      - "{value} [is|serves as|is currently] chief observer at {subject}"
      - "the [post|role|job] of chief observer at {subject} is [held|filled|now held] by {value}"
      - "{value} [has taken over|has stepped in|continues|works] as chief observer at {subject}"
    notes:
      - "The chief observer [reviews|checks|goes through] each night's [detections|pictures|results] from {subject} before they are [shared with|sent to|pooled with] other stations."
      - "At {subject}, the chief observer [draws up|keeps|arranges] the [duty rota|observing plan|calibration schedule] and [answers|handles|follows up] [calls|reports|messages] from the public after a bright fireball."
      - "The chief observer [sets|adjusts|tunes] the [detection limits|software|exposure times] at {subject}, [balancing|trading|weighing] [faint meteors|missed events|sensitivity] against [false alarms|disk space|noise]."
      - "When [a fall|a meteorite|a surviving fragment] [seems possible|is suspected|looks likely], the chief observer at {subject} [alerts|contacts|works with] [other stations|a university|a search team] to [narrow down|calculate|map] the area."
      - "[Monthly|Quarterly|Yearly] [summaries|reports|tables] from {subject} are [written|signed|prepared] by the chief observer and [sent to|filed with|printed by] [a national society|an international network|an amateur journal]."
    ask: ["Who is the chief observer at {subject}?", "Who has charge of {subject} as chief observer?"]
    via: ["the chief observer at {subject}"]
  - key: supplier
    kind: organisation
    about: the name of the camera supplier
    say:
      - "the cameras of {subject} [came from|were supplied by|were bought from] {value}"
      - "{subject} [bought|ordered|got] its cameras from {value}"
      - "{value} [supplied|provided|delivered] the cameras for {subject}"
    notes:
      - "The cameras at {subject} [were chosen|were picked|won the order] for their [sensitivity|wide view|reliability] in [low light|cold weather|damp conditions], and came with [a warranty|spare lenses|a service agreement]."
      - "The supplier [installed|aligned|tested] the equipment at {subject} and [trained|briefed|instructed] the [observers|volunteers|duty team] in its [use|care|upkeep]."
      - "The cameras at {subject} [run|work|operate] [unattended|by themselves|automatically] from dusk to dawn, and the supplier [updates|patches|checks] their software [remotely|twice a year|on request]."
      - "[One|A faulty] unit from {subject} was [returned|sent back|exchanged] [under warranty|after a lightning strike|in the first winter], and [a replacement|another|a loan camera] [came|arrived|was sent] within [days|a week|a fortnight]."
      - "{subject} [compared|tested|borrowed] [three|several|rival] [makes|models|systems] [side by side|on the same sky|for a month] before [ordering|choosing|deciding]."
    ask: ["Which firm supplied the cameras for {subject}?", "From which firm did {subject} get its cameras?"]
    via: ["the firm that supplied the cameras for {subject}"]
headlines:
  - "A visit to {subject}"
  - "[Notes on|Getting to know|A closer look at] {subject}"
  - "A night's watch at {subject}"
leads:
  - "By day, {subject} could be taken for a hen house with a drainpipe on top."
  - "While the district sleeps, {subject} is staring straight up."
  - "Each morning at {subject} begins with coffee and a look through what fell in the night."
entries:
  - "{subject.name} is listed as a contributing station, and its clock has been checked against the time signal."
  - "The position of {subject.name} has been fixed by survey, and its lenses calibrated on known stars."
passages:
  - "The software is [easily|readily|often] [excited|fooled|set off] by moths, [aircraft|snowflakes|fireworks] and the occasional owl."
  - "A small heater keeps [dew|frost|mist] off the dome, and has made it [popular with|a home for|attractive to] [spiders|ladybirds]."
  - "[Most|Nearly all|The bulk] of the streaks are made by specks no bigger than a grain of [rice|coffee|barley]."
  - "The glow from {neighbour} washes out the lowest part of the sky, though less since its lamps were shaded."
  - "After a bright one the telephone [starts|rings for hours|never stops], with callers [sure|certain|convinced] that it landed in the next field."
  - "On [shower|busy|peak] nights, [deckchairs|camp beds|rugs] are put out for those who [prefer|like] to use their own eyes."
  - "A radio receiver listens for echoes from the trails, which [come through|arrive|are heard] as brief [whistles|pings|chirps]."
  - "A [poplar|birch|cypress] next door is [growing|creeping|leaning] into the field of view, and [talks are under way|hints have been dropped]."
overview:
  - "Dark moors and dry winters make {region} good country for watching the sky."
  - "One camera gives only a streak. It takes a second, some way off, to give a height and a path."
  - "The stations stand on school roofs, farm buildings and the ends of private gardens."
  - "Results are pooled each morning, and orbits worked out before most of the owners are up."
  - "The first observers lay on camp beds with a stopwatch and a piece of string."
  - "Everyone involved hopes one day to track a stone all the way to the ground in {region}."
  - "Trains of satellites are a growing nuisance, and have to be weeded out of the pictures."
  - "Professional astronomers lean on the work, having no way to keep so long a watch themselves."
words:
  at: [at]
  spot: [under the mast, in the warm room, by the control hut, at the end of the track, beside the aerial, behind the
    windbreak, at the gatepost, in the equipment shed, at the site gate, in the parking area, outside the control hut,
    on the viewing platform]
  fixture: [the camera mast, the perspex dome, the control hut, the radio aerial, the roof hatch, the access track,
    the equipment shed, the perimeter fence, the weather mast, the viewing platform]
  sight: [the wall of fireball pictures, the live sky display, the band of the galaxy overhead, the case of stony
    fragments, the map of trails, the all-night time lapse, the camera domes at dusk, the star trails over the hut,
    the brightest fireball on record, the control room screens]
  occasion: [the summer shower watch, the winter star party, the observers' conference, the dark sky festival, the
    public viewing night, the yearly calibration, the autumn meteor watch, the schools' astronomy evening, the spring
    open night, the data workshop]
  crew: [the observers, the amateur astronomers, the data checkers, the duty team, the volunteer technicians, the
    society members, the camera operators, the software team, the evening guides]
  folk: [stargazers, scout troops, physics students, night photographers, local families, science teachers,
    sixth-formers, retired engineers, astronomy beginners]
  kit: [red torches, reclining chairs, star charts, memory cards, dew heaters, thermal gloves, extension leads, lens
    cloths, folding tables, tripods, hand warmers]
  nuisance: [security lights, satellite trails, cobwebs, power cuts, frost, dew on the lenses, insects, stray light,
    mice]
  chore: [wiping the domes, weeding out false alarms, plotting trails, resetting the clock, labelling disks,
    refocusing lenses, taking witness reports, tightening guy wires, changing desiccant, archiving the night's files,
    checking the overnight pictures, cleaning the housings, backing up the disks, testing the cables, trimming the
    hedge, updating the sky map]
  lore: [how two cameras fix a path, why showers return each year, what makes a fireball green, how to let the eyes
    adapt, where the dust comes from, how to tell a meteorite from slag, why more meteors are seen before dawn, how
    speed is worked out, what a persistent train is, why some meteors make a sound, how a meteor differs from a
    meteorite, how an orbit is calculated, why comets leave dust, how a radio echo is heard, how bright a fireball can
    be]
  role: [who writes the software, who checks the overnight pictures, a lifelong skywatcher, who gives the school
    talks]
