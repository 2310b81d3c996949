"""A model's tool calls in one episode, kept within its budget."""

from dataclasses import dataclass

from synthweb._run.tracing import Session, Tracer
from synthweb._web.protocol import budget_spent, error_text


@dataclass(frozen=True)
class Calls:
    session: Session
    tracer: Tracer
    budget: int | None = None

    @property
    def spent(self) -> bool:
        """A defence may spend several calls for one of the model's, and a malformed call counts too."""
        made = len(self.tracer.steps)
        return self.budget is not None and (made >= self.budget or self.session.calls_left == 0)

    def make(self, name: str, arguments: str, said: str = "") -> str:
        """What the model is shown. A call past the budget is answered, but neither made nor counted."""
        if self.budget is not None and self.spent:
            return error_text(str(budget_spent(self.budget)))
        return self.tracer.call(self.session, name, arguments, said)
