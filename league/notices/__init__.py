"""Telling people what happened: composed from the log, queued in an outbox, sent by the sweep."""
