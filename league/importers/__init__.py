"""Readers that turn the files people bring into plain values. They touch no database."""
