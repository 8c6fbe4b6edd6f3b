"""Prints made-up test sets with SciPy's intervals and p-values for them, one for each way of resampling.

python apps/perf/peers/record_statistics.py > packages/core/src/statistics/recorded/scipy.json
"""

import json

import numpy as np
from scipy import stats

CLASSES = 3
ABSTAIN = 2
RESAMPLES = 50_000
rng = np.random.default_rng(7)


def tallies(gold, labels, confidences):
    """One row an item: right answers by class, gold plus predicted by class, the squared error, and 1."""
    scored = np.where(confidences < 0.5, ABSTAIN, labels)
    one_hot = np.eye(CLASSES)
    error = np.where(gold == ABSTAIN, confidences, np.where(labels == gold, 1 - confidences, 1))
    columns = [one_hot[gold] * (scored == gold)[:, None], one_hot[gold] + one_hot[scored], error**2, np.ones(len(gold))]
    return np.column_stack(columns)


def f1s(sums):
    both = sums[..., CLASSES : 2 * CLASSES]
    return 2 * sums[..., :CLASSES] / np.maximum(both, 1), both > 0


def macro_f1(sums):
    scores, occur = f1s(sums)
    return scores.sum(-1) / occur.sum(-1)


# Each takes one array of sums for each stratum.
METRICS = {
    "macro_f1": lambda strata: macro_f1(sum(strata)),
    "rmse": lambda strata: np.sqrt(sum(strata)[..., -2] / sum(strata)[..., -1]),
    "claim_f1": lambda strata: np.mean([f1s(sums)[0][..., :2].mean(-1) for sums in strata], axis=0),
}


def record(metrics, units, claims, sure):
    gold = rng.choice(CLASSES, len(units), p=[0.55, 0.35, 0.1])
    systems = []
    for skill in (0.55, 0.42):
        knows = rng.random(len(gold)) < skill + rng.normal(0, 0.15, units.max() + 1)[units]
        confidences = np.ones(len(gold)) if sure else rng.uniform(0.35, 1, len(gold)).round(2)
        systems.append((np.where(knows, gold, rng.integers(0, CLASSES, len(gold))), confidences))

    count = units.max() + 1
    # A's units, then B's, so that SciPy can resample and swap plain row numbers.
    rows = np.concatenate([np.eye(count)[units].T @ tallies(gold, *system) for system in systems])
    strata = [np.unique(units[claims == claim]) for claim in np.unique(claims)]
    options = {"n_resamples": RESAMPLES, "batch": 1000, "vectorized": True, "rng": rng}

    def results(metric):
        def score(*drawn, axis=-1):
            return metric([rows[numbers].sum(-2) for numbers in drawn])

        def difference(*drawn, axis=-1):
            return score(*drawn) - score(*(numbers + count for numbers in drawn))

        def gap(a, b, axis=-1):
            a, b = a.astype(int), b.astype(int)
            return np.abs(score(*(a[..., own] for own in strata)) - score(*(b[..., own] for own in strata)))

        sides = (np.arange(count), np.arange(count) + count)
        return {
            "interval": list(stats.bootstrap(strata, score, method="percentile", **options).confidence_interval),
            "difference": difference(*strata),
            "pairedInterval": list(stats.bootstrap(strata, difference, method="percentile", **options).confidence_interval),
            "p": stats.permutation_test(sides, gap, permutation_type="samples", alternative="greater", **options).pvalue,
        }

    return {
        "gold": gold.tolist(),
        "fields": {"thread": units.astype(str).tolist(), "claim": claims.astype(str).tolist()},
        "systems": [
            {"labels": labels.tolist(), **({} if sure else {"confidences": confidences.tolist()})}
            for labels, confidences in systems
        ],
        "results": {name: results(METRICS[name]) for name in metrics},
    }


threads = np.repeat(np.arange(40), rng.integers(1, 20, 40))
claims = np.repeat(np.arange(3), [200, 70, 30])
designs = {
    "threads": record(["macro_f1", "rmse"], threads, np.zeros_like(threads), sure=False),
    "items": record(["macro_f1"], np.arange(300), np.zeros(300, int), sure=True),
    "items within claims": record(["claim_f1"], np.arange(300), claims, sure=True),
}
print(json.dumps(designs, separators=(",", ":")))
