"""Takes a few steps of Zhegu's recipe in PyTorch, with dropout off, and records them for parity.test.ts.

Usage: python record_zhegu_steps.py FOLDER bert|roberta|HUB_ID

`bert` and `roberta` are tiny random models; their records are in packages/systems/src/transformer/recorded.
"""

import copy
import json
import random
import sys
from pathlib import Path

import torch
import torch.nn.functional as F
from safetensors.torch import save_file
from transformers import AutoConfig, AutoModelForMaskedLM, get_linear_schedule_with_warmup

folder, name = Path(sys.argv[1]), sys.argv[2]
tiny = name in ("bert", "roberta")
rate = 1e-2 if tiny else 1e-4
STEPS = 4
OPTIMISER = {"adamEpsilon": 1e-6, "warmup": 0.25, "maxGradientNorm": 1, "weightDecay": 0.1}
PRETRAINING = {**OPTIMISER, "rate": rate}
FINE_TUNING = {**OPTIMISER, "backboneRate": rate, "headRate": 5 * rate, "fgmEpsilon": 0.5, "rDropAlpha": 0.5, "emaDecay": 0.6}
NO_DROPOUT = {"hidden_dropout_prob": 0, "attention_probs_dropout_prob": 0}


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        if tiny:
            sizes = {"hidden_size": 8, "intermediate_size": 12, "num_hidden_layers": 2, "num_attention_heads": 2}
            config = AutoConfig.for_model(name, vocab_size=24, max_position_embeddings=16, initializer_range=0.3, **sizes, **NO_DROPOUT)
            self.lm = AutoModelForMaskedLM.from_config(config)
        else:
            self.lm = AutoModelForMaskedLM.from_pretrained(name, **NO_DROPOUT)
        size = self.lm.config.hidden_size
        self.pooler = torch.nn.ModuleDict({"dense": torch.nn.Linear(size, size)})
        self.matching = torch.nn.Linear(size, 2)
        self.classifier = torch.nn.Linear(size, 3)

    def named(self, value):
        """Under the names of a checkpoint."""
        pairs = ((key.removeprefix("lm."), value(weight)) for key, weight in self.named_parameters() if weight.grad is not None)
        return {key: tensor.detach().clone() for key, tensor in pairs}


def make_batch(config, classes):
    lengths = [random.randint(5, 12) for _ in range(4)]
    pairs = [
        {
            "ids": [random.randrange(3, min(config.vocab_size, 2000)) for _ in range(length)],
            "typeIds": [int(config.model_type == "bert" and at >= length - 2) for at in range(length)],
        }
        for length in lengths
    ]
    return {
        "pairs": pairs,
        "labels": [random.randrange(classes) for _ in pairs],
        "positions": sorted(random.sample(range(sum(lengths)), 5)),
        "targets": [random.randrange(config.vocab_size) for _ in range(5)],
    }


def padded(batch, pad_id):
    def pad(key, value):
        rows = [torch.tensor(pair[key]) for pair in batch["pairs"]]
        return torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=value)

    ids = pad("ids", pad_id)
    return {"input_ids": ids, "token_type_ids": pad("typeIds", 0), "attention_mask": ids != pad_id}


def pretraining_backward(model, inputs, batch):
    output = model.lm(**inputs, output_hidden_states=True)
    mlm = F.cross_entropy(output.logits[inputs["attention_mask"]][batch["positions"]], torch.tensor(batch["targets"]))
    pooled = torch.tanh(model.pooler.dense(output.hidden_states[-1][:, 0]))
    loss = mlm + F.cross_entropy(model.matching(pooled), torch.tensor(batch["labels"]))
    loss.backward()
    return loss


def fine_tuning_backward(model, inputs, batch):
    labels, real = torch.tensor(batch["labels"]), inputs["attention_mask"].unsqueeze(-1)

    def log_probabilities():
        hidden = model.lm.base_model(**inputs).last_hidden_state
        return model.classifier((hidden * real).sum(1) / real.sum(1)).log_softmax(-1)

    p, q = log_probabilities(), log_probabilities()
    kl = sum(F.kl_div(a, b, reduction="batchmean", log_target=True) for a, b in [(p, q), (q, p)]) / 2
    loss = (F.nll_loss(p, labels) + F.nll_loss(q, labels)) / 2 + FINE_TUNING["rDropAlpha"] * kl
    loss.backward()

    words = model.lm.get_input_embeddings().weight
    clean = words.data.clone()
    words.data += FINE_TUNING["fgmEpsilon"] * words.grad / words.grad.double().norm()
    F.nll_loss(log_probabilities(), labels).backward()
    words.data = clean
    return loss


def run(stage, model, settings, backward, classes, rate_of):
    groups = [
        {"params": [weight], "lr": rate_of(key), "weight_decay": settings["weightDecay"] * (weight.dim() > 1)}
        for key, weight in model.named_parameters()
    ]
    optimiser = torch.optim.AdamW(groups, eps=settings["adamEpsilon"])
    schedule = get_linear_schedule_with_warmup(optimiser, int(STEPS * settings["warmup"]), STEPS)
    averages = {weight: weight.detach().clone() for weight in model.parameters()}
    batches, losses = [make_batch(model.lm.config, classes) for _ in range(STEPS)], []
    for step, batch in enumerate(batches):
        optimiser.zero_grad()
        losses.append(backward(model, padded(batch, model.lm.config.pad_token_id), batch).item())
        if step == 0:
            save_file(model.named(lambda weight: weight.grad), folder / f"{stage}-gradients.safetensors")
        torch.nn.utils.clip_grad_norm_(model.parameters(), settings["maxGradientNorm"])
        optimiser.step()
        schedule.step()
        for weight, average in averages.items():
            average.lerp_(weight.detach(), 1 - settings.get("emaDecay", 0))
    save_file(model.named(averages.get), folder / f"{stage}-weights.safetensors")
    return {"settings": settings, "batches": batches, "losses": losses}


random.seed(0)
torch.manual_seed(0)
start = Model().train()
folder.mkdir(parents=True, exist_ok=True)
start.lm.config.save_pretrained(folder)
save_file({key.removeprefix("lm."): weight.detach() for key, weight in start.named_parameters()}, folder / "model.safetensors")
record = {
    "pretraining": run("pretraining", copy.deepcopy(start), PRETRAINING, pretraining_backward, 2, lambda _: rate),
    "fineTuning": run(
        "fineTuning",
        start,
        FINE_TUNING,
        fine_tuning_backward,
        3,
        lambda key: FINE_TUNING["backboneRate" if key.startswith("lm.") else "headRate"],
    ),
}
(folder / "steps.json").write_text(json.dumps(record, separators=(",", ":")) + "\n")
