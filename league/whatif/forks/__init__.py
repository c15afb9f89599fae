"""A league's past, played again with something changed.

A fork lives in memory, has secrets of its own, and reads nothing of the real league but its log.
"""
