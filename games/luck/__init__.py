"""How the dice fell: for each club, and against what fair dice would give."""
