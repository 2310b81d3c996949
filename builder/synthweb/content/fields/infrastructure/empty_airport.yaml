subtopic: regional airports
register: register of aerodromes
subject:
  names: ["{town} International Airport", "{town} Gateway Airport", "{town} Plains Airport", "{town} Regional Airport"]
  short: [the airport]
  the: false
bodies:
  owner:
    names: ["{region} Airports Corporation", "{region} Development Agency", "{region} Transport Holdings Board"]
    short: [the owner, the operator]
  carrier:
    names: ["{stem} Air", "{stem} Airways", "{stem} Regional Airlines"]
    short: [the airline, the carrier]
    the: false
people:
  official: ["managing director of {owner}", "head of aviation at {owner}"]
  supporter: ["president of the {town} chamber of commerce", "who heads the hoteliers' association in {region}"]
  critic: ["a former auditor of public works in {region}", "who leads a rail passengers' group in {neighbour}"]
  expert: ["a transport geographer at {university}", "who researches airline networks at {university}"]
  local: ["who drives a taxi in {town}", "who runs a small taxi firm near the perimeter road"]
details:
  crop: [sunflowers, barley, sugar beet, lentils, flax]
  roof: [a folded wing, an upturned boat, a row of tents, a breaking wave]
  bird: [skylarks, stone curlews, lapwings, corn buntings]
  cargo: [cut flowers, live shellfish, soft fruit, racehorses]
  stone: [green marble, pink granite, polished limestone, black slate]
  giveaway: ["sweets", "biscuits"]
  second_route: ["a coastal resort", "one holiday destination"]
  unfinished: ["laying turf", "painting bays in the car park"]
  shed_use: ["a regional dog show", "school examinations"]
  new_base: ["a base abroad", "another base"]
  slab_home: ["market square", "public library"]
  odd_lot: ["the scissors used at the opening", "several boxes of unused boarding passes"]
  first_plane: [a turboprop, a regional jet]
  performers: [a school choir, a youth brass band]
  viewpoint: [a hay trailer, a raised bank]
  third_shop: [a seller of local cheese, a branch of a regional bakery]
  hoarding: [local scenery, smiling travellers]
controversy:
  question: "whether a region can create demand for travel by building for it in advance"
  support: "a remote region has to build ahead of demand or be passed over for good"
  oppose: "public works should follow proven demand and not a consultant's forecast"
  summaries:
    - "[Backers|Supporters] of {subject} [say|argue] that employers will not [look at|consider] a region they cannot fly to. Opponents [say|reply] that airlines go where passengers already are, [whatever is built for them|regardless of the buildings on offer]."
    - "The dispute [dates from|goes back to] the decision to put an airfield [ahead of|before] an upgrade of the railway to {neighbour}. Both schemes [competed for|were bidding for] the same public works budget."
    - "Opinion in {region} [divides|splits] largely by [distance|geography]. Districts [near|close to] {town} have [tended to back|generally favoured] the project, while those with [an easy drive|a direct road] to the capital [have not|see little use for it]."
background:
  - ["Where is the site?", "The land lies on a [plateau|dry plain] [outside|above] {town}, north of the {river}. It was [assembled from|bought from] family farms that [mostly|mainly] grew {crop}."]
  - ["Who is responsible for the airport?", "The project was [promoted|commissioned] by {owner}, a public body that [answers|reports] to the government of {region}. The same body [looks after|manages] several [business parks|industrial estates] and a bus station."]
  - ["Why was an airport proposed?", "{region} has been losing [young people|population] for [decades|a generation]. Planners [argued|concluded] that poor connections were the main [cause|reason], and that air links were the [quickest|fastest] to provide."]
  - ["How does a small airport earn its keep?", "Landing fees [rarely|seldom] cover costs. Most [income|revenue] comes from parking, shops and car hire, all of which [depend on|rise and fall with] the number of people [passing through|in the terminal]."]
  - ["What is a catchment area?", "It is the [territory|district] from which an airport can expect to draw [travellers|customers], usually [defined|measured] by driving time. The catchment claimed for {town} overlaps with that of [a larger hub|the capital's airport]."]
  - ["How do airlines choose routes?", "Carriers compare what an aircraft would earn on each [possible|candidate] route and [move it|reassign it] when another pays better. A route can be [dropped|withdrawn] at a few weeks' notice."]
  - ["What did the architects design?", "The plans [called for|specified] a terminal with a roof shaped like {roof} and floors of {stone}. [Space|Land] was [reserved|set aside] for a second pier and a railway station."]
  - ["What lives on the plateau?", "The open ground is a [breeding|nesting] area for {bird}. [Conservation groups|Naturalists] objected at the planning stage and have [surveyed|monitored] the site [ever since|from that time on]."]
studies: ["Forecast and outcome at {subject}", "Overlapping catchments: evidence from {subject}", "{subject} and the politics of building ahead", "Who flies from the periphery? A survey around {subject}"]
methods:
  - "We [obtained|requested] each version of the demand model prepared for {owner} and [reran|rebuilt] it with the original inputs. Assumptions were then [varied|altered] one at a time."
  - "Households in {town} and {neighbour} were [asked|surveyed] about their most recent long journey. Answers were weighted by age, [occupation|income] and access to a car."
  - "[Employment|Job] counts for {region} were set against those of [similar|comparable] regions without a new airfield. The comparison group was [fixed|chosen] before any outcomes were [examined|inspected]."
events:
  - key: opening
    name: "the opening of {subject}"
    short: the opening of the airport
    facts:
      - key: opening_date
        kind: date
        about: the date of the airport's opening
        say: ["the airport opened to passengers on {value}", "the first scheduled flight landed on {value}", "passenger services began on {value}"]
        ask: ["On what date did {subject} open to passengers?", "When did the first scheduled flight land at {subject}?", "What was the opening date of {subject}?"]
      - key: build_cost
        kind: number
        about: the cost of building the airport
        range: [310, 690]
        unit: million crowns
        may_withhold: true
        say: ["the airport cost {value} to build", "the final construction bill came to {value}", "building the airport took {value} of public money"]
        notes: ["The [total|sum] includes the access road.", "Land purchases are [counted in|part of] that figure."]
        ask: ["How much public money went into constructing {subject}?", "What was the final construction bill for {subject}?", "What did it cost to build {subject}?"]
      - key: forecast
        kind: number
        about: the annual traffic forecast at the opening
        range: [620000, 1480000]
        step: 10000
        unit: passengers
        say: ["the official forecast at the opening was {value} a year", "planners forecast annual traffic of {value}", "the business case assumed {value} a year"]
        notes: ["The [estimate|projection] was prepared by outside consultants.", "Arrivals and departures are counted separately."]
        ask: ["How many passengers a year were forecast for {subject} when it opened?", "What annual traffic did the business case for {subject} assume?", "What was the official yearly passenger forecast for {subject}?"]
      - key: runway
        kind: number
        about: the length of the runway as built
        range: [2500, 3600]
        step: 10
        unit: metres
        say: ["the runway was built to a length of {value}", "the runway measured {value} when it opened", "builders laid a runway of {value}"]
        notes: ["The runway follows the prevailing wind.", "The [measurement|figure] [excludes|leaves out] the overrun at each end."]
        ask: ["How long was the runway at {subject} when it opened?", "To what length was the runway of {subject} built?", "What was the original runway length at {subject}?"]
    headlines:
      - "{subject} [opens|opens for business|begins operations]"
      - "First [flight|passengers|scheduled service] [at|for] {subject}"
      - "{region} [joins|gets on] the air map with {subject}"
      - "{subject} opens with [one airline|a single carrier]"
      - "[Ribbon cut|Doors open] at {subject} as [doubts|questions] persist"
      - "Officials [hail|welcome] start of flights from {subject}"
    leads:
      - "{subject} has [opened|begun handling passengers], giving {region} its first scheduled air service, [officials|the authorities] said."
      - "{first_plane} operated by {carrier} has [become the first airliner to land|made the first commercial landing] at {subject}."
      - "Flights have [started|begun] at {subject}, a publicly funded project [meant|intended] to [halt|reverse] the [decline|depopulation] of {region}."
      - "{owner} has opened {subject} with one airline under contract and [says|said] that talks with others are [advanced|under way]."
      - "[Crowds|Residents] [lined|gathered along] the perimeter fence as {subject} received its first [passengers|scheduled flight]."
      - "The [long-planned|much-debated] terminal at {subject} is [open|in use], despite warnings that the area is too [thinly populated|small] to support it."
    recaps: ["The airport [opened|began operating] with {carrier} as its only scheduled airline.", "Officials [predicted|said] at the opening that other carriers would [soon follow|arrive within months].", "Flights began amid [warnings|claims] that the demand forecast was [too high|unrealistic]."]
    entries:
      - "{subject} is [licensed|certified] for public transport by day and night. The licence holder is {owner}."
      - "Scheduled operations have commenced at {subject}. Customs [officers attend|facilities are available] on [request|prior notice]."
    passages:
      - "The first aircraft taxied [under|through] an arch of water [sprayed by|from] two tenders. Its passengers, [mostly|most of them] invited guests, were [handed|given] a certificate and a [packet|bag] of local {giveaway}."
      - "The terminal has a roof in the shape of {roof} and is floored in {stone}. Only one [bank|row] of check-in desks was [staffed|in use] on the [first|opening] day."
      - "{carrier} [is flying|operates] to the capital and to {second_route}. Under its contract it pays no landing fees and receives a [marketing|promotional] payment for each seat [offered|put on sale]."
      - "A planned rail spur was [dropped|cut] from the project during construction. A bus [runs|has been laid on] from the centre of {town}, timed to meet each [departure|flight]."
      - "{owner} said it [expected|hoped] to attract freight, [particularly|above all] {cargo}. A [cargo shed|freight hall] has been [built|completed] on the far side of the apron but has no tenant."
      - "Farmers whose land was [compulsorily purchased|taken for the site] were invited to the ceremony. [Several|Some] stayed away, and one [parked|left] a trailer of {crop} at the entrance in protest."
      - "Air traffic controllers were [recruited|hired] from outside {region} and [given|offered] housing in {town}. Most ground staff are local and were trained at [a technical college|a college] in {neighbour}."
      - "{official} [told guests|said in a speech] that the project should be judged over [decades|a generation]. {critic} [was not invited|did not attend] and [issued|released] a statement [questioning|disputing] the traffic model."
      - "[Contractors|Workers] were still {unfinished} hours before the ceremony. Parking will be free for an introductory period, [a spokesperson|the management] said."
      - "{performers} from {town} performed in the departure hall, where the acoustics [made the speeches hard to follow|drowned out the boarding call]. Visitors without tickets were allowed [as far as the gates|to tour the building] for the day."
      - "The access road was finished [only days before|just in time for] the first flight and does not yet appear on [most navigation systems|printed maps]. Several [guests|members of the official party] were directed to a farmyard on the far side of the runway."
      - "Shop units in the terminal have been let to a newsagent, a cafe and {third_shop}. The remaining units have been [screened off|boarded over] with large photographs of {hoarding}."
      - "Conservation groups said that they would [monitor|keep watch on] the effect of flights on the {bird} of the plateau. {owner} has agreed to [delay mowing|leave the outer grass uncut] until the end of each nesting season."
    analysis:
      - "The demand model [assigns|allocates] every traveller to the nearest airfield. In practice people [accept|will make] a much longer drive in return for a lower fare or a [wider|better] choice of departure times."
      - "Dependence on one carrier [shifts|hands] bargaining power to that carrier. The buildings cannot be moved and the aircraft can, a fact that both [sides|parties] understand when terms are [renewed|renegotiated]."
      - "Construction [raised|lifted] employment in {town} while it lasted. That effect would have [followed from|accompanied] any project of similar size and says [little|nothing] about the value of the air link."
    quotes:
      official: ["[From now on|As of now] this region is a morning's travel from anywhere that matters. That changes how people [think about|see] us.", "We have built for the traffic of the future. Extending a live terminal costs far more than [getting it right|building it properly] once.", "Other airlines wanted to see the doors open before they signed. The doors are [now open|open]."]
      supporter: ["I have lost count of the firms that asked where the nearest airport was and [then hung up|never rang back]. [Now|At last] I have an answer.", "Our members are adding rooms and [hiring|taking on staff]. Nobody does that for a [bus route|bypass].", "My grandparents needed two days to reach the sea. I [mean|intend] to be there by lunchtime, and to bring some customers back with me."]
      critic: ["The forecast was written to [justify|fit] a decision already taken. I have asked for the workings and [been refused|had no reply].", "They are paying an airline to come here. That is [not|hardly] what I would call a customer."]
      expert: ["The first [months|weeks] tell you very little, because everyone tries it once. [Watch|Look at] the repeat bookings.", "Business travellers want to go out and come back on the same day. Without that [frequency|timetable] they will [drive|stay in their cars].", "People judge an airport by its architecture. Airlines judge it by how many people live within an hour's drive, and [nothing else|very little else]."]
      local: ["I have [ordered|bought] a bigger car for the luggage. My [sister|brother] thinks I should have waited.", "I used to [pick stones off|help with the harvest on] that field. It is strange to [queue|wait] for fares on it."]
    posts:
      - ["Went up just to look round. [It's enormous|The place is huge].", "Same. Had a coffee, watched the plane leave, [went|drove] home."]
      - ["Anyone [know|checked] if the fares stay this low?", "Introductory only, [according to|going by] the small print."]
      - ["Kerb to gate in [no time|a couple of minutes]. Never using the capital again.", "You will when you need a connection."]
      - ["Why does the bus stop so far from the [door|entrance]?", "That's where the station was [meant|supposed] to go."]
      - ["My [niece|neighbour's lad] got a job on the baggage belt.", "Good. First one in that [class|year group] who hasn't had to move away."]
    outlook: ["{owner} [plans|intends] to publish traffic figures every quarter.", "A delegation from {region} is to [visit|tour] airline head offices in search of [more|further] routes.", "Charter flights are [expected|promised] for the next holiday season."]
    support:
      headlines: ["{subject} gives {region} a [chance|fighting chance]", "[Give|Allow] {subject} time to grow"]
      points:
        - "No survey can [measure|count] journeys that have never been possible. The only way to [find out|learn] what {region} would do with an air link was to provide one."
        - "The capital has had ring roads, tunnels and a [concert hall|stadium] at national expense. Talk of [waste|extravagance] seems to begin only when the money [comes|travels] this far out."
        - "Graduates [leave|move away] because they feel cut off. Knowing that they can be [elsewhere|in a city] by lunchtime makes it easier to stay."
        - "Growers of perishable goods have always been [limited|confined] to markets within a lorry's reach. A runway [removes|lifts] that limit."
      verdicts: ["Book a seat and [help to prove it|make it work].", "The region has [waited|been patient] long enough."]
    oppose:
      headlines: ["{subject} is a [gamble|bet] with other people's money", "Who is going to [use|fly from] {subject}?"]
      points:
        - "The consultants who [produced|wrote] the forecast were also [bidding|in line] for the design work. A gloomy answer would have cost them the larger contract."
        - "Most people in {region} fly [rarely|once a year at most] and take the train [every week|all the time]. The train is the one that [got|received] nothing."
        - "An air link [runs|works] in both directions. It is as likely to carry local spending away to the beach as to bring [visitors|tourists] in."
        - "Floors of {stone} do not [sell|fill] a single seat. A shed and a [modest|plain] strip would have tested the market for a fraction of the outlay."
      verdicts: ["Count the passengers [once|when] the free tickets run out.", "A ceremony is [no|not] evidence of demand."]
  - key: withdrawal
    name: "the end of scheduled flights at {subject}"
    short: the end of scheduled flights
    after_days: [760, 1100]
    facts:
      - key: last_flight_date
        kind: date
        about: the date of the last scheduled departure
        say: ["the last scheduled flight left on {value}", "scheduled services ended on {value}", "the final timetabled departure took off on {value}"]
        ask: ["On what date did the last scheduled flight leave {subject}?", "When did scheduled services end at {subject}?", "What was the date of the final timetabled departure from {subject}?"]
      - key: best_year
        kind: number
        about: the traffic handled in the airport's busiest year
        range: [31000, 118000]
        step: 500
        unit: passengers
        say: ["the airport handled {value} in its busiest year", "annual traffic peaked at {value}", "the best year on record brought {value}"]
        notes: ["Charter customers are [included|counted in the total].", "The count [comes|is taken] from boarding records."]
        ask: ["How many passengers did {subject} handle in its busiest year?", "What was the highest yearly passenger total at {subject}?"]
      - key: route_support
        kind: number
        about: the total paid to the airline in route support
        range: [14, 68]
        unit: million crowns
        may_withhold: true
        say: ["the airline received {value} in route support", "route support paid to the carrier totalled {value}", "payments to keep the routes running added up to {value}"]
        notes: ["The contract [has|contains] no clause for recovering it.", "Waived landing fees are not [included|part of that sum]."]
        ask: ["How much route support was paid to the airline serving {subject}?", "What total did the carrier at {subject} receive for running its routes?", "What did route support payments at {subject} add up to?"]
      - key: last_destination
        kind: place
        about: the destination of the last scheduled flight
        say: ["the last scheduled flight was bound for {value}", "the final timetabled service flew to {value}", "{value} was the destination of the last scheduled departure"]
        notes: ["The aircraft [left|pushed back] on time.", "The crew did not [return|come back] with the aircraft."]
        ask: ["Where was the last scheduled flight from {subject} bound?", "What was the destination of the last scheduled departure from {subject}?"]
    headlines:
      - "[Last|Only] airline [quits|pulls out of|leaves] {subject}"
      - "{subject} left [without flights|with empty departure boards]"
      - "{carrier} [ends|halts] service to {subject}"
      - "Scheduled flights [end|cease] at {subject}"
      - "{subject} to stay open with no [airline|passengers]"
      - "Staff [face cuts|await news] as {subject} falls [quiet|silent]"
    leads:
      - "{carrier} has [ended|stopped] all flights to {subject}, leaving it [without|with no] scheduled service."
      - "{subject} has lost its only airline after {owner} [declined|refused] to [raise|increase] the payments that kept it there."
      - "The last timetabled flight has [left|departed from] {subject}, where traffic never [approached|reached] official forecasts."
      - "Departure boards at {subject} [are blank|have been switched off] following the withdrawal of {carrier}, which [cited|blamed] weak demand."
      - "{owner} [said|says] it will keep {subject} [open|licensed] while it [seeks|looks for] a replacement for its sole carrier."
      - "Shops and car hire desks at {subject} have [closed|shut] after the [collapse|breakdown] of talks on a new airline contract."
    recaps: ["{carrier} [withdrew|pulled out] when its route support was not increased.", "Scheduled flights [ended|stopped] after traffic fell [well|far] short of the forecast.", "The terminal was left [idle|unused] by the departure of its only airline."]
    entries:
      - "No scheduled operator now serves {subject}. The aerodrome [remains|continues to be] available by prior arrangement."
      - "The route agreement between {owner} and {carrier} in respect of {subject} has [lapsed|expired]. Published hours are reduced."
    passages:
      - "{carrier} said in a statement that the routes had [never covered their costs|lost money throughout]. It is moving the aircraft to {new_base} and has offered refunds to [customers with bookings|ticket holders]."
      - "The airline had [already|earlier] [dropped|cut] its early departure, which made a day trip to the capital impossible. Business bookings fell [sharply|steeply] afterwards, [company|internal] documents show."
      - "Ground staff [stood|lined up] on the apron to wave off the last aircraft. [Many|Several] of those on board were enthusiasts who had bought tickets [only|just] to be on it."
      - "A new [motorway section|stretch of dual carriageway] has [shortened|cut] the drive to the capital's airport. It was funded by a different department and was [left out of|not considered in] the demand model."
      - "{owner} has approached [every carrier|all the airlines] with suitable aircraft, according to {official}. Those that replied [asked for|wanted] a guarantee against losses."
      - "The freight hall, built with {cargo} in mind, has [never had a regular tenant|stood largely empty]. It was [last|most recently] used for {shed_use}."
      - "Keeping the licence [means|requires] daily runway inspections and regular tests of the lights. A reduced team will also run the baggage belts [weekly|from time to time] to stop them seizing."
      - "The [cafe|coffee bar] gave away its remaining stock on the final [day|afternoon]. The manager said that sightseers had [often|on most days] outnumbered travellers."
      - "Hotels in {town} [said|reported] that airline crews had been their [steadiest|most reliable] source of bookings. One has [shelved|suspended] a half-built extension."
      - "The shuttle bus from {town} [ran|continued to run] for some days after the last flight because its contract had not been cancelled. The driver [told local radio|said] that it had been no emptier than usual."
      - "Travel agents in {neighbour} said that customers had [liked the idea of|been keen on] a local airport until they compared fares. A family could [usually|often] save enough by flying from the capital to pay for the fuel and a night in a hotel."
      - "Air traffic controllers have been offered [transfers|posts at other airfields], and most are expected to [accept|leave the region]. Cleaners, baggage handlers and shop staff, who were [employed by contractors|hired through agencies], have received no such offer."
      - "Opposition members in the legislature of {region} [called for|demanded] the release of all correspondence with the airline. {owner} [refused|declined], saying that disclosure would weaken its hand with any future carrier."
    analysis:
      - "Each cut in frequency made the remaining flights less useful and so [prompted|invited] the next. The [decline|process] was self-reinforcing well before the contract [came up for renewal|expired]."
      - "Most users surveyed would have flown anyway from [another airport|elsewhere]. The payments therefore [relocated|diverted] journeys and created [few|very few] new ones."
      - "No threshold for failure was [set|agreed] in advance. Without one, every poor quarter could be [presented|read] as a reason for further support."
    quotes:
      official: ["We were asked to pay more for fewer flights. There comes a point at which the answer [has to be|must be] no.", "This is a pause in scheduled service. The [asset|airfield] is sound and it is not going anywhere.", "I [accept|acknowledge] that the numbers are not what we were told to expect."]
      supporter: ["The timetable was useless for anyone with a meeting to [get to|attend]. We never had a fair test.", "Getting an airline back is [much|far] harder than keeping one. This saving will [prove|turn out] expensive."]
      critic: ["The airline did what airlines do. The fault lies with the people who [pretended|assumed] it would do something else.", "I take no pleasure in it. There are people [out of work|losing jobs] who believed what they were told.", "Every quarter we were told that the corner was about to be turned. I would like somebody to [go back and read those statements aloud|explain what those statements were based on]."]
      expert: ["Subsidised routes seldom outlive the subsidy. The pattern is [well documented|the same in many countries].", "An empty airport is not free. Most of the cost is in being ready, whether or not [anyone|anything] lands."]
      local: ["Some days I waited [all morning|for hours] and got one fare. I [knew|could tell] before the managers did.", "I now drive people to the other airport. It is better money, [to be honest|I am sorry to say].", "I knew most of the regular passengers by name. That is [pleasant|nice] for a taxi driver, but it is a bad sign for an airport."]
    posts:
      - ["Got the cancellation by text. No apology, [nothing|just a link].", "Claim the rail fare [too|as well]. They paid mine [eventually|in the end]."]
      - ["I [loved|really liked] that place. No queues ever.", "I think you've [identified|found] the problem."]
      - ["Can't they just get another airline?", "They've asked. Everyone wants paying [up front|first]."]
      - ["Be honest, how many here [actually|ever] flew from it?", "Once. Meant to again but the times [never worked|were hopeless]."]
      - ["The lights are still on all night up there.", "Licence condition, [apparently|I'm told]. I can read by them."]
    outlook: ["Consultation on redundancies is [due|expected] to begin shortly.", "Auditors in {region} [have said they will|are to] examine the airline contract.", "{owner} is inviting proposals for other uses of the [site|apron]."]
    support:
      headlines: ["[Do not|Don't] give up on {subject}", "{subject} was [let down|failed] by its timetable"]
      points:
        - "Nobody asks a country road to [make a profit|pay its way]. A basic air link to a remote region [belongs in|falls into] the same class and should be funded as such."
        - "Passengers were offered one [badly timed|inconvenient] departure and then blamed for not taking it. That shows poor scheduling, [and nothing more|not an absence of need]."
        - "The [big|heavy] spending is over. Walking away now [saves|spares] a small sum and throws away a large one."
        - "Several airports that are [now crowded|full today] stood idle in their [first|early] years. Their owners kept their nerve and [cut|mowed] the grass."
      verdicts: ["Keep the lights on and keep [asking|knocking on doors].", "One airline's decision [should not|must not] be the last word."]
    oppose:
      headlines: ["The market has [ruled|spoken] on {subject}", "Stop [paying for|funding] empty halls at {subject}"]
      points:
        - "The flights were cheap, the parking was easy and the advertising was [everywhere|relentless]. If people did not come on those terms, they [are not coming|never will]."
        - "Money already spent is [gone|lost] whatever happens next. It is no argument for [heating|cleaning] a vacant terminal."
        - "Rural bus routes were [cut|withdrawn] in the same budgets that paid {carrier}. Their users were [poorer and more numerous|never consulted]."
        - "Nobody who signed the business case has [resigned|been asked to explain it]. Until that happens the next forecast will be [just as|equally] cheerful."
      verdicts: ["Publish the contract and [lock|close] the doors.", "It is time to [admit|own up to] the mistake."]
  - key: storage
    name: "the start of aircraft storage at {subject}"
    short: the start of aircraft storage
    after_days: [260, 520]
    facts:
      - key: storage_date
        kind: date
        about: the date on which the first stored aircraft arrived
        say: ["the first airliner arrived for storage on {value}", "aircraft storage began on {value}", "the first retired jet was flown in on {value}"]
        ask: ["On what date did the first airliner arrive for storage at {subject}?", "When did aircraft storage begin at {subject}?", "When did the first retired jet arrive at {subject}?"]
      - key: tenant
        kind: partner
        about: the name of the firm that leased the apron
        say: ["the apron was leased to {value}", "{value} took the lease for aircraft storage", "the storage lease went to {value}"]
        notes: ["The lease [did not cover|excluded] the terminal.", "Either side was given the right to end it early."]
        ask: ["Which firm leased the apron at {subject} for aircraft storage?", "Who took the storage lease at {subject}?", "Name the company that parked retired airliners at {subject}."]
      - key: stands
        kind: number
        about: the number of aircraft that the storage permit allowed
        range: [45, 140]
        unit: aircraft
        may_withhold: true
        say: ["the storage permit allowed up to {value}", "the site was cleared to store {value}", "the limit in the storage permit was {value}"]
        notes: ["Partly dismantled airframes [counted|were to count] towards the limit.", "The [ceiling|limit] was set by the planning authority."]
        ask: ["How many aircraft did the storage permit for {subject} allow?", "What limit was set on the number of aircraft stored at {subject}?", "Up to how many airliners was {subject} cleared to store?"]
      - key: lease_rent
        kind: number
        about: the annual rent under the storage lease
        range: [900000, 3400000]
        step: 50000
        unit: crowns
        say: ["the annual rent under the storage lease was set at {value}", "the storage tenant agreed to pay {value} a year", "the apron was let for {value} a year"]
        notes: ["Upkeep of the runway stayed with the landlord.", "The rent was [payable|due] quarterly."]
        ask: ["What annual rent was set in the storage lease at {subject}?", "How much a year did the storage tenant agree to pay at {subject}?", "For what yearly sum was the apron of {subject} let?"]
    headlines:
      - "{subject} [becomes|turns into] a parking lot for jets"
      - "[Retired|Idle|Surplus] airliners [arrive at|head for] {subject}"
      - "{subject} [finds|signs] a tenant"
      - "Planes return to {subject}, [without passengers|but not to leave]"
      - "Storage deal [brings|gives] {subject} [some|a little] income"
      - "Dry air [wins|earns] new role for {subject}"
    leads:
      - "Airliners are landing again at {subject}, which has been [leased|let] as a [storage|parking] and dismantling site."
      - "{subject} has taken in its first retired jets under a deal that [officials|managers] say will [reduce|narrow] its losses."
      - "A firm that [stores|parks] and [breaks up|dismantles] surplus aircraft has [moved into|started work at] {subject}, {owner} said."
      - "The largest aircraft ever to use {subject} has [arrived|touched down] with no passengers and is not expected to [leave|fly again]."
      - "{owner} has [rented out|leased] the apron at {subject} after failing to [find|attract] a new airline."
      - "Rows of [unwanted|mothballed] jets are [forming|building up] at {subject}, drawn by a dry climate and an [unused|idle] runway."
    recaps: ["The apron was [later|then] let to a firm that stored and dismantled airliners.", "A storage lease brought in [some|limited] income but no passengers.", "Retired jets were parked [in front of|beside] the [closed|disused] terminal."]
    entries:
      - "A change of use is recorded at {subject}, permitting the storage and disassembly of aircraft on [paved areas|the apron and taxiways]."
      - "The parallel taxiway at {subject} is [closed to traffic|withdrawn from use] and [allocated|assigned] to long-term parking."
    passages:
      - "Arriving aircraft are drained of fuel and have their windows [covered|sealed] with foil. Bags of drying agent are [placed|packed] in the engines, and the wheels are turned [regularly|at intervals] to [protect|preserve] the tyres."
      - "The plateau's low humidity slows corrosion, the tenant said. The [absence|lack] of other traffic also means that jets can be towed [at any hour|across the runway at will]."
      - "Some of the aircraft belong to leasing companies and [could|may] fly again. The rest will be stripped of engines, landing gear and [instruments|electronics] before the hulls are [cut up|sold as scrap]."
      - "Owners require their logos to be painted out [on arrival|within days]. Enthusiasts [nonetheless|have still] identified one of the first airframes as [formerly belonging to|a former member of the fleet of] {carrier}."
      - "Storage work [calls for|needs] licensed mechanics, and few former terminal staff qualify. A college in {neighbour} is [considering|preparing] a conversion course."
      - "Residents [raised|voiced] concerns about hydraulic fluid reaching the {river}. The permit [requires|stipulates] that cutting take place on a sealed pad with its own drains."
      - "{official} said the rent would not cover the full cost of keeping the runway open. The lease was [described|defended] as a way of [buying|gaining] time."
      - "Sightseers have [begun|started] to park along the perimeter road at weekends. A farmer is charging for [access to|the use of] {viewpoint} with a view over the fence."
      - "Film crews have [hired|rented] the empty terminal for [advertisements|commercials] and a television drama. They supplied their own [crowds|passengers]."
      - "A guest house in {town} that had been [about to close|put up for sale] is now full of visiting mechanics. The owner has started serving breakfast [before dawn|an hour earlier] and has put down newspaper in the hall for their boots."
      - "Pilots delivering the aircraft must [arrange their own way home|leave by road], since there are no flights out. Some have [signed|written farewell messages on] the fuselage before handing over the logbooks."
      - "A gliding club from {neighbour} has been allowed to use one end of the runway [at weekends|on days when no arrivals are expected]. Members said that the sun-warmed concrete produced [excellent|reliable] rising air."
      - "Cabin fittings with no resale value have been [offered to|given to] local groups. A primary school has taken a row of seats for its reading corner, and [a drama society|the amateur theatre] has acquired a galley and a set of steps."
    analysis:
      - "Storage [rewards|values] the very features that [deterred|put off] airlines, namely remoteness and empty space. It uses the pavement, however, and leaves the [costliest|most elaborate] building idle."
      - "Demand for parking rises when air travel [falls|slumps] and [disappears|fades] when it recovers. Income from this source should not be projected [forward|ahead] in a straight line."
      - "The jobs created are [skilled|well paid] but are largely filled from outside {region}. Local gains are concentrated in lodging and [haulage|transport]."
    quotes:
      official: ["It is aviation, it is skilled work and it pays rent. I am not going to [apologise for|be embarrassed by] it.", "Nothing in this lease [prevents|rules out] a return of passenger flights. We made sure of that."]
      supporter: ["Nobody would have come here to do this if the runway had not [existed|been there]. You build, and uses [turn up|appear] that you never thought of.", "Mechanics need beds and dinners [like anyone else|too]. Our members will take the trade.", "I would rather see that apron full of old aircraft than full of weeds. While somebody is using it, [there is hope|the argument is not over]."]
      critic: ["We were promised a gateway to the world. We have [ended up with|been given] a scrapyard with a control tower.", "Divide the building cost by the rent, and then sit down."]
      expert: ["An old airliner is worth more in pieces than whole. The paperwork for each piece is what [makes it valuable|buyers pay for].", "This is a sensible use of a mistake. It should not be [confused with|taken for] a plan."]
      local: ["The pilots fly in and need a lift to the station. It is all one-way [trade|traffic] now.", "One captain asked me to wait while he [patted|said goodbye to] the nose wheel. I [turned off|stopped] the meter.", "My passengers used to ask what there was to see around here. Now I [take them to look at|drive them past] the aeroplanes."]
    posts:
      - ["Huge four-engined thing just came over [the house|our roof]. Are flights back?", "Only the kind that [end here|don't take off again]."]
      - ["Can you buy the seats? I want a row for the [shed|garage].", "Trade only, but [ask|try] at the gate. They had trolleys [last time|going spare]."]
      - ["More planes there now than when it was [open|running].", "And about the same number of passengers."]
      - ["Are they hiring?", "If you've got an engineering licence. Otherwise it's [night security|gate duty]."]
      - ["Saw one with its tail off. Felt [oddly|weirdly] sad.", "Most of it flies again as spares, if that helps."]
    outlook: ["Further arrivals are [expected|scheduled] as airlines renew their fleets.", "The tenant has [asked about|shown interest in] building a hangar.", "A review of the runway's condition is [due|planned] before the lease can be extended."]
    support:
      headlines: ["{subject} is [earning|working] again", "There is no shame in the new trade at {subject}"]
      points:
        - "Taking aircraft apart is [precise|exacting], regulated work. A region that learns it can [go on|move on] to repairing them, which pays better still."
        - "The lease keeps the runway [inspected|maintained] and the licence alive. An option on the future is being [held|preserved] partly at someone else's expense."
        - "[Thousands of|A great many] airliners will retire in the coming years, and all must go somewhere. {town} has got in early for once."
        - "Opponents said the site was [worthless|good for nothing]. A commercial tenant, spending its own money, [disagrees|has concluded otherwise]."
      verdicts: ["Take the rent and [train|sign up] the apprentices.", "[Useful|Busy] is better than glamorous."]
    oppose:
      headlines: ["A scrapyard does not [vindicate|redeem] {subject}", "{subject}: [still|even now] losing money"]
      points:
        - "The public maintains the runway and the tenant takes the [margin|profit] on the parts. That is one more subsidy, [under a different heading|in overalls]."
        - "No farmer would have been [forced|made] to sell for a breaker's yard. The land was taken on a [promise|prospectus] that has been abandoned."
        - "If the firm fails, {region} will own a field of [hulks|gutted fuselages]. The lease is [silent|vague] on who clears them."
        - "The deal's main [use|purpose] is to postpone a decision until those responsible have retired. It is [succeeding|doing well] on that measure."
      verdicts: ["Set a date for [closure|the end] and keep to it.", "A smaller loss is [still|nonetheless] a loss."]
  - key: sale
    name: "the sale of {subject}"
    short: the sale of the airport
    after_days: [700, 1300]
    facts:
      - key: sale_date
        kind: date
        about: the date of the sale of the site
        say: ["the site was sold on {value}", "the sale of the airport was completed on {value}", "ownership of the site changed hands on {value}"]
        ask: ["On what date was {subject} sold?", "When was the sale of {subject} completed?", "When did {subject} change hands?"]
      - key: sale_price
        kind: number
        about: the price paid for the site
        range: [11, 57]
        unit: million crowns
        may_withhold: true
        say: ["the site was sold for {value}", "the buyer paid {value} for the airport", "the sale of the airport raised {value}"]
        notes: ["The proceeds go to the general budget of {region}.", "Fixtures were [sold|auctioned] separately."]
        ask: ["For how much was {subject} sold?", "What price did the buyer pay for {subject}?", "What sum did the sale of {subject} raise?"]
      - key: buyer
        kind: organisation
        names: ["{stem} Solar", "{stem} Renewables", "{stem} Energy Parks"]
        about: the name of the buyer of the site
        say: ["the site was bought by {value}", "{value} was the buyer of the airport", "the winning bid for the site came from {value}"]
        notes: ["The company has no aviation interests.", "The winning offer was the only one without conditions."]
        ask: ["Which company bought {subject}?", "Who made the winning bid for {subject}?", "Who bought the site of {subject}?"]
      - key: strip_kept
        kind: number
        about: the length of runway kept for the gliding club
        range: [620, 1150]
        step: 10
        unit: metres
        say: ["the gliding club keeps {value} of the runway", "the stretch of runway reserved for gliders measures {value}", "the sale leaves {value} of runway for gliding"]
        notes: ["The club must do its own [sweeping|maintenance].", "A covenant protects that stretch from building."]
        ask: ["How much of the runway at {subject} was kept for the gliding club?", "What length of runway was reserved for gliders when {subject} was sold?", "How many metres of runway did the sale of {subject} leave for gliding?"]
    headlines:
      - "{subject} sold [for solar farm|to solar developer]"
      - "{subject} [closes|shuts] for good"
      - "Panels to [replace|succeed] planes at {subject}"
      - "{owner} [takes loss on|writes off] {subject}"
      - "[End of the line|Final chapter] for {subject}"
      - "Runway at {subject} to be [broken up|dug up] after sale"
    leads:
      - "{subject} has been sold to a solar power developer for [a fraction of|far less than] its cost, {owner} [said|announced]."
      - "{owner} has [surrendered|given up] the licence of {subject} and sold the land, ending its [venture into|involvement in] aviation."
      - "Most of the runway at {subject} is to be [crushed|broken up] after a sale that [leaves|spares] only a strip for gliders."
      - "{subject} has closed permanently after its storage tenant [left|moved out] and no airport operator [bid|made an offer] for it."
      - "The government of {region} has [accepted|approved] a heavy loss on {subject}, which will be [covered with|given over to] solar panels."
      - "Large white crosses have been painted on the runway at {subject} following [its sale|the sale of the site] to an energy company."
    recaps: ["The site was [finally|eventually] sold for a solar farm.", "The licence was surrendered and most of the runway [condemned|marked for demolition]."]
    entries:
      - "The public licence of {subject} is cancelled at the holder's request. Its location code is [withdrawn|released for reuse]."
      - "Title to the land at {subject} has passed from {owner} to a private purchaser, subject to a covenant in favour of gliding."
    passages:
      - "The storage tenant gave notice after a [recovery|rebound] in air travel [took|drew] its better aircraft back into service. A survey then found that the runway [needed|was due for] resurfacing, which neither side would pay for."
      - "The buyer said it was [attracted|drawn] by flat, fenced land with a heavy connection to the grid. The cable was [laid|installed] to serve a second terminal pier that was never built."
      - "Boarding bridges and baggage belts have been sold to [other airports|airports abroad]. Slabs of {stone} from the check-in hall will be relaid in the {slab_home} at {town}."
      - "No use has been found for the terminal, with its roof like {roof}. The sale contract [allows|permits] demolition if none [emerges|is proposed]."
      - "Concrete from the runway will be crushed on site. [Some|Part] of it has been [ordered|reserved] for embankment repairs on the railway to {neighbour}."
      - "Families who lost land to the project [asked|applied] to buy it back and were outbid. They have been offered grazing for sheep [between|under] the panels."
      - "Surveys show that {bird} [increased|multiplied] inside the fence while the airfield stood idle. Part of the grassland is to be left [clear|unbuilt] for them."
      - "An audit published with the sale found no [wrongdoing|dishonesty]. It said that officials had treated the most favourable forecast as the [central|likeliest] one and had never [tested|examined] a smaller scheme."
      - "{official} [handed over|delivered] the keys without a ceremony. Road signs bearing an aircraft symbol are to be [taped over|removed] as funds allow."
      - "An auction of loose equipment [drew|attracted] bidders from across {region}. Lots included luggage trolleys still in their wrapping, a snow plough and {odd_lot}."
      - "The solar farm will employ [a small maintenance crew|only a few technicians] once it is built. The buyer has promised a yearly payment to community projects in {town}, [linked to|depending on] the amount of power that it generates."
      - "The control tower will be left standing and [leased to|used by] a telephone company as a mast. A proposal to open a restaurant at the top was [dropped|abandoned] after a study found too little demand."
      - "The consultancy that prepared the original traffic forecast [declined to comment|did not respond to questions]. Its website still proudly lists the project among its [successful commissions|case studies], with a picture of the terminal at dusk and a paragraph on the lessons that it offers to other regions."
    analysis:
      - "The sale price reflects the land and its grid connection. The aviation works, which [absorbed|took] most of the budget, entered the valuation as a cost of [clearance|removal]."
      - "Population trends in {region} [track|match] those of the comparison regions before, during and after the period of flights. We [find|detect] no effect in either direction."
      - "Closure came years after the case was clear. Annual losses were small enough to [escape|avoid] debate, whereas a sale [forced|required] the whole loss to be acknowledged at once."
    quotes:
      official: ["We tested the market [thoroughly|twice], and this was the best offer. Holding on would only have [added to|increased] the bill.", "The decision to build was taken in good faith. With what we know now, it would not be [taken again|repeated].", "A good many people worked hard to make this succeed, and none of them wrote the forecast. I [hope that people will bear that in mind|want that on the record]."]
      supporter: ["Nobody will ever get permission for a runway here again. We have sold something that cannot be [bought back|replaced].", "The problem it was [meant|built] to solve is still with us. I would like to hear the other side's plan."]
      critic: ["This is the first decision about the site that was based on a real offer from a real customer. I [welcome|support] it.", "The audit says that everyone acted properly. That is the [most worrying|alarming] part."]
      expert: ["Governments [rarely|hardly ever] close these places outright. {region} deserves some credit for stopping.", "Transport can [help|speed] growth that is already happening. It is very poor at starting it.", "Delegations used to come here to see how it was done. I hope that they keep coming, because there is [more to learn now|a better lesson on offer now]."]
      local: ["I drove the first passenger into town and the last security guard home. I [kept|still have] both receipts.", "Solar panels do not take taxis. I am [going back to|back on] the school run."]
    posts:
      - ["Bought a departure gate sign at the auction. No idea why.", "I got a bench. [Barely|Hardly] sat on."]
      - ["So do we get cheap electricity out of this?", "No, it goes into the grid [like|with] everyone else's."]
      - ["They should let people [cycle|walk] the runway before it's dug up.", "There's an open day [planned|coming]. Biggest crowd it'll ever have."]
      - ["Glad the gliders get to stay.", "Only operator that never asked for a [subsidy|handout]."]
      - ["My satnav still [tries to send|sends] me to Departures.", "Give it time. Mine still thinks it's a field of {crop}."]
    outlook: ["Installation of the first panels is [expected|due] to follow the clearance work.", "Legislators in {region} are to debate independent checks on future forecasts.", "Former staff [plan|are planning] a reunion in the terminal before it is sealed."]
    support:
      headlines: ["We [will|may yet] regret selling {subject}", "{subject} was worth [trying|the attempt]"]
      points:
        - "Small electric aircraft [may|could] soon make thin routes pay. {region} has [chosen|picked] this moment to crush its runway."
        - "A place that never risks a failure will [decline|empty] quietly and within budget. Nobody will order an audit of that."
        - "The solar farm is coming [because of|thanks to] a cable and a road laid ahead of demand. The principle has worked, if not as [intended|advertised]."
        - "The [likely|real] legacy is that no official will propose anything [ambitious|large] for {town} again. That will cost more than the terminal did."
      verdicts: ["The aim was right, and it [still needs|awaits] an answer.", "Caution has its [bills|price] as well."]
    oppose:
      headlines: ["[Learn|Remember] the lesson of {subject}", "{subject} should have been sold [sooner|years ago]"]
      points:
        - "Every fact that [sank|doomed] the project was available before the first field was bought. People [pointed them out|said so] and were called enemies of the region."
        - "The railway to {neighbour} is finally getting something from the scheme, in the form of rubble. It could have had the [money|budget]."
        - "Forecasters should be [hired|appointed] by someone with no stake in the answer. That reform would cost less than the [signage|landscaping] did."
        - "The land will at last produce something that people [want|have asked for]. It did that [before|already], when it grew {crop}."
      verdicts: ["Next time, [start|begin] with the passengers.", "Leave the tower standing as a [reminder|warning]."]
comparisons:
  - larger: forecast
    smaller: best_year
    say: ["even the busiest year fell {value} short of the opening forecast"]
    ask: ["By how many passengers did the busiest year at {subject} fall short of the annual forecast?", "What was the gap between forecast and peak annual traffic at {subject}?", "How many more passengers a year were forecast for {subject} than it handled at its peak?"]
  - larger: build_cost
    smaller: sale_price
    say: ["the airport sold for {value} less than it cost to build"]
    ask: ["How much less did {subject} sell for than it cost to build?", "What is the difference between the construction bill and the sale price of {subject}?", "By how much did the cost of building {subject} exceed the price it fetched?"]
  - larger: runway
    smaller: strip_kept
    say: ["the gliding club's strip is {value} shorter than the runway as built"]
    ask: ["How many metres of the original runway at {subject} were not kept for gliding?", "How much shorter than the original runway is the gliding strip at {subject}?", "By how much did the runway built at {subject} exceed the stretch reserved for gliders?"]
partner:
  kind: organisation
  names: ["{stem} Aero Salvage", "{stem} Airframe Services", "{stem} Aircraft Recovery"]
  short: [the company, the firm]
  register: register of approved aircraft dismantlers
  via: ["the firm that leased the apron at {subject}", "the company that stored retired airliners at {subject}", "the holder of the storage lease at {subject}"]
  facts:
    - key: approved
      kind: year
      about: the year the firm was approved as a dismantler
      range: [1968, 2016]
      say: ["{partner} was approved as a dismantler in {value}", "{partner} gained its dismantling approval in {value}", "regulators first approved {partner} in {value}"]
      notes: ["The approval is [reviewed|audited] regularly.", "The firm had traded in ground equipment before."]
      ask: ["In what year was {partner} approved as a dismantler?", "In which year did regulators first approve {partner}?"]
    - key: warehouse
      kind: place
      about: the location of the firm's parts warehouse
      say: ["{partner} keeps its parts warehouse in {value}", "{partner} has its parts warehouse at {value}", "{partner} ships its spares from a warehouse in {value}"]
      notes: ["The building is staffed [around the clock|day and night].", "Urgent orders leave by courier."]
      ask: ["Where does {partner} keep its parts warehouse?", "In which town does {partner} have its parts warehouse?"]
    - key: inspector
      kind: person
      about: the name of the firm's chief inspector
      say: ["the chief inspector at {partner} is {value}", "{value} is chief inspector at {partner}", "{partner} employs {value} as its chief inspector"]
      notes: ["The appointment needs the regulator's consent.", "No part is sold without the inspector's signature."]
      ask: ["Who is the chief inspector at {partner}?", "Name the chief inspector employed by {partner}."]
  headlines: ["{partner} [finds|sees] value in grounded jets", "How {partner} takes an airliner apart", "[Company profile|In brief]: {partner}"]
  leads:
    - "{partner} buys airliners at the end of their [working lives|careers] and sells them [piece by piece|in pieces]."
    - "When airlines [shrink|cut back], business [picks up|improves] at {partner}."
    - "{partner} is one of a [small number|handful] of firms [licensed|approved] to return used aircraft parts to service."
  passages:
    - "Engines [account for|make up] most of the value of an old jet and are removed first. Brakes, pumps and flight computers [follow|come next]."
    - "Each component is tagged and matched to its maintenance history. A part with a gap in its records is [destroyed|scrapped], whatever its condition."
    - "{partner} [rents|leases] space at quiet airfields and owns none. Its crews and cutting gear [move|travel] between sites by road."
    - "Aluminium from the hulls goes to smelters. Cabin panels and carpets are harder to [recycle|place] and [mostly|often] end up in landfill."
    - "Cockpits are [sometimes|occasionally] sold whole to builders of simulators. Doors go to schools that train cabin crew."
    - "Mechanics [clearing|stripping] cabins [routinely|regularly] find coins, spectacles and passports. The coins are [given|donated] to charity."
    - "Prices for spares fall when many aircraft of one type retire together. The company [tries|aims] to buy early in a model's decline and sell [quickly|fast]."
    - "Newer airliners are built largely of carbon fibre, for which there is little scrap market. {partner} is [funding|taking part in] trials of ways to reuse it."
  closings: ["{partner} [declined to|does not] name its airline customers.", "The company [expects|forecasts] steady demand as older fleets are replaced.", "Managers said they had no plans to [operate|fly] aircraft themselves."]
