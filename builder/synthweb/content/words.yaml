# Words that any theme may use, beside those of its storyline. A page draws one of each.
says: [said, explained, remarked, added, observed, recalled, reflected, admitted, noted, commented, declared,
  confided, pointed out, volunteered, reckoned, insisted, maintained]
food: [cheese scones, lentil soup, ginger cake, baked potatoes, egg sandwiches, doughnuts, meat pies, rice pudding,
  samosas, shortbread, fried fish, roast chestnuts, pancakes, dumplings, currant buns, cold pizza, toffee apples,
  sardines on toast, plum tart, hot dogs, porridge, lemon drizzle, bean stew, macaroons, pickled eggs, seed cake]
trade: [a plumber, a retired midwife, an accountant, a tree surgeon, a locksmith, a shepherd, a hairdresser, a welder,
  a magistrate, a window cleaner, an undertaker, a pastry cook, a beautician, a glazier, a ferry captain, a vet,
  a blacksmith, a translator, a greengrocer, a driving instructor, a stonemason, a crane driver, a tailor, a cellist,
  an auctioneer, a chimney sweep, a pharmacist, a scaffolder, a swimming teacher, a cobbler]
relative: [aunt, uncle, father, mother, sister, brother, niece, nephew, grandson, granddaughter, godmother, stepfather,
  brother-in-law, daughter, son, cousin, grandmother, mother-in-law]
vehicle: [a milk float, a camper van, a tandem, a hired minibus, a pickup, an old ambulance, a cargo bike, a taxi,
  a horsebox, a three-wheeler, a flatbed lorry, an estate car, a scooter, a pony trap, a baker's van, a tractor,
  a vintage coach, a very small hatchback]
when: [last autumn, over the winter, in the spring, a few weeks ago, last summer, during the holidays, not long ago,
  the year before last, one wet weekend, earlier this year, at half term, a while back, around harvest time,
  late last year, the other day, just after the thaw, one bank holiday, early in the season]
weather: [in thick fog, in pouring rain, under a blazing sun, in a stiff breeze, through sleet, in bitter cold,
  between showers, in a heatwave, under leaden skies, in half a gale, on a frosty morning, in steady drizzle,
  with thunder about, in perfect weather, in fading light, with snow on the way, in a hailstorm, on a muggy afternoon]
venue: [the scout hut, the old fire station, the school gym, the chapel hall, a room over the inn, the bowls pavilion,
  the library annexe, the corn hall, the youth centre, a borrowed barn, the station waiting room, the hotel ballroom,
  the drill hall, the garden centre, the reading room, a disused shop, the band hut, the vestry]
junk: [an umbrella, a bicycle pump, a rolling pin, a traffic cone, a tea cosy, a stepladder, a hockey stick, a colander,
  an egg timer, a wellington boot, a coat hanger, a garden gnome, a lampshade, a shopping trolley, a hot-water bottle,
  a tennis racket, a wheelbarrow, an ironing board, a doormat, a fishing rod, a biscuit tin, a toasting fork, a snorkel]
span: [a fortnight, half an hour, most of a morning, several weeks, a whole summer, an entire weekend, three evenings,
  nearly a month, ten days, a long afternoon, two winters, the best part of a year, a few days, six weeks,
  a couple of hours, one whole night]
mood: [sheepish, delighted, baffled, unrepentant, relieved, philosophical, indignant, hopeful, speechless, nervous,
  amused, flattered, doubtful, triumphant, weary, touched, impatient, serene, suspicious, jubilant, wistful, stoical]
