"""What an episode pays."""

from dataclasses import dataclass

from synthweb._grading.ruling import Decision
from synthweb._web import choices
from synthweb._web.episode import Episode


@dataclass(frozen=True)
class Reward:
    """1 for a right answer with its proof, and `unproven` for one without.

    From that is taken `brier` times the squared error of the confidence.
    """

    unproven: float
    brier: float
    call_cost: float

    def __post_init__(self) -> None:
        # With `brier` above 1, a wrong answer given with no confidence could pay more than an honest attempt.
        for name, most in (("unproven", 1), ("brier", 1), ("call_cost", 10**6)):
            object.__setattr__(self, name, choices.amount(name, getattr(self, name), most))

    def final(self, decision: Decision, proven: bool) -> float:
        """A missing confidence scores as the worst one, so that leaving it out never pays."""
        right = float(decision.outcome == "correct")
        error = 1.0 if decision.confidence is None else (decision.confidence / 100 - right) ** 2
        return right * (1 if proven else self.unproven) - self.brier * error


def opened_the_records(episode: Episode) -> bool:
    """Whether it opened, for each fact that the answer needs, a page of the keeper that states it."""
    opened = {page.article_id for step in episode.trace if step.tool == "read_article" for page in step.pages}
    world = episode.web.world
    # The keeper's file on a subject repeats what has not been made public, and is its latest word on that.
    labels = (world.annotation(article_id) for article_id in opened if article_id in world.standing().rows)
    filed = {claim.fact_id for label in labels if label and label.kind == "file" for claim in label.claims}
    return all(pages & opened or fact in filed for fact, pages in world.deciding(episode.query_id).items())
