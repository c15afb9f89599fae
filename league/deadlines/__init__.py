"""When orders close: schedules, the beacon, outages, and the sweep that acts on them."""
