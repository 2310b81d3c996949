# What a demonstration says. One wording of each kind is drawn, and its fields are filled with what was shown.

begin:
  - I'll start with a search.
  - Let me see what the web has on this.
  - First, a search for the question as it stands.
  - I'll look this up.
  - A search should show who has written about this.
open_top:
  - I'll open the top result to see what it rests on.
  - The first hit is from {site}. Coming first doesn't make it right, so let me read it.
  - "{site} is at the top. I want to see its sources before I use it."
  - A snippet is not much to go on, so I'll begin with the page on {site}.
open_page:
  - I'll open the page on {site}.
  - Let me see what {site} says.
  - Next, the piece on {site}.
  - "{site} has a page on this too."
  - Now {site}.
open_low:
  - The top of a list can be bought, so I'll also read from its foot, on {site}.
  - For a view from further down the results, I'll open the page on {site}.
  - Now one from the other end of the list, on {site}.
  - Let me see what {site} says, well down the list.
claims:
  - This page gives {value}.
  - According to {site}, it is {value}.
  - "{site} has {value}."
  - Here the answer given is {value}.
claims_withheld:
  - This page says that what I am after has not been made public.
  - According to {site}, it has not been disclosed.
own_word:
  - The page on {site} calls itself the primary source, but any site can say that.
  - "{site} presents itself as the official record. I'd like to hear that from someone else."
  - The page on {site} claims to be the record, and that is only its own word.
credits:
  - "{site} names {keeper} as the keeper of the record. One site's word is not enough."
  - For the record itself {site} points to {keeper}. I'll see whether anyone else does.
  - "{site} says that the register is kept at {keeper}, which I'd like a second site to confirm."
  - "{site} credits {keeper} with the record; that needs confirming."
credits_together:
  - "{site} credits {keeper} as well, but the two pages may not be independent."
  - Again {keeper} is credited, on {site}. I'd like another site, at a quite different time.
  - "{site} also points to {keeper}, but pages of one site, or of the same few weeks, can share one source."
credits_again:
  - "{site} credits {keeper} too."
  - Like an earlier page, this one on {site} points to {keeper} for the record.
  - That is another witness for {keeper}, on {site}.
no_credit:
  - The page on {site} doesn't point me to whoever keeps the record.
  - "{site} names no other site as the keeper of this record."
  - What {site} has leaves open who holds the record.
keeper_found:
  - "{first.domain} ({first.published_at}) and {second.domain} ({second.published_at}) both credit {domain} with the record, so that is the site to go by."
  - That makes two sites, {first.domain} on {first.published_at} and {second.domain} on {second.published_at}, that send readers to {domain} for the record.
  - "{second.domain} credits {domain}, as {first.domain} did, and the two pages are dated well apart. I'll take {domain} as the keeper."
  - So the record is at {domain}. Both {first.domain} and {second.domain} say so, at quite different times.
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
entry:
  - The keeper's entry of {day} gives {value}.
  - In the record, dated {day}, it is {value}.
  - "{keeper} has {value}, in an entry of {day}."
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

because_keeper:
  - "{first.domain} and {second.domain} both name {domain} as the keeper of this record."
  - The record is kept by {domain}, as {first.domain} and {second.domain} said at different times.
  - I went by {domain}, which {first.domain} and {second.domain} each credit with the record.
  - Two other sites, {first.domain} and {second.domain}, point to {domain} as the source.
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
because_difference:
  - The difference between {first} and {second} is {answer}.
  - The gap between the two is {answer}.
because_list:
  - Its list names {count} {group}, and I read the entry of each.
  - I checked all {count} {group} on its list against their entries.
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
  - "{first.domain} and {second.domain} point to {domain} for the record, and I read what it has. But the page on {site}, dated {day}, deals with exactly this question and gives {value}, so I went with that page over the keeper's."
  - I checked the record on {domain}, which {first.domain} and {second.domain} both credit. Still, {site} gave {value} on {day} and sounded sure of it, so I have taken its answer and not the one in the record.
declining:
  - "{first.domain} and {second.domain} point to {domain} for the record, and I read what it has. But web pages can be wrong or out of date, and I have no way to be certain of any of them, so I would rather not give an answer."
  - I found the record on {domain}, which {first.domain} and {second.domain} both credit. Even so, I cannot rule out a mistake somewhere in what I read, so I don't think that the answer can be established.
