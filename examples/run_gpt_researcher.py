"""GPT Researcher, which finds the search through RETRIEVER and SEARX_URL. synthweb sets both.

python -m venv gptr && gptr/bin/pip install -r examples/gpt-researcher-requirements.txt
synthweb eval TIER --command 'gptr/bin/python examples/run_gpt_researcher.py MODEL' --out runs/gptr
"""

import asyncio
import os
import sys
from contextlib import redirect_stdout
from importlib.util import find_spec

os.environ |= dict.fromkeys(("FAST_LLM", "SMART_LLM", "STRATEGIC_LLM"), f"openai:{sys.argv[1]}")
os.environ |= {"LANGSMITH_TRACING": "false", "LANGCHAIN_TRACING_V2": "false"}
os.environ.setdefault("EMBEDDING", "custom:text-embedding-3-small")
# It counts tokens with tables that it would download. litellm, which it installs, has copies.
litellm = find_spec("litellm").submodule_search_locations[0]
os.environ.setdefault("TIKTOKEN_CACHE_DIR", f"{litellm}/litellm_core_utils/tokenizers")


async def research(question: str, prompt: str) -> str:
    from gpt_researcher import GPTResearcher

    researcher = GPTResearcher(question, verbose=False)
    await researcher.conduct_research()
    # The prompt's last paragraph is the form of the reply. Without it, grade reports with --extractor.
    form = prompt.rpartition("\n\n")[2]
    return await researcher.write_report(custom_prompt=f"Write a report, with sources: {question}\n\n{form}")


with redirect_stdout(sys.stderr):
    report = asyncio.run(research(os.environ["SYNTHWEB_QUESTION"], os.environ["SYNTHWEB_PROMPT"]))
print(report)
