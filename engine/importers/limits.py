"""How much one import may hold."""

from engine.importers.faults import Refused

MEGABYTE = 1_000_000

MOST_FILE_BYTES = 200 * MEGABYTE
MOST_PAGE_BYTES = 10 * MEGABYTE
MOST_TEXT_BYTES = 1 * MEGABYTE  # some 700 recipes; text is slower to read than JSON
MOST_UNZIPPED_BYTES = 500 * MEGABYTE  # of all archives in a file together; photos are not unzipped
MOST_NESTED_ARCHIVES = 4
MOST_ARCHIVED_FILES = 500_000
MOST_RECIPES = 200_000
MOST_JSON_VALUES = 20_000_000  # "{}," takes twenty times its size in memory

MOST_TABLE_BYTES = 50 * MEGABYTE
MOST_UNZIPPED_TABLE_BYTES = 250 * MEGABYTE
MOST_ROWS = 200_000  # of all the sheets of a file
MOST_COLUMNS = 1_000
MOST_LINES = 5_000_000  # under the header of any table; one of ratings may have as many rows

MOST_REPORT_BYTES = 20 * MEGABYTE
MOST_REPORT_PAGES = 100
MOST_REPORT_LINES = 10_000
MOST_RESULTS = 2_000

MOST_PHOTO_BYTES = 50 * MEGABYTE
MOST_PHOTO_PIXELS = 110_000_000

MOST_INGREDIENT_LINES = 200
MOST_LINKED_RECIPES = 4  # a recipe within a recipe within a recipe
MOST_STEPS = 200
MOST_TITLE_CHARACTERS = 300
MOST_LINE_CHARACTERS = 1_000
MOST_RECIPE_CHARACTERS = 100_000

# A figure beyond these is a slip, and is taken as unknown.
MOST_SERVINGS = 1_000
MOST_MINUTES = 365 * 24 * 60


def check_size(size_bytes: int, most_bytes: int, kind: str) -> None:
    if size_bytes > most_bytes:
        raise Refused(f"it is larger than {most_bytes / MEGABYTE:g} MB, the limit for {kind}")


def check_count(count: int, most: int, things: str) -> None:
    if count > most:
        raise Refused(f"it holds more than {most:,} {things}, and there is room for no more")
