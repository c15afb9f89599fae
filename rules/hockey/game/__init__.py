"""One game of hockey. `clock` runs it, and `chain` lists the steps of play."""
