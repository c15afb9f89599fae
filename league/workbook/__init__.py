"""A league as a workbook: writing one, reading one, and comparing one with its league."""
