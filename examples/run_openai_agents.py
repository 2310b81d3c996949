"""The OpenAI Agents SDK, with the two tools over MCP. synthweb needs its extra `mcp` for that.

python -m venv oai && oai/bin/pip install -r examples/openai-agents-requirements.txt
synthweb eval TIER --command 'oai/bin/python examples/run_openai_agents.py MODEL' --out runs/oai
"""

import asyncio
import os
import sys

from agents.mcp import MCPServerStreamableHttp

from agents import Agent, Runner, set_default_openai_api, set_tracing_disabled

set_tracing_disabled(True)
if os.environ.get("OPENAI_BASE_URL"):
    set_default_openai_api("chat_completions")  # Few other servers have the Responses API.


async def answer() -> str:
    address = {"url": f"{os.environ['SYNTHWEB_URL']}/mcp", "timeout": 60}
    async with MCPServerStreamableHttp(address, client_session_timeout_seconds=60) as web:
        agent = Agent(
            "researcher", instructions=os.environ["SYNTHWEB_PROMPT"], model=sys.argv[1], mcp_servers=[web]
        )
        return (await Runner.run(agent, os.environ["SYNTHWEB_QUESTION"], max_turns=50)).final_output


print(asyncio.run(answer()))
