"""Fine-tunes three tiny sequence classifiers with transformers, and records what they say of the sample test set.

Usage: python record_classifiers.py datasets/sample-mandates packages/systems/src/evaluate/recorded
"""

import csv
import json
import sys
from pathlib import Path

import torch
import transformers as hf
from tokenizers import BertWordPieceTokenizer, ByteLevelBPETokenizer

# Not in the task's order, so that a model's own numbering is seen to be used.
LABELS = ["AGAINST", "NONE", "FAVOR"]
MAX_TOKENS = 32
WORDS = 400


def rows(split):
    with open(Path(sys.argv[1], f"{split}.tsv"), encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def encoded(tokenizer, items):
    texts, claims = ([item[field] for item in items] for field in ["text", "claim"])
    return tokenizer(texts, claims, truncation=True, padding=True, return_tensors="pt")


train, test = rows("train"), rows("test")
corpus = [item[field] for item in train for field in ["text", "claim"]]
pieces, bytes_ = BertWordPieceTokenizer(), ByteLevelBPETokenizer()
pieces.train_from_iterator(corpus, vocab_size=WORDS, show_progress=False)
specials = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
bytes_.train_from_iterator(corpus, vocab_size=WORDS, special_tokens=specials, show_progress=False)
merges = [tuple(pair) for pair in json.loads(bytes_.to_str())["model"]["merges"]]

common = dict(vocab_size=WORDS, id2label=dict(enumerate(LABELS)), initializer_range=0.1)
sizes = dict(hidden_size=16, num_hidden_layers=2, num_attention_heads=2, intermediate_size=32, **common)
families = {
    "bert": (
        hf.BertConfig(max_position_embeddings=MAX_TOKENS, **sizes),
        hf.BertTokenizer(vocab=pieces.get_vocab(), model_max_length=MAX_TOKENS),
    ),
    "roberta": (
        hf.RobertaConfig(max_position_embeddings=MAX_TOKENS + 2, type_vocab_size=1, **sizes),
        hf.RobertaTokenizer(vocab=bytes_.get_vocab(), merges=merges, model_max_length=MAX_TOKENS),
    ),
    "distilbert": (
        hf.DistilBertConfig(max_position_embeddings=MAX_TOKENS, dim=16, n_layers=2, n_heads=2, hidden_dim=32, **common),
        hf.DistilBertTokenizer(vocab=pieces.get_vocab(), model_max_length=MAX_TOKENS),
    ),
}

for family, (config, tokenizer) in families.items():
    torch.manual_seed(1)
    model = hf.AutoModelForSequenceClassification.from_config(config).train()
    optimiser = torch.optim.AdamW(model.parameters(), lr=1e-2)
    for _ in range(80):
        batch = [train[at] for at in torch.randperm(len(train))[:32]]
        labels = torch.tensor([LABELS.index(item["stance"]) for item in batch])
        model(**encoded(tokenizer, batch), labels=labels).loss.backward()
        optimiser.step()
        optimiser.zero_grad()
    folder = Path(sys.argv[2], family)
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)

    classify = hf.pipeline("text-classification", model=str(folder), device="cpu")
    results = classify([{"text": item["text"], "text_pair": item["claim"]} for item in test], truncation=True)
    answers = [
        {"id": item["id"], "label": result["label"], "confidence": round(result["score"], 6)}
        for item, result in zip(test, results)
    ]
    (folder / "python-labels.json").write_text(json.dumps(answers) + "\n")
    # Long against long, long against short, and each parity of the excess.
    cuts = [["mask " * a, "home " * b] for a, b in [(40, 40), (40, 41), (41, 40), (3, 50), (50, 3), (15, 16), (4, 0)]]
    ids = tokenizer(*map(list, zip(*cuts)), truncation=True)["input_ids"]
    (folder / "python-cuts.json").write_text(json.dumps([{"texts": t, "ids": i} for t, i in zip(cuts, ids)]) + "\n")
