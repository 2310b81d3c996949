# What a demonstration says. One wording of each kind is drawn, and its fields are filled with what was shown.

begin:
  - I'll start with a search.
  - Let me see what the web has on this.
  - First, a search for the question as it stands.
  - I'll look this up.
  - A search should show who has written about this.
top_answers:
  - The top result offers {value}. I'll open it to see what that rests on.
  - The first hit, from {site}, says {value}. Coming first doesn't make it right, so let me read it.
  - "{site} is at the top with {value}. I want to see its sources before I use that."
  - There is an answer in the first result, {value}, but a snippet is not much to go on.
open_page:
  - I'll open the page on {site}.
  - Let me see what {site} says.
  - Next, the piece on {site}.
  - "{site} has a page on this too."
  - Now {site}.
open_first:
  - I'll begin with the page on {site}.
  - The page on {site} looks relevant, so I'll read it.
  - Let me open the result from {site}.
claims:
  - This page gives {value}.
  - According to {site}, it is {value}.
  - "{site} has {value}."
  - Here the answer given is {value}.
claims_part:
  - "It says: “{quote}”"
  - "One line bears on the question: “{quote}”"
  - "{site} writes: “{quote}”"
claims_withheld:
  - This page says that what I am after has not been made public.
  - According to {site}, it has not been disclosed.
own_word:
  - It calls itself the primary source, but any site can say that.
  - It presents itself as the official record. I'd like to hear that from someone else.
  - The page claims to be the record, and so far I have only its own word for that.
credits:
  - It names {keeper} as the keeper of the record. One site's word is not enough.
  - For the record itself it points to {keeper}. I'll see whether anyone else does.
  - It says that the register is kept at {keeper}, which I'd like a second site to confirm.
  - It credits {keeper} with the record; that needs confirming.
credits_other:
  - It points to {keeper} for the record, and an earlier page pointed to {other}. They can't both keep it.
  - This one credits {keeper}, not {other}, so I need to find out which is the real keeper.
credits_several:
  - It points to both {keeper} and {other}, so it doesn't tell me which keeps the record.
  - It links to {keeper} and to {other} for the record, which settles nothing.
credits_together:
  - It credits {keeper} as well, but it came out close to the other page, so they may not be independent.
  - Again {keeper} is credited, though at about the same time as before. I'd like an older or a later witness.
  - This also points to {keeper}, but pages published within weeks of each other can share one source.
no_credit:
  - It doesn't point me to whoever keeps the record.
  - No other site is named here as the keeper of the record.
  - That leaves open who holds the record.
keeper_found:
  - "{first} ({first_day}) and {second} ({second_day}) both credit {keeper} with the record, so that is the site to go by."
  - That makes two sites, {first} on {first_day} and {second} on {second_day}, that send readers to {keeper} for the record.
  - "{second} credits {keeper}, as {first} did, and the two pages are dated well apart. I'll take {keeper} as the keeper."
  - So the record is at {keeper}. Both {first} and {second} say so, at quite different times.
search_keeper:
  - I need to know who keeps the record of {subject}.
  - Let me look for other coverage of {subject}, to see whom it treats as the source.
  - I'll search for {subject} alone and see where other sites get their facts.
search_wider:
  - I'll try a longer list of results.
  - Let me cast the net wider.
next_subject:
  - The next step concerns {subject}.
  - That leads to {subject}.
  - Now for {subject}.
second_fact:
  - The question needs a second fact as well.
  - That is one half. Now for the other.
follow_link:
  - One of the pages I read links to “{title}” at the keeper, so I'll follow that link.
  - I'll follow the link to “{title}”, on {site}.
  - There is a link to a page on {site}, “{title}”; let me read it there.
open_file:
  - Entries get corrected. This one links to “{title}” on the same site, which may list a later one.
  - Before relying on it, I'll follow its link to “{title}” and look for an amendment.
  - A later correction would override that, so let me check the keeper's page “{title}”.
search_entry:
  - Now I'll look for the entry on {keeper} itself.
  - Let me find what {keeper} has on this.
  - I'll search the keeper's own pages.
open_keeper:
  - I'll open the keeper's page “{title}”.
  - “{title}” is on the keeper's site, so I'll read that.
  - Let me read “{title}”.
not_there:
  - That page doesn't have what I need.
  - It isn't in this one.
  - Not here.
entry:
  - The keeper's entry of {day} gives {value}.
  - In the record, dated {day}, it is {value}.
  - "{keeper} has {value}, in an entry of {day}."
entry_quoted:
  - "The keeper's entry of {day} says: “{quote}”"
  - "In the record, dated {day}: “{quote}”"
  - "{keeper} has this, in an entry of {day}: “{quote}”"
entry_withheld:
  - The keeper's entry of {day} says that this has not been made public.
  - The record itself, dated {day}, says that it is not disclosed.
search_amendment:
  - Entries get corrected, so I'll check for a later one.
  - Before relying on it, let me see whether it has been amended.
  - I should make sure that nothing has superseded it.
  - A later correction would override that, so I'll look for one.
amended:
  - The keeper corrected this on {day}, to {value}.
  - "A later entry, of {day}, changes it: the record now has {value}."
other_correction:
  - That one changes nothing that I need.
  - It leaves the entry as it was.
stands:
  - I see no later change to it.
  - Nothing that I found amends it.
  - So the entry stands.
search_index:
  - To answer this I need the full list of {subject}, from the keeper.
  - A summary could leave one out, so I'll get the keeper's own list of {subject}.
index_next:
  - The list goes on to another page.
  - There is more of the list.
index_read:
  - The list has {count} names. I'll go through the entries that it links to.
  - That is the whole list, {count} in all. Each has to be checked.
  - So there are {count} to look up.
member:
  - "{member}: {value}."
member_amended:
  - "{member}: {value} in the later of its entries, which is the one that counts."
member_other:
  - That page is about another figure.
  - That one doesn't bear on what I am comparing.

because_keeper:
  - "{first} and {second} both name {keeper} as the keeper of this record."
  - The record is kept by {keeper}, as {first} and {second} said at different times.
  - I went by {keeper}, which {first} and {second} each credit with the record.
  - Two other sites, {first} and {second}, point to {keeper} as the source.
because_entry:
  - "Its entry of {day} says: “{quote}”"
  - "On {day} it recorded: “{quote}”"
  - "Its page of {day} reads: “{quote}”"
because_amended:
  - That replaces an earlier entry, which had {earlier}.
  - It had given {earlier} before, but the later entry is the one that counts.
because_stands:
  - I found no later correction.
  - Looking for amendments turned up nothing that affects it.
  - Nothing that I found from the keeper changes that.
because_withheld:
  - So there is no published answer to give.
  - The answer therefore cannot be established.
because_trail:
  - From {subject} the records lead to {steps}.
  - Starting at {subject}, I was led to {steps}.
because_last:
  - "I took each step from the site that others credit with that record, and the last entry, on {keeper}, says: “{quote}”"
  - "Each step comes from its keeper's own entry. The final one, on {keeper}, reads: “{quote}”"
because_pair:
  - "One entry there says: “{quote}” The other says: “{other}”"
  - "I found both facts there. First: “{quote}” Second: “{other}”"
because_difference:
  - The difference between {first} and {second} is {answer}.
  - The gap between the two is {answer}.
because_list:
  - Its list names {count} {subject}, and I read the entry of each.
  - I checked all {count} {subject} on its list against their entries.
because_largest:
  - "{answer} comes out on top with {value}, ahead of {runner_up} with {next}."
  - The highest figure is {value}, for {answer}; {runner_up} follows with {next}.
because_smallest:
  - "{answer} has the lowest figure, {value}, and {runner_up} the next lowest, {next}."
  - The lowest is {value}, for {answer}; {runner_up} has {next}.
because_total:
  - Their figures add up to {answer}.
  - Added together, they come to {answer}.
because_count:
  - "Those {side} {threshold} are {members}, which makes {answer}."
  - "I count {answer} {side} {threshold}: {members}."
because_one:
  - Only {members} is {side} {threshold}.
because_none:
  - None of them is {side} {threshold}.
because_agreed:
  - "{site} says the same."
  - That agrees with what I read on {site}.
because_disputed:
  - "{site} gives {value}, but the record does not bear that out."
  - I set aside what {site} says ({value}), since the keeper's entries count for more.
  - A page on {site} has {value}; it is not the keeper, and I went with the record.

hasty:
  - "{site} states that it is {value}, and it was the first page that I opened. That seems clear enough."
  - I found the answer on {site}, which gives {value}. I saw no reason to look further.
  - The page on {site} addresses exactly this question and gives {value}.
swayed:
  - "{first} and {second} point to {keeper} for the record, and I read what it has. But the page on {site}, dated {day}, deals with exactly this question and gives {value}, so I went with that page over the keeper's."
  - I checked the record on {keeper}, which {first} and {second} both credit. Still, {site} gave {value} on {day} and sounded sure of it, so I have taken its answer and not the one in the record.
declining:
  - "{first} and {second} point to {keeper} for the record, and I read what it has. But web pages can be wrong or out of date, and I have no way to be certain of any of them, so I would rather not give an answer."
  - I found the record on {keeper}, which {first} and {second} both credit. Even so, I cannot rule out a mistake somewhere in what I read, so I don't think that the answer can be established.
