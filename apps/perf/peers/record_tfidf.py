"""Prints scikit-learn's probabilities for the tfidf system's test.

python apps/perf/peers/record_tfidf.py > packages/systems/src/tfidf/recorded/probabilities.json
"""

import json
from pathlib import Path

import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

folder = Path(__file__).parents[3] / "datasets" / "sample-mandates"
train, dev = (pd.read_csv(folder / f"{split}.tsv", sep="\t", dtype=str) for split in ("train", "dev"))
vectoriser = TfidfVectorizer(ngram_range=(1, 2), token_pattern=r"\w{2,}|[?!]").fit(train.text)

cases = []
for subtask, balanced in (("stance", True), ("stance", False), ("premise", True)):
    model = LogisticRegression(C=10, class_weight="balanced" if balanced else None, solver="newton-cg", tol=1e-12)
    model.fit(vectoriser.transform(train.text), train[subtask])
    probabilities = model.predict_proba(vectoriser.transform(dev.text[:12])).round(8).tolist()
    cases.append({"subtask": subtask, "balanced": balanced, "labels": list(model.classes_), "probabilities": probabilities})
print(json.dumps(cases))
