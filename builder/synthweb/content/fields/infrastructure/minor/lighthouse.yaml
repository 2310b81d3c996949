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
      - "the tower of {subject} [is {value} high|is {value} tall|rises {value}|reaches a height of {value}]"
      - "{subject} [stands|measures|rises] {value} from base to [vane|tip|lightning rod]"
      - "the height of {subject} [is|is given as|comes to] {value}"
      - "the tower of {subject} is {value} [high|tall]"
      - "{subject} stands {value} from base to vane"
      - "[charts|sailing directions|the plans] [put|show|list] the [tower|height] of {subject} at {value}"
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
      - "the [climb|ascent|way up] from the landing to the [lantern|lamp|top] of {subject} [takes|involves|means] {value}"
      - "there are {value} [between the landing and the lamp|to climb|on the way up] at {subject}"
      - "the climb from the landing to the lantern of {subject} takes {value}"
      - "there are {value} between the landing and the lamp at {subject}"
      - "the [stair|staircase|spiral] [inside|within|of] {subject} [has|runs to|winds up through|numbers] {value}"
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
      - "the [attendant|present attendant|appointed attendant] of {subject} is {value}"
      - "{value} [looks after|tends|holds the keys of|visits and checks] {subject} as its attendant"
      - "the [post|job|duty] of attendant at {subject} [is held by|falls to|has passed to|belongs to] {value}"
    ask: ["Who is the attendant of {subject}?", "Who looks after {subject} as its attendant?"]
    via: ["the attendant of {subject}"]
  - key: maintainer
    kind: organisation
    about: the name of the maintenance contractor
    say:
      - "{value} [holds|has|has been awarded] the maintenance contract for {subject}"
      - "{subject} is [serviced|maintained|kept in repair|overhauled] under contract by {value}"
      - "[upkeep|servicing|routine maintenance] of {subject} [is contracted to|has been let to|is in the hands of] {value}"
    ask: ["Which firm services {subject}?", "Who holds the maintenance contract for {subject}?"]
    via: ["the firm that services {subject}", "the maintenance contractor for {subject}"]
headlines:
  - "{subject} [is repainted|gets a fresh coat] before the winter gales"
  - "A visit to {subject}"
  - "{subject} passes its inspection"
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
  - "No two were built to the same drawing. Masons used whatever stone could be landed nearby."
  - "Nobody lives in them now, and a visiting attendant does in a morning what once occupied a family."
  - "Their upkeep is paid for out of dues on cargo, which shipowners in {region} regularly ask to have lowered."
  - "Enthusiasts try to visit them all, and keep logbooks that are stamped at the nearest post office."
  - "Proposals to switch some of them off come round every so often, and are seen off by the fishing fleet."
  - "Most have swapped their great turning lenses for small lamps that run on sunlight."
  - "They appear on half the postcards sold in {region}, usually in better weather than they are used to."
words:
  at: [at]
  spot: [on the gallery, at the foot of the tower, in the old oil store, on the cliff path, by the slipway,
    in the walled garden, outside the engine house, behind the signal house, out on the rocks, in the watch room]
  fixture: [the gallery rail, the weather vane, the fog bell, the landing ladder, the lantern roof, the sea wall,
    the storm door]
  sight: [the great lens, the view over the skerries, the spiral staircase, the seal colony below,
    the beam sweeping the bay, the clockwork drive]
  occasion: [the blessing of the boats, the summer opening, the radio amateurs' weekend, the annual inspection,
    the seabird count, the harbour festival]
  crew: [the guides, the painters, the friends of the light, the technicians, the boatmen]
  folk: [coast walkers, yacht crews, seawatchers, holidaymakers, radio amateurs, sea cadets]
  kit: [hard hats, chamois leathers, spare bulbs, binoculars, oilskins, safety harnesses, paint rollers]
  nuisance: [rust, gulls, salt spray, condensation, sea fog, jackdaws in the vent, flaking paint]
  chore: [polishing the brass, whitewashing the wall, cleaning the prisms, greasing the bearings, sweeping the stairs,
    chipping rust, reading the rain gauge, tarring the roof, airing the cottages, hosing off salt]
  lore: [how a lens gathers light, why every light has its own flash, how to take a bearing,
    what the old crews did all night, how a wick was trimmed, how far off the horizon is,
    why the lamp floats on its bearing, how fog bends sound, what the red sector warns of, how reliefs were landed]
  keepsake: [a brass oil can, a salt-stained visitors' book, a ship in a bottle, a copper speaking tube,
    a barometer with a cracked face, a nameboard from a wreck]
  mishap: [the fog bell rang all night in clear weather, a goat climbed to the lamp room,
    the tide cut off a coach party, a pot of red paint fell from the gallery, the only key dropped into the sea,
    a gannet came through a window, the flag was hoisted upside down, a seal blocked the boat landing,
    the piano stuck on the stairs, a wave took the picnic tables]
  role: [who shows visitors round, who grew up in the cottages, a retired pilot, who runs the supply boat]
