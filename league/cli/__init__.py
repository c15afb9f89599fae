"""The command line. A command parses its arguments, calls a command or a query, and prints."""
