"""Records the hidden states that transformers gives for a few pairs, with real weights.

Usage: python record_hidden_states.py packages/systems/src/evaluate/recorded/hidden-states [STRIDE]
Every STRIDE-th value of each layer is kept. With 1, point STANCEBENCH_HIDDEN_STATES at the folder to compare them all.
"""

import json
import sys
from pathlib import Path

import torch
from safetensors.torch import save_file
from transformers import AutoModel, AutoTokenizer

MODELS = ["sentence-transformers/all-MiniLM-L6-v2", "FacebookAI/roberta-base"]
PAIRS = [
    ["Wear one, it's not hard 😷 #MaskUp @neighbour https://example.org/a", "face masks"],
    ["Naïve cafés RE-OPENED; my kids' school didn't.  Why?!", "school closures"],
    ["No.", "stay at home orders"],
]

folder, stride = Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 97
folder.mkdir(parents=True, exist_ok=True)
for name in MODELS:
    inputs = AutoTokenizer.from_pretrained(name)(*map(list, zip(*PAIRS)), padding=True, return_tensors="pt")
    with torch.no_grad():
        layers = AutoModel.from_pretrained(name)(**inputs, output_hidden_states=True).hidden_states
    real = inputs["attention_mask"].bool()
    kept = {str(at): layer[real].flatten()[::stride].contiguous() for at, layer in enumerate(layers)}
    save_file(kept, folder / f"{name.split('/')[1]}.safetensors")
(folder / "pairs.json").write_text(json.dumps({"stride": stride, "pairs": PAIRS}) + "\n")
