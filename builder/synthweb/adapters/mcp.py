"""An episode as an MCP server in your own process. `synthweb serve` runs one in another."""

from synthweb._serve.mcp import episode_server

__all__ = ["episode_server"]
