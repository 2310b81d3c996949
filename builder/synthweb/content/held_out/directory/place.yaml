# The towns of test worlds. The prose names no size, age or landscape.
singular: town
plural: towns
register: schedule of boroughs and townships
facts:
  - key: librarian
    kind: person
    about: the name of the chief librarian
    say:
      - "the chief librarian of {subject} is {value}"
      - "{value} [acts as|holds office as] chief librarian in {subject}"
    notes:
      - "The librarian [selects|orders|chooses] the stock, [supervises|manages|directs] [two branches|a mobile van|the assistants] and [looks after|guards|has charge of] the [local collection|town's old maps|newspaper files]."
      - "[Story hours|Reading circles|Author visits] and [homework help|computer lessons|exhibitions] in {subject} are [arranged|organised|got up] by the librarian, [on a slender|with a small|within a shrinking] budget."
      - "[Enquirers|Researchers|Family historians] [from far away|from abroad|of all kinds] [write to|ring|consult] the librarian, who is [said|reputed|known] to [answer every letter|know where everything is|enjoy a hard question]."
    ask: ["Who is the chief librarian of {subject}?", "Who holds the post of chief librarian in {subject}?"]
    via: ["the chief librarian of {subject}"]
  - key: buses
    kind: organisation
    about: the name of the bus operator
    say:
      - "{value} [runs|operates|provides] the buses in {subject}"
      - "the [sole|only|licensed] bus operator in {subject} is {value}"
    notes:
      - "The [franchise|licence|concession] [is awarded|is let|comes up] every [five|seven|ten] years, and [lays down|fixes|specifies] [routes|fares|first and last journeys] and [penalties for lateness|the age of the vehicles|school services]."
      - "[All|Most|The main] routes in {subject} [meet|converge|start] at [the station|the market place|the hospital], where [connections are held|tickets are interchangeable|there is a heated shelter]."
      - "[Evening|Weekend|Outlying] [journeys|services|runs] [lose money|are thinly used|do not pay], and are [kept going|supported|underwritten] by [the rates|the town|a regional subsidy]."
      - "A [passengers'|users'|travellers'] [panel|committee|group] meets the operator [quarterly|twice a year|now and then] to [air|raise|go through] [complaints|requests|timetable changes]."
    ask: ["Which firm runs the buses in {subject}?", "Who is the bus operator in {subject}?"]
    via: ["the firm that runs the buses in {subject}", "the bus operator in {subject}"]
  - key: households
    kind: number
    about: the number of households
    range: [900, 9400]
    unit: households
    say:
      - "{subject} [contains|is made up of|has] {value}"
      - "there are {value} [in|living in] {subject}"
    notes:
      - "A household [here means|is taken to be|is defined as] [people|those|persons] who share [a kitchen|a front door|their meals], so [a lodger|a student hall|a care home] [can complicate|may upset|confuses] the [count|reckoning|arithmetic]."
      - "[One-person|Single|Two-person] households are the [commonest|fastest growing|most numerous] [sort|kind|type] in {subject}, as [elsewhere|in most towns|across the region]."
      - "The [number|total|figure] is [taken|derived|worked out] from [the rating list|water accounts|postal addresses], [less|after deducting|leaving out] [empty properties|holiday lets|unfinished houses]."
      - "[Refuse rounds|Leaflet deliveries|Sewer capacity] and [school planning|shop rents|doctors' lists] in {subject} [hang|turn|depend] on it."
      - "[Most|Over half|A majority] of the homes are [owned by their occupants|houses with gardens|older than their occupants], and [new building|fresh development|infill] is [slow|confined to the outskirts|hotly debated]."
    ask: ["How many households are there in {subject}?", "How many households live in {subject}?"]
  - key: height
    kind: number
    about: the height above sea level
    range: [12, 640]
    unit: metres
    say:
      - "{subject} [lies|stands|sits] {value} above sea level"
      - "the [altitude|elevation] of {subject} is {value}"
    notes:
      - "The [height|level|figure] is that of [a bench mark|a brass stud|a surveyor's bolt] [on|set in|let into] the [town hall steps|station wall|church porch], and [some|outlying|a few] streets are [higher|lower|well above it]."
      - "[Satellite|Modern|Recent] [measurement|surveying|levelling] has [confirmed|barely altered|agreed with] what [the old map makers|army surveyors|railway engineers] [found|recorded|worked out] for {subject}."
      - "[Water engineers|Gardeners|Cyclists] and [pilots|weather observers|radio amateurs] are those who most often [ask for|look up|quote] the altitude of {subject}."
      - "The [ground|land|site] [slopes|falls|tilts] [gently|evenly|noticeably] [to the south|towards a stream|from one end to the other], which [helps|assists|simplifies] the [drainage|drains|water supply]."
      - "A [plate|sign|board] [at the station|in the square|on the approach road] [gives|announces|displays] the altitude, and is [much|often|regularly] [photographed|repainted|overlooked]."
    ask: ["How high above sea level is {subject}?", "What is the altitude of {subject}?"]
headlines:
  - "Postcard from {subject}"
  - "Reasons to stop at {subject}"
  - "Getting your bearings in {subject}"
leads:
  - "Guidebooks [give|allow|spare] {subject} [a single paragraph|a few lines|half a page], which [residents|its inhabitants|those who know it] [think|consider|find] [unjust|too little|rather mean]."
  - "[An hour|A short ride|A slow train] from {neighbour} [brings|takes|carries] the [traveller|visitor|day tripper] to {subject}, [a town|a place] that [makes no fuss|keeps to itself|goes about its business]."
entries:
  - "{subject.name} is scheduled as a borough, entitled to make by-laws and to bear arms on its stationery."
  - "The return for {subject.name} was made by its clerk and accepted without query."
passages:
  - "[The fountain|The clock tower|A statue] in the middle of {subject} [serves|does duty|is used] as [the usual|the agreed|everybody's] [meeting place|rendezvous|landmark]."
  - "[Independent|Family|Long-established] shops [survive|hold on|do fairly well], [among them|including|notably] [an ironmonger|a draper|a stationer] and [a cobbler|a fishmonger|a toy shop], [despite|in spite of] [a supermarket|a retail park|the internet]."
  - "The [swimming baths|reading rooms|tennis courts] of {subject} were [saved|rescued|restored] by [public subscription|a long campaign|a benefactor], and are [busy|well used|crowded] [after school|all year|at weekends]."
  - "Street names [recall|commemorate|preserve] [trades|occupations|crafts] that have [gone|vanished|died out]: [coopers|tanners|saddlers], [dyers|glovers|weavers] and [candle|rope|nail] makers."
  - "[News|Word|Gossip] [travels|spreads|gets about] in {subject} by way of [a free sheet|a noticeboard|an online group] and [the queue at the bakery|the school gate|the barber's]."
  - "The museum [occupies|has|fills] [two rooms|a floor|an attic] [above|behind|beside] the [fire station|old gaol|savings bank], and [opens|is open|can be seen] [on request|most afternoons|on market days]."
  - "[Lodging|Accommodation|A bed] is [easy|simple|not hard] to [find|come by|get] in {subject}, [except|save] [in fair week|at graduation time|during the show]."
  - "[A one-way system|A parking scheme|A pedestrian zone] was [tried|introduced|imposed] and [later|soon|eventually] [modified|reversed|extended], [after|amid|following] [much|lively|prolonged] [argument|correspondence|debate]."
  - "[Choirs|Sports clubs|Amateur societies] [abound|flourish|are numerous], and [an incomer|a newcomer|a stranger] who [joins one|turns up|shows willing] is [soon|quickly|promptly] [made treasurer|found a job|put on a committee]."
  - "[Trains|Coaches|Buses] [call|stop|run through] [hourly|several times a day|often enough], [so that|and] {subject} [can be visited|is manageable|makes an easy outing] without a car."
words:
  at: [in]
  spot: [on the green, down by the ford, in the market place, outside the bank, along the main avenue, at the level
    crossing]
  fixture: [the open-air pool, the memorial arch, the public clock, the sports pavilion, the iron bridge, the bus
    shelter]
  sight: [the leaning spire, the mosaic pavement, the avenue of copper beeches, the old pump room, the floral clock,
    the ruined gatehouse]
  occasion: [the autumn fair, the flower festival, the soapbox derby, the bonfire night, the river gala, the
    agricultural show]
  crew: [the council workers, the traders, the park keepers, the town wardens, the allotment holders]
  folk: [sightseers, schoolchildren, incomers, shoppers, campers, pensioners]
  kit: [deckchairs, flagpoles, dustbins, signposts, planters, crowd barriers, grit bins]
  nuisance: [seagulls, heavy lorries, weeds, vandalism, overflowing gutters, dog fouling]
  chore: [mowing the verges, clipping yew hedges, washing shop fronts, gritting pavements, oiling the swings,
    regilding signs]
  lore: [how the ford was crossed, who lies under the big tomb, why the inn has two names, how the common is shared,
    where the stream goes underground, what the curfew bell was for]
  role: [the verger, who keeps the tea rooms, a retired stationmaster, the postmaster]
