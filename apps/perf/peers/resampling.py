"""The peer of `pnpm perf statistics`: the same resampling of macro-F1, in NumPy with no loop over resamples.

Usage: resampling.py INPUT.json METHOD ROUNDS. Prints the median seconds, from label arrays to result, and the result.
"""

import json
import sys
import time

import numpy as np

PAIRED_RESAMPLES = 10_000
RANK_RESAMPLES = 1_000

with open(sys.argv[1]) as file:
    data = json.load(file)
classes = data["classes"]
gold = np.array(data["gold"])
unit_names = np.array(data["units"])
systems = np.array(data["systems"])


def margins(predicted, truth):
    """[..., 2 * classes]: each item's true positives, then its gold plus predicted counts."""
    one_hot = np.eye(classes, dtype=np.float32)
    right = one_hot[truth] * (predicted == truth)[..., None]
    return np.concatenate([right, one_hot[truth] + one_hot[predicted]], -1)


def macro_f1(sums):
    """From [2 * classes, ...], so that every operation runs along the long axis."""
    right, both = sums[:classes], sums[classes:]
    return (2 * right / np.maximum(both, 1)).sum(0) / np.maximum((both > 0).sum(0), 1)


def unit_margins():
    """[systems, 2 * classes, units], and each unit's size."""
    _, unit, sizes = np.unique(unit_names, return_inverse=True, return_counts=True)
    order = np.argsort(unit, kind="stable")
    per_item = margins(systems[:, order], gold[order])
    sums = per_item if len(sizes) == len(gold) else np.add.reduceat(per_item, np.cumsum(sizes) - sizes, axis=1)
    return sums.transpose(0, 2, 1), sizes


def interval(counts, weights):
    a, b = (counts.reshape(4 * classes, -1) @ weights.T.astype(np.float32, copy=False)).reshape(2, 2 * classes, -1)
    return np.quantile(macro_f1(a) - macro_f1(b), [0.025, 0.975]).tolist()


def bootstrap(rng):
    """Draws every unit. Counting drawn positions in blocks that fit the cache beats `rng.multinomial` several times."""
    counts, sizes = unit_margins()
    units = len(sizes)
    weights = np.empty((PAIRED_RESAMPLES, units), np.float32)
    rows = max(1, 100_000 // units)
    for start in range(0, PAIRED_RESAMPLES, rows):
        block = weights[start : start + rows]
        drawn = rng.integers(0, units, block.shape)
        drawn += np.arange(len(block))[:, None] * units
        block[:] = np.bincount(drawn.ravel(), minlength=block.size).reshape(block.shape)
    return interval(counts, weights)


def bootstrap_cells(rng):
    """For single items only: one multinomial over the distinct combinations of labels, which is our own shortcut."""
    keys = (gold * classes + systems[0]) * classes + systems[1]
    _, first, copies = np.unique(keys, return_index=True, return_counts=True)
    weights = rng.multinomial(len(gold), copies / len(gold), PAIRED_RESAMPLES)
    return interval(margins(systems[:, first], gold[first]).transpose(0, 2, 1), weights)


def randomisation(rng):
    (a, b), sizes = unit_margins()
    moved = (b - a) @ rng.integers(0, 2, (len(sizes), PAIRED_RESAMPLES), dtype=bool).astype(np.float32)
    total_a, total_b = a.sum(1, keepdims=True), b.sum(1, keepdims=True)
    gaps = np.abs(macro_f1(total_a + moved) - macro_f1(total_b - moved))
    extreme = (gaps >= np.abs(macro_f1(total_a) - macro_f1(total_b)) - 1e-7).sum()
    return [(extreme + 1) / (PAIRED_RESAMPLES + 1)]


def ranks(rng):
    """The mean width of the rank ranges, as a share of the board."""
    counts, sizes = unit_margins()
    counts = counts.transpose(1, 0, 2).astype(np.float64)
    totals = counts.sum(2, keepdims=True)
    scores = macro_f1(totals)
    parts = scores * sizes / len(gold) + scores - macro_f1(totals - counts)
    parts -= parts.mean(0)
    products = parts @ parts.T
    squares = np.diag(products)
    spreads = np.sqrt(np.maximum(squares[:, None] + squares - 2 * products, 1e-18))
    inverses = (1 / spreads).astype(np.float32)
    noise = (parts @ rng.standard_normal((len(sizes), RANK_RESAMPLES))).astype(np.float32)
    largest = np.zeros(RANK_RESAMPLES, np.float32)
    # All pairs at once would take 4 GB for 1,000 entries, and is slower.
    for a in range(len(noise) - 1):
        gaps = noise[a + 1 :] - noise[a]
        np.abs(gaps, out=gaps)
        gaps *= inverses[a, a + 1 :, None]
        np.maximum(largest, gaps.max(0), out=largest)
    apart = np.abs(scores - scores.T) > np.quantile(largest, 0.95) * spreads
    return [1 - apart.mean()]


method = {function.__name__: function for function in (bootstrap, bootstrap_cells, randomisation, ranks)}[sys.argv[2]]
times = []
for _ in range(int(sys.argv[3]) + 1):
    began = time.perf_counter()
    result = method(np.random.default_rng(0))
    times.append(time.perf_counter() - began)
print(json.dumps({"seconds": float(np.median(times[1:])), "result": result}))
