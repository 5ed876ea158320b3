"""The edge: HTTP, WebSockets, limits and static files. It knows nothing of the rules."""
