"""Who may do what to a league, and what they see."""
