"""The shared build waives every bound, and must need none of its waivers."""

import json


def test_the_tiny_build_breaks_no_bound(built):
    figures = json.loads((built / "data" / "audit" / "report.json").read_bytes())["figures"]
    statuses = {(bound, scope): each["status"] for bound in figures for scope, each in figures[bound].items()}
    assert "met" in statuses.values()
    assert [name for name, status in statuses.items() if status not in ("met", "inconclusive")] == []
