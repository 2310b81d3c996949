# The recipe of the benchmark: a params.yaml. `make core` builds it, and `synthweb bench --fresh` reseeds it.
format_version: 3
worlds:
  a: {seed: 25001, split: dev, articles: 3200, sites: 40, queries: 183, types: {single: 1, superseded: 1, cascade: 1}}
  b: {seed: 25002, split: dev, articles: 3200, sites: 40, queries: 183, types: {single: 1, superseded: 1, cascade: 1}}
bench: {plain: 25, forged: 25, void: 50}
