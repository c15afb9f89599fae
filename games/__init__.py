"""The append-only log: streams, secrets, running and replaying games, and archives."""
