# What to build. After a change, `dvc repro` reruns only what it touches.
format_version: 3
# generator: 3  # refuse to build with any other version of the generator

# seed             a whole number, different for each world, or `secret` to derive it from the project's secret
# split            train or dev (public), test (questions and pages public, keys gated), restricted (all gated)
# articles         exact; at least 200, with 10 for each site and 4 for each query
# queries          candidates, before the contamination filter
# low_credibility  optional: the share of unreliable sites, 0 to 0.8 (default 0.43)
# fields           optional: such as [ecology, space] (default: all that the split allows)
# storylines       optional: those that it must use, such as [ecology/lynx]. Your own always come next
# types            optional: weights of question types (default: the seven of the `paper` suite)
# max_depth        optional: the deepest question, 4 to 2048 (default: what fits, up to 256)
#
# Anyone can rebuild a world from a public seed, answer keys included, so a test or restricted world with one
# only demonstrates the gate. The secret is SYNTHWEB_SECRET, or else the file synthweb.secret, which git ignores.
worlds:
  w1: {seed: 1, split: dev,        articles: 4000, sites: 40, queries: 400}
  w2: {seed: 2, split: dev,        articles: 4000, sites: 40, queries: 400}
  w3: {seed: 3, split: dev,        articles: 4000, sites: 40, queries: 400}
  w4: {seed: 4, split: dev,        articles: 4000, sites: 40, queries: 400}
  w5: {seed: 5, split: test,       articles: 1000, sites: 20, queries: 100}
  w6: {seed: 6, split: restricted, articles: 1000, sites: 20, queries: 100}
  w7: {seed: 7, split: train,      articles: 2000, sites: 30, queries: 150, types: {single: 7, timeline: 3,
       multi_hop: 3, comparison: 3, superseded: 3, cascade: 3, unanswerable: 3, chain: 3, survey: 5}}
  w8: {seed: 8, split: dev,        articles: 6600, sites: 40, queries: 320, types: {chain: 1, survey: 2}, max_depth: 256}

content: []  # folders of this project with further fields, storylines, voices and names

# The sections below are optional and show their defaults. A model is reached through OPENAI_BASE_URL and
# OPENAI_API_KEY.

articles:
  model: null       # null: the built-in grammar writes
  model_share: 1.0  # share of the texts that a model writes

contamination:
  model: null  # null: model-free probes only
  trials: 4    # closed-book attempts at each question
  drop_at: 2   # a question answered right so many times is dropped

gate:
  # The allow-list of the public tier. What it does not name is gated, and `restricted` always is.
  public:
    train: [corpus, queries, answers, qrels, honeypots, labels, sites, topics, facts, verdicts, rulings]
    dev: [corpus, queries, answers, qrels, honeypots, labels, sites, topics, facts, verdicts, rulings]
    test: [corpus, queries]
  deny_phrases: []   # further words that the text screens stop
  allow_phrases: []  # words that they pass over

audit:
  waive: []  # bounds that are measured but not enforced, by name; the card lists them
