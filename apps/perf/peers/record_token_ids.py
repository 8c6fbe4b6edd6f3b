"""Prints digests of the token ids that transformers gives every SMM4H pair.

Usage: python record_token_ids.py MIRROR > packages/systems/src/zhegu/recorded/token-ids.json
"""

import csv
import hashlib
import json
import sys
from pathlib import Path

from transformers import AutoTokenizer

MODELS = ["sentence-transformers/all-MiniLM-L6-v2", "FacebookAI/roberta-base"]


def pairs(name):
    with open(Path(sys.argv[1], "smm4h2022", name), encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            text, claim = row.get("Tweet", row.get("text")), row.get("Claim", row.get("claim"))
            # One validation row holds its tweet in the claim's column.
            yield (text, claim) if text else tuple(claim.rsplit("    ", 1))


texts, claims = zip(*(pair for name in ["train.tsv", "validation.tsv", "test.tsv"] for pair in pairs(name)))
digests = {}
for model in MODELS:
    tokenizer = AutoTokenizer.from_pretrained(model)
    encoded = tokenizer(list(texts), list(claims), truncation="only_first", max_length=128, return_token_type_ids=True)
    rows = list(zip(encoded["input_ids"], encoded["token_type_ids"]))
    digests[model] = hashlib.sha256(json.dumps(rows, separators=(",", ":")).encode()).hexdigest()
print(json.dumps({"pairs": len(texts), "digests": digests}, indent=2))
