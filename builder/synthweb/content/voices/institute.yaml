type: research
description: A research institute. Working papers and briefings in sections, impersonal and hedged.
names: ["{stem} Institute", "{stem} Policy Centre", "{stem} Research Group", "{stem} Working Papers"]
depth: 1.15
