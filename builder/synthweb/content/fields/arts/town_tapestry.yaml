subtopic: community embroidery
register: register of community textiles
subject:
  names: ["{town} Tapestry", "{town} Story Cloth", "{town} Great Embroidery"]
  short: [the embroidery]
bodies:
  guild:
    names: ["{town} Needlework Circle", "{town} Stitchers' Guild", "{town} Sewing Society"]
    short: [the sewing group]
  gallery:
    names: ["{region} Gallery of Modern Art", "{region} Museum of Art and Design"]
    short: [the gallery]
people:
  official: ["who coordinates the volunteers on {subject}", "convener of {guild}"]
  supporter: ["a youth worker in {town}", "who teaches art at the secondary school in {town}"]
  critic: ["a prize-winning embroiderer from {town}", "a retired needlework examiner and member of {guild}"]
  expert: ["a historian of craft at {university}", "who lectures in textiles at {university}"]
  local: ["caretaker of the hall used by {guild}", "who looks after the hall where {guild} meets"]
details:
  room: [the chapel schoolroom, the old reading room, the room over the library, the bowls pavilion]
  industry: [ropeworks, glove factory, pottery, jam factory, brickworks]
  mascot: [ginger cat, three-legged dog, white duck, magpie]
  cake: [seed cake, lemon drizzle, date loaf, shortbread]
  wonky: [horse, swan, bishop, steam engine]
controversy:
  question: "whether a community artwork should be open to every hand or held to a high standard"
  support: "everyone who wants to add a stitch should be allowed to, however it looks"
  oppose: "a work meant to last for centuries deserves the best that skilled hands can do"
  summaries:
    - "Some in {town} [say|feel] that the sewing is the point and the cloth is only what is left over. Others [reply|answer] that the cloth is what their great-grandchildren will see, and that it ought to be good."
    - "It is a gentle sort of quarrel, [carried on|conducted] over tea, but it goes deep. To unpick a neighbour's work can feel like an insult, and to leave it in can feel like an insult to everybody who took pains."
    - "Experienced needlewomen point out that nobody would ask a passer-by to have a go at the church roof. Those on the other side say that a town's story cannot be told [only|solely] by the people who are neat."
background:
  - ["Is it really a tapestry?", "Strictly speaking, no. A tapestry is woven on a loom, whereas this is wool [stitched|embroidered] on linen. Members of {guild} [used to|have tried to] correct people and [have largely given up|have mostly stopped bothering]."]
  - ["What does the embroidery show?", "The scenes [run|go] from the first ford over the {river} to the present day, taking in floods, fairs and the rise and fall of the {industry}. The borders are [filled|crowded] with local birds, nicknames and things to eat."]
  - ["Who chose the scenes?", "Suggestion boxes were [put|left] in the shops, the surgery and the pubs. Kings and battles got [few|hardly any] mentions, and the day that the circus elephant got loose [got a great many|came up again and again]."]
  - ["Which stitches are used?", "Outlines are in stem stitch, and [large|broad] areas are filled with long threads laid side by side and [tied|couched] down. The method is very old, [covers ground quickly|fills a space fast] and wastes little wool on the back."]
  - ["How does a drawing get on to the cloth?", "The full-size design is pricked with holes and [dusted|rubbed] with powdered charcoal, which leaves a dotted line on the linen. The dots are then joined [with a fine brush|in pale paint]."]
  - ["Why is there an animal in every scene?", "The {mascot} was a regular visitor to {room} when the drawings were being made. It was put into one scene [as a joke|for a bit of fun], and children now [hunt|search] for it in all of them."]
  - ["How long can embroidery last?", "Wool on linen can [survive|last] for many centuries if it is kept from light, damp and moths. The colours [fade|go] first, which is why the back of an old piece is often brighter than the front."]
  - ["Do the stitchers sign their work?", "Each adds a small mark [of their own choosing|such as an initial or a flower] along the bottom edge. A book kept by {guild} [records|says] whose is whose."]
studies: ["Many hands: authorship in {subject}", "Skill and inclusion in the making of {subject}", "{subject} as a town's account of itself", "Company, craft and {subject}"]
methods:
  - "One of us [joined|sat in on] the weekly sessions at {room} as a beginner and kept a field diary. Stitchers knew of the research and often offered corrections to both the notes and the sewing."
  - "The front and back of each panel were photographed, and individual hands were [distinguished|told apart] by stitch length and tension. Attributions were checked against the attendance book."
  - "Participants were asked at the start and the end to name the people in {town} on whom they could call for a favour. A choir in {neighbour} [served as|provided] a comparison."
events:
  - key: first_stitch
    name: "the first stitch in {subject}"
    short: the first stitch
    facts:
      - key: first_stitch_date
        kind: date
        about: the date of the first stitch
        say: ["the first stitch was made on {value}", "sewing began on {value}", "the needle first went into the linen on {value}"]
        ask: ["On what date was the first stitch made in {subject}?", "When exactly did sewing begin on {subject}?", "On what date did the needle first go into {subject}?"]
      - key: planned_length
        kind: number
        about: the length originally planned
        range: [14, 36]
        step: 0.5
        unit: metres
        say: ["the original plan was for a length of {value}", "the embroidery was first meant to measure {value}", "the design as first drawn ran to {value}"]
        notes: ["The length was paced out with a ball of wool.", "Nobody had yet asked where the work would hang."]
        ask: ["What length was originally planned for {subject}?", "How many metres was {subject} first meant to measure?", "How long was {subject} in the design as first drawn?"]
      - key: founders
        kind: number
        about: the number of stitchers at the start
        range: [16, 62]
        unit: stitchers
        may_withhold: true
        say: ["the project began with {value}", "there were {value} on the rota at the start", "the first rota listed {value}"]
        notes: ["Each stitcher was given a needle case and a numbered coat hook.", "Most already knew one another."]
        ask: ["With how many stitchers did {subject} begin?", "How many stitchers were on the first rota for {subject}?", "How many stitchers were there when work on {subject} began?"]
      - key: dyer
        kind: partner
        about: the name of the firm that dyed the wool
        say: ["the wool was dyed by {value}", "{value} supplied all the coloured yarn", "the dye house chosen for the wool was {value}"]
        notes: ["Shades were matched to stones, leaves and doors from around the town.", "Samples were left on a sunny windowsill before the order was placed."]
        ask: ["Which firm dyed the wool for {subject}?", "Who supplied the coloured yarn for {subject}?", "Name the dye house chosen for the wool of {subject}."]
    headlines:
      - "Needles at the ready as {subject} [begins|gets going]"
      - "First stitch goes into {subject}"
      - "Town starts sewing its story in {subject}"
      - "{subject}: a long thread begins"
      - "Can you thread a needle? {subject} wants you"
      - "From ford to bypass, {subject} will have it all"
    leads:
      - "With a [slightly|rather] shaky hand [and a round of applause|and a cheer from the back], the first stitch has been put into {subject}."
      - "The whole history of {town} [is to be told in wool|is going to be set down in stitches], and work on {subject} has now [begun|started] in {room}."
      - "A long roll of bare linen and a table full of {cake} [greeted the volunteers|awaited the brave souls] who have set out to make {subject}."
      - "It started [as a remark at a coffee morning|as a bit of chat after a jumble sale]. Now {subject} has frames, a rota and its first [inch|little bit] of blue for the {river}."
      - "Members of {guild} have taken on [the biggest job of their lives|their most ambitious project yet], and are inviting neighbours to lend a hand with {subject}."
    recaps: ["Sewing began in {room}, with the town's oldest resident making the first stitch.", "The project was started by members of {guild}, working from scenes suggested by townspeople."]
    entries:
      - "{subject} is entered as a work in progress, in wool on linen. It is in the care of {guild}."
      - "The full-size drawings and a shade card for {subject} have been deposited. A record of contributors is to be kept."
    passages:
      - "[The first stitch fell to|The first turn was given to] the town's oldest resident, who started work at the {industry} on leaving school. She declined help with threading the needle and [got it first time|managed it at the first attempt]."
      - "The drawings were made by a retired signwriter, [on the backs of wallpaper rolls|on lining paper spread across his garage floor]. He has given all the medieval peasants the faces of [people on the parish council|well-known local shopkeepers]."
      - "The frames were built by the men's shed [from old pew ends|out of a dismantled skittle alley]. Each has room for [several|a few] people a side, provided that [they agree about elbows|they keep their elbows in]."
      - "[House rules are pinned to the door|A notice by the door lays down the law]: wash your hands, no tea near the linen and no red wine in the building. The {cake} [is kept in the porch|has to be eaten in the passage]."
      - "Beginners [are asked to practise|are set to work] on a sampler first. They start with grass, move on to walls and [may in time be trusted with|can hope one day to be given] a face."
      - "The idea of an embroidery came to {official} after the local paper's photograph library [was thrown in a skip|went to the tip in an office move]. It seemed wise to put things on [something harder to lose|something too big to mislay]."
      - "[Money has come from|Funds have been raised by] a sponsored silence, a legacy and a jar on the bar of every pub. Families [can also adopt a sheep|may also sponsor a hen] in the border."
      - "There has already been [a lively discussion about|a spirited debate over] the colour of the {river}. The older members [remember it changing|recall that it used to vary] according to what the {industry} was doing."
      - "Left-handers [have been given a frame of their own|are sitting together at one frame], since their stitches lean the other way. [They are doing the rain|They have been put in charge of rain]."
      - "[Sessions are held on|The doors are open on] most afternoons and one evening a week, for those at work. Anyone who cannot sew is [welcome|invited] to [wind wool or read aloud|sort colours or wash up]."
      - "A hopeful finishing date [has been chalked on the blackboard|has been written up on the wall]. Somebody has already [added a question mark|put a question mark after it]."
    analysis:
      - "Scenes proposed by residents cluster within living memory and concern work, weather and mishap. The resulting history differs [markedly|sharply] from that in the town's printed guides."
      - "A single designer and a restricted palette give unity to the work of many hands. They also concentrate the artistic decisions in very few."
      - "Sewing side by side allows conversation without eye contact and silence without awkwardness. This may explain why the sessions attract people who avoid other social occasions."
    quotes:
      official: ["We have no castle and [nobody famous was born here|nobody famous ever came from here]. We thought that [we had better make something ourselves|we ought to supply the attraction ourselves].", "[If you can sew on a button|If you can turn up a hem], we can use you. If you cannot, we can still use you.", "I looked at all that bare linen and [felt quite faint|went weak at the knees]. Then somebody put the kettle on."]
      supporter: ["I am going to bring some of my teenagers along. [They do not know it yet|I have not broken it to them yet].", "It is [the first thing in years|the only thing that I can remember] that the top end of town and the bottom end have both put their names down for."]
      critic: ["It is a fine design, and it deserves to be properly worked. I shall be [keeping my small scissors handy|bringing my sharpest scissors].", "People think that embroidery is just colouring in. It took me half my life [to do a decent leaf|to get a leaf right]."]
      expert: ["These projects [always take longer than planned|never finish on time], and the people involved are always sorry when they end.", "Cloth [is an excellent archive|is a very good way to store things]. It needs no electricity, and people feel bad about throwing it away."]
      local: ["I have never seen [so many reading glasses in one room|so many pairs of spectacles in one place].", "I only came [to see about the heating|to look at a radiator], and I seem to have done part of a hedge."]
    posts:
      - ["Complete beginner, all thumbs. Would I be in the way?", "Not a bit. There's an awful lot of grass to do."]
      - ["Please tell me the elephant made it in.", "Whole scene to itself, greengrocer and all."]
      - ["Are men allowed?", "Allowed and [fussed over|made much of]. Bring your own glasses."]
      - ["Have Nan's old embroidery wools if they're any use.", "Lovely thought. They have to stick to the set colours, but the practice table would be glad of them."]
      - ["Why does that monk look exactly like my dentist?", "Ask the signwriter. Apparently there was a bill."]
    outlook: ["The first finished scene will be shown in the library window.", "More frames are being built in the hope of more volunteers.", "Old photographs of the {industry} are still wanted, to get the details right."]
    support:
      headlines: ["Everyone should have a stitch in {subject}", "Pull up a chair at {subject}"]
      points:
        - "There are people in this town who go from one week to the next without being expected anywhere. Now there is a chair and a bit of hedge waiting for them."
        - "We could have paid a studio to make something flawless. We would have looked at it once and never felt that it was ours."
        - "The famous old embroideries are full of odd hands and peculiar horses. That is exactly what people love about them."
        - "Every expert at those frames was once a child making knots. Somebody let her carry on."
      verdicts: ["Go along, and do not worry about your thumbs.", "A few crooked stitches never hurt a good story."]
    oppose:
      headlines: ["Let us make {subject} as good as it can be", "{subject} deserves our best"]
      points:
        - "This will be hanging long after anyone remembers what fun it was. Strangers will judge it, and us, by what they see."
        - "Needlework is forever being treated as something that anyone can pick up in an afternoon. Nobody says that about carving, which was mostly done by men."
        - "Linen does not forgive. Every botched patch that has to come out leaves the cloth weaker for the person who follows."
        - "It is no kindness to tell a beginner that anything will do. Teach people properly first, and they will have something to be proud of."
      verdicts: ["Welcome everybody, and keep the sampler.", "If it is worth all those hours, it is worth doing well."]
  - key: unpicking
    name: "the open meeting on the unpicking of {subject}"
    short: the open meeting on the unpicking
    after_days: [260, 520]
    facts:
      - key: meeting_date
        kind: date
        about: the date of the open meeting on the unpicking
        say: ["the open meeting on the unpicking was held on {value}", "stitchers met to clear the air on {value}", "the unpicking was thrashed out at a meeting on {value}"]
        ask: ["On what date was the open meeting on the unpicking of {subject} held?", "When exactly did the stitchers of {subject} meet to clear the air over the unpicking?", "What was the date of the meeting about secret unpicking on {subject}?"]
      - key: lost_hours
        kind: number
        about: the amount of work that was secretly unpicked
        range: [130, 480]
        step: 5
        unit: hours
        may_withhold: true
        say: ["the secret unpicking undid {value} of work", "beginners lost {value} of sewing to the unpickers", "the work taken out after hours was reckoned at {value}"]
        notes: ["The total was worked out from the attendance book.", "All the unpicked work was neatly resewn."]
        ask: ["How many hours of work on {subject} were secretly unpicked?", "How much sewing time did beginners lose to the unpickers of {subject}?", "How many hours of sewing were taken out of {subject} in secret?"]
      - key: peacemaker
        kind: person
        about: the name of the person who chaired the open meeting
        say: ["the open meeting was chaired by {value}", "{value} took the chair for the meeting on the unpicking", "the person asked to keep the peace at the meeting was {value}"]
        notes: ["The chair's qualification was being unable to sew.", "A thimble tapped on a saucer served as a gavel."]
        ask: ["Who chaired the open meeting on the unpicking of {subject}?", "Who took the chair when the stitchers of {subject} met over the unpicking?", "Name the chair of the meeting about secret unpicking on {subject}."]
      - key: walkout
        kind: number
        about: the length of the stoppage over the unpicking
        range: [19, 68]
        unit: days
        say: ["sewing stopped for {value} over the unpicking", "the quarrel left the frames covered for {value}", "the stoppage caused by the unpicking lasted {value}"]
        notes: ["Dust sheets were put over the frames.", "Several people admitted that they had not known what to do with themselves."]
        ask: ["For how many days did sewing on {subject} stop over the unpicking?", "How long did the quarrel over unpicking leave the frames of {subject} covered?", "How many days did the stoppage over the unpicking of {subject} last?"]
    headlines:
      - "Who has been unpicking {subject}?"
      - "Tempers fray over {subject}"
      - "Night-time stitchers own up over {subject}"
      - "Peace breaks out at {subject}"
      - "Wonky {wonky} stays in {subject}"
      - "{subject} patches up its quarrel"
    leads:
      - "The mystery of the improving stitches has been solved, and [after a tearful meeting|after an emotional evening] the volunteers on {subject} have agreed to go back to their frames."
      - "Some of the most skilled hands on {subject} have admitted [letting themselves in after hours|creeping back at night] to redo their neighbours' work."
      - "A small boy who could not find his own {wonky} has brought about [the first real falling-out|the first serious row] in the story of {subject}."
      - "There were [hard words and then hugs|raised voices and then handkerchiefs] in {room}, as the makers of {subject} had it out over who is good enough to sew."
      - "Work on {subject} is to start again under new rules, following the discovery that beginners' efforts [were being quietly taken out|were being removed on the sly]."
    recaps: ["Work stopped for a time when expert members were found to be redoing beginners' stitches in secret.", "A quarrel over secret unpicking ended with a rule that nobody's work may be taken out without their consent."]
    entries:
      - "Parts of the early scenes of {subject} are noted as reworked by other hands. The record of contributors has been annotated."
      - "Working rules for {subject} have been amended. No stitching is to be removed except by, or in the presence of, the person who made it."
    passages:
      - "The secret unpicking [came to light|was found out] when a schoolboy brought his grandfather to see the {wonky} that he had sewn. The one on the linen was beautiful, and [he burst into tears|he was inconsolable]."
      - "Several stitchers had noticed their own work [looking better than they remembered|seeming neater than they had left it]. Most had simply thought [that they were improving|that practice was paying off]."
      - "The unpickers [had a spare key|had got hold of a key] and had been meeting late in the evening with a lamp. They said that they had only meant to tidy one corner, and that [it had got hold of them|one thing had led to another]."
      - "[The room went very quiet|You could have heard a pin drop] when {critic} stood up and owned to being the ringleader. It had been done, the meeting heard, [out of love for the thing|for the sake of the work], and it had been wrong to do it in the dark."
      - "[A widower told the meeting|One elderly man explained] that his patch of sky was the first thing he had made since losing his wife. He said that he had known it was lumpy, and [had liked knowing where it was|had been fond of it all the same]."
      - "[The experts had their say too|The skilled hands were heard as well]. They had been giving whole days to repairing pulled linen, they explained, and had been [made to feel like snobs|treated as fusspots] for mentioning it."
      - "From now on, every newcomer [will sit beside an old hand|is to be paired with somebody experienced]. [Anything that has to come out|Whatever really must be redone] will be taken out by its maker, with sympathy and {cake}."
      - "Faces and lettering will be kept for those who [have passed a small test|have shown that they can manage them]. The borders are [thrown open to all comers|free for anyone to tackle], and are to be made deeper."
      - "The boy whose {wonky} was unpicked is to sew it again, [just as it was|exactly as he did it before]. The handsome one will stay too, and they will be shown [looking at each other|side by side]."
      - "The unpicked wool had been saved [in a biscuit tin|in a toffee jar], as nobody could bring themselves to throw it out. It will be used to stuff [a pincushion for the hall|a draught excluder for the hall door]."
      - "The unpickers' spare key [has been handed in|has been given up]. It now hangs on a nail [where everybody can see it|in full view of the room]."
    analysis:
      - "The project had promised both open participation and fine work without saying which would yield. Covert correction allowed the contradiction to go unacknowledged for as long as it stayed covert."
      - "Beginners objected less to being judged than to being deceived. Most said that they would have accepted criticism offered to their faces."
      - "The settlement divides the cloth into zones with different standards. Similar arrangements can be seen in medieval work, where margins were often left to less practised hands."
    quotes:
      official: ["[I should have seen it coming|I blame myself for not noticing]. I kept telling everybody [what they wanted to hear|that it was all going beautifully].", "We have said things to each other that had been waiting since long before there was any embroidery.", "Nobody has left. [I am prouder of that than of any panel|That means more to me than any of the sewing]."]
      supporter: ["[I spent months persuading|It took me ages to convince] those kids that their work counted. Then it vanished in the night.", "[It took guts to|It was brave to] stand up and confess. One of my lads has asked to sit next to the ringleader."]
      critic: ["I could not sleep for thinking about that {wonky}. Then I could not sleep for thinking about the boy.", "I still say that there is a right way to do it. I shall now have to say so out loud, [which is much harder|and that is a good deal more difficult]."]
      expert: ["[Nearly every project of this kind|Almost every town embroidery] has its night unpickers. This is the first that I know of to have talked about it.", "Both sides [were defending the same thing|were standing up for the same idea], which is that the work matters."]
      local: ["I did wonder [why the meter was going round at night|who was leaving the kettle warm].", "I have seen some meetings in that hall, but never one [where everybody had scissors|where both sides were armed with needles]."]
    posts:
      - ["So my lovely neat sheep wasn't mine at all.", "Mine neither. I'd sent photos to my sister and everything."]
      - ["Am I the only one who'd be grateful if someone fixed my bit?", "You can still ask! It's the not asking that was the trouble."]
      - ["The man and his bit of sky. I had to go and stand in the porch.", "We were all in the porch."]
      - ["Spare a thought for the ladies who've put in more hours than anyone.", "True. They were wrong, but they weren't wicked."]
      - ["What's in the test for faces?", "One eye, one nose, and it mustn't look like a potato."]
    outlook: ["The covers come off the frames at the next session.", "Classes for improvers are to be held before the evening sitting.", "The signwriter has been asked to draw deeper borders."]
    support:
      headlines: ["Leave the lumps in {subject}", "{subject} is better for its wonky {wonky}"]
      points:
        - "People were told that they were making history, and were really being kept occupied. No amount of neatness is worth that."
        - "A stitch is a record that a particular person sat there on a particular day. Replace it with a better one and the record is false."
        - "Watch any visitor at the frames. They nod at the perfect parts and call their friends over to the peculiar ones."
        - "Plenty of us were told at school that we were no good with our hands, and believed it for life. This was meant to be the place where that did not happen."
      verdicts: ["Let it look like us.", "Put the small scissors away."]
    oppose:
      headlines: ["A word for the unpickers of {subject}", "{subject} still needs its perfectionists"]
      points:
        - "The unpickers gave up their evenings to make other people look good, and asked for no credit. There are worse crimes."
        - "The unpickers went in by night because it had become impossible to say by day that anything was badly done. Those who made it impossible share the blame."
        - "Loose stitches snag and tight ones pucker the cloth. Some of what was taken out would have fallen out by itself."
        - "The beginners were drawn in by how splendid the first scenes looked. Somebody's skill made them so, and it is only fair to say whose."
      verdicts: ["Forgive them, and then learn from them.", "Honesty was the thing missing, not standards."]
  - key: finish
    name: "the first full showing of {subject}"
    short: the first full showing
    after_days: [520, 980]
    facts:
      - key: showing_date
        kind: date
        about: the date of the first full showing
        say: ["the finished embroidery was first shown on {value}", "the whole work was unrolled in public on {value}", "the town first saw the completed hanging on {value}"]
        ask: ["On what date was {subject} first shown complete?", "When exactly was the whole of {subject} first unrolled in public?", "What was the date of the first full showing of {subject}?"]
      - key: final_length
        kind: number
        about: the finished length
        range: [42, 78]
        step: 0.5
        unit: metres
        say: ["the finished embroidery measures {value}", "the completed work is {value} long", "the hanging ended up {value} long"]
        notes: ["It was measured with the tape from the athletics club.", "People had kept remembering things that needed to go in."]
        ask: ["How long is {subject} as finished?", "How many metres does {subject} measure now that it is complete?", "How long did {subject} turn out to be?"]
      - key: all_stitchers
        kind: number
        about: the number of stitchers who took part in all
        range: [340, 1250]
        unit: stitchers
        say: ["the work of {value} went into the finished piece", "the book of contributors closed with {value}", "by the end, {value} had taken part"]
        notes: ["A single stitch was enough to be counted.", "Some came home from abroad to do their bit."]
        ask: ["How many stitchers took part in {subject} in all?", "How many stitchers are in the final book of contributors to {subject}?", "How many stitchers had worked on {subject} by the end?"]
      - key: all_hours
        kind: number
        about: the total time spent sewing
        range: [14000, 39000]
        step: 100
        unit: hours
        may_withhold: true
        say: ["the whole work took {value} to sew", "volunteers logged {value} at the frames in all", "the attendance book adds up to {value} of sewing"]
        notes: ["Tea breaks were not deducted.", "The adding up was done by a retired bank clerk, and then done again."]
        ask: ["How many hours did {subject} take to sew in all?", "How many hours of sewing does the attendance book for {subject} record?"]
    headlines:
      - "{subject} is finished at last"
      - "Town carries {subject} down the high street"
      - "Last stitch for {subject}"
      - "There's our house! Crowds pore over {subject}"
      - "{subject} unrolled in all its glory"
      - "Years of work on show as {subject} is [completed|cast off]"
    leads:
      - "It is late, it is far longer than intended and [it is wonderful|it is a marvel]. {subject} has been seen whole for the first time."
      - "The people who made {subject} have carried it through {town} [at shoulder height|like a very long banner], under a sky that kindly held off."
      - "[Even the stitchers gasped|The makers themselves were speechless] when {subject} was unrolled, as none of them had ever seen more than a few scenes together."
      - "The last thread has been snipped on {subject}, and the queue to see it [has stretched round the block|has reached the end of the street]."
      - "[After years of pricked fingers|After countless sore thumbs] and {cake}, {town} has its history in wool. {subject} is complete."
    recaps: ["The finished work was carried through the streets by the people who had sewn it.", "When it was finally unrolled, the embroidery had far outgrown its original plan."]
    entries:
      - "{subject} is recorded as complete, joined and lined. The book of contributors has been closed and copied."
      - "{subject} has been exhibited in full. It has no permanent place of display and is stored on a roller."
    passages:
      - "The last stitch was made by the boy whose {wonky} [once caused so much trouble|started all the fuss]. He has shot up since then and has passed the test for faces."
      - "[No room in town was long enough|There was no hall that could take it], so the showing was held in the empty packing shed of the {industry}. Former workers found themselves on the wall, a few steps from [where they used to stand|their old places on the line]."
      - "A needle has been left in the linen, threaded, at the spot where [one much-loved member|a dear friend of the group] stopped. She died before the scene was finished, and [nobody wished to finish it for her|it was agreed to leave her corner as it was]."
      - "The joins were sewn by the former night unpickers, [working in broad daylight|this time with the curtains open]. [It is generally agreed that|Everybody says that] they cannot be found."
      - "You can watch the town getting better at sewing [as you walk along|from one end to the other]. The early sheep are a little uncertain, and the late ones [could win prizes|would not disgrace the county show]."
      - "The final scene shows the stitchers themselves, [bent over a tiny copy of|hard at work on a miniature of] the whole thing. A small figure with a lamp and a key [can be seen at the window|is peeping round the door]."
      - "Families who have come to {town} from other countries sewed their own journeys into the border, [in stitches learned at home|using stitches taught by their grandmothers]. Several of those stitches [have since spread along the cloth|have been borrowed for other scenes]."
      - "Children [were given a card and a pencil|were handed a tick sheet] and sent to find the {mascot} in every scene. One is so well hidden that its maker [has forgotten where it is|can no longer find it]."
      - "A wedding [has come out of the project|has resulted from all this], along with a walking group and at least one mended friendship. The couple [met over the gasworks|got talking over the sewage works]."
      - "One mistake [has been spotted so far|has come to light], in the spelling of {neighbour}. The committee says that [it was an accident|no offence was intended]."
      - "The back was left unlined for the first day [so that people could see it|for the curious]. Many thought it [just as interesting|every bit as good as the front], with all its knots and short cuts."
    analysis:
      - "Pairing novices with experts raised the general standard more than correction had done. In the later scenes, it is often impossible to tell which of a pair worked a given passage."
      - "The design grew mainly at the recent end, as groups who had been overlooked asked to be included. The work's proportions record who gained a voice during its making."
      - "Completion removes the occasion for meeting that was the project's chief benefit. Participants reported pride and loss in about equal measure."
    quotes:
      official: ["[I know every inch of it|I could draw any part of it from memory], and I had no idea what it looked like.", "People keep asking what I shall do now. I thought that [I might clean the house|I might have a look at the garden].", "We set out to make a picture of the town, and we seem to have made a bit of the town [while we were at it|along the way]."]
      supporter: ["I watched [a great big lad|the toughest boy that I know] steer his mother the whole length of the shed to show her one brick.", "[There is hardly a house here|You will scarcely find a family here] without somebody in it, one way or the other."]
      critic: ["There are passages that I [would still dearly love to|am still itching to] take out. There are also some by my pupils that are better than mine.", "It is not perfect. I have walked along it several times, and I am afraid that [it is something better|I like it more than if it were]."]
      expert: ["It is [among the finest of its kind|one of the best things of the sort] that I have seen, because it has not been smoothed over.", "Historians will use this. It tells you what people thought worth remembering, [which documents seldom do|and official papers hardly ever do that]."]
      local: ["The hall [looks enormous without the frames|seems very bare now]. [I keep finding bits of wool|I am still sweeping up ends of thread].", "I have stood by the door all day, and everybody comes out talking about somebody who is dead, and smiling."]
    posts:
      - ["Allow longer than you think. We were in there all afternoon.", "And take tissues for the needle."]
      - ["Cannot find the {mascot} in the flood scene and it's driving me mad.", "Look at what's floating."]
      - ["That's my dad on the lorry! They've even got his ears.", "I did those ears! Your mum lent us a photo."]
      - ["What do we all do with our afternoons now?", "I'm turning up anyway. Someone bring {cake}."]
      - ["Visitor from {neighbour} here. Marvellous. About the spelling.", "No idea what you mean."]
    outlook: ["The shed is available only for a short time, after which the work will be rolled up.", "A book with a photograph of every scene is on its way.", "The search is on for a wall long enough to be its home."]
    support:
      headlines: ["{subject} is all of us", "What many hands have made of {subject}"]
      points:
        - "A handful of experts would have finished sooner, and the shed would have been half empty. The queue is made of people coming to see their own bit."
        - "The best scenes were thought of by people who would never have passed an audition. They came to do grass and stayed to say what had been left out."
        - "This town now has more good embroiderers than it has ever had. It got them by letting in bad ones."
        - "The wobbles let you feel how long it took and how many were there. A flawless surface would have hidden the most remarkable thing about it."
      verdicts: ["Go and find your neighbours in it.", "We did that, all of us."]
    oppose:
      headlines: ["Thank the teachers for {subject}", "{subject} is a triumph of skill as well as heart"]
      points:
        - "It is being said that this shows what anyone can do. It shows what anyone can do after years beside somebody who knows how."
        - "Compare the first scenes with the last and say honestly which you prefer. Standards were the making of it."
        - "A small band did most of the sewing and nearly all the difficult parts. The book lists them alphabetically, among people who did one stitch."
        - "Saying yes to every suggestion has left it too long for any wall in {town}. Somebody should have been allowed to say no."
      verdicts: ["Cheer for everyone, and then once more for the experts.", "Warm feelings did not sew those joins."]
  - key: gallery
    name: "the opening of the gallery exhibition of {subject}"
    short: the opening of the gallery exhibition
    after_days: [220, 520]
    facts:
      - key: exhibition_date
        kind: date
        about: the opening date of the gallery exhibition
        say: ["the gallery exhibition opened on {value}", "the embroidery went on show at the gallery on {value}", "the gallery first hung the work for the public on {value}"]
        ask: ["On what date did the gallery exhibition of {subject} open?", "When exactly did {subject} go on show at the gallery?", "On what date did the art gallery open its showing of {subject}?"]
      - key: bid
        kind: number
        about: the sum that the gallery offered for the embroidery
        range: [900000, 3400000]
        step: 10000
        unit: crowns
        may_withhold: true
        say: ["the gallery offered {value} to buy the embroidery", "the stitchers turned down {value} for their work", "the purchase offer that was declined was {value}"]
        notes: ["Someone worked out the hourly rate and was asked not to share it.", "The offer letter now hangs framed in the porch."]
        ask: ["How much did the gallery offer to buy {subject}?", "What sum did the stitchers turn down for {subject}?", "How large was the declined purchase offer for {subject}?"]
      - key: curator
        kind: person
        about: the name of the exhibition's curator
        say: ["the gallery exhibition was curated by {value}", "{value} is the curator who brought the work to the gallery", "the curator behind the gallery showing is {value}"]
        notes: ["The curator found the work after a wrong turning.", "The loan was agreed only after a spell at the practice table."]
        ask: ["Who curated the gallery exhibition of {subject}?", "Which curator brought {subject} to the gallery?", "Name the curator behind the gallery showing of {subject}."]
      - key: next_town
        kind: place
        about: the town that has been given the frames
        say: ["the frames have been passed on to a group in {value}", "volunteers in {value} have been given the old frames", "the sewing frames have gone to {value} for a new project"]
        notes: ["A tin of advice went with the frames.", "The spare key was not included."]
        ask: ["To which town were the frames used for {subject} passed on?", "Where are the volunteers who were given the frames of {subject}?"]
    headlines:
      - "{subject} takes the art world by surprise"
      - "Not for sale: stitchers keep {subject}"
      - "Coach party follows {subject} to the big gallery"
      - "{subject} hangs among the masters"
      - "Critics fall for {subject}"
      - "{subject} will be coming home, say its makers"
    leads:
      - "{subject} has gone on show at {gallery}, which liked it so much that it tried to buy it. [The answer was a polite no|It was thanked and turned down]."
      - "The stitchers of {town} have been called important contemporary artists, and [are bearing up well|are taking it in their stride], as {subject} opens at {gallery}."
      - "Coaches left {town} at dawn, [loaded with flasks|well stocked with sandwiches] and {cake}, to see {subject} hanging in the grandest rooms in {region}."
      - "The makers of {subject} have turned down the chance to sell it, even though they still have [nowhere to put it|no wall to hang it on]."
      - "City crowds are bending close to look for the {mascot}, now that {subject} has become [the surprise hit of the season|the show that everyone is talking about] at {gallery}."
    recaps: ["The work was [later|afterwards] shown at {gallery}, whose offer to buy it was declined.", "After a successful gallery showing, the stitchers chose to keep the embroidery in {town}."]
    entries:
      - "{subject} is on temporary loan to {gallery}. Ownership remains with {guild}, in trust for the inhabitants of {town}."
      - "An offer to acquire {subject} has been declined. A condition report made for the loan finds the work sound."
    passages:
      - "The gallery's label has room for one artist's name. [After some correspondence|Following a firm exchange of letters], the full list has been painted up the staircase."
      - "Technicians in white gloves [took days|needed most of a week] to hang the work. The stitchers, who had last carried it through the street in a breeze, [watched with interest|looked on and said nothing]."
      - "[One reviewer has praised|A national critic has admired] the work's radical refusal of a single viewpoint. The remark has been embroidered [on a tea cosy|on a cushion for the hall]."
      - "The postcard [that is selling best|that everybody buys] is the wonky {wonky}. The superbly worked one beside it [has been cropped out|did not make it into the picture], to the amusement of some and not of others."
      - "Everyone who had put in a stitch was invited to the meeting about the gallery's offer. [It was settled when|The matter was decided when] somebody asked whether they would have to buy a ticket to see their own mother."
      - "[A sizeable minority|A fair few] wanted to sell, pointing out that the gallery could keep the work safe for ever. They have been [put in charge of the moth traps|made responsible for moths]."
      - "At home the work will be shown [a few scenes at a time|a short stretch at a time] in the library, wound from one roller to another. The whole story [will go past once a year|will come round every year]."
      - "The gallery's conservator asked whether the needle left in the linen might be removed, [in case of rust|for fear that it would rust]. It has been exchanged for a gold one, [with the family's blessing|which the family were glad to allow]."
      - "Volunteers [are taking turns to sit|have a rota for sitting] in the exhibition with a practice frame. Bankers and art students have been started on grass, [like everybody else|the same as anyone]."
      - "Back in {room}, the afternoon sessions [have never really stopped|have somehow carried on]. A new length of linen has appeared, [for whatever happens next|ready for the next bit of history]."
      - "Letters have come from people who left {town} long ago and [walked into the gallery by chance|came upon it quite unawares]. One had found [the shop that she was born over|her own father's coal lorry]."
    analysis:
      - "The gallery values the work for qualities, such as naivety, that its most skilled makers laboured to overcome. Recognition has therefore reopened the question that the project had settled."
      - "Visitors from elsewhere read the scenes as typical, while residents read them as particular people. The same object is a work of art in one place and a family album in the other."
      - "Local custody carries greater physical risk but sustains the knowledge needed to interpret and repair the piece. Collections rarely manage to acquire that along with the object."
    quotes:
      official: ["They have been very kind, and [they have lit it beautifully|it has never looked better]. But it was [only ever going on its holidays|only ever there on a visit].", "We could not work out [who would sign the receipt|whose name would go on the cheque]. It is not any one person's to sell.", "I have been asked about my practice. I said that [it was mostly afternoons|we do that on a spare bit of cloth]."]
      supporter: ["Some of my young people [had never been in a gallery|had never set foot in such a place], and their first time was as exhibitors.", "They stood by their own bits all day, [waiting for somebody to ask|hoping to be asked about them]."]
      critic: ["[I have waited all my life|I have longed for years] to see embroidery in that building, and they have put the worst {wonky} in {region} on the poster.", "I spoke for selling. I lost, so I shall just have to make sure that [it is looked after|it is properly cared for]."]
      expert: ["Needlework has been kept out of these rooms [for a very long time|for centuries]. It is pleasing that it arrived by coach.", "Saying no was [quite a sophisticated decision|a very shrewd thing to do]. They understand what sort of object they have made."]
      local: ["It looked very well up there, [but a bit lonely|only rather far from home]. Nobody knew who anyone was.", "I have been told to expect it back, and [to do something about the damp|to get the gutters seen to]."]
    posts:
      - ["Just seen my name on the stairs of an actual art gallery.", "Same! Had to lie on the floor to photograph it."]
      - ["Not from {town}, never been, cried anyway.", "Come and visit. Most of it's still here, apart from the elephant."]
      - ["That money would have done the hall roof.", "I know. I went back and forth all night. Still think we were right."]
      - ["What's a liminal textile practice?", "Borders, I think."]
      - ["Is the new bit of linen open to anyone?", "Always. Wash your hands."]
    outlook: ["The embroidery returns to {town} when the exhibition closes.", "A fund has been opened for a permanent room, with the postcard money as a start.", "Suggestions for the next scene can be left in the usual boxes."]
    support:
      headlines: ["{subject} was right to stay ours", "The art world has learned something from {subject}"]
      points:
        - "That gallery is full of things made perfectly by one person. What stopped its visitors in their tracks was something made unevenly by everybody."
        - "Had it been sold, it would have been finished. Here it can be added to, argued over and mended by people who know whose sky that is."
        - "Most of what a big museum owns is in the basement. A few scenes in the library every day beats all of it once in a generation."
        - "Other towns are starting their own because ours looks like something that they could do. A masterpiece would only have been admired."
      verdicts: ["Bring it home and put the kettle on.", "Some things are worth more than an offer."]
    oppose:
      headlines: ["{subject} deserves better than a roller in the library", "They love {subject} for the wrong reasons"]
      points:
        - "The critics have cooed over the mistakes and walked past the finest stitching done in {region} for a century. It is a pat on the head."
        - "Winding a cloth back and forth wears it out. We have chosen the way of showing it that is surest to shorten its life."
        - "The people who care for it now are mostly not young. A museum is a promise that somebody will still be checking when we are gone."
        - "We were offered proof that this work has real value, and we treated it as a compliment. Women's skill has been given away for nothing quite often enough."
      verdicts: ["Keep it, then, but build it a proper room.", "Sentiment will not keep the moths off."]
comparisons:
  - larger: final_length
    smaller: planned_length
    say: ["the finished work is {value} longer than first planned"]
    ask: ["How much longer is {subject} than was originally planned?", "By how many metres did {subject} outgrow its first design?", "By how much did {subject} overshoot its planned length?"]
  - larger: all_stitchers
    smaller: founders
    say: ["the number taking part grew by {value} from the founding group"]
    ask: ["How many stitchers joined {subject} after the start?", "How many more stitchers took part in {subject} than were on the first rota?", "How many more stitchers had worked on {subject} by the end than began it?"]
partner:
  kind: organisation
  names: ["{stem} Dyeworks", "{stem} Yarns", "{stem} Wool Dyers"]
  short: [the dye house, the firm]
  register: register of craft dyers and spinners
  via: ["the firm that dyed the wool for {subject}", "the dye house that supplied the yarn for {subject}", "the supplier of the coloured wool in {subject}"]
  facts:
    - key: started
      kind: year
      about: the year in which the dye house started
      range: [1894, 2006]
      say: ["{partner} lit its first vat in {value}", "{partner} has been dyeing wool since {value}", "{partner} started work in {value}"]
      notes: ["The first vat was a wash-house copper.", "The earliest recipe book is still consulted."]
      ask: ["In what year did {partner} light its first vat?", "Since what year has {partner} been dyeing wool?"]
    - key: mill
      kind: place
      about: the location of the dye house
      say: ["{partner} has its vats at {value}", "{partner} works from an old mill in {value}", "{partner} is based in {value}"]
      notes: ["Visitors are told to follow the steam.", "The drying green can be seen from the train."]
      ask: ["Where does {partner} have its vats?", "In which town does {partner} work?"]
    - key: shades
      kind: number
      about: the number of shades on the dye house's card
      range: [96, 420]
      unit: shades
      say: ["{partner} offers {value}", "the colour card of {partner} has {value}", "there are {value} in the range at {partner}"]
      notes: ["A surprising share of the shades are green.", "No shade has ever been dropped without a letter of protest."]
      ask: ["How many shades does {partner} offer?", "How many shades are on the colour card of {partner}?", "How many shades are in the range at {partner}?"]
  headlines: ["A colourful day out at {partner}", "Blue hands and warm hearts at {partner}", "{partner}, where every skein is stirred by hand"]
  leads:
    - "You can tell what they have been making at {partner} by looking at the staff's fingernails."
    - "On a fine day, the yard at {partner} is hung with so much wet wool that it looks like a fairground."
    - "Customers send all sorts of things to {partner} to be matched, from a pebble to a lock of a spaniel's ear."
  passages:
    - "Skeins are hung on poles and [turned by hand|worked to and fro] in the steaming vats. Too much stirring makes felt, and too little makes stripes."
    - "Neighbours [leave bags of onion skins|drop off sacks of onion peel] at the gate. They are repaid at midwinter with a ball of whatever came out."
    - "Wool comes out of the blue vat yellow and changes colour in the air. Even those who have seen it daily for years [tend to stop and watch|still pause to look]."
    - "Colours are judged at a north-facing window, and [never late in the day|only in the morning]. Disputes are referred to the person who does the packing."
    - "A snippet of every batch is tied into a ledger. Someone who runs short halfway through a cushion [can be rescued decades later|can be matched many years on]."
    - "The fleece comes from a few flocks with long, lustrous wool. {partner} sends the shepherds [a shade card each year|a picture of what became of it]."
    - "Used water goes through a reed bed before it leaves. The frogs there are, [everyone insists|visitors are assured], the ordinary colour."
    - "Batches that go wrong are sold as limited editions. [They are usually the first to go|They tend to sell out first]."
  closings: ["Open days are held now and then, and old clothes are advised.", "The office cat is white, in principle.", "By evening the vats are cooling, and tomorrow is a red day."]
