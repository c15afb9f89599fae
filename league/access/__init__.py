"""Accounts, roles and tokens, and the one place that decides who may see and do what."""
