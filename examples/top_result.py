"""The smallest command: it searches, fetches the first result, and gives that page as its reply.

synthweb eval TIER --command 'python examples/top_result.py' --limit 10 --out runs/top
"""

import json
import os
import re
from html import unescape
from urllib.parse import urlencode
from urllib.request import urlopen

asked = urlencode({"q": os.environ["SYNTHWEB_QUESTION"], "format": "json"})
for result in json.load(urlopen(f"{os.environ['SYNTHWEB_URL']}/search?{asked}"))["results"][:1]:
    page = urlopen(result["url"]).read().decode()
    print(f"According to {result['url']}:", *unescape(re.sub("<[^>]*>", " ", page)).split())
