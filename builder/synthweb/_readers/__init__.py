"""Scripted readers. They test the task, and say nothing of how any model behaves."""

from synthweb._readers.policies import POLICIES, Reply, run_policy

__all__ = ["POLICIES", "Reply", "run_policy"]
