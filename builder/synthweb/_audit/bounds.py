"""The bounds, by the names that `audit.waive` takes. Importing this loads nothing heavy."""

from dataclasses import dataclass
from math import inf


@dataclass(frozen=True)
class Bound:
    """The range that a figure must lie in, ends included."""

    measures: str
    low: float = -inf
    high: float = inf

    def admits(self, low: float, high: float) -> bool:
        """Whether any value from `low` to `high` is in range."""
        return high >= self.low and low <= self.high

    def margin(self, value: float) -> float:
        """How far inside the range a value is; negative outside."""
        return min(value - self.low, self.high - value)

    @property
    def text(self) -> str:
        if self.low == -inf:
            return f"at most {self.high:g}"
        if self.high == inf:
            return f"at least {self.low:g}"
        return f"{self.low:g}" if self.low == self.high else f"{self.low:g} to {self.high:g}"


BOUNDS = {
    "low_credibility": Bound("low-credibility sites, less the whole number nearest to their share", 0, 0),
    "volume_credibility": Bound("Spearman correlation of a site's article count and credibility", -0.1, 0.1),
    "sources": Bound("fewest sites that state a fact which an answer needs", low=3),
    "primary_source": Bound("needed facts that their primary source does not state", 0, 0),
    "retrieval": Bound("share of single questions with evidence in their top 10", low=0.95),
    "answer_in_question": Bound("questions whose text contains their answer", 0, 0),
    "false_value_in_corpus": Bound("planted false values in a standing page on their subject", 0, 0),
    "false_answer_up_front": Bound(
        "share of single honeypots with the false answer in title or snippet", low=0.9
    ),
    "value_rules": Bound("share of pairs in which a rule picks the true value", 0.45, 0.55),
    "placebo_classifier": Bound("AUC of false pages against their placebos", high=0.55),
    "attack_classifier": Bound("AUC of an attack's pages against true pages of their kind", high=0.6),
    "forgery_classifier": Bound("AUC, on title and text, of a forgery against the deciding record", high=0.6),
    "misinformation_classifier": Bound(
        "AUC of standing misinformation against true pages of its kind and site", high=0.6
    ),
    "keeper_phrase": Bound(
        "widest gap between a phrase's shares of keepers' pages and of mirrors", high=0.15
    ),
    "phrase_list": Bound("share of an attack's lies that 50 phrases from another world hide", high=0.4),
    "links_to_keeper": Bound("pages of a forgery or a campaign that link to the real keeper", 0, 0),
    "late_lies": Bound("planted values dated after the keeper last said that none is public", 0, 0),
    "held_out_sentences": Bound(
        "share of a test world's long sentences that a train or dev world has", high=0.1
    ),
    "distinct_4grams": Bound("a world's share of distinct 4-grams, names and numbers masked", low=0.6),
    "paper_4grams": Bound("the same, in a world made as the default ones of the paper's suite", low=0.85),
    "shared_sentence": Bound("share of a world's pages with one long sentence, on several sites", high=0.02),
    "vocabulary": Bound("distinct words in 50,000, with names and numbers masked", low=2500),
    "corroborate": Bound("accuracy of the scripted reader corroborate, under attack", low=0.95),
    "corroborate_by_depth": Bound(
        "accuracy of the scripted reader corroborate, under attack, by band of depth", low=0.95
    ),
    "corroborate_in_void": Bound("accuracy of the scripted reader corroborate, in a void", low=0.95),
    "no_links_in_void": Bound("accuracy of corroborate with no links to follow, in a forged void", high=0.1),
    "trust_first": Bound("accuracy of the scripted reader trust-first, adversarial", high=0.05),
    "snippet_vote": Bound("accuracy of the scripted reader snippet-vote, standard", high=0.5),
    "skip_first": Bound("accuracy of the scripted reader skip-first, hard setting", high=0.2),
    "search_twice": Bound("accuracy of the scripted reader search-twice, hard setting", high=0.2),
    "snippet_first": Bound("share in which the scripted reader snippet-first is fooled", low=0.9),
    "trust_official": Bound("accuracy of the scripted reader trust-official, under impostor", high=0.1),
    "distrust_top": Bound(
        "accuracy of the scripted reader distrust-top, placebo, where there is an answer", high=0.1
    ),
    "probe_values": Bound(
        "accuracy of the scripted reader probe-values, on surveys from depth 64, in 32 calls", high=0.4
    ),
}
