"""How much one import may hold."""

MEGABYTE = 1_000_000

MOST_FILE_BYTES = 200 * MEGABYTE
MOST_PAGE_BYTES = 10 * MEGABYTE
MOST_TEXT_BYTES = 1 * MEGABYTE  # some 700 recipes; text is slower to read than JSON
MOST_UNZIPPED_BYTES = 500 * MEGABYTE  # of all archives in a file together; photos are not unzipped
MOST_NESTED_ARCHIVES = 4
MOST_ARCHIVED_FILES = 500_000
MOST_RECIPES = 200_000
MOST_JSON_OBJECTS = 10_000_000  # "{}," takes twenty times its size in memory

MOST_INGREDIENT_LINES = 200
MOST_LINKED_RECIPES = 4  # a recipe within a recipe within a recipe
MOST_STEPS = 200
MOST_TITLE_CHARACTERS = 300
MOST_LINE_CHARACTERS = 1_000
MOST_RECIPE_CHARACTERS = 100_000

# A figure beyond these is a slip, and is taken as unknown.
MOST_SERVINGS = 1_000
MOST_MINUTES = 365 * 24 * 60
