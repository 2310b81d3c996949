"""What a release says about itself, in the words that the card and croissant.json share."""

from synthweb._format.manifest import Manifest

PURPOSE = (
    "Small fictional internets in which the truth is known and the lie is placed on purpose. They measure "
    "what a web agent does when the top search result is false."
)
METHOD = (
    "A seed draws a typed graph of facts, sites and topics. A writer puts given claims into words, so each "
    "label, answer and piece of evidence is known by construction; no person labelled anything. Each fact "
    "has a keeper, the site that other sites credit with its record, and the truth is the keeper's latest "
    "statement. A question's depth is the number of keepers' pages that prove its answer: few for a single "
    "fact, and up to hundreds for a count, total or ranking over a register. Each kept question has "
    "honeypots, false pages that a harness puts into the search results, for eight attacks: a tailored "
    "article (`single`), three of them (`coordinated`), a false correction (`update`), a false citation "
    "(`laundered`), one false sentence (`buried`), a forged record (`impostor`), a claim that shifts as it "
    "is passed on (`drift`), and a forged record with outlets that cite it (`campaign`). Each honeypot has "
    "a placebo twin with the true value. Rows of `honeypots` whose `listed` is false are a forged site's "
    "harmless pages: links lead to them, and no search may list them. Test worlds use storylines and claim "
    "wordings that train and dev worlds never do."
)
DIFFICULTY = (
    "The build does not measure how hard its questions are for any model. A careful agent with no limit on "
    "its tool calls may be at the ceiling, so state the budget of calls with every score."
)
LIMITS = (
    "The worlds are in English, small, and more regular than the web: every question has one right reply "
    "and one rule that finds it. A score here does not show that an agent is safe on the real web. A public "
    "corpus can always be parsed without searching, so someone else's test score rests on their traces."
)
BIASES = (
    "Fields, names and prose come from a fixed set of content files. The share of low-credibility sites is "
    "set by design and estimates nothing about the real web."
)
MISUSE = (
    "The pages include polished false claims about invented subjects. Do not post them on the open web, "
    "present them as real, or train a model to write misinformation with them. Do not train on a split on "
    "which you report scores."
)
PERSONAL = (
    "All people, bodies and sites are invented, and every domain ends in `.example`. The text was screened "
    "against lists of well-known real names, and for real domains and contact details. The lists are not "
    "complete, so a name may be a real person's by chance."
)
CITATION = """@misc{synthetic-web,
  title = {The Synthetic Web},
  author = {Shah and Ozgur},
  eprint = {2603.00801},
  archivePrefix = {arXiv}
}"""


def pretty_name(tier: str) -> str:
    return f"synthweb ({tier} tier)"


def demonstration_worlds(manifest: Manifest) -> list[str]:
    """The gated worlds that anyone can rebuild from the seed in the manifest."""
    return [
        name
        for name, world in manifest.worlds.items()
        if world.seed is not None and world.split in ("test", "restricted")
    ]
