"""Many games at once, in chunks that any number of processes play to the same answer."""
