"""Scripted readers. They test the task, and say nothing of how any model behaves."""

from synthweb._readers.roster import POLICIES, ScriptedAnswer, run_policy

__all__ = ["POLICIES", "ScriptedAnswer", "run_policy"]
