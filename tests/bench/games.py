"""My games: from pasting five games into a fresh server to their first ranking."""

import re
from time import perf_counter, sleep

from tests.bench.clients import Client
from tests.bench.server import game

NOTES = """
El Cortez: DD H17 DAS $25-$500 cut 0.7
Aria: 6D S17 DAS LS RSA $50-$5000 cut 1.5, 2 others
South Point: 6D H17 DAS RSA $10-$2000 80%, leave at -2
Sahara: 8D H17 DAS LS $15-$1000, 4 others
Western: SD H17 D10 $10-$200 50%
"""
POLL_SECONDS = 1.5


def run(folder):
    with game(folder) as server:
        client = Client(server.address)
        token = re.search(r'name="token" value="(\w+)"', client.get("/games"))[1]
        began = perf_counter()
        page = client.post("/games", {"token": token, "notes": NOTES, "counts": "yes"})
        stages = {
            "five games' first ranking": lambda: "data-ranked" in page,
            "with their index plays": lambda: "first estimate" not in page,
            "to the end of their runs": lambda: "data-running" not in page,
        }
        for label, is_reached in stages.items():
            while not is_reached():
                sleep(POLL_SECONDS)
                page = client.get("/games")
            yield label, f"{perf_counter() - began:.1f} s"
