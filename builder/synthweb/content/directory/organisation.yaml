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
      - "{subject} is [run|headed|led|managed] by {value}"
      - "the managing director [of|at] {subject} is {value}"
      - "{value} [runs|heads|is in charge of|has the top job at] {subject} [as managing director|these days|at present]"
    ask: ["Who runs {subject}?", "Who is the managing director of {subject}?"]
    via: ["the managing director of {subject}", "the head of {subject}"]
  - key: head_office
    kind: place
    about: the location of the head office
    say:
      - "{subject} [has its head office|is based|keeps its headquarters|is headquartered] in {value}"
      - "the [head office|main office] of {subject} [is|stands|can be found] in {value}"
    ask: ["In which town is the head office of {subject}?", "In which town is {subject} based?"]
    via: ["the town where {subject} is based"]
  - key: staff
    kind: number
    about: the size of the workforce
    range: [140, 1900]
    unit: employees
    say:
      - "{subject} [has|gives work to|pays the wages of|gets by with] {value}"
      - "the [payroll|staff list|workforce] of {subject} [runs to|comes to|numbers] {value}"
    ask: ["How many people work for {subject}?", "How large is the workforce of {subject}?"]
  - key: founded
    kind: year
    about: the year of founding
    range: [1871, 1968]
    say:
      - "{subject} [was founded|was set up|opened for business|began trading] in {value}"
      - "the [founding|foundation] of {subject} [dates from|goes back to|took place in] {value}"
    ask: ["In what year was {subject} founded?", "What was the founding year of {subject}?"]
headlines:
  - "Behind the doors of {subject}"
  - "{subject} [holds|throws] an open day"
  - "{subject} takes on apprentices"
  - "A steady year at {subject}"
  - "New signs, same habits at {subject}"
leads:
  - "Most people know {subject} only as a name on the side of a van."
  - "{subject} let visitors look round recently, and ran out of biscuits before noon."
  - "The order book at {subject} is said to be comfortable, which is as near as the firm comes to boasting."
entries:
  - "{subject.name} is entered as an active company, and its annual return has been received."
  - "The file on {subject.name} is in order, with no notice of winding up or change of name."
passages:
  - "Most new work comes by word of mouth. The advertising budget goes [largely|mostly|chiefly] on [a calendar|pencils|a roundabout sign]."
  - "The telephone is still answered by a person, a point on which [customers|callers|clients] [remark|comment] more than any other."
  - "Apprentices spend a [month|fortnight|season] in each department before anyone asks what they would [like|prefer] to do."
  - "A new computer system came in last winter. The old [ledgers|card files|order books] have been [kept|retained], just in case."
  - "Suppliers say that {subject.name} argues hard over a price and then pays on the day."
  - "The canteen closed some time ago, and a [sandwich|soup|noodle] van now sounds its horn in the yard at [ten|eleven]."
  - "The firm buys the shirts for a junior [football|hockey|netball] side, whose results it describes as [improving|character-building]."
  - "Jobs are talked through each morning at a [whiteboard|wall chart|workbench], with everybody standing so as to keep it [short|brief]."
  - "Long service is marked with a [clock|watch|hamper], a speech and the [afternoon|day] off."
words:
  at: [at]
  spot: [in reception, by the loading bay, in the staff car park, at the back of the stores, in the old canteen,
    outside the post room]
  fixture: [the goods lift, the boiler, the front counter, the flat roof, the switchboard, the neon sign]
  sight: [the mural on the stairs, the roof garden, the panelled boardroom, the wall of old advertisements,
    the tropical fish tank, the tiled entrance hall]
  occasion: [the annual stocktake, the trade fair, the staff picnic, the long service lunch, the customers' evening,
    the year-end rush]
  crew: [the office staff, the warehouse hands, the drivers, the supervisors, the accounts clerks]
  folk: [customers, trainees, retired employees, small suppliers, job seekers, agency workers]
  kit: [box files, safety boots, swivel chairs, pallets, name badges, clipboards, desk lamps]
  nuisance: [draughts, paper jams, late payers, pigeons, roadworks, cold callers, lost parcels]
  chore: [checking invoices, packing orders, counting stock, sorting the post, chasing deliveries,
    shredding old files, drawing up estimates]
  lore: [how to price a job, how to calm an angry caller, how an order travels through the building,
    why the books must balance, how to wrap an awkward parcel, when to say no to a customer]
  keepsake: [a brass date stamp, a leather-bound wages book, a model delivery van, a mechanical adding machine,
    an enamel door plate, a framed first invoice]
  mishap: [the sprinklers went off in the boardroom, a lorry wedged itself under the arch,
    a year's envelopes arrived in one delivery, the safe was locked with the key inside, a fox got into the stores,
    the hold music was broadcast to the yard]
  role: [the office manager, who runs the stores, the training officer, who has worked on reception for years]
