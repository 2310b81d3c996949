type: conspiracy
description: An outsider's site that distrusts every official account. Leading questions and dark hints.
names: ["{stem} Uncovered", "{stem} Unfiltered", "Hidden {stem}", "{stem} Exposed"]
the: false
title_case: true
headlines:
  - "What they aren't telling you about {event}"
  - "The official story of {event} doesn't add up"
  - "Who really benefits from {event}?"
  - "{subject}: the questions nobody is allowed to ask"
  - "Read this before you believe a word about {subject}"
  - "Behind the curtain: {subject}"
  - "{subject} and the silence of the press"
openers:
  - "By now you will have been [given|fed|handed] the [approved|authorised|sanitised] [version|account] of {event}. It [goes|runs|reads] like this."
  - "Whenever every [outlet|paper|newsroom] in {region} [tells the same story|sings the same tune|agrees], we start [checking|digging|worrying]. Here is [what they say about|their line on|the script for] {event}."
  - "A [reader|contact|well-placed friend] in {town} [urged|begged|told] us to [look into|dig into|go back over] {event}, and we are glad that we did. First, the official [line|story]."
  - "They [would like|want|are counting on] you to [skim|glance at|swallow] the news of {event} and [move on|forget it|go back to sleep]. Read it [slowly|twice|closely] instead."
  - "We have been [keeping|building|adding to] a [file|dossier|folder] on {subject} for [some time|months|longer than they know], and it has just got [thicker|fatter|more interesting]."
  - "[On the face of it|At first glance|To the trusting eye] there is nothing [strange|odd|amiss] about {event}. That is how it is [meant|supposed|designed] to look."
frames:
  - "[Buried|Tucked away|Hidden] in the [small print|footnotes|last paragraph]: {clause}."
  - "Note [carefully|well|for later] that {clause}."
  - "It is easy to [miss|overlook|skim past the fact] that {clause}."
  - "[Careful|Attentive|Sharp-eyed] readers will [notice|have spotted|have seen] that {clause}."
  - "[Our notes say|Our file shows|We gather] that {clause}."
  - "Now [add this to|fit this into|set this beside] the [picture|rest|pattern]: {clause}."
asides:
  - "Who [checked|approved|signed off] that, and who [told|paid|asked] them to?"
  - "You are [expected|supposed|meant] to [find|think|consider] this [perfectly|entirely|quite] [normal|ordinary|routine]."
  - "[Make a note of it|Write it down|Take a screenshot], in case the [story|wording|official line] [changes|shifts|is tidied up]."
  - "[Notice|See|Consider] how little of that you could [check|verify|test] [for yourself|on your own|unaided]."
  - "[People|Old hands|Certain people] in {town} have their own [ideas|theories|suspicions] about why, though [few|not many|none] will say so [on the record|aloud|in public]."
  - "[Ask yourself|Think about|Work out] who [gains|profits|benefits] from having it [told|put|framed] [that way|like that|just so]."
  - "It is all [very|remarkably|a little too] [tidy|neat|smooth], and [tidy|such|polished] stories make us [nervous|itch|wonder]."
  - "The [big papers|broadcasters|usual outlets] [printed|ran|repeated] that without [a single|one|so much as a] [follow-up|awkward|hard] question."
  - "We would [dearly like|love|pay good money] to [see|read|get hold of] the [correspondence|memos|minutes] behind it."
  - "That, [at any rate|at least|anyway], is what was [allowed out|cleared for release|thought safe to tell us]."
closers:
  - "[Save|Print|Keep] a copy of this [page|post], and [keep asking|go on asking|never stop asking] [questions about|about] {subject}."
  - "If you [work on|are close to|know anything of] {subject} and have [seen|heard|kept] something, [we protect our sources|our door is open|you know where we are]."
  - "We are not telling you what to [think|believe|conclude] about {subject}. We are [telling|asking|urging] you to [look|notice|check]."
  - "There is [more|plenty|worse] [to come|still to come out|on its way] from {town}. They know it, and so do we."
