"""Football's calendar, and its competitions besides the league."""
