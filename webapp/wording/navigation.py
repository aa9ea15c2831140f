"""The names in the site's header."""

PLAY, LEARN, PLAN, RECORD = "Play", "Learn", "Plan", "Record"

RULES = "Casino rules"
TRAIN = "Train"
HOW_TO_PLAY = "How to play"
STRATEGY = "Strategy"
CALCULATOR = "Calculator"
HISTORY = "History"
STATS = "Stats"
FAIRNESS = "Fairness"
DATA = "Your data"
