"""Prints scikit-learn's scores, and the Fake News Challenge's, for the metrics' test.

python apps/perf/peers/record_metrics.py > packages/core/src/metrics/recorded/scores.json
"""

import json
import warnings

import numpy as np
from sklearn.metrics import accuracy_score, f1_score, matthews_corrcoef, recall_score

warnings.simplefilter("ignore")
AGREE, DISAGREE, DISCUSS, UNRELATED = range(4)


def fake_news_points(gold, predicted):
    """A quarter for the right side of related and unrelated, and the rest for the right related stance."""
    side = (gold == UNRELATED) == (predicted == UNRELATED)
    return 0.25 * side.sum() + 0.75 * ((gold == predicted) & (gold != UNRELATED)).sum()


METRICS = {
    "accuracy": accuracy_score,
    "micro_f1": lambda gold, predicted: f1_score(gold, predicted, average="micro"),
    "macro_f1": lambda gold, predicted: f1_score(gold, predicted, average="macro"),
    "weighted_f1": lambda gold, predicted: f1_score(gold, predicted, average="weighted"),
    "macro_recall": lambda gold, predicted: recall_score(gold, predicted, average="macro"),
    "mcc": matthews_corrcoef,
    "f1": lambda gold, predicted: f1_score(gold, predicted, labels=[AGREE, DISAGREE], average="macro"),
    "matrix": lambda gold, predicted: fake_news_points(gold, predicted) / fake_news_points(gold, gold),
}

random = np.random.default_rng(1)


def noisy(gold, right, labels=4):
    return np.where(random.random(len(gold)) < right, gold, random.integers(0, labels, len(gold)))


skewed = random.choice(4, 200, p=[0.1, 0.03, 0.17, 0.7])
three, two = random.integers(0, 3, 60), random.integers(0, 2, 40)
CASES = {
    "skewed labels": (skewed, noisy(skewed, 0.6)),
    "one answer for all": (skewed, np.full(200, UNRELATED)),
    "a predicted label that the gold lacks": (three, noisy(three, 0.5)),
    "two labels": (two, noisy(two, 0.5, 2)),
    "every answer wrong": (two, 1 - two),
    "one gold label": (np.zeros(12, int), random.integers(0, 4, 12)),
}

recorded = []
for name, (gold, predicted) in CASES.items():
    groups = random.integers(0, 3, len(gold))
    scores = {}
    for metric, score in METRICS.items():
        scores[metric] = float(score(gold, predicted))
        scores[f"{metric} by group"] = float(np.mean([score(gold[groups == g], predicted[groups == g]) for g in set(groups)]))
    digits = {key: "".join(map(str, values)) for key, values in dict(gold=gold, predicted=predicted, groups=groups).items()}
    recorded.append({"name": name, **digits, "scores": scores})
print(json.dumps(recorded))
