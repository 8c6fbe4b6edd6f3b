"""What a team writes to score itself with scikit-learn. Usage: scoring.py TASK PREDICTIONS GOLD"""

import json
import sys
import zipfile

from sklearn.metrics import f1_score


def rumoureval(predictions, gold):
    with open(predictions) as answer_file, open(gold) as key_file:
        answers, key = json.load(answer_file), json.load(key_file)
    stance, veracity = key["subtaskaenglish"], key["subtaskbenglish"]
    verdicts = [answers["subtaskbenglish"][thread] for thread in veracity]
    return [
        f1_score(list(stance.values()), [answers["subtaskaenglish"][post] for post in stance], average="macro"),
        f1_score(
            [label for label, _ in veracity.values()],
            [label if confidence >= 0.5 else "unverified" for label, confidence in verdicts],
            average="macro",
        ),
    ]


def smm4h(predictions, gold):
    import pandas as pd

    ours = pd.read_csv(predictions, sep="\t", quoting=3, dtype=str, usecols=["id", "stance"])
    both = pd.read_csv(gold, sep="\t", dtype=str).merge(ours, on="id", suffixes=("", "_predicted"))
    by_claim = [
        f1_score(rows.stance, rows.stance_predicted, labels=["FAVOR", "AGAINST"], average="macro")
        for _, rows in both.groupby("claim")
    ]
    return [sum(by_claim) / len(by_claim)]


def tweeteval(predictions, gold):
    def labels(path):
        with zipfile.ZipFile(path) as files:
            return [int(line) for name in sorted(files.namelist()) for line in files.read(name).split()]

    return [f1_score(labels(gold), labels(predictions), labels=[1, 2], average="macro")]


def table(predictions, gold):
    import pandas as pd

    both = pd.read_csv(gold).merge(pd.read_csv(predictions), on="id", suffixes=("", "_predicted"))
    return [f1_score(both.label, both.label_predicted, average="macro")]


SCORERS = {"rumoureval2019": rumoureval, "smm4h2022": smm4h, "tweeteval-stance": tweeteval, "table": table}
print(json.dumps(SCORERS[sys.argv[1]](*sys.argv[2:])))
