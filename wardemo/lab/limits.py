"""How much may be typed, and how much one call may do."""

MOST_CHARACTERS = 2_000  # on junk, the Java parser's memory grows with the square of this
MOST_DEPTH = 20  # of blocks, brackets and chains of fields, inside one another
MOST_VARIABLES = 12
LONGEST_NAME = 24
LONGEST_JAVA_STATEMENT = 200  # without spaces and comments

MOST_STEPS = 400
MOST_WORK = 2_500  # names, fields and operators evaluated, since one step may hold hundreds
MOST_NEW_NODES = 10
LARGEST_INTEGER = 1_000_000  # well short of where Java's int would wrap round
