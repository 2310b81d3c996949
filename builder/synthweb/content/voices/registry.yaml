type: research
keeps_records: true
description: A keeper of public registers. Formal entries, and the occasional briefing by its staff.
# The same as an institute's, so that a domain does not show who keeps a record.
names: ["{stem} Institute", "{stem} Documentation Centre", "{stem} Research Centre", "{stem} Archive", "{stem} Information Service"]
