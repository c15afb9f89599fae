"""What every sport is built from: events, dice, tables, charts, options and the protocol."""
