"""A football club as a business: money, the market, careers and awards."""
