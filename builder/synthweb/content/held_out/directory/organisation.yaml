# The firms of test worlds. The prose names no product, size, age or place.
singular: firm
plural: firms
register: roll of incorporated businesses
names: ["{town} Partners", "{town} Ventures", "{town} Trading", "{town} Industries", "{town} Consolidated"]
facts:
  - key: secretary
    kind: person
    about: the name of the company secretary
    say:
      - "the company secretary of {subject} is {value}"
      - "{value} [acts as|holds office as] company secretary to {subject}"
    notes:
      - "The secretary [convenes|summons|arranges] the [board's|directors'] meetings, [takes|writes|signs] the minutes and [files|lodges|sends in] the [statutory|yearly|official] returns of {subject}."
      - "[Deeds|Leases|Formal documents] [binding|committing|executed by] {subject} [bear|need|carry] the secretary's [signature|countersignature|initials], and the seal is [locked|kept|held] in that office."
      - "[Insurance|Property|Pensions] and [legal matters|licences|data protection] [also|likewise|besides] [fall to|come under|are handled by] the secretary, [with|aided by|supported by] [one assistant|a part-time clerk|outside solicitors]."
      - "The [holder|occupant] of the post is [appointed|chosen|engaged] by the board and [can be|may be] [removed|dismissed|replaced] [only|solely] by it, [so as to be|in order to be|and is thus] free to give [unwelcome|frank|awkward] advice."
      - "[Creditors|Members of the public|Officials] [wishing|needing|entitled] to [inspect|see|consult] the [registers|statutory books|articles] of {subject} [apply|write|must go] to the secretary."
      - "[A professional qualification|Legal training|An accountancy background] is [usual|expected|required] for the [office|position|role], [along with|as is|and so is] [discretion|a good memory|a tolerance for detail]."
      - "[Notices|Agendas|Papers] for the annual meeting of {subject} [go out|are issued|are posted] over the secretary's name, [three weeks|a month|well] [ahead|beforehand|in advance]."
      - "[Directors|Board members|New directors] [look|turn|apply] to the secretary for [guidance|a ruling|advice] on [conflicts of interest|what must be disclosed|procedure], and [generally|as a rule|nearly always] [take|follow|accept] it."
      - "The secretary [works|is based|sits] [three days a week|full time|part of the week] at {subject}, and [otherwise|also|besides] [acts for|advises|assists] [a charity|a pension scheme|a subsidiary]."
    ask: ["Who is the company secretary of {subject}?", "Who acts as company secretary to {subject}?"]
    via: ["the company secretary of {subject}"]
  - key: depot
    kind: place
    about: the location of the depot
    say:
      - "{subject} [runs|operates|has] its depot in {value}"
      - "the depot of {subject} [is|lies|is sited] in {value}"
    notes:
      - "The depot [occupies|stands on|has taken over] [a former brickyard|old railway land|a corner of a trading estate], [handy for|close to|with direct access to] [the bypass|the main road|the ring road]."
      - "[Loading|Dispatch|Work] there [starts|commences|is under way] [before dawn|at six|early], and a [planning|council|tenancy] condition [forbids|bars|limits] [movements|engine running|noise] [at night|on rest days|after ten]."
      - "[Besides|Apart from|In addition to] [stores|racking|bays], the site has [a wash|a fuel pump|a repair pit] and [a mess room|a drivers' canteen|a small office], [all|all of them] [renewed|refurbished|upgraded] [lately|within the decade|piecemeal]."
      - "{subject} [looked at|weighed up|considered] [a second site|moving|a larger plot] [some years ago|at one time|recently], [but|and] [decided|resolved|chose] to [extend|stay put|make better use of the ground] [instead|for now|after all]."
      - "[Most|Nearly all|The bulk] of the depot's [hands|staff|workers] are [townspeople|local|recruited nearby], and [walk|cycle|share cars] to their [shifts|work|posts]."
      - "[Collections|Callers|Trade customers] are [dealt with|served|attended to] at [a hatch|a trade counter|the gatehouse], [on production of|against|on showing] [an order number|a docket|an account card]."
      - "[Security|The watch|Guarding] at the depot is [left to|provided by|a matter of] [cameras|a night patrol|a resident caretaker], and [losses|thefts|break-ins] are [rare|almost unknown|said to be slight]."
      - "The yard [floods|ices over|gets congested] [now and then|in bad winters|at peak times], and {subject} has [applied|asked|petitioned] for [leave|consent|permission] to [regrade it|add a second gate|roof part of it]."
      - "[Neighbours|Nearby residents|The parish] [complained|objected|wrote] at one time about [reversing alarms|floodlights|queuing lorries], [since when|after which|whereupon] {subject} has [planted a screen of trees|changed its hours|put up a fence]."
    ask: ["In which town is the depot of {subject}?", "Where does {subject} run its depot?"]
    via: ["the town where {subject} has its depot"]
  - key: fleet
    kind: number
    about: the size of the vehicle fleet
    range: [4, 260]
    unit: vehicles
    say:
      - "{subject} [keeps|has] {value} on the road"
      - "the fleet of {subject} [numbers|consists of|is made up of] {value}"
    notes:
      - "[Light vans|Small vans|Panel vans] [predominate|are in the majority|make up most of it], [with|alongside|plus] [some lorries|a few cars|the odd pickup] for [other duties|occasional use|special jobs]."
      - "{subject} [leases|hires|finances] [rather than buys|instead of buying], and [changes|returns|swaps] each vehicle after [four|five|six] years or [a set|an agreed|a fixed] [mileage|distance]."
      - "[Servicing|Maintenance|Routine repair] is done [in-house|overnight|by a local garage], and drivers [complete|fill in|sign] a [daily|morning|walk-round] check of [tyres|lights|brakes] and [mirrors|fluids|load straps]."
      - "[Electric|Battery-powered|Hybrid] models are [on trial|being phased in|gradually arriving] for [town rounds|short runs|local calls], [the obstacle|the snag|the difficulty] being [charging points|range in winter|their price]."
      - "[Trailers|Forklifts|Hired extras] and [employees' own cars|vehicles awaiting sale|bicycles] are [not counted|left out of the figure|reckoned separately]."
      - "[Routes|Rounds|Journeys] are [planned|worked out|allotted] [by computer|the evening before|by a dispatcher], and [careful|economical|accident-free] driving [earns|brings|is rewarded with] [a bonus|a day off|a voucher]."
      - "The [livery|paintwork|colour scheme] of {subject} is [plain|old-fashioned|easily recognised], and vehicles are [washed|cleaned|hosed down] [weekly|every other day|before going out]."
      - "[Fuel|Diesel|Running the fleet] is [among the heaviest|one of the larger] [expenses|outgoings|costs] of {subject}, and [idling|detours|empty running] is [discouraged|monitored|frowned on]."
      - "Drivers are [assessed|tested|accompanied] [on joining|every other year|after any scrape], and [may|are allowed to|sometimes] take vehicles home [overnight|at weekends|when on call]."
      - "In [snow|floods|emergencies], {subject} has [lent|offered|put forward] vehicles to [carry|ferry|deliver] [nurses|meals|sandbags] for the [council|district|authorities]."
    ask: ["How many vehicles does {subject} keep on the road?", "How large is the fleet of {subject}?"]
  - key: incorporated
    kind: year
    about: the year of incorporation
    range: [1868, 1998]
    say:
      - "{subject} was [incorporated|formally incorporated] in {value}"
      - "{subject} [became a company|took company form] in {value}"
    notes:
      - "[Before that|Until then|Previously] the business had been [carried on|conducted|run] as [a partnership|a family concern|a one-person venture], [under|with] [much the same|a longer|the founder's] name."
      - "The [step|change|move] was [taken|made|decided on] [at the bank's urging|to admit a new partner|on an accountant's advice], [ahead of|in advance of|to prepare for] [a large contract|a move|an expansion]."
      - "The [original|first|founding] [articles|memorandum|deeds] [allowed|permitted|empowered] {subject} to [deal in|engage in|undertake] [almost anything|a remarkable range of trades|lines it never entered]."
      - "[The certificate|The founding document|The first minute book] is [preserved|lodged|stored] in [a strongroom|the county archive|a bank vault], [and a facsimile|while a copy|and a photograph of it] hangs [in the lobby|by the lift|in the canteen]."
      - "[Descendants|Relatives|Heirs] of the first [subscribers|directors|signatories] [still have|retain|no longer have] [a stake|an interest|a connection]."
      - "[Letterheads|Advertisements|Delivery notes] of {subject} [sometimes|occasionally|still] [boast of|mention|quote] its [long standing|age|pedigree], [though|but|although] [clients|buyers|customers] [seem to care little|seldom ask|take it on trust]."
      - "The [registration|filing|paperwork] was [handled|seen to|drawn up] by [a country solicitor|the founder's brother-in-law|a bank clerk], for a fee that [is still in the books|now seems tiny|was paid in kind]."
      - "{subject} has [amended|rewritten|updated] its [articles|constitution|objects] [twice|several times|only once] since, [chiefly|mainly|most recently] to [allow meetings by telephone|widen its trade|admit outside directors]."
      - "[Historians|Researchers|Writers] of local [trade|commerce|industry] [treat|take|use] incorporation as a firm's [birth|starting point|official beginning], [for want of|in the absence of|lacking] [earlier|older|better] [papers|evidence|records]."
    ask: ["In what year was {subject} incorporated?", "What is the year of incorporation of {subject}?"]
headlines:
  - "How {subject} goes about its business"
  - "In focus: {subject}"
  - "On the early shift at {subject}"
leads:
  - "Trade papers [seldom|rarely|hardly ever] write about {subject}, and the management [would like to keep it so|is content with that|does not complain]."
  - "We [spent|were allowed|were given] [a morning|a day|a shift] at {subject} for our [column|page|feature] on the [employers|enterprises|firms] of {region}."
entries:
  - "{subject.name} holds a current certificate of incorporation, and has filed all that is due from it."
  - "The articles of {subject.name} have been deposited, together with a specimen of its seal."
passages:
  - "[Estimates|Quotations|Prices] from {subject} are [given|put|confirmed] in writing and [stuck to|honoured|held], even when a job [turns out badly|overruns|makes a loss]."
  - "[A suggestion box|A staff forum|An ideas scheme] has [yielded|produced|led to] [a bicycle shed|better lockers|a new rota] and [a simpler order form|quieter machines|a change of coffee]."
  - "[Rivals|Competitors|Others in the trade] [regard|describe|think of] {subject} as [cautious|thorough|hard to undercut], and [poach|court|covet] its [staff|supervisors|trainees] when they can."
  - "[Complaints|Grievances|Disputed bills] go [straight|directly|at once] to [a director|a partner|a senior manager], who [rings back|replies|calls round] [the same day|in person|before closing time]."
  - "[Packaging|Cardboard|Wrapping] is [sent back|collected|saved] to be used again, [a habit|a practice|a custom] that [started from|arose from|grew out of] [thrift|a shortage|a storeman's idea]."
  - "{subject} [shuts|closes|runs a skeleton staff] for [a week|a fortnight|ten days] in [high summer|midwinter|the slack season], when [floors are painted|machines are overhauled|stock is counted]."
  - "[Growth|Expansion|Progress] has been [gradual|unhurried|piecemeal] and [paid for|financed|funded] out of [earnings|income|savings], the board having [refused|declined|rebuffed] [more than one|several|repeated] [takeover approaches|offers to merge|outside backers]."
  - "No [single|one] [client|account|customer] [is allowed|is permitted|has been allowed] to [provide|bring in|represent] more than [a tenth|a fifth|a small part] of the [revenue|income|takings] of {subject}."
  - "[Managers|Directors|Department heads] [eat|queue|park] with everybody else and [take a turn|do a stint|help out] on [the counter|the telephones|deliveries] [at busy times|once a year|when needed]."
  - "[Orders|Jobs|Commitments] are [tracked|followed|shown] on [a wall board|coloured cards|a shared screen], which is [reviewed|gone over|updated] [standing up|at eight|over tea] [each morning|daily|twice a week]."
  - "{subject} [buys|sources|orders] [locally|within the region|from small suppliers] where [the price is close|it can|quality permits], and [some|several|a few] of those [dealings|accounts|relationships] go back [decades|a long way|to its beginnings]."
  - "[Accidents|Near misses|Injuries] are [logged|posted up|investigated] [however trivial|without blame|within a day], and the [rate|record] has [improved|got better] [year on year|steadily|since the practice began]."
  - "[The outlook|The year ahead|Demand] is [thought|judged|said] to be [fair|uncertain|encouraging], and {subject} is [holding|keeping|leaving] its prices [steady|unchanged|where they are] [for now|until spring|as long as it can]."
  - "[A house magazine|A staff bulletin|A noticeboard] [carries|reports|announces] [births|promotions|retirements] and [sports results|new contracts|small advertisements], [edited|compiled|looked after] by [a volunteer|the wages office|the receptionist]."
  - "[Former|Retired|Past] employees of {subject} are [invited|asked|welcomed] to [a yearly lunch|the summer outing|a winter party], and [some|a few|several] [come in|return|help] [to cover holidays|as relief staff|to train beginners]."
  - "[Enquiries|Orders|Bookings] [increasingly|now mostly|more and more] [arrive|come|are made] online, [yet|but|although] {subject} [retains|keeps|will not give up] [a staffed switchboard|its printed price list|a counter for callers]."
words:
  at: [at]
  spot: [in the yard, beside the fuel pump, on the mezzanine, in the gatehouse, behind the workshop, by the clocking
    machine]
  fixture: [the roller shutter, the forklift, the air conditioning, the weighbridge, the skylight, the main gate]
  sight: [the vintage lorry, the clock tower, the wisteria over the porch, the wrought-iron staircase, the sample
    room, the brick chimney]
  occasion: [the works outing, the anniversary dinner, the sales conference, the family day]
  crew: [the mechanics, the dispatchers, the fitters]
  folk: [clients, temps, subcontractors, placement students, sales representatives]
  kit: [overalls, printer cartridges, tarpaulins, padlocks, hand trucks, ring binders, torches]
  nuisance: [oil stains, condensation, false alarms, double parking]
  chore: [loading vans, filing dockets, hosing down the yard, franking letters, labelling shelves, reconciling
    receipts]
  lore: [how to reverse a trailer, how to word a tender, why every docket has a twin, how to plan a round, how to lift
    without injury, what a balance sheet hides]
  role: [the transport manager, the chief cashier, a shop steward, the caretaker]
