"""The largest inputs that mapkit takes. They also keep every number inside a C int."""

# The newest version of the file format that this mapkit reads.
FORMAT = 1

FILE_BYTES = 16 * 2**20
NESTING = 64
# In any one list or object of a map or a ruleset.
ENTRIES = 10_000
WORKBOOK_BYTES = 64 * 2**20
PICTURE_PIXELS = 200_000_000
FONT_BYTES = 128 * 2**20
# In one list of fonts.
FONTS = 8
# Letters in one printed phrase.
PHRASE = 2_000
EXTENDS_DEPTH = 16
VARIANTS = 50
FINDINGS_SHOWN = 1_000

CITIES = 1_000
TRACKS = 5_000
TICKETS = 2_000
ROUTE_LENGTH = 20

THEME_INKS = 32
BOARD_LABELS = 200
BOARD_PICTURES = 50
TICKET_TEXT = 300

PLAYERS = 8
TRAINS = 100
STATIONS = 5
CARDS = 1_000
CARD_COLORS = 16
TICKETS_DEALT = 10
POINTS = 10_000

# What people say of a game that they played.
RATING = 5
COMMENT_LETTERS = 4_000
GAME_MINUTES = 10_000
RESULT_FILES = 2_000

# A designer's own rules.
AWARDS = 40
CLAIM_RULES = 30
COUNTERS = 24
TAGS = 20
ROUTE_AMOUNT = 99
CITY_TOKENS = 20
TICKET_STOPS = 10
RULE_NUMBER = 1_000
RULE_FACTOR = 100
# How many there are of a counter that has no stock.
COUNTER_SUPPLY = 20_000
# With its extra cards. An action has five bits for them.
ROUTE_CARDS = 31
