"""The card maker: one whole season's statistics in, players' cards out."""
