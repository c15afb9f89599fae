"""The HTTP API. A view parses a request, calls a command or a query, and answers."""
