"""The experiment: running agents, reading answers from other harnesses, and the figures of both."""
