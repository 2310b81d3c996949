# A firm in any trade may be drawn here, so the prose names no product, size, age or place.
singular: firm
plural: firms
register: register of trading companies
names: ["{town} Holdings", "{town} Services", "{town} Enterprises", "{town} Group", "{town} Associates"]
facts:
  - key: director
    kind: person
    about: the name of the managing director
    say:
      - "{subject} is [run|headed|led] by {value}"
      - "the managing director of {subject} is {value}"
    notes:
      - "The managing director [reports|answers] to a [small|part-time|largely independent] board, which meets [monthly|quarterly|every other month] to [review|go over|examine] [the accounts|orders and costs|plans and budgets]."
      - "[Large|Major|All the bigger] [contracts|purchases|commitments] at {subject} [need|require|must have] the managing director's [signature|approval|agreement], while [routine|everyday|smaller] [matters|decisions] are left to [department heads|supervisors|local managers]."
      - "The [appointment|post|job] was [filled|decided|settled] after [open advertisement|several rounds of interviews|a long search], and the [handover|change|transition] [went smoothly|took some months|caused little disruption]."
      - "[Staff|Employees] of {subject} [hear from|meet|can question] the managing director at [a monthly briefing|an open meeting each quarter|a yearly review], and [customers|clients|suppliers] [can write directly|are called on in person|get a reply by name]."
      - "[Before taking the post|Earlier|In previous years], the managing director [ran|led|looked after] [sales|operations|purchasing] and [spent time|had a spell|served for a while] in [finance|personnel|customer service], [so|and so] [knows|has seen|understands] [most sides|every side|much] of the business."
      - "[A deputy|The finance director|A senior manager] [stands in|takes charge|deputises] during [holidays|absences|trips abroad], and the board [keeps|has drawn up|reviews] a [written|confidential|standing] plan for the succession."
      - "The managing director [represents|speaks for|appears for] {subject} at [the chamber of commerce|a trade association|an employers' forum], [mostly|mainly|chiefly] on [training|transport|planning] [questions|matters|issues]."
      - "[Pay|The salary|Remuneration] for the post is [set|fixed|decided] by [a board committee|the owners|outside advisers], and [part|a share|some] of it [depends on|is tied to|varies with] [results|customer ratings|the safety record]."
    ask: ["Who runs {subject}?", "Who is the managing director of {subject}?"]
    via: ["the managing director of {subject}", "the head of {subject}"]
  - key: head_office
    kind: place
    about: the location of the head office
    say:
      - "{subject} [is based|has its head office|is headquartered] in {value}"
      - "the [head office|main office] of {subject} is in {value}"
    notes:
      - "The head office [houses|holds|is home to] the [accounts|payroll|purchasing] and [sales|personnel|planning] [departments|teams|staff], [while|and] [much|most|a good deal] of the [other|practical|remaining] work is done [on site|at customers' premises|on the road]."
      - "{subject} [chose|picked|settled on] the town for its [road links|low rents|supply of skilled labour], and has [no plans|no wish|no reason] to [move|leave|relocate]."
      - "The [building|main building|office block] was [extended|refitted|modernised] [a few years ago|not long ago|recently], when [a training room|a canteen|a new reception] was added."
      - "[Visitors|Callers|Customers] are [seen|received|welcomed] at the head office [by appointment|on weekdays|in office hours], and [invoices|letters|formal notices] for {subject} should [go|be sent|be addressed] there."
      - "The [head office|building|main office] is [leased|rented|held on a long lease], and shares [a car park|a courtyard|a loading yard] with [two other tenants|a printer|a dental practice]."
      - "[Board meetings|Job interviews|Training days] [are held|take place|are arranged] at the head office, [although|but|though] [many|some|most] [managers|specialists|office staff] now [work from home|travel|join by video] for part of the week."
      - "The town council [counts|lists|numbers] {subject} among its [steadier|more settled|dependable] [ratepayers|businesses|commercial residents], and [consults|writes to|informs] it about [road schemes|parking changes|local plans]."
      - "[Deliveries|Couriers|Goods vehicles] [use|are directed to|should go to] [a side entrance|a rear gate|a separate yard], [to keep|so as to keep|which keeps] the [street|frontage|main door] clear."
    ask: ["In which town does {subject} have its head office?", "In which town is {subject} based?"]
    via: ["the town where {subject} is based"]
  - key: staff
    kind: number
    about: the size of the workforce
    range: [140, 1900]
    unit: employees
    say:
      - "{subject} [has|now has|currently has] {value}"
      - "the [workforce|staff] of {subject} [stands at|comes to|numbers] {value}"
    notes:
      - "The [figure|total|count] [includes|covers|takes in] [part-time staff|trainees|people on leave] but [not|leaves out|excludes] [agency workers|contractors|seasonal help]."
      - "[Most|Many|The majority] of those who work for {subject} [live|have their homes] within [half an hour|a short drive|cycling distance] of their [work|workplace|jobs], and [long service is common|few leave|several are related]."
      - "{subject} [recruits|hires|finds new staff] [mainly|mostly|largely] through [local colleges|word of mouth|its own website], and [says|reports|finds] that [skilled|technical|supervisory] posts are the [hardest|slowest] to fill."
      - "[Pay rates|Wages|Salaries] and [hours|holidays|conditions] are [agreed|negotiated|reviewed] [each year|every second year|annually] with [a staff council|a works committee|union representatives]."
      - "[New starters|Recruits|Newcomers] [get|are given|go through] [a week|several days|a month] of [induction|training|supervised work] and [a named mentor|a review after three months|a tour of every department]."
      - "[Turnover|Absence|Overtime] at {subject} [is said to be|is reported to be|has been] [low|falling|below the average for the trade], which [managers|staff representatives|the directors] [put down to|attribute to|explain by] [predictable hours|fair rotas|good supervision]."
      - "[Benefits|Staff perks|The terms of employment] [include|cover|extend to] [a pension scheme|paid study leave|subsidised meals] and [help with fares|an extra day's holiday for long service|a bicycle loan]."
      - "The number is [reported|declared|filed] [once a year|annually|with each annual return], and [moves|varies|shifts] [a little|slightly|only modestly] [with the seasons|from month to month|as contracts start and end]."
    ask: ["How many people work for {subject}?", "How many employees does {subject} have?"]
  - key: founded
    kind: year
    about: the year of founding
    range: [1871, 1968]
    say:
      - "{subject} [was founded|was set up|began trading] in {value}"
      - "{subject} [dates from|has been in business since] {value}"
    notes:
      - "The business [began|started|opened] in [a rented room|a small yard|a back-street workshop], with [borrowed money|one regular customer|second-hand equipment] and [a handful of staff|two partners|family help]."
      - "[The first|An early|The original] [order book|ledger|signboard] [survives|has been kept|still exists], and {subject} [displays|shows|keeps] it [in reception|in the boardroom|on the main staircase]."
      - "[The company|The firm|The business] has [changed hands|passed to new owners|been sold] [once|twice|more than once] since then, [but|though|and yet] the name has [been kept|stayed|never changed]."
      - "{subject} [marks|celebrates|observes] its [anniversary|founding|birthday] [each year|every few years|in round years] with [a staff lunch|an open day|a gift to charity]."
      - "The [founders|first partners|original owners] had [worked together|met|trained] [elsewhere|at a larger company|as apprentices], and [set up|struck out|went into business] on their own [in a slack year|after a disagreement|with their savings]."
      - "[The early years|The first seasons|The opening years] were [lean|difficult|uncertain], and {subject} [owed its survival|was kept going thanks|pulled through thanks] to [a patient bank|one large order|loyal customers]."
      - "[A short|An illustrated|A privately printed] history of {subject} was [written|compiled|put together] by [a retired clerk|a local historian|a former director], [using|from|with the help of] [wage books|old letters|staff memories]."
      - "[Little|Not much|Hardly anything] of the [original|early|first] [trade|line of work|product range] [remains|is left|is still carried on], [as|since|because] the business has [followed its customers|changed with the times|branched out more than once]."
    ask: ["In what year was {subject} founded?", "In what year did {subject} start trading?"]
headlines:
  - "Company profile: {subject}"
  - "A steady year at {subject}"
  - "How {subject} does business"
leads:
  - "{subject} [seldom|rarely|hardly ever] [makes|gets into] the news, [but|though] it is [a familiar|a well known|an established] name [in|across|around] {region}."
  - "The [latest|next|newest] [business|company|employer] in our [series|guide|survey] on {region} is {subject}, which [reports|describes|speaks of] [a steady|a satisfactory|a quiet] year."
entries:
  - "{subject.name} is entered as an active company, and its annual return has been received."
  - "The file on {subject.name} is in order, with no notice of winding up or change of name."
passages:
  - "[Most|Much|The bulk] of the [new work|business|custom] of {subject} comes [by word of mouth|from repeat orders|through recommendation], and [little|not much|hardly anything] is spent on [advertising|publicity|marketing]."
  - "[Suppliers|Subcontractors|Trading partners] [say|report|agree] that {subject} [bargains hard|checks every invoice|asks for several quotations] [but|yet] [pays|settles|clears its bills] [on time|promptly|within the month]."
  - "[A new|An updated|A single] [computer|ordering|accounting] system [came in|was introduced|was installed] [last year|recently|two years ago], and has [cut|reduced] [paperwork|delays|the time taken over quotations]."
  - "{subject} [takes on|trains|recruits] [a few|several|some] [apprentices|school leavers|graduates] [each year|most years|every autumn], and [fills|tries to fill|prefers to fill] [senior|supervisory|management] posts from within."
  - "The [latest|most recent|last] annual report [describes|sums up] trading as [steady|satisfactory|a little better], [despite|in spite of|even with] [higher|rising|heavier] [transport|insurance|energy] costs."
  - "[Customers|Clients|Callers] [deal with|are given|can ask for] [one named contact|the same person each time|a direct number], and [complaints|problems|queries] are [meant|supposed|expected] to be answered within [a day|two days|the week]."
  - "[Locally|In its home district|Closer to home], {subject} [supports|helps to fund|gives money to] [a junior sports team|a school prize|a summer festival] and [lends|offers|provides] [vans|meeting rooms|staff time] to [charities|voluntary groups|good causes]."
  - "[Plans|Priorities|Aims] for [next year|the coming year|the near future] include [replacing older vehicles|more staff training|a new website] and [cutting waste|finding more local suppliers|shortening delivery times]."
  - "[Quality|Safety|Working] [procedures|standards|practices] at {subject} are [checked|audited|inspected] [yearly|regularly|twice a year] by [an outside body|independent assessors|a trade association]."
  - "[Larger|Bigger|Major] [orders|jobs|contracts] are [won|awarded|secured] by [tender|competitive bid|negotiation], and {subject} [says that it|claims that it|insists that it] [turns down|declines|passes over] work it cannot [do well|staff properly|finish on time]."
  - "The [trade|market|sector] is [competitive|crowded|price-conscious], with [rivals|competitors|newer entrants] [from abroad|in the cities|online] [squeezing|undercutting|challenging] [established|older|regional] [firms|names|suppliers]."
  - "[Profits|Earnings|Surpluses] are [mostly|largely|as a rule] [put back into|reinvested in|kept in] the business, and [borrowing|debt|the overdraft] is [kept low|modest|avoided where possible]."
  - "{subject} [belongs to|is a member of|subscribes to] [a trade body|the regional business council|an employers' federation], and [follows|has signed|observes] its code on [fair dealing|prompt payment|handling complaints]."
  - "[A recent|The latest|A yearly] customer [survey|questionnaire|poll] [gave|awarded|produced] [good|high|favourable] marks for [reliability|courtesy|workmanship], and [lower|weaker|middling] ones for [speed of reply|the website|clarity of invoices]."
  - "[Vans|Vehicles|Machines] and [computers|tools|office equipment] are [replaced|renewed|changed] on a [fixed|rolling|five-year] [cycle|schedule|programme], and the old ones are [sold to staff|given to schools|traded in]."
  - "[Students|Teenagers|Class groups] from [nearby|local|neighbouring] [colleges|schools] [visit|tour|are shown round] {subject} [each term|once a year|now and then], and [a few|some|one or two] [return|come back|apply] for [holiday jobs|placements|interviews]."
  - "The [busiest|heaviest|most demanding] [period|time|stretch] [comes|falls|is] [in the autumn|before the summer break|at the year's end], when [leave is restricted|extra shifts are worked|temporary help is hired]."
  - "[Records|Files|Customer details] are [stored|held|kept] [electronically|on rented servers|in two places], and {subject} [rehearses|tests|reviews] its [plans|arrangements|procedures] for [a power cut|a fire|a computer failure] [annually|every so often|with its insurers]."
words:
  at: [at]
  spot: [in reception, by the loading bay, in the staff car park, at the back of the stores, in the old canteen,
    outside the post room]
  fixture: [the goods lift, the boiler, the front counter, the flat roof, the switchboard, the neon sign]
  sight: [the mural on the stairs, the roof garden, the panelled boardroom, the wall of old advertisements, the tiled
    entrance hall]
  occasion: [the annual stocktake, the trade fair, the staff open day, the customers' evening, the suppliers'
    conference]
  crew: [the office staff, the warehouse staff, the drivers, the supervisors, the accounts clerks]
  folk: [customers, trainees, visitors, small suppliers, job seekers]
  kit: [box files, safety boots, swivel chairs, pallets, name badges, clipboards, desk lamps]
  nuisance: [draughts, paper jams, late payers, pigeons, roadworks, lost parcels]
  chore: [checking invoices, packing orders, counting stock, sorting the post, chasing deliveries, shredding old
    files, drawing up estimates]
  lore: [how to price a job, how to calm an angry caller, how an order travels through the building, why the books
    must balance, how to wrap an awkward parcel, when to say no to a customer]
  role: [the office manager, who runs the stores, the training officer, who has worked on reception for years]
