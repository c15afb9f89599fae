"""A league's business, in any sport: club orders, the market, trades, votes and honours."""
