type: research
description: A research institute. Working papers and briefings in sections, impersonal and hedged.
names: ["{stem} Institute", "{stem} Documentation Centre", "{stem} Research Centre", "{stem} Archive", "{stem} Information Service"]
depth: 1.15
