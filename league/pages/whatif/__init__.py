"""The pages on which commissioners and auditors ask what would happen."""
