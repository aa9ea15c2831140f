"""What is said while a result is being worked out."""

TITLES = {
    "chart": "Working out the chart",
    "index_plays": "Working out the index plays",
    "effects_of_removal": "Comparing the counting systems",
    "edges_of": "Working out what each rule does to the edge",
    "simulation": "Dealing the first few million rounds",
}
NOT_YET = "The answers for these rules are still being worked out. Nothing is lost: try again in a few seconds."
WORKERS_LOST = "The server could not finish working this out, and its log says why. Nothing was changed."
