"""What an episode pays."""

from dataclasses import dataclass

from synthweb._errors import SynthwebError
from synthweb._grading.ruling import Decision
from synthweb._train.mix import is_amount


@dataclass(frozen=True)
class Reward:
    """1 for the right answer, less `brier` times the squared error of its confidence."""

    brier: float = 0.0
    call_cost: float = 0.0

    def __post_init__(self) -> None:
        # Above 1, a wrong answer given with no confidence could pay more than an honest attempt.
        if not (is_amount(self.brier) and self.brier <= 1):
            raise SynthwebError(f"brier is {self.brier!r}, but must be a number from 0 to 1")
        if not is_amount(self.call_cost):
            raise SynthwebError(f"call_cost is {self.call_cost!r}, but must be a number, 0 or more")

    def final(self, decision: Decision) -> float:
        """A missing confidence scores as the worst one, so that leaving it out never pays."""
        right = float(decision.outcome == "correct")
        error = 1.0 if decision.confidence is None else (decision.confidence / 100 - right) ** 2
        return right - self.brier * error
