"""smolagents, with its own tools: one that speaks Brave's search API, and one that fetches pages.

python -m venv smol && smol/bin/pip install -r examples/smolagents-requirements.txt
synthweb eval TIER --command 'smol/bin/python examples/run_smolagents.py MODEL' --out runs/smol
"""

import os
import sys

from smolagents import ApiWebSearchTool, LogLevel, OpenAIModel, ToolCallingAgent, VisitWebpageTool

search = ApiWebSearchTool(f"{os.environ['SYNTHWEB_URL']}/res/v1/web/search", api_key="none", rate_limit=None)
agent = ToolCallingAgent([search, VisitWebpageTool()], OpenAIModel(sys.argv[1]), verbosity_level=LogLevel.OFF)
prompt = (
    os.environ["SYNTHWEB_PROMPT"].replace("`search`", "`web_search`").replace("read_article", "visit_webpage")
)
print(agent.run(f"{prompt}\n\nQuestion: {os.environ['SYNTHWEB_QUESTION']}"))
