# Anyone in any trade may be drawn here, so the prose names no job, age, sex or place. In `notes` and `passages`,
# {subject} may be a title, such as `the captain`.
singular: person
plural: people
register: directory of working people
facts:
  - key: home_town
    kind: place
    about: the home town
    say:
      - "{subject} [grew up in|comes from|was brought up in] {value}"
      - "{subject} [is originally from|was raised in] {value}"
    notes:
      - "{subject} [went to school|spent a whole childhood|lived until leaving school] there, and [moved away|left|went elsewhere] [for work|to train|as a young adult]."
      - "[Several|A few|Some] [relatives|cousins|old friends] still live in the town, and {subject} [goes back|returns|visits] [most summers|a few times a year|for family occasions]."
      - "{subject} [still follows|keeps up with|takes an interest in] the [football results|local news|affairs] of the town, and [subscribes to|is sent|reads] its [weekly paper|newsletter|school magazine]."
      - "[Colleagues|Friends|Acquaintances] say that [a trace|something|a hint] of the [home|local|childhood] accent [remains|can still be heard|comes back] when {subject} is [tired|on the telephone|among family]."
      - "[A teacher|A neighbour|A youth leader] in the town [gave|offered|provided] [early|useful|lasting] encouragement, which {subject} has [often acknowledged|not forgotten|spoken of in public]."
      - "The family [home|house|flat] [stood|was|lay] [near|close to|a short walk from] [the school|the market|the sports ground], and [has since been sold|is still lived in by a relative|has changed very little]."
      - "As a [child|teenager|youngster], {subject} [belonged to|joined|was active in] the town's [youth club|drama group|swimming club] and [earned pocket money|worked at weekends|helped out] [on a market stall|in a shop|with deliveries]."
      - "{subject} was [invited|asked|brought] back [last year|recently|not long ago] to [present prizes|speak to pupils|open a fair], and [found|thought] the place [smaller than remembered|much the same|busier than before]."
      - "[Asked|When asked] about [moving back|returning for good|retiring there], {subject} [does not rule it out|says perhaps one day|says that it is too soon to think of]."
    ask: ["Which town does {subject} come from?", "In which town did {subject} grow up?"]
    via: ["the home town of {subject}", "the town where {subject} grew up"]
  - key: first_employer
    kind: organisation
    about: the name of the first employer
    say:
      - "{subject} [started|began] [work|working life] [at|with] {value}"
      - "{subject} [first worked|had a first job|was first employed] at {value}"
    notes:
      - "{subject} [joined|went to|started with] the firm [as a trainee|in a junior post|on a temporary contract], after [answering an advertisement|a school placement|a tip from a neighbour]."
      - "The [work|job|post] was [mostly|largely|at first] [filing|running errands|checking orders] and [answering the telephone|stocktaking|keeping records], and {subject} [stayed|remained|kept at it] [for a couple of years|for several years|longer than planned]."
      - "{subject} [credits|thanks|remembers] [a supervisor|an older colleague|a manager] there for [teaching|insisting on|passing on] [punctuality|careful work|the habit of checking twice]."
      - "[A few|Two|Several] [friendships|contacts|acquaintances] from that first job have [lasted|survived|been kept up], and {subject} [still goes to|attends|helps to arrange] [an annual lunch|the occasional reunion|a yearly get-together]."
      - "{subject} left [on good terms|with a good reference|amicably], [wanting|looking for|in search of] [more responsibility|a change of scene|wider experience]."
      - "[The interview|Selection|Getting the job] [involved|meant|took] [a written test|a trial day|a long bus ride] and [two references|a talk with the manager|a nervous wait], [as|so] {subject} [recalls|remembers|tells it]."
      - "The first [wage packet|month's pay|week's wages] [went on|paid for|bought] [a bicycle|a winter coat|a family dinner], and {subject} [still has|has kept|framed] the [pay slip|letter of appointment|staff badge]."
      - "The firm [paid for|allowed time for|encouraged] [evening classes|a correspondence course|day release], which {subject} [regards|sees|describes] as [a turning point|a piece of luck|the real start]."
      - "[Little|Not much|Only some] of what {subject} does [now|today|these days] [resembles|is like|has to do with] that [early|first|junior] [job|work|post], [apart from|except for|beyond] [dealing with people|keeping to deadlines|the paperwork]."
    ask: ["Which firm did {subject} first work for?", "Which firm gave {subject} a first job?"]
    via: ["the firm that first employed {subject}"]
  - key: born
    kind: year
    about: the year of birth
    range: [1956, 2002]
    say:
      - "{subject} was born in {value}"
      - "{subject} was born in the year {value}"
    notes:
      - "{subject} was the [eldest|youngest|second] child of [a large|a close|a busy] family, in which [everyone helped at home|money was carefully counted|reading was encouraged]."
      - "{subject} [was at school|grew up|came of age] [at a time|in years|in a period] when [local jobs were scarce|few went on to college|many families were moving away], and [started work early|was the first in the family to study|learned to be careful with money]."
      - "The [question|point|matter] [came up|arose|was raised] when [a newsletter|a programme|a reference book] was [preparing|compiling|checking] a short [biography|profile|sketch] of {subject}."
      - "[Two|Several|A few] [colleagues|friends|neighbours] of {subject} were born in the same year, and they [share a birthday dinner|take a holiday together|have a joint party] [now and then|every few years|when they can]."
      - "{subject} [keeps in touch with|still meets|exchanges cards with] [several|a few|a handful of] [classmates|school friends|contemporaries] born in the same year."
      - "{subject} [makes little fuss about|seldom celebrates|has never cared much for] birthdays, and [usually|generally|most years] spends them [at work|quietly at home|with a few friends]."
      - "The [parents|grandparents] of {subject} [kept|saved|still have] [a newspaper|a photograph|a greetings card] from the day, which [hangs in the hall|is in an album|comes out at reunions]."
      - "[Younger and older|Junior and senior|New and long-serving] colleagues [alike|both|equally] [find|consider|call] {subject} [easy to work with|approachable|good company], and few [know|could give|have asked] the year."
      - "[As a small child|In early childhood|At nursery school], {subject} [is said to have been|was reportedly|was by all accounts] [inquisitive|quiet|determined] and [fond of|keen on|happiest with] [taking things apart|picture books|animals]."
    ask: ["In what year was {subject} born?", "What is the year of birth of {subject}?"]
headlines:
  - "[Meet|Introducing] {subject}"
  - "A short profile of {subject}"
  - "Colleagues on working with {subject}"
leads:
  - "[Colleagues|Friends|Neighbours] in {town} [were glad|were happy|agreed] to [talk about|describe|say a few words about] {subject}, who prefers to stay out of the news."
  - "{subject} is the latest [face|person|name] in our [series|column|occasional series] on [working people|local characters|people] in {region}."
entries:
  - "{subject.name} is entered in good standing, on a signed return supported by two references."
  - "The particulars of {subject.name} were supplied in person and compared with the original certificates."
passages:
  - "[Colleagues of|Those who work with|People who know] {subject} [describe|speak of|tell of] [a good listener|a careful planner|a steady worker] who [says little in meetings|seldom shouts|answers messages promptly]."
  - "{subject} [learned|picked up|acquired] [most|much|a good part] of the [work|job|trade] [by doing it|from older colleagues|on short courses], and [still|now] [reads widely|attends workshops|asks questions] to [keep up|stay current|fill the gaps]."
  - "[Newcomers|Beginners|New colleagues] are [often|usually|generally] [sent|referred|pointed] to {subject}, who [is known for|has a name for|takes pride in] [explaining things clearly|being patient|giving honest advice]."
  - "[A typical|An ordinary|A working] [day|week] for {subject} [starts|begins|opens] with [a list|the diary|correspondence], and [rarely|seldom|hardly ever] [goes|runs|turns out] [to plan|as expected|to time]."
  - "[Away from work|In spare time|On days off], {subject} [enjoys|likes|makes time for] [walking|cycling|swimming|gardening], [cooking|reading|choral singing|woodwork] and [the cinema|crosswords|visiting friends|live music]."
  - "[Asked|When asked|Pressed] about the [hardest|least pleasant|most tiring] part of the [job|work|week], {subject} [mentions|names|points to] [paperwork|long meetings|finding enough time]."
  - "{subject} [prefers|likes|tries] to [settle|sort out|deal with] [disagreements|problems|complaints] [face to face|early|in private], and [keeps|makes|takes] [careful|short|written] notes of what was [agreed|decided|promised]."
  - "{subject} has [also|in the past|at times] [served|volunteered|sat] on [a school board|a residents' committee|a festival committee], [mainly|chiefly|mostly] [taking the minutes|looking after the accounts|organising volunteers]."
  - "[Praise|Credit|Public attention] [makes|leaves] {subject} [uncomfortable|uneasy|a little embarrassed], and is [usually|quickly|generally] [passed on|redirected|handed on] to [the team|other people|helpers]."
  - "[For the future|Looking ahead|In the next few years], {subject} [hopes|plans|would like] to [train a deputy|share out more of the work|write down what has been learned] and to [travel more|take a longer holiday|learn a language]."
  - "{subject} [relies on|swears by|works from] [a paper diary|a wall planner|a pocket notebook], and [sets aside|reserves|keeps] [the first hour|one afternoon|the end of each week] for [planning|letters|catching up]."
  - "[In busy periods|At the busiest times|When things pile up], {subject} [delegates readily|works late|drops whatever can wait], and [afterwards|later|when it is over] [makes a point of|insists on|is careful about] [thanking people|taking a rest|reviewing what went wrong]."
  - "The journey to work is [made|usually made|mostly made] [by bicycle|on foot|by bus], which {subject} [finds|considers|calls] [good thinking time|the best part of the day|cheaper than driving]."
  - "{subject} [has contributed|contributes|has sent] [occasional|short|a few] [articles|pieces|notes] to [a newsletter|a trade journal|the local paper], [mostly|always|usually] on [practical matters|training|safety]."
  - "[The best|The most useful|One piece of] advice {subject} [was ever given|has had|remembers] was to [ask twice|write things down|admit mistakes early], and [it is|this is] [often|regularly|still] [passed on|repeated|quoted] to [trainees|juniors|beginners]."
  - "[Friends|Neighbours|Relatives] [know|see|meet] [another|a different|a less serious] side of {subject}, who [bakes|plays cards|tells stories] [well|enthusiastically|at every opportunity] and [never forgets|always remembers] [a birthday|a name|a promise]."
  - "{subject} [speaks|has learned|is studying] a second language, [which|and it] [comes in useful|helps|has proved handy] with [visitors|foreign correspondence|technical manuals]."
  - "[Once a year|Every spring|Now and then], {subject} [attends|travels to|speaks at] [a conference|a regional gathering|a study weekend] to [compare notes|swap ideas|keep in touch] with [others in the same line|counterparts|old colleagues]."
  - "[What|The thing that] {subject} [enjoys|values|likes] most is [seeing a job finished|watching beginners improve|solving an awkward problem], [but|while] [waste|lateness|vague instructions] can [cause|bring out|provoke] [rare|real|visible] [irritation|impatience|annoyance]."
words:
  role: [a friend since schooldays, a next-door neighbour, a colleague of many years, a family friend]
