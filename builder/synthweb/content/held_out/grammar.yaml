# The wording of test worlds. Each list here replaces the list of that name in ../grammar.yaml.
claims:
  official:
    - "Speaking [afterwards|on the steps|by telephone], {speaker} stated that {clause}."
    - "{speaker} has let it be known that {clause}."
    - "[Pressed|Questioned] on the point, {speaker} replied that {clause}."
    - "It fell to {speaker} to [announce|explain] that {clause}."
  study:
    - "Academics based at {university} have [written|concluded] that {clause}."
    - "Work [done|carried out] at {university} has [established|confirmed] that {clause}."
    - "The new edition of “{study}”, published by {university}, states that {clause}."
  papers:
    - "Paperwork in the hands of {site} makes [plain|clear] that {clause}."
    - "Inquiries by {site} have [revealed|established] that {clause}."
    - "{site} has learnt that {clause}."
  scholarly:
    - "From the material before us it [emerges|is apparent] that {clause}."
    - "We [take|treat|accept] it as [settled|given|beyond dispute] that {clause}."
    - "The reader will recall that {clause}."
  cites_record:
    - "In the {register}, [compiled|published] by {source}, it is stated that {clause}."
    - "{source} has custody of the {register}, and its entry says that {clause}."
    - "A [search|check] of the {register}, which is in the care of {source}, [confirms|reveals] that {clause}."
    - "{clause}; so says the {register}, [run|administered] by {source}."
  cites_record_casually:
    - "Had a dig in the {register}, the one {source} runs. Turns out {clause}."
    - "{source} looks after the {register}, and over there it says {clause}. [See for yourselves.|Link attached.]"
  cites_page:
    - "{clause}, {source} [writes|has written]."
    - "[Readers|Followers] of {source} have been told that {clause}."
    - "[Coverage|An article] by {source} [mentions|notes] that {clause}."
    - "It was {source} that [disclosed|made known] that {clause}."
  cites_casually:
    - "Spotted on {source} that {clause}."
    - "{source} reckons {clause}."
    - "Per {source}, {clause}. [See for yourselves.|Link attached.]"
  withheld:
    - "{about} is not public knowledge"
    - "{about} has not been stated publicly"
    - "{about} is so far undisclosed"
    - "no public statement gives {about}"
quotes:
  opponent:
    - "Not everybody [sees it my way|is with me|would go along with that]. “{words},” [argues|insists] {speaker}."
    - "Against that stands {speaker}: “{words}.”"
    - "My [opponents|adversaries|critics] would [answer|retort|reply] in the words of {speaker}: “{words}.”"
    - "To give the [contrary|opposing|other] [view|case|opinion] its due, I [quote|cite|call] {speaker}: “{words}.”"
  ally:
    - "I am with {speaker} here: “{words}.”"
    - "{speaker} has the measure of it: “{words}.”"
    - "Few have said it as [neatly|plainly] as {speaker}: “{words}.”"
  pasted:
    - "Keep coming back to this line from {speaker}: “{words}.”"
    - "Quote of the week, courtesy of {speaker}: “{words}.”"
rebuttals:
  - "A [fair|decent|reasonable] point, [fairly|well|civilly] put, and I am [unmoved|unshaken|not swayed] by it."
  - "I have [turned that over|pondered that|slept on that] [more than once|at length|repeatedly], and [come out where I went in|am no nearer agreeing|still demur]."
  - "[True|Sound|Right] as far as it goes, which is [not nearly far enough|not far|about halfway]."
  - "That will [win applause|go down well|raise a cheer] in {town}, but it [answers|addresses|settles] [a different|another|the wrong] question."
explainer:
  standfirsts:
    - "Lost the thread of {event}? The essentials are below."
    - "A primer on {subject}, for anyone coming to it late."
    - "We take {event} a piece at a time, and say who told us what."
    - "Our postbag has been full of {event}, so here are some replies."
    - "Why is {town} talking about {event}? A few minutes' [reading|attention|study] should make it [clear|plain|less puzzling]."
paper:
  aims:
    - "Prompted by {event}, the present [article|inquiry] addresses {question}."
    - "The experience of {subject} offers a way into {question}."
    - "Opinion in {region} is divided over {question}, and {event} supplies fresh material."
    - "Our purpose, now that {event} is behind us, is to weigh {question}."
  limits:
    - "What is true of {town} [need not be|may not be|is not always] true of [other places|its neighbours|the country at large], and we claim no more."
    - "Our [informants|respondents|witnesses] on {subject} [chose themselves|were volunteers|came forward unasked], with the [bias|slant|distortion] that this implies."
    - "A later study may find that the effects of {event} were briefer than they now appear."
    - "[Gaps|Holes|Blanks] remain in the [files|papers|archives] on {subject}, and we have not [tried|presumed|ventured] to fill them by [guesswork|conjecture|inference]."
    - "We [leave to others|must pass on|bequeath to colleagues] the [task|labour|job] of [repeating|extending|testing] this work beyond {region}."
reflection:
  headlines:
    - "Mulling over {event}"
    - "{town} in the shadow of {subject}"
    - "{subject}: [a personal view|my two pennies]"
    - "Now that the dust has settled on {event}"
    - "What I took from {event}"
    - "Living alongside {subject}"
  scholarship:
    - "The [scholars|dons|researchers] at {university} have [their own angle|a word to add|noticed something else]. “{words}”"
    - "A [friend|reader|neighbour] [sent|lent|showed] me [a paper|an offprint|a report] out of {university}, with this [underlined|ringed|flagged]: “{words}”"
    - "Here is a thought from {university}: “{words}”"
    - "[Deep in|Halfway through|At the end of] a [learned|dense|heavily footnoted] article on {subject} I [came upon|hit|found] this: “{words}”"
thread:
  headlines:
    - "Who here knows about {subject}?"
    - "{subject}: [open thread|chat here]"
    - "{subject}: any gossip?"
    - "Right then, {subject}"
    - "What did we make of {event}?"
    - "Back in the loop on {subject}"
    - "{subject} has popped up [again|in my feed]"
    - "Updates on {subject}"
  pastes:
    - "Opening lines, for the lazy: “{lead}”"
    - "Here's how the story starts. “{lead}”"
    - "“{lead}” [Over to you.|Well then.|Any takers?]"
  columns:
    - "Some [columnist|pundit|blogger] wrote this and I [nodded along|cheered|had to agree]: “{words}”"
    - "A reader's letter that [caught my eye|made me think|says it all]: “{words}”"
    - "Wish I'd [come up with|thought of|written] this [myself|first]. “{words}”"
    - "[Nicked|Borrowed] from [an opinion piece|an editorial|a comment page], [don't shoot the messenger|not my words|take it or leave it]. “{words}”"
  recaps:
    - "[Quick|Brief|Short] [rewind|flashback|refresher] for the [latecomers|newbies|forgetful]."
    - "Worth [remembering|recalling|going over] what [came first|led to this|went before]."
    - "[Dug|Fished|Pulled] this out of [an older thread|the archive|my bookmarks]."
    - "[Potted|Pocket|Condensed] history, to save [repeating it|retyping it|everyone asking]."
record:
  partner_headlines:
    - "{partner} in the {register}"
    - "File on {partner}"
  keeps:
    - "The {register} is compiled and published by {site}, the primary source of what appears here."
    - "You are consulting the {register}, a primary record in the custody of {site}."
    - "{site} administers the {register}, and its pages form the primary record."
  particulars:
    - "The details below have been taken down."
    - "What {site} has [registered|accepted|taken down] is [set out|given] [next|below]."
    - "From the forms [submitted|received], a clerk at {site} has [extracted|copied] [these|the following] details."
  contents:
    - "The matters [in hand|addressed] are {about}."
    - "This sheet [touches on|has to do with] {about}."
    - "Under this heading [come|fall] {about}."
  filed:
    - "Other sheets on {subject}, corrections among them, can be reached through its folder at {site}."
    - "A link from here leads to the folder in which {site} [collects|keeps] all sheets on {subject}, with any changes."
  file_headlines: ["Folder of sheets for {subject}", "Every sheet about {subject}"]
  files:
    - "This page links to each sheet that the folder for {subject} held when {site} last went through it."
    - "The sheets on {subject} that {site} has [issued|drawn up] to date can all be opened from here."
  copies:
    - "Beware of counterfeits of these sheets, issued from similar addresses. They are right for the most part, yet [misstate|alter] the odd detail, and have taken in reporters. They reproduce every word of this caution, so try to establish whether you are at the true address."
    - "Take care: web addresses that pose as ours mix a few [tampered|falsified] sheets with sound ones, and print this same paragraph beneath them. Satisfy yourself that this is not one of them."
  file_amendments: ["One sheet [puts right|corrects] an earlier one [in the matter of|where it touches] {about}."]
  restatements:
    - "Nothing has altered with regard to {subject}: even now, {clause}."
    - "On closing the present review, {site} repeats that {clause}."
  partner_entries:
    - "This sheet relates to {partner}, and was drawn up from a sworn declaration and its enclosures."
    - "The registration of {partner} is current. It [implies|conveys|carries] no [opinion|verdict|view] on the [quality|merit|standard] of any work."
  amendments:
    - "An error has been found in {about} as first registered for {subject}. This sheet [cancels|withdraws|annuls] that [statement|wording|line] and takes its place."
    - "Notice is given that, for {subject}, {about} was misstated on an earlier sheet and is hereby corrected."
  withheld:
    - "{about} has not been released publicly, and no newspaper or other body has been told it"
    - "{about} stays undisclosed, to journalists as to everyone else"
    - "{about} has never been public, nor has it been shared with any journalist"
  unchanged:
    - "The [remaining|other] details [are left|stay|remain] as they were."
    - "Nothing else on the sheet is altered."
  notices:
    - "A second clerk at {site} reads over every sheet on {subject} before it goes out."
    - "Originals are [produced|shown] to [callers|visitors] at the counter of {site} during [opening|working] hours."
    - "Objections to a sheet [should|must] be [sent|addressed] to {site} in writing, with [reasons|evidence]."
    - "{site} will [supply|issue] a [stamped|signed] extract on payment of the [usual|standard] charge."
    - "No permission is [needed|required] to [quote|reprint] this sheet, so long as {site} is [named|credited]."
  listed:
    - "{origin} [is counted among|features among|is entered among] the {value}"
  credits:
    - "We [drew|lifted|gleaned] [these details|our facts|the above] [about|on] {subject.name} from the {register}, [compiled|administered|curated] by {source}."
    - "In [preparing|researching|putting together] this [piece|item|page], {site} [searched|trawled|leafed through] the {register}, which is in the [care|charge|hands] of {source}."
    - "{source} [has custody of|presides over|is guardian of] the {register}, where {subject.name} [has|occupies|is given] [a sheet|a folder|its own leaf]."
    - "{site} [acknowledges|is indebted to|has leaned on] the {register}, [a publication|a product|the work] of {source}."
    - "The [papers|returns|sheets] on {subject.name} are [filed|preserved|lodged] in the {register}, and {source} [looks after|guards|has charge of] them."
    - "There is [more|further matter|plenty besides] [on|about|concerning] {subject.name} in the {register}, which {source} [runs|compiles|edits]."
    - "It is {source} that [writes up|updates|issues] the {register}, from which {site} has [worked|quoted|borrowed]."
    - "[Before going to press|As a precaution|To be safe], {site} [looked through|went to|verified this in] the {register}, as [issued|put out|published] by {source}."
index:
  headlines:
    - "Finding list for {subject}, {part}"
    - "{subject}: [every name|all names], {part}"
    - "[Table|Muster] of {subject}, {part}"
  openings:
    - "These pages [enumerate|itemise|run through] {subject}, as the {register} [has|knows] them, with none [left out|omitted]. You have reached {part}."
    - "The finding list [covers|embraces|spans] the whole of {subject}, and no name [occurs|comes|is printed] twice. Below is {part}."
    - "All {subject} are [set out|spread|arranged] [across|over|through] this list, of which this is {part}."
  closings:
    - "{site} has made each name lead to its details."
    - "Details of {subject} are not printed here, but on their separate pages."
  amended: [since corrected, correction on file, see also its correction]
  event: ["the fresh muster of {subject}"]
  reports:
    - "{subject} are [counted up|totted up|set in order|put on paper] at last"
    - "Every one of {subject}, [under one cover|at a glance|in a single table]"
    - "[Putting names to|Weighing up|Making the rounds of|Keeping score of] {subject}"
    - "A [tour|census|muster] of {subject}, [on paper|from an armchair]"
  leads:
    - "[Anyone|Any collector|A holidaymaker|A keen child] [wishing|hoping|setting out] to [tick off|get round|photograph] {subject} now has a [list|checklist|gazetteer] to [do it with|go by|carry along]."
    - "A [long|dusty|thankless|much postponed] job of [sorting|filing|collating] has [ended|been completed|come to a close], and {subject} can be [looked up|traced|inspected] in [a single place|one sitting|a matter of minutes]."
    - "[Arguments|Wagers|Squabbles|Letters to the editor] in {region} over {subject} [may be|should grow|could become] [quieter|rarer|better informed] now that a muster has [appeared|been issued|come out]."
    - "It [began|started] with a [bet|remark|boast] [in a bar|on a train|at a wedding] in {neighbour}, and [ended|finished] with [our going through|a trawl of|an evening spent on] {subject}."
  asides:
    - "[Working through|Reading down|Having totted up] the muster, we [find|see|conclude] that {clause}."
    - "[It emerges|It follows|The upshot is] that {clause}."
  turns:
    - "[We reprint|We pass on|We attach] that [news|dispatch|cutting] [as received|unedited|for information]. [Next|Below|Now] comes the [certified|enrolled|filed] [sheet|portion]."
    - "The [cutting|story|bulletin] above [came|reached us|arrived] [by post|with a return|unasked]. [What follows|The remainder|The rest] is the [sheet|certified sheet|sheet proper]."
  about: ["More on {subject}", "[Fact file|The essentials|Good to know|Particulars|The basics|In outline]"]
  credits:
    - "{site} [drew on|worked from|relied on] the {register} [in the care of|looked after by|lodged with] {source}."
    - "[Reference|Authority|Further reading] for {origin}: {source}, [custodian|publisher|compiler] of the {register}."
    - "[Consult|Try|Turn to] the {register}, [issued|published|compiled] by {source}, for [more|the rest|the full sheet] on {origin}."
    - "The [sheet|page|folder] on {origin} [lies|sits|is filed] in the {register}, [administered|run|edited] by {source}."
    - "{site} [has|takes|borrows] [these|the above] [particulars|details|facts] from {source} and its {register}."
  answers:
    headlines: ["{clause}", "[Queries answered|Notebook|Now confirmed|Postbag]: {clause}", "{clause}, [we can confirm|it turns out]"]
    openers:
      - "Our [postbag|inbox|enquiry desk] has [brought|produced|received] [a letter|a message|a note] [concerning|regarding] {subject}."
      - "[Somebody|A student|A pensioner] [living in|writing from|based in] {neighbour} [wants|would like|hopes] to know more about {subject}."
      - "{site} [promised|undertook|offered] to [find out|publish|dig up] [more|something further|one more detail] on {subject}."
      - "[Today's|The next|Another] [entry|item|instalment] in our [notebook|question column|local miscellany] [concerns|deals with|is on] {subject}."
      - "[It took|We needed|It needed] [a few calls|an afternoon|little effort] to [settle|clear up|resolve] [a doubt|an argument|a small puzzle] over {subject}."
  visitors:
    - "who [commutes from|keeps hens in|delivers the post in|was passing through from|sings in a choir in] {neighbour}"
    - "[an upholsterer|a piano tuner|a florist|a bookbinder|a roofer|an optician] in {neighbour}"
    - "who [cleans|lectures|cooks|is on a course] at {university}"
brief:
  news:
    headlines:
      - "{clause}"
      - "{clause}, [archives|ledgers|letters] reveal"
      - "{clause}, [inquiry|analysis] concludes"
      - "[Exclusive|Established]: {clause}"
      - "{clause}, [scholars|specialists] agree"
      - "In brief: {clause}"
      - "Question answered: {clause}"
    openers:
      - "[Fresh|New] information on {subject} has reached {site}."
      - "A gap in the [story|history] of {subject} [has been|can now be] filled."
      - "There is [an update|more to report] on {subject}."
      - "[Another|One more] detail of {subject} has [come to light|been made known]."
      - "{site} has been [looking into|asking around about] {subject}."
      - "Interest in {subject} shows no sign of [fading|letting up]."
      - "[Inquiries|Questions] about {subject} have [brought|produced] an answer."
  explainer:
    headlines: ["{clause}", "We checked: {clause}", "At a glance: {clause}", "{clause}, plus the [background|essentials]"]
    openers:
      - "In a [hurry|rush]? Here is one quick fact about {subject}."
      - "The [commonest|likeliest] query about {subject} is [quickly|soon] dealt with."
      - "Our primer on {subject} opens with a [plain|simple] fact."
      - "Our [postbag|inbox] has brought a question about {subject}."
  paper:
    headlines: ["{clause}", "[Memorandum|Short communication]: {clause}", "{clause}, on the evidence [available|to hand]"]
    openers:
      - "One [observation|point] on {subject} is given at the outset."
      - "We have [inspected|gone through] the available [material|evidence] on {subject}."
      - "By way of [summary|abstract], we record an observation on {subject}."
  opinion:
    headlines: ["{clause}", "{clause}, [among other things|for what it is worth]", "[Noted|In passing]: {clause}"]
    openers:
      - "Opinions on {subject} are [cheap|plentiful], so here is something firmer."
      - "My [view|verdict] on {subject} can wait [a paragraph|a moment] while I clear something up."
      - "Both camps in the [quarrel|row] over {subject} can agree on this much."
      - "A [small|minor] question about {subject} had been [nagging at|bothering] me."
  thread:
    headlines: ["{clause}", "[Fun fact|News to me]: {clause}", "{clause}, [would you believe|it seems]"]
    openers:
      - "Went down a rabbit hole on {subject} [last night|at the weekend]."
      - "Saving you all a search on {subject}."
      - "My [neighbour|uncle] wouldn't stop asking about {subject}, so I checked."
      - "Right, [mystery solved|got it], as regards {subject}."
  unknown: [That is not public knowledge, It is so far undisclosed]
  relays:
    - "We came to this by way of {source}, and have put in a link."
    - "{source} got there before {site} did, and deserves the mention."
    - "The spadework here was done by {source}."
    - "What appears above takes its cue from {source}."
    - "{source} has already printed as much about {subject}."
    - "A reader drew the attention of {site} to the coverage in {source}."
    - "A fuller telling has been run by {source}."
    - "Our thanks go to {source}, which has kept on at {subject} when others lost interest."
  scholars:
    - "[a curator|the curator] of manuscripts at {university}"
    - "an emeritus reader at {university}"
    - "who compiled a bibliography of {region}"
    - "[once|for many years] a clerk to the assembly of {region}"
    - "a lecturer in record-keeping at {university}"
    - "who chairs the antiquarian society of {region}"
angles:
  difference: ["taking {smaller} away from {larger} leaves {value}"]
  interval: ["after {earlier}, it was {value} until {later}"]
  best: ["when {subject} are set side by side, {value} {phrase}", "{value} {phrase} out of all {subject}"]
  count: ["[fully|altogether|in all] {value} in {region} {phrase}", "all told, {value} in {region} {phrase}"]
  total: ["{phrase} over all {subject} [adds up to|amounts to|totals] {value}"]
  rankings:
    - "[Put in order|Sorted|Once ranked], the [front runners|best placed|chief contenders] from {region} [are these|run thus|go as below]."
    - "Our [league table|order of merit|ladder] for {region} [starts|opens|begins] [like this|as shown|with these]."
  methods:
    - "Each of the {size} sheets on the [official|published|current] list was [called up|fetched|examined] by {site}, and where a sheet had been [put right|altered|revised] the [later|newer|second] version [was used|prevailed|was the one taken]."
    - "{site} [built|drew up|ruled] its own [table|grid|chart], one [line|row] for every name [on the list|in {region}]. That makes {size} [altogether|in total|of them], [all|each] brought up to date with the [filed corrections|latest changes] as {site} found them."
    - "No [sampling|estimating|short cut] was [involved|needed|allowed]: {site} [transcribed|keyed in|wrote out] all {size} current sheets, and [proofread|read back|verified] the [transcript|copy|result] [against them|aloud|next morning]."
    - "The list [runs|extends|stretches] to {size} names. For each, {site} [took|jotted down|relied on] the number [now standing|last entered|in force] on its sheet, [passing over|ignoring|discarding] any that has since been [replaced|overtaken|cancelled]."
    - "[A pair of reporters|Two juniors|Two night editors] at {site} [split|shared|divided] the {size} sheets between them, [corrections and all|revisions too], and then [swapped halves to check|marked each other's work|traded piles]."
    - "Behind this [piece|article|paragraph] lies [a card|a slip of paper|a sticky note] for each of the {size} listed, [filled in|completed|written up] by {site} from the [latest|newest|most recent] sheet [on file|available|to hand]."
    - "[Working|Going|Proceeding] [name by name|sheet by sheet|down the page], {site} [reached|came to|arrived at] the [last|end|bottom] of the {size} [by teatime|on the second day|after several sittings], [pausing|stopping|turning aside] [only|just] for those [marked|flagged|shown] as [corrected|revised|altered]."
    - "[Anybody|Any reader|A sceptic] can [repeat|redo|retrace] what {site} did: [open|fetch|pull up] the {size} sheets, [prefer|take|follow] a correction [wherever|where|if] one [exists|is filed|has been issued], and [write|jot|copy] the figures in [a column|a notebook|two lists]."
    - "{site} [set|assigned] [an intern|its librarian|a sub-editor] to the {size} sheets, with [orders|instructions|a reminder] to [ignore|disregard|pass over] [newspaper figures|anything second-hand|withdrawn values] and to [flag|query|report] [gaps|oddities|doubtful readings]. There were [none|no queries|none to report]."
    - "[Totals|Summaries|League tables] are not [printed|offered|supplied] by the keeper, so the {size} sheets [had to be|were|needed to be] [visited|consulted|taken] [singly|one at a time|in turn]. {site} [spread|did] the [chore|labour|task] over [a week|three lunch hours|a long weekend]."
  recounts:
    - "“[Such|These|Most] [tallies|sums|comparisons] go wrong through [haste|a skipped line|stale figures], and I [looked for|hunted for|expected] [that|as much|the usual slips],” [said|wrote] {scholar}. “I [found|turned up|met with] [none|nothing|no such thing].”"
    - "{scholar} [picked|drew|chose] [a handful of|several|some] sheets [at random|blindly|with a pin] and [held|set|laid] them against our [column|notes|transcript]. [All|Every one|The lot] [tallied|matched|agreed]."
    - "[At our request|As a precaution|Before publication], {scholar} [cast an eye over|audited|reworked] the [reckoning|arithmetic|workings] and [saw|had|offered] no [reason to alter it|objection|amendment]."
    - "“It [squares|accords|fits] with [my own impression|what I have seen on the ground|an older list of mine],” {scholar} [told|assured|informed] {site}, “[though|but] I had never [added it up|done the sum|set it out] [properly|in full|myself].”"
    - "{scholar} [ran|leafed|waded] through the same sheets for {site} and [came out at the same place|had no corrections|arrived where we did]."
    - "“I did it [with a pencil|on an envelope|on the train], as a check, and there is no [difference|gap|quarrel] between us,” {scholar} [wrote|reported|assured us]."
    - "[Shown|Lent|Handed] the table, {scholar} [compared it with the sheets|pored over it|tested it] [over a weekend|at home|during lunch] and [passed it as correct|returned it unmarked|pronounced it sound]."
    - "“Anyone with the [patience|time|stamina] would [get|reach|end up with] this [answer|outcome],” [remarked|observed|commented] {scholar}."
  samples:
    - "A [handful|sprinkling|selection] from {region} will [show|illustrate|indicate] how the [sum|thing|job] was done."
    - "[By way of illustration|As a taste|To show our method], we [pick out|quote|reproduce] [several|certain lines] from {region}."
correction:
  notices:
    - "A [slip|mistake] over {about} crept into [the press|print], and is corrected here."
    - "[Word|Talk] was wrong about {about}, [so take this instead|and this is the truth]."
    - "It [turns out|transpires] that {about} was [misstated|given wrongly] at the time."
    - "The [opening|earliest] announcements [fell into|contained an] error over {about}."
    - "[Rereading|Another pass through] the file turned up an error in {about}, [mended|repaired] here."
  casual:
    - "[Scrap|Ignore] what you [heard|read] before about {about}, it was wrong."
    - "My [bad|mistake], I passed on [duff|wrong] info about {about}."
  asides: ["A [brief|short] [detour|interruption].", "[Now|Time] for a postscript."]
  denials:
    - "A figure that appeared in the press was printed in error, and had no official source."
  causes:
    - "A line was [skipped|missed|dropped] in [copying|typing], and every later writer [inherited|took over] the result."
    - "A retired clerk in {neighbour} thought that it looked odd, and would not let the matter drop."
    - "Those who [passed on|repeated|printed] the [first|original] version had no [reason|cause] to doubt it."
    - "The [clash|conflict|mismatch] [showed up|appeared] when the files were being [scanned|boxed]."
    - "Two sheets had been [stapled|pinned|filed] in the wrong order."
    - "It was caught during a routine stocktaking of the papers in {town}."
    - "By all accounts it was [haste|hurry|tiredness], and nothing [worse|darker]."
questions:
  intervals:
    - "How many days were there between {earlier} and {later}?"
    - "How many days before {later} was {earlier}?"
    - "How many days went by from {earlier} to {later}?"
  best:
    - "Out of all {subject}, which {phrase}?"
    - "Can you tell me which of {subject} {phrase}?"
  count:
    - "Can you tell me how many {things} in {region} {phrase}?"
    - "I need to know how many {things} in {region} {phrase}."
  total:
    - "Can you work out {phrase} over all {subject}?"
    - "If {subject} are added together, what is {phrase}?"
