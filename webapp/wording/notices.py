"""What a post has done, by the code that its redirect carries."""

DONE = {
    "tally": "The tally is back to zero.",
    "buy-in": "You have bought back in. It is recorded, and does not count as winnings.",
    "start-over": "You have started over. It is recorded, and does not count as winnings.",
    "rules": "These rules are now in force at the Casino table.",
    "coach": "Your settings are saved.",
    "ramp": "This ramp is saved as your own.",
    "ramp-forgotten": "Your saved ramp is forgotten.",
    "phrase": "Your phrase is saved, and goes into every coming shuffle.",
    "phrase-cleared": "Your phrase is cleared. With JavaScript on, your browser draws one for each shuffle.",
    "code-replaced": "Your code is replaced, and the old one no longer works. No browser was signed out.",
    "code-replaced-alone": "Your code is replaced, the old one no longer works, and every other browser is signed out.",
    "others-signed-out": "Every other browser is signed out. Anyone who has your code can still come back.",
    "retire": "The shoe is retired, and its seed is shown below.",
    "phrase-and-retire": "Your phrase is saved. The shoe is retired, and its seed is shown below.",
    "recovered": "Welcome back. This browser now continues your game.",
    "set-aside": "The damaged record is set aside. Your history and chips are kept, and the tables are fresh.",
}
GAME_LOST = "No saved game matches this browser, so this is a new one. A recovery code brings an old one back."
