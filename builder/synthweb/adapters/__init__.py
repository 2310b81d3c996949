"""A release in other harnesses: `beir`, `inspect_ai`, `llamaindex` and `mcp`.

None of them shows an agent a label, score, canary or condition.
"""
