"""The running figures that football keeps for players and clubs. All of them are public."""

# A player's.
STAMINA = "stamina"
GAMES = "games"
"""For his present club."""
CAPS = "caps"
LAST_MATCH = "last_match"
"""The league's turn in which he last took the field at a weekend."""
LAST_MATCH_INJURED = "last_match_injured"
"""The turn in which he last missed a weekend's match through injury."""

# A club's.
MATCHES = "matches"
"""In all its seasons."""
MORALE = "morale"
GRUDGE_CARDS_USED = "grudge_cards_used"
BOOSTS_USED = "boosts_used"
