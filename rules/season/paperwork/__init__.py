"""How what a manager sends is laid out as a form. A form checks nothing: the review does."""
