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
      - "{subject} [connects|serves|now reaches|currently serves] {value}"
      - "there are {value} [connected to|served by] {subject}"
      - "{subject} has [connected|wired up|linked] {value} [so far|to date|in all]"
      - "the lines of {subject} [reach|serve|run to] {value}"
    ask: ["How many homes does {subject} connect?", "How many homes are served by {subject}?"]
    survey:
      largest: [connects the most homes]
      smallest: [connects the fewest homes]
      above: ["connect more than {threshold}", "serve more than {threshold}"]
      below: ["connect fewer than {threshold}", "serve fewer than {threshold}"]
      total: [the total number of connected homes]
  - key: cable
    kind: number
    about: the length of cable laid
    range: [18, 140]
    step: 0.1
    unit: kilometres
    say:
      - "{subject} has [laid|installed|buried] {value} of [cable|fibre]"
      - "the [cable|fibre] of {subject} [runs for|extends for|adds up to] {value}"
      - "{subject} [runs on|is made up of|uses] {value} of [cable|fibre|buried cable]"
      - "there are {value} of [cable|fibre] in {subject}"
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
      - "volunteers have [given|contributed|donated] {value} to {subject}"
      - "{subject} has [had|been built with|benefited from] {value} of [volunteer|unpaid] [labour|work]"
      - "{subject} has [taken|logged|recorded] {value} of [volunteer time|unpaid help]"
      - "the volunteers of {subject} have [worked|put in|clocked up] {value}"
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
      - "the [chief engineer|current chief engineer|present chief engineer] of {subject} is {value}"
      - "{value} [is|serves as|is currently] chief engineer at {subject}"
      - "the [post|role|job] of chief engineer at {subject} is [held|filled|now held] by {value}"
      - "{value} [has taken over|has stepped in|continues|works] as chief engineer at {subject}"
    notes:
      - "The chief engineer [plans|approves|designs] each [new route|extension|connection] for {subject} and is [first|the first] to be called when [a cable is cut|the service fails|an alarm goes off]."
      - "At {subject}, the chief engineer [trains|supervises|instructs] the volunteer [splicers|installers|diggers] and [keeps|maintains|updates] the [maps|records|drawings] of what is buried where."
      - "The chief engineer [tests|signs off|certifies] every [splice|length|joint] on {subject} before it is [buried|lit|put into service], and [files|stores|logs] the [readings|traces|results]."
      - "[Upgrades|Software changes|Planned outages] on {subject} are [scheduled|carried out|timed] by the chief engineer [after midnight|at dawn|on quiet nights], with [a week's|a few days'|advance] notice to [users|subscribers|households]."
      - "[Farmers|Builders|Road crews] about to dig near {subject} are asked to [ring|contact|warn] the chief engineer, who [marks|pegs out|traces] the line [free of charge|the same day|with paint]."
    ask: ["Who is the chief engineer of {subject}?", "Who keeps {subject} running as chief engineer?"]
    via: ["the chief engineer of {subject}"]
  - key: carrier
    kind: organisation
    about: the name of the trunk provider
    say:
      - "{subject} [buys|leases|rents] its trunk connection from {value}"
      - "the trunk connection of {subject} is [provided|supplied] by {value}"
    notes:
      - "The trunk connection [links|joins|ties] {subject} to the wider internet, and is its [largest|biggest|main] [regular|monthly|running] [bill|cost|expense]."
      - "The [contract|agreement|lease] lets {subject} [add|buy|order] capacity as [more homes join|demand grows|usage rises], and [promises|guarantees|requires] [repairs|a response|an engineer] within [hours|a day|one working day]."
    ask: ["Which firm provides the trunk connection of {subject}?", "From which firm does {subject} buy its trunk connection?"]
    via: ["the firm that provides the trunk connection of {subject}"]
headlines:
  - "[Notes on|Getting to know|A closer look at] {subject}"
  - "How {subject} keeps its village online"
  - "Behind the scenes at {subject}"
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
  - "Community networks go across fields where a contractor would follow the road, which is most of the saving."
  - "Each network is owned by its users, and any surplus goes on reaching the next house."
  - "Tools are lent from one network to another, and one mole plough has been nearly everywhere."
  - "Some networks began with aerials on church towers and changed to glass when the trees grew."
  - "Estate agents in {region} now mention the connection before the view."
  - "The worry is succession, since those who know where everything is buried are getting on."
  - "Cake is agreed to have been as important as any grant."
words:
  at: [at]
  spot: [behind the village hall, at the crossroads, in a farm gateway, by the main cabinet, at the top of the lane,
    beside the cattle grid, at the village hall, outside the equipment hut, in the hall car park, by the village shop]
  fixture: [the main cabinet, the mole plough, the standby generator, the hilltop relay, the splicing van, the river
    crossing, the equipment hut, the battery bank, the cable trailer, the roadside chamber, the office roof]
  sight: [the wall map of the routes, the rack of blinking lights, the plough at work, the splice under the magnifier,
    the line of marker posts, the trench across the hillside, the first cabinet, the coloured fibres in their tray,
    the relay mast at sunset]
  occasion: [the annual meeting, the big dig weekend, the switch-on party, the village show, the autumn upgrade, the
    members' barbecue, the subscribers' open evening, the spring digging day, the computer help day, the harvest fair]
  crew: [the trench diggers, the splicers, the helpdesk volunteers, the route planners, the farmers, the installers,
    the committee members, the survey volunteers, the cabinet stewards, the village coordinators]
  folk: [home workers, hill farmers, pensioners, holiday cottage owners, new subscribers, small business owners,
    school pupils, newcomers to the village, older residents, shopkeepers]
  kit: [routers, duct couplers, spades, marker posts, splice trays, reflective jackets, drain rods, cable testers,
    wall boxes, warning tapes, fibre cleavers]
  nuisance: [mice, hedge cutters, flooded chambers, tree roots, lightning, bedrock, moles, power surges, accidental
    digging, damp in the cabinets]
  chore: [blowing fibre, backfilling trenches, labelling ports, relaying turf, drilling through stone walls, walking
    the route, answering the helpline, fitting wall boxes, testing light levels, coiling spare duct, marking out
    routes, testing routers, updating the cable map, sealing ducts, fitting marker posts, checking the batteries]
  lore: [how light travels down glass, how to splice a fibre, why thick walls spoil a signal, how to find a break,
    what a router does, how to dig without hitting a drain, why upload speed matters, how a wayleave works, what the
    coloured tubes mean, how tightly fibre may bend, how a home is connected, what limits a wireless signal, how a
    fault is traced, how duct is laid under a road, how data crosses the sea]
  role: [who answers the helpline, who drives the digger, a founding subscriber, who keeps the maps]
