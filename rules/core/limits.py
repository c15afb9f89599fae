"""How much Commish takes in. docs/hosting/limits.md gives each figure, and what happens past it."""

MEGABYTE = 2**20

LARGEST_FILE = 10 * MEGABYTE
MOST_FILES = 50
LARGEST_UPLOAD = 200 * MEGABYTE
"""A whole form."""
LARGEST_ARCHIVE = 2000 * MEGABYTE
"""The form that restores a league, which only a founder may send."""
LARGEST_BODY = MEGABYTE
"""Any other request."""

MOST_LINES = 2_000_000
"""Of a text file, empty ones too: a spreadsheet may save all of its 1,048,576 rows."""
LONGEST_LINE = 100_000
MOST_TITLE_ROWS = 50
MOST_ROWS = 50_000
MOST_COLUMNS = 1000
MOST_CELLS = 1_000_000

LARGEST_UNPACKED = 50 * MEGABYTE
MOST_SHEETS = 100
MOST_MARKUP = 100_000
"""The XML elements of a workbook that are not rows or cells: styles, links, merges and so on."""
WIDEST_SPREAD = 5_000_000
"""The cells of a workbook, with the empty ones above and to the left of them."""

LONGEST_DOCUMENT = 200_000
"""The characters of a league file, a team file or a chart."""
DEEPEST_NESTING = 32
LONGEST_SHEET = 30_000
MOST_SHEET_LINES = 400

MOST_DIVISIONS = 50
MOST_CLUBS = 500
LARGEST_DIVISION = 200
MOST_PLAYERS = 20_000
LARGEST_SQUAD = 500

LONGEST_EVENT = 32 * MEGABYTE
MOST_EVENT_PARTS = 1_000_000
"""Lists and objects, each of which takes thirty times more room in memory than on its line."""
LONGEST_GAME = 32 * MEGABYTE
"""A game is held in memory while it is checked."""
TIGHTEST_PACKING = 100
"""How many times its own size a compressed archive may unpack to, beyond `LONGEST_GAME`."""
MOST_BLANK_LINES = 1000

MOST_FAULTS = 1000


def megabytes(size: int) -> str:
    return f"{size // MEGABYTE:,} MB"
