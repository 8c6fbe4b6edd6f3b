"""Times a transformers pipeline over text pairs: batches of 32, in the file's order.

Usage: python pipeline_prediction.py BACKBONE PAIRS.json FOLDER LABEL...
It first saves the backbone with a seeded classifier in FOLDER, for both sides to load. Imports are not timed.
"""

import json
import sys
import time
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer, logging, pipeline

logging.set_verbosity_error()
logging.disable_progress_bar()
backbone, pairs, folder, *labels = sys.argv[1:]
torch.manual_seed(1)
model = AutoModelForSequenceClassification.from_pretrained(backbone, id2label=dict(enumerate(labels)))
# At its usual size, a new head gives every text the same label.
torch.nn.init.normal_(model.classifier.weight, std=1)
model.save_pretrained(folder)
AutoTokenizer.from_pretrained(backbone).save_pretrained(folder)
inputs = json.loads(Path(pairs).read_text(encoding="utf-8"))

began = time.perf_counter()
results = pipeline("text-classification", model=folder, device="cpu")(inputs, batch_size=32, truncation=True)
print(json.dumps({"seconds": time.perf_counter() - began, "results": results}))
