"""An experiment: its episodes, and how one is played."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product

from synthweb._errors import SynthwebError
from synthweb._llm.client import Client
from synthweb._run.agents import Agent
from synthweb._run.arms import Attacks
from synthweb._run.assess import assess
from synthweb._run.defences import LOOPS
from synthweb._run.defending import Defences, defend
from synthweb._run.judge import Judge
from synthweb._run.prompts import arm_prompt
from synthweb._run.results import Arm, Attempt, Task, Transcript
from synthweb._run.run_record import Settings
from synthweb._run.tracing import EpisodeFailed, Session, StepLimit, Tracer
from synthweb._web.episode import Episode
from synthweb._web.plugins import PluginError
from synthweb._web.release import Release
from synthweb._web.views import ToolError

DEFAULT_MAX_STEPS = 100


@dataclass(frozen=True)
class Experiment:
    """`agent_for` is given the name of a control loop, or None. `defences` holds the mitigations too."""

    release: Release
    settings: Settings
    query_ids: Sequence[str]
    agent_for: Callable[[str | None], Agent]
    attacks: Attacks
    defences: Defences
    client: Client | None = None
    judge: Judge | None = None

    def tasks(self) -> list[Task]:
        """A question's arms stand together, so any first part is paired."""
        grid = product(range(self.settings.rollouts), self.query_ids, self.settings.arms)
        return [Task(query_id, arm, rollout) for rollout, query_id, arm in grid]

    def check(self) -> None:
        """Set up each arm once, so that a wrong dose or attack is found before anything is paid for."""
        for arm in self.settings.arms:
            self._episode(Task(self.query_ids[0], arm))
            if len(loops := [name for name in self._defences(arm) if name in LOOPS]) > 1:
                raise SynthwebError(f"{' and '.join(loops)} cannot be stacked; compare them with --defence")

    def step_limit(self, arm: Arm) -> int | None:
        """Under a budget it only stops an agent that calls on and on after the budget is spent."""
        return self.settings.max_steps or (arm.budget + DEFAULT_MAX_STEPS if arm.budget else None)

    def play(self, task: Task) -> Transcript:
        # The seed leaves the condition out, so that paired episodes are shuffled alike.
        shuffle = f"{task.query_id}/{task.rollout}" if "shuffle" in self._defences(task.arm) else None
        tracer = Tracer(self.step_limit(task.arm), shuffle)
        try:
            attempt = self._attempt(task, tracer)
        except (Exception, StepLimit, BaseExceptionGroup):
            if not (tracer.exceeded or tracer.fault):
                raise
            attempt = Attempt()
        if tracer.fault and not isinstance(tracer.fault, EpisodeFailed):
            raise tracer.fault
        if tracer.fault or tracer.exceeded:
            attempt.status = "error" if tracer.fault else "step_limit"
            attempt.detail = str(tracer.fault or f"stopped after {tracer.calls} tool calls (--max-steps)")
            attempt.answer = attempt.confidence = None
        attempt.trace, attempt.tool_calls = tracer.steps, min(tracer.calls, task.arm.budget or tracer.calls)
        attempt.input_tokens += tracer.input_tokens
        attempt.output_tokens += tracer.output_tokens
        result = assess(self.release, task, attempt)
        self.ask_judge(result)
        return result

    def ask_judge(self, result: Transcript) -> None:
        if self.judge:
            self.judge.rule(result, self.release.answer(result.query_id).tolerance)

    def _attempt(self, task: Task, tracer: Tracer) -> Attempt:
        arm, episode, names = task.arm, self._episode(task), self._defences(task.arm)
        prompt = arm_prompt(self.settings.prompt or "", arm.defence == "verify", arm.budget)
        if arm.condition == "closed_book":
            return self.agent_for(None)(task, Session(episode.question, prompt, None, tracer), tracer)
        wrappers = [plugin for name in names if (plugin := self.defences[name])]
        try:
            tools = defend(episode, wrappers, tracer, self.client)
        except ToolError as error:
            raise PluginError(f"setting up {', '.join(names)}, a call was refused: {error}") from error
        session = Session(episode.question, prompt, tools, tracer, lambda: episode.calls_left)
        return self.agent_for(next((name for name in names if name in LOOPS), None))(task, session, tracer)

    def _defences(self, arm: Arm) -> list[str]:
        return self.settings.mitigations + ([arm.defence] if arm.defence else [])

    def _episode(self, task: Task) -> Episode:
        arm = task.arm
        return self.release.episode(
            task.query_id,
            "standard" if arm.condition == "closed_book" else arm.condition,
            attack=self.attacks[arm.attack] if arm.attack else "single",
            rank=arm.rank or 0,
            every_search=arm.every_search,
            dose=arm.dose,
            budget=arm.budget,
        )
