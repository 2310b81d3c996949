singular: lighthouse
plural: lighthouses
register: register of coastal lights
names: ["{town} Point Lighthouse", "{town} Head Lighthouse", "{town} Rock Lighthouse", "{town} Lighthouse"]
facts:
  - key: height
    kind: number
    about: the height of the tower
    range: [11, 68]
    step: 0.1
    unit: metres
    say:
      - "the tower of {subject} is {value} [high|tall]"
      - "{subject} [is {value} tall|stands {value} high|rises to a height of {value}]"
      - "the height of {subject} [is|is given as|is listed as] {value}"
      - "{subject} [measures|reaches] {value} from [base to vane|the ground to the top]"
    ask: ["How tall is {subject}?", "What is the height of {subject}?"]
    survey:
      largest: [is the tallest, has the highest tower]
      smallest: [is the shortest, has the lowest tower]
      above: ["are taller than {threshold}", "have a tower more than {threshold} high"]
      below: ["are shorter than {threshold}", "have a tower less than {threshold} high"]
      total: [the combined height]
  - key: stairs
    kind: number
    about: the number of steps
    range: [40, 390]
    unit: steps
    say:
      - "the [staircase|spiral stair] of {subject} has {value}"
      - "{subject} has {value} [up to|leading to] the [lantern|lamp|top]"
      - "there are {value} [to climb|on the way up|between door and lamp] at {subject}"
      - "the climb to the [lantern|top|lamp] of {subject} [takes|involves] {value}"
    ask: ["How many steps lead up to the lantern of {subject}?", "How many steps has {subject}?"]
    survey:
      largest: [has the most steps]
      smallest: [has the fewest steps]
      above: ["have more than {threshold}"]
      below: ["have fewer than {threshold}"]
      total: [the total number of steps]
  - key: attendant
    kind: person
    about: the name of the attendant
    say:
      - "the [attendant|current attendant|present attendant] of {subject} is {value}"
      - "{value} [is|serves as|is currently] attendant at {subject}"
      - "the [post|role|job] of attendant at {subject} is [held|filled|now held] by {value}"
      - "{value} [has taken over|has stepped in|continues|works] as attendant at {subject}"
    notes:
      - "The attendant [calls at|visits|checks] {subject} [weekly|every fortnight|twice a month] to [test|inspect|try] the [standby lamp|batteries|alarms] and [clean|wash|wipe] the [glass|lens|solar panels]."
      - "Attending {subject} is [a part-time|an on-call|a lightly paid] [job|post|duty], which [means|involves|includes] [turning out|going up|driving over] [at night|in any weather|at short notice] if the light fails."
      - "The attendant [holds|keeps|has] the keys of {subject}, and [lets in|escorts|accompanies] [engineers|inspectors|visiting parties] [by appointment|when they call|as required]."
      - "[Each|Every] visit to {subject} is [logged|written up|recorded] by the attendant, with [the weather|battery readings|the state of the glass] and any [damage|leaks|signs of intruders]."
      - "[Skippers|Fishing crews|Harbour staff] who [see|notice|think] that {subject} is [dim|dark|out of time] [ring|call|alert] the attendant [first|directly|at home]."
    ask: ["Who is the attendant of {subject}?", "Who looks after {subject} as its attendant?"]
    via: ["the attendant of {subject}"]
  - key: maintainer
    kind: organisation
    about: the name of the maintenance contractor
    say:
      - "{subject} is [serviced|maintained|kept in repair] by {value}"
      - "{value} [holds|has] the maintenance contract for {subject}"
      - "the [maintenance|upkeep|servicing] of {subject} is [contracted to|handled by|done by] {value}"
    notes:
      - "The contract for {subject} [covers|includes|takes in] [painting|the electrical work|the lamp] and [the roof|the access road|emergency repairs], and is [put out to tender|reviewed|advertised] every few years."
      - "[Engineers|Fitters|Technicians] give {subject} a [full|thorough|complete] [overhaul|inspection|service] each [summer|spring|year], [usually|normally|where possible] in calm weather."
      - "The contractor [keeps|holds|stocks] [spare lamps|batteries|critical parts] for {subject} [ashore|at its depot|in a van], and must [restore|relight|repair] a failed light within [hours|a day|a set time]."
      - "[Work|Painting|Repair] on the outside of {subject} is done [from ropes|from a cradle|off scaffolding], by [staff|crews|people] [trained|certified|qualified] for [heights|exposed sites|sea cliffs]."
      - "[Signals|Readings|Alarms] from {subject} [reach|are relayed to|show up in] the contractor's [control room|office|duty engineer's phone] [day and night|automatically|by radio]."
    ask: ["Which firm services {subject}?", "Who holds the maintenance contract for {subject}?"]
    via: ["the firm that services {subject}"]
headlines:
  - "A visit to {subject}"
  - "[Notes on|Getting to know|A closer look at] {subject}"
  - "Why skippers still look for {subject}"
leads:
  - "Long after most boats took to steering by satellite, {subject} still lights up at dusk."
  - "Inspectors have made their round of {subject}, and found little to complain of but the damp."
  - "From the coast road, {subject} is the first thing to be seen and the last to go out of sight."
entries:
  - "{subject.name} is entered as a working aid to navigation, shown from sunset to sunrise."
  - "The station at {subject.name} has been surveyed, and its light found to agree with the chart."
passages:
  - "The lamp was automated [long ago|a generation ago|years back], and the cottages at its foot are now let to [walkers|painters|honeymooners]."
  - "Salt gets into everything. The [lantern glass|glazing] has to be [washed|rinsed|wiped down] by hand after each onshore [blow|gale|wind]."
  - "Skippers out of {neighbour} line the tower up with a notch in the hills to find the deep channel."
  - "[Migrating|Passing|Tired] birds circle the beam on [misty|moonless|drizzly] nights, and volunteers come out to [count|ring] them."
  - "The old fog signal is silent, though its [compressor|engine] is still [turned over|run|started] [now and then|monthly|on quiet days] to stop it seizing."
  - "Supplies once came by boat and were [winched|hoisted|hauled] up the [rocks|cliff]. The stump of the [derrick|crane|hoist] [can still be seen|is still there|rusts on]."
  - "Open days are popular with [schools|scouts|youth clubs], whose [parties|groups] are [allowed|taken|let up] as far as the gallery door."
  - "The [cliff|headland|foundation rock] is being [watched|monitored|checked] for movement, but the engineers see no cause for [alarm|worry]."
overview:
  - "The coast of {region} is all reefs and tide races, and was lit piecemeal as each wreck made the case for another tower."
  - "No two lighthouses were built to the same drawing. Masons used whatever stone could be landed nearby."
  - "Nobody lives in the lighthouses now, and a visiting attendant does in a morning what once occupied a family."
  - "The upkeep of the lights is paid for out of dues on cargo, which shipowners in {region} regularly ask to have lowered."
  - "Enthusiasts try to visit every lighthouse, and keep logbooks that are stamped at the nearest post office."
  - "Proposals to switch some of the lights off come round every so often, and are seen off by the fishing fleet."
  - "Most towers have swapped their great turning lenses for small lamps that run on sunlight."
  - "Lighthouses appear on half the postcards sold in {region}, usually in better weather than they are used to."
words:
  at: [at]
  spot: [at the foot of the tower, in the old oil store, on the cliff path, by the slipway, in the walled garden,
    outside the engine house, behind the signal house, in the watch room, at the compound gate, in the visitors' car
    park, by the cottages, in the entrance lobby]
  fixture: [the gallery rail, the fog bell, the landing ladder, the lantern roof, the sea wall, the storm door, the
    cottage roof, the cliff steps, the boundary wall, the engine house door, the footbridge]
  sight: [the great lens, the view over the skerries, the spiral staircase, the seal colony below, the beam sweeping
    the bay, the clockwork drive, the tower at sunset, the lantern room, the waves on the reef, the old fog horn]
  occasion: [the blessing of the boats, the summer opening, the radio amateurs' weekend, the seabird count, the
    harbour festival, the lighthouse open weekend, the maritime heritage day, the midsummer evening tour, the coastal
    clean-up]
  crew: [the guides, the painters, the friends of the light, the technicians, the boatmen, the volunteer stewards, the
    maintenance team, the heritage group members, the tour leaders, the relief attendants]
  folk: [coast walkers, yacht crews, seawatchers, holidaymakers, radio amateurs, sea cadets, local families, maritime
    students, birdwatchers, retired seafarers, amateur photographers]
  kit: [hard hats, chamois leathers, spare bulbs, binoculars, oilskins, safety harnesses, paint rollers, torches,
    handrail ropes, waterproof jackets, visitor badges]
  nuisance: [rust, gulls, salt spray, condensation, sea fog, flaking paint, damp, storm debris, cliff erosion, nesting
    pigeons]
  chore: [polishing the brass, whitewashing the wall, cleaning the prisms, greasing the bearings, sweeping the stairs,
    chipping rust, reading the rain gauge, tarring the roof, airing the cottages, hosing off salt, washing the lantern
    glass, repainting the railings, checking the batteries, clearing the gutters, oiling the hinges, weeding the yard]
  lore: [how a lens gathers light, why every light has its own flash, how to take a bearing, what the old crews did
    all night, how a wick was trimmed, how far off the horizon is, why the lamp floats on its bearing, how fog bends
    sound, what the red sector warns of, how reliefs were landed, how a tower is built on rock, how the lamp switches
    itself on, what the chart symbols mean, how sailors judge their distance, why the tower is painted as it is]
  role: [who shows visitors round, who grew up in the cottages, a retired pilot, who runs the supply boat]
