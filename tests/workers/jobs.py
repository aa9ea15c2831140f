"""Functions for workers to run. A worker imports this, so it imports little."""

import os
import time


def held_until(gate, started=None):
    if started:
        started.write_text(str(os.getpid()))
    while not gate.exists():
        time.sleep(0.01)


def dies_unless(marker):
    if not marker.exists():
        marker.touch()
        os._exit(9)
    return "second time"
