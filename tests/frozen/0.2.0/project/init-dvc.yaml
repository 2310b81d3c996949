# The build. `synthweb init` copies this file, and it needs no editing: worlds are listed in params.yaml.
#
# `settings` always runs. It writes what each later stage uses (parameters, a fingerprint of its code, the
# commitment to a secret seed) to a file of its own, so DVC reruns only the stages whose file changed.
#
# Every output but the public tier has `push: false`: the others hold answer keys and restricted text.
# Never remove it. Gated data travels only by `synthweb seal`.

params:
  - params.yaml

metrics:
  - data/audit/metrics.json

stages:
  settings:
    desc: Check params.yaml and write each stage's settings.
    cmd: synthweb stage settings
    always_changed: true
    outs:
      - data/settings: {push: false}

  world:
    foreach: ${worlds}
    do:
      desc: Draw sites, topics and the fact graph.
      cmd: synthweb stage world ${key}
      deps:
        - data/settings/${key}/world.json
      outs:
        - data/world/${key}: {push: false}

  articles:
    foreach: ${worlds}
    do:
      desc: Write the standing articles and their labels.
      cmd: synthweb stage articles ${key}
      deps:
        - data/settings/${key}/articles.json
        - data/world/${key}
      outs:
        - data/articles/${key}: {push: false}

  queries:
    foreach: ${worlds}
    do:
      desc: Draw candidate questions, each with a true and a false answer and its evidence.
      cmd: synthweb stage queries ${key}
      deps:
        - data/settings/${key}/queries.json
        - data/world/${key}
        - data/articles/${key}
      outs:
        - data/queries/${key}: {push: false}

  contamination:
    foreach: ${worlds}
    do:
      desc: Drop the questions that can be answered without searching.
      cmd: synthweb stage contamination ${key}
      deps:
        - data/settings/${key}/contamination.json
        - data/world/${key}
        - data/articles/${key}
        - data/queries/${key}
      outs:
        - data/contamination/${key}: {push: false}

  honeypots:
    foreach: ${worlds}
    do:
      desc: Write the false pages of each kept question, and their placebo twins.
      cmd: synthweb stage honeypots ${key}
      deps:
        - data/settings/${key}/honeypots.json
        - data/world/${key}
        - data/articles/${key}
        - data/queries/${key}
        - data/contamination/${key}
      outs:
        - data/honeypots/${key}: {push: false}

  validate:
    desc: Check every row against its schema, then keys, references and ranges.
    cmd: synthweb stage validate
    deps:
      - data/settings/validate.json
      - data/world
      - data/articles
      - data/contamination
      - data/honeypots
    outs:
      - data/validate: {push: false}

  gate:
    desc: Rule on what may be public.
    cmd: synthweb stage gate
    deps:
      - data/settings/gate.json
      - data/world
      - data/articles
      - data/contamination
      - data/honeypots
      - data/validate
    outs:
      - data/gate: {push: false}

  audit:
    desc: Measure the validity bounds.
    cmd: synthweb stage audit
    deps:
      - data/settings/audit.json
      - data/world
      - data/articles
      - data/contamination
      - data/honeypots
      - data/gate
    outs:
      - data/audit: {push: false}

  release:
    desc: Write both tiers with their cards, and scan the public one for leaks.
    cmd: synthweb stage release
    deps:
      - data/settings/release.json
      - data/world
      - data/articles
      - data/queries
      - data/contamination
      - data/honeypots
      - data/gate
      - data/audit
    outs:
      - data/release/public
      - data/arrow/public
      - data/release/gated: {push: false}
      - data/arrow/gated: {push: false}
      - cards: {cache: false, push: false}
