singular: climbing crag
plural: climbing crags
register: catalogue of climbing grounds
names: ["{town} Crag", "{town} Edge", "{town} Buttress", "{town} Scar"]
facts:
  - key: routes
    kind: number
    about: the number of routes
    range: [28, 310]
    unit: routes
    say:
      - "{subject} [offers|has|provides] {value}"
      - "climbers have [put up|established|named] {value} on {subject}"
      - "there are {value} [on|recorded on|described on] {subject}"
      - "the guidebook of {subject} [lists|describes|grades] {value}"
    ask: ["How many routes are there on {subject}?", "How many routes have climbers put up on {subject}?"]
    survey:
      largest: [offers the most routes]
      smallest: [offers the fewest routes]
      above: ["offer over {threshold}"]
      below: ["offer under {threshold}"]
      total: [the total number of routes]
  - key: face
    kind: number
    about: the length of the rock face
    range: [340, 1900]
    unit: metres
    say:
      - "the rock face of {subject} [stretches|continues|runs on] for {value}"
      - "{subject} [extends|runs] for {value} from end to end"
      - "the cliff of {subject} [measures|covers|spans] {value} [along its foot|from side to side]"
      - "{subject} [presents|shows|exposes] {value} of [rock face|cliff], end to end"
    ask: ["For how many metres does the face of {subject} stretch?", "How long is the rock face of {subject} from end to end?"]
    survey:
      largest: [has the longest rock face]
      smallest: [has the shortest rock face]
      above: ["stretch for over {threshold}"]
      below: ["stretch for under {threshold}"]
      total: [the overall face length]
  - key: ascents
    kind: number
    about: the number of ascents logged
    range: [700, 9800]
    unit: ascents
    say:
      - "the logbook of {subject} [contains|records|shows] {value}"
      - "climbers have [signed for|logged|entered] {value} at {subject}"
      - "{subject} has [seen|had] {value} [logged|entered in its book|written up]"
      - "there have been {value} [logged|recorded|signed for] at {subject}"
    ask: ["How many ascents are in the logbook for {subject}?", "How many ascents have been logged at {subject}?"]
    survey:
      largest: [has the most logged ascents]
      smallest: [has the fewest logged ascents]
      above: ["have over {threshold} in their logbooks"]
      below: ["have under {threshold} in their logbooks"]
      total: [the total number of logged ascents]
  - key: author
    kind: person
    about: the name of the guidebook author
    say:
      - "the guidebook to {subject} was [written|compiled|researched and written] by {value}"
      - "{value} [wrote|is the author of] the [only|standard|current] guidebook to {subject}"
      - "the guidebook author of {subject} is {value}"
    notes:
      - "The author [climbed|repeated|checked] [nearly every|almost every|each] line on {subject} before [describing|grading|listing] it, a task of [three|four|several] [summers|seasons|years]."
      - "[Royalties|Profits|Earnings] from the guidebook to {subject} [go to|are given to|support] [path repairs|the rescue team|the access fund], and [corrections|new lines|disputed grades] are [posted online|saved for the next edition|issued on a slip]."
      - "For the history of {subject}, the author [combed|searched|went through] [hut books|club journals|private diaries] and [interviewed|tracked down|wrote to] [surviving pioneers|old rivals|the first ascensionists' families]."
      - "The [diagrams|photographs|sketches] of {subject} in the book are the author's own, [made|taken|done] [in winter|at dawn|from a kite] when [the trees were bare|shadows showed the cracks|nobody was about]."
      - "[Grades|Star ratings|Descriptions] for {subject} were [circulated|sent round|posted] in draft by the author, and [argued over|contested|amended] for [months|a whole winter|longer than the writing took]."
    ask: ["Who wrote the guidebook to {subject}?", "Who is the author of the guidebook to {subject}?"]
    via: ["the author of the guidebook to {subject}"]
  - key: permits
    kind: place
    about: the location of the permit office
    say:
      - "permits for {subject} are [issued|handed out|sold] in {value}"
      - "the permit office for {subject} is [in|located in] {value}"
      - "climbers [obtain|buy|collect] permits for {subject} in {value}"
    notes:
      - "A permit for {subject} [lasts|is good for|covers] [a day|a week|the season] and [costs little|is cheap|is free to children], its [purpose|object|point] being to [count|limit|inform] visitors."
      - "Climbers [heading|bound|making] for {subject} [commonly|generally|often] [shop|buy food|fill up] in the town while they [collect|wait for|renew] their permits."
      - "[Fees|Receipts|Permit takings] for {subject} [are passed|go|are remitted] to the [farmer|estate|commoners] and [pay for|fund|maintain] [stiles|walls|the car park]."
      - "The permit office [displays|posts|keeps] [the forecast|nesting restrictions|rockfall warnings] for {subject}, and [notes|records] [who is out|when parties expect to return|car numbers]."
      - "[Groups|Instructors|Commercial parties] [using|visiting|bound for] {subject} must [apply|write|give notice] [a week|ten days|well] ahead and [show|produce|prove] insurance."
    ask: ["In which town are permits for {subject} issued?", "Where is the permit office for {subject}?"]
    via: ["the town where permits for {subject} are issued"]
headlines:
  - "[A day|An afternoon] at {subject}"
  - "[Introducing|Discovering|Spotlight on] {subject}"
  - "An evening on {subject}"
leads:
  - "Given a dry wind, {subject} is fit to climb within an hour of rain."
  - "The lay-by below {subject} fills up as soon as the offices empty."
  - "From the road, the coloured specks on {subject} hardly appear to move."
entries:
  - "{subject.name} is catalogued as natural rock on which climbing is allowed by agreement."
  - "The lines on {subject.name} have been drawn on photographs and their grades confirmed."
passages:
  - "Whoever first climbs a line may name it, a [privilege|right|custom] that has been [much|sadly|gleefully] abused."
  - "The easy classics have been [polished|buffed|worn] by boots until they shine like [a banister|a doorknob|marble]."
  - "Grades here are thought stiff by visitors from {neighbour}, and about right by everyone else."
  - "Midges [arrive|rise|descend] when the breeze drops, and clear the place faster than [darkness|rain|closing time]."
  - "[Abandoned|Unfinished|Forgotten] millstones lie in the [bracken|heather|grass] at the foot, and serve as lunch tables."
  - "The way down is a [grassy|muddy|loose] [gully|chute|ramp], best taken sitting."
  - "Wire brushes are [forbidden|banned|frowned on], as the rock is [soft|sugary|weak] beneath its weathered skin."
  - "One [overhang|blank wall|prow] has been [tried|besieged|attempted] every season for a generation, and is still waiting."
overview:
  - "Ice and quarrymen between them left {region} with a great deal of bare rock."
  - "The pioneers came by train in nailed boots, and had to dodge the gamekeepers."
  - "Access now rests on handshakes with farmers, and can be lost by one badly parked van."
  - "Whether to allow bolts is a quarrel that is handed down like a family debt."
  - "Crags facing south are busy all winter, while the shady ones grow moss until midsummer."
  - "Indoor walls have sent out a generation that is very strong and puzzled by weather."
  - "Certain cafés in {region} keep a book behind the counter for writing up new lines."
  - "Nesting birds have first claim, and notices go up each spring to say where."
words:
  at: [at]
  spot: [below the main wall, on the approach path, in the boulder field, at the climbers' hut, in the quarry car
    park, under the big roof, beside the stream, among the millstones, at the lay-by, outside the hut, by the stile,
    at the foot of the path]
  fixture: [the climbers' hut, the approach stair, the rescue box, the footbridge, the notice board, the compost
    toilet, the top fence, the stile, the hut roof, the car park wall, the stepping stones, the hut stove]
  sight: [the leaning pinnacle, the great overhang, the sunset from the top, the ravens' ledge, the crack that splits
    the buttress, the rippled slab, the hanging garden, the frozen waterfall, the main face in evening light, the view
    across the valley, the climbers on the skyline, the boulders in the bracken]
  occasion: [the club meet, the bouldering festival, the crag clean-up, the rescue exercise, the midsummer night
    climb, the veterans' meet, the beginners' weekend, the slide show supper, the spring climbing festival, the path
    repair weekend, the youth climbing day, the autumn gathering]
  crew: [the access volunteers, the club regulars, the instructors, the rescue team members, the path builders, the
    hut wardens, the guidebook team, the conservation helpers, the local climbers, the committee members]
  folk: [boulderers, first-time leaders, youth groups, hill walkers, university parties, indoor climbers, local
    families, outdoor education students, photographers, visiting clubs]
  kit: [helmets, ropes, karabiners, crash mats, chalk bags, slings, stiff brushes, harnesses, belay devices, rock
    shoes, first aid packs]
  nuisance: [midges, loose rock, ivy, chalk stains, seepage, verge parking, lichen, bracken, litter, path erosion,
    brambles]
  chore: [coiling ropes, pitching the path, clearing ledges, replacing old slings, brushing holds, checking anchors,
    picking up litter, mending the wall, sorting the kit store, raking landings, repainting the boundary marks,
    inspecting ropes, cutting back ivy, photographing the routes, draining the path, sweeping the hut, updating the
    notice board]
  lore: [how to jam a hand in a crack, how to tie in, why feet matter more than arms, what the grades mean, how to
    fall safely, how to read a line from below, how to place a nut, why cold days give better grip, how to rest on a
    wall, when to back off, how to mantel onto a ledge, how to belay a partner, how the rock was formed, how to
    abseil, why wet rock is avoided, how a route gets its name]
  role: [an instructor, who looks after the hut, who has climbed here since childhood, the access officer]
