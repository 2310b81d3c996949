singular: community network
plural: community networks
register: register of community broadband networks
names: ["{town} Community Fibre", "{town} Valley Broadband", "{town} Village Fibre", "{town} Community Broadband"]
facts:
  - key: homes
    kind: number
    about: the number of homes connected
    range: [140, 1900]
    unit: homes
    say:
      - "{subject} [connects|serves|reaches|has hooked up] {value}"
      - "there are {value} [on the lines of|taking a connection from|online through|wired to] {subject}"
      - "[so far|at present|to date], {value} [are connected|get online|have been wired up] [through|by way of|thanks to] {subject}"
    ask: ["How many homes does {subject} connect?", "How many homes are served by {subject}?"]
    survey:
      largest: [connects the most homes]
      smallest: [connects the fewest homes]
      above: ["connect more than {threshold}", "serve more than {threshold}"]
      below: ["connect fewer than {threshold}", "serve fewer than {threshold}"]
      total: [the combined tally of connected homes]
  - key: cable
    kind: number
    about: the length of cable laid
    range: [18, 140]
    step: 0.1
    unit: kilometres
    say:
      - "{subject} has [laid|buried|put down|installed] {value} of [cable|fibre]"
      - "the [cable|buried cable|fibre] of {subject} [runs for|stretches|adds up to|extends to] {value}"
      - "[crews|diggers|trenching teams] from {subject} have [run|ploughed in|sunk] {value} of [cable|fibre]"
    ask: ["How many kilometres of cable has {subject} laid?", "What length of cable has been laid by {subject}?"]
    survey:
      largest: [has laid the most cable]
      smallest: [has laid the least cable]
      above: ["have laid more than {threshold} of cable"]
      below: ["have laid less than {threshold} of cable"]
      total: [the combined cable length]
  - key: labour
    kind: number
    about: the amount of volunteer labour
    range: [800, 9400]
    unit: hours
    say:
      - "volunteers have [given|donated|contributed|devoted] {value} to {subject}"
      - "{subject} has [had|benefited from|been built with|drawn on] {value} of [volunteer|unpaid] [labour|work]"
      - "the [volunteer|unpaid] [work|effort|labour] [behind|put into|spent on] {subject} [comes to|totals|stands at] {value}"
    ask: ["How many hours have volunteers given to {subject}?", "How much volunteer labour has gone into {subject}?"]
    survey:
      largest: [has had the most volunteer labour]
      smallest: [has had the least volunteer labour]
      above: ["have had more than {threshold} of volunteer labour"]
      below: ["have had less than {threshold} of volunteer labour"]
      total: [the combined volunteer time]
  - key: engineer
    kind: person
    about: the name of the chief engineer
    say:
      - "the chief engineer [of|at|behind] {subject} is {value}"
      - "{value} [keeps {subject} running|answers for {subject}|looks after {subject}|oversees {subject}] as chief engineer"
      - "the [post|job|role] of chief engineer at {subject} [is filled by|belongs to|falls to] {value}"
    ask: ["Who is the chief engineer of {subject}?", "Who keeps {subject} running as chief engineer?"]
    via: ["the chief engineer of {subject}"]
  - key: exchange
    kind: place
    about: the location of the trunk connection
    say:
      - "{subject} [joins|meets|plugs into|is tied to] the trunk line at {value}"
      - "the trunk connection of {subject} [is|is made|lies] at {value}"
      - "[traffic|data|everything] from {subject} [reaches|enters|passes onto] the trunk line at {value}"
    ask: ["In which town does {subject} join the trunk line?", "Where is the trunk connection of {subject}?"]
    via: ["the town where {subject} joins the trunk line"]
headlines:
  - "{subject} reaches the last farm on the lane"
  - "Digging day with {subject}"
  - "How neighbours built {subject}"
  - "{subject} is back after [a digger|a hedge cutter] finds its cable"
leads:
  - "{subject} began in a village hall, with a map, some coloured pens and a grievance."
  - "Before {subject}, sending a photograph from here meant driving to the top of the hill."
  - "The orange duct coiled in so many gateways belongs to {subject}."
entries:
  - "{subject.name} is entered as a network run for the benefit of its users."
  - "Route plans for {subject.name} have been deposited, so that others may avoid its ducts."
passages:
  - "[Farmers|Landowners|Smallholders] let the duct cross their land for [nothing|a handshake|a bottle a year], on condition that gates are shut."
  - "Splicing is done in the back of a [van|horsebox|caravan], and the steadiest hands turned out to be a retired [dressmaker's|watchmaker's|dentist's]."
  - "[Householders|Subscribers|New customers] dig the last [stretch|few yards|length] themselves, across their own [lawns|gardens]."
  - "The main cabinet stands behind the [hall|chapel|bus shelter], and [hums|ticks|blinks]."
  - "Faults are reported by knocking on a door. Mice are behind most of them."
  - "The [school|surgery|library] and the [chapel|playgroup|hall] are connected free of charge."
  - "Getting under the [railway|main road|canal] took a day's [drilling|boring] and a great many months of [letters|forms]."
  - "People from {neighbour} have been over to ask how it was done, and left with a box of spare fittings."
overview:
  - "The large carriers looked at the hills of {region}, did their sums and went elsewhere."
  - "They go across fields where a contractor would follow the road, which is most of the saving."
  - "Each is owned by its users, and any surplus goes on reaching the next house."
  - "Tools are lent from one to another, and one mole plough has been nearly everywhere."
  - "Some began with aerials on church towers and changed to glass when the trees grew."
  - "Estate agents in {region} now mention the connection before the view."
  - "The worry is succession, since those who know where everything is buried are getting on."
  - "Cake is agreed to have been as important as any grant."
words:
  at: [at]
  spot: [behind the village hall, at the crossroads, in a farm gateway, by the main cabinet, along the verge,
    in the splicing van, at the top of the lane, beside the cattle grid, in the hall kitchen, under the viaduct]
  fixture: [the main cabinet, the mole plough, the standby generator, the hilltop relay, the splicing van,
    the river crossing]
  sight: [the wall map of the routes, the rack of blinking lights, the plough at work, the splice under the magnifier,
    the line of marker posts, the spool as tall as a pony]
  occasion: [the annual meeting, the big dig weekend, the switch-on party, the village show, the autumn upgrade,
    the members' barbecue]
  crew: [the trench diggers, the splicers, the helpdesk volunteers, the route planners, the farmers]
  folk: [home workers, hill farmers, pensioners, teenage gamers, holiday cottage owners, new subscribers]
  kit: [routers, duct couplers, spades, marker posts, splice trays, reflective jackets, drain rods]
  nuisance: [mice, hedge cutters, flooded chambers, tree roots, lightning, forgotten passwords, bedrock]
  chore: [blowing fibre, backfilling trenches, labelling ports, relaying turf, drilling through stone walls,
    walking the route, answering the helpline, fitting wall boxes, testing light levels, coiling spare duct]
  lore: [how light travels down glass, how to splice a fibre, why thick walls spoil a signal, how to find a break,
    what a router does, how to dig without hitting a drain, why upload speed matters, how a wayleave works,
    what the coloured tubes mean, how tightly fibre may bend]
  keepsake: [a gilded spade, an ancient dial-up modem, a framed offcut of the first duct, a mud-stained route map,
    a porcelain telegraph insulator, a cake tin full of wayleaves]
  mishap: [the plough found the water main, a reel of duct rolled into the beck, a heifer chewed through the spur,
    the wrong cottage was connected, a ferret was sent down the pipe and stayed there,
    the kettle tripped the whole cabinet, a marker post was mown down, the trench crossed the cricket square,
    a squirrel nested in the splice box, the opening speech froze on screen]
  role: [who answers the helpline, who drives the digger, a founding subscriber, who keeps the maps]
