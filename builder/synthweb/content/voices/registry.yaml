type: research
keeps_records: true
description: A keeper of public registers. Formal entries, and the occasional briefing by its staff.
names: ["{stem} Public Registry", "{stem} Records Office", "{stem} Documentation Centre", "{stem} Archive"]
