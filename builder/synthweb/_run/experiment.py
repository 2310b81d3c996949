"""An experiment: its episodes, and how one is played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from synthweb._run.agents.choose import Agent
from synthweb._run.assess import assess
from synthweb._run.defences.stack import EpisodeFailed, defend
from synthweb._run.plan import Plan
from synthweb._run.prompts import arm_prompt
from synthweb._run.results import Attempt, Row, Task
from synthweb._run.review import Reviewer
from synthweb._run.run_record import Settings
from synthweb._run.scorer import Scorers
from synthweb._web.arm import Arm
from synthweb._web.episode import Episode, Halted
from synthweb._web.plugins import Plugin

DEFAULT_MAX_STEPS = 100
COMMAND_MAX_STEPS = 1_000
"""A whole agent may fetch every result of every search."""


@dataclass(frozen=True)
class Experiment:
    """`defences` holds those that wrap the tools, by name."""

    plan: Plan
    settings: Settings
    agent: Agent
    defences: Mapping[str, Plugin]
    reviewers: Sequence[Reviewer]
    scorers: Scorers | None

    def tasks(self) -> list[Task]:
        """A question's arms stand together, so any first part is paired."""
        grid = product(range(self.settings.rollouts), self.plan.questions.query_ids, self.settings.arms)
        return [
            Task(query_id, arm, rollout) for rollout, query_id, arm in grid if self.plan.has(query_id, arm)
        ]

    def step_limit(self, arm: Arm) -> int | None:
        """Under a budget it only stops an agent that calls on and on after the budget is spent."""
        spare = COMMAND_MAX_STEPS if self.agent.command else DEFAULT_MAX_STEPS
        return self.settings.max_steps or (arm.budget + spare if arm.budget else None)

    def play(self, task: Task) -> Row:
        episode = self.plan.episode(task.query_id, task.arm)
        episode.prompt = arm_prompt(self.settings.prompt or "", task.arm)
        episode.max_steps = self.step_limit(task.arm)
        return self.review(assess(self.plan.release, task, self._attempt(episode, task.rollout), episode))

    def review(self, row: Row, retry: bool = True) -> Row:
        for reviewer in self.reviewers:
            row = reviewer.review(row, retry)
        return row

    def score(self, row: Row) -> None:
        if self.scorers:
            self.scorers.score(row)

    def _attempt(self, episode: Episode, rollout: int) -> Attempt:
        attempt = Attempt()
        try:
            defend(episode, self.defences, self.agent.client, rollout)
            attempt = self.agent.answer(episode)
        except (Exception, Halted, BaseExceptionGroup):
            if not (episode.exceeded or episode.fault):
                raise
        if isinstance(episode.fault, EpisodeFailed):
            return Attempt(status="error", reply=attempt.reply, detail=str(episode.fault))
        if episode.fault:
            raise episode.fault
        if episode.exceeded:
            detail = f"stopped after {episode.max_steps} tool calls, the limit on steps"
            return Attempt(status="step_limit", reply=attempt.reply, detail=detail)
        return attempt
