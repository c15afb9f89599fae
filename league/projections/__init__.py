"""Read models. They are caches of the log, and `commish rebuild` makes them again."""
