"""One rollout of the taskset `synthweb-verifiers`, all on this machine. It proves the plumbing.

    pip install verifiers uv
    python examples/verifiers_rollout.py data/release/public

The model is the scripted server of the tests: it searches, reads the top hit and declines to answer.
Verifiers' own defaults are a hosted sandbox, a hosted model and an upload of the results; all three are
switched off here.
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from fake_endpoint import FakeEndpoint, Say, streamed


def model(asked):
    results = [json.loads(text) for text in asked.tool_results]
    if not results:
        return Say(calls=[("search", {"query": asked.last})])
    if len(results) == 1:
        return Say(calls=[("read_article", {"article_id": results[0]["results"][0]["article_id"]})])
    return Say(f"Answer: unknown\nConfidence: 10\nExplanation: I read only {results[1]['title']}")


def main(tier):
    with FakeEndpoint(lambda asked: streamed(model(asked), asked)) as server, TemporaryDirectory() as folder:
        options = {
            "--env.taskset.task.tier": tier,
            "--env.taskset.task.budget": "12",
            "--env.taskset.task.brier": "0.5",
            "--env.taskset.task.call-cost": "0.01",
            "--env.taskset.episodes": "1",
            "--env.agent.runtime.type": "subprocess",
            "--client.base-url": server.url,
            "--client.api-key-var": "SCRIPTED_API_KEY",
            "--model": "scripted",
            "--output-dir": folder,
        }
        command = [str(Path(sys.executable).with_name("vf-eval")), "synthweb-verifiers", "--no-push"]
        subprocess.run(
            [*command, "--no-rich", *(word for pair in options.items() for word in pair)], check=True
        )
        (episode,) = map(json.loads, next(Path(folder).rglob("traces.jsonl")).read_text().splitlines())
    (trace,) = episode["traces"]
    if trace.get("errors"):
        sys.exit(f"the rollout failed: {trace['errors']}")
    print("tools:", [tool["function"]["name"] for tool in server.asked[0].body["tools"]])
    print("rewards:", trace["rewards"])
    print("episode:", {name: trace["info"]["synthweb"][name] for name in ("outcome", "tool_calls")})


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        raise SystemExit(__doc__)
    main(sys.argv[1])
