"""From Python: probabilities as arrays against rows, and the steps of src/docs/training.md."""

import re
import sys
import time
from pathlib import Path

import numpy as np

guide = re.search(r"```python environment.py\n(.*?)```", Path(sys.argv[1]).read_text(), re.S)
environment = {}
exec(guide[1], environment)
COUNT = 4096
boards = environment["Boards"](COUNT)
_, masks = boards.reset()


def seconds_of(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def from_rows():
    found = np.zeros(boards.shape, np.float32)
    for game, board in boards.db.execute("SELECT id, board FROM games").fetchall():
        cells = boards.db.execute("SELECT * FROM ms_probabilities(?)", (board,)).fetchall()
        rows, cols, probabilities = zip(*cells)
        found[game, rows, cols] = probabilities
    return found


steps, arrays, rows = [], [], []
for step in range(200):
    seconds, probabilities = seconds_of(boards.probabilities)
    if step % 20 == 10:
        row_seconds, same = seconds_of(from_rows)
        assert np.allclose(same, probabilities)
        arrays.append(seconds)
        rows.append(row_seconds)
    actions = np.where(masks, probabilities, 2).reshape(COUNT, -1).argmin(axis=1)
    seconds, (_, masks, _, _) = seconds_of(lambda: boards.step(actions))
    steps.append(seconds)

print(f"{COUNT} expert boards: {COUNT / np.median(steps):,.0f} steps a second")
print(f"probabilities: {COUNT / np.mean(arrays):,.0f} positions a second as arrays, "
      f"{sum(rows) / sum(arrays):.1f} times as many as from rows")
