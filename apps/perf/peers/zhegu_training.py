"""Zhegu's steps in PyTorch with transformers, timed for `pnpm perf training`.

Usage: python zhegu_training.py JOB.json

Answers each line of standard input, a request in JSON, with a line of JSON: see src/training/protocol.ts.
The `padded` side is transformers as it comes. The `sorted` side also computes word logits at masked positions only.
"""

import json
import random
import resource
import sys
import time

import torch
import torch.nn.functional as F
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoModelForMaskedLM, logging

logging.set_verbosity_error()
logging.disable_progress_bar()
with open(sys.argv[1]) as file:
    job = json.load(file)
pretraining, fine_tuning = job["pretraining"], job["fineTuning"]


def padded(pairs, config):
    def column(key, padding):
        return pad_sequence([torch.tensor(pair[key]) for pair in pairs], batch_first=True, padding_value=padding)

    ids = column("ids", config.pad_token_id)
    return {"input_ids": ids, "token_type_ids": column("typeIds", 0), "attention_mask": ids != config.pad_token_id}


class Optimiser:
    def __init__(self, settings, rated_modules):
        self.limit = settings["maxGradientNorm"]
        self.weights = [weight for module, _ in rated_modules for weight in module.parameters()]
        groups = [
            {"params": [w for w in module.parameters() if w.dim() == rank], "lr": rate, "weight_decay": decay}
            for module, rate in rated_modules
            for rank, decay in [(2, settings["weightDecay"]), (1, 0)]
        ]
        self.adamw = torch.optim.AdamW(groups, eps=settings["adamEpsilon"], fused=True)

    def step(self):
        torch.nn.utils.clip_grad_norm_(self.weights, self.limit, foreach=True)
        self.adamw.step()
        self.adamw.zero_grad()


class Pretraining:
    def __init__(self):
        self.model = AutoModelForMaskedLM.from_pretrained(job["folder"]).train()
        self.word_head = self.model.cls if self.model.config.model_type == "bert" else self.model.lm_head
        width = self.model.config.hidden_size
        self.matching = torch.nn.Sequential(torch.nn.Linear(width, width), torch.nn.Tanh(), torch.nn.Linear(width, 2))
        self.optimiser = Optimiser(pretraining, [(self.model, pretraining["rate"]), (self.matching, pretraining["rate"])])

    def __call__(self, examples, side):
        claims = [
            random.randrange(len(each["pairs"])) if random.random() < pretraining["drawShare"] else each["claim"]
            for each in examples
        ]
        inputs = padded([each["pairs"][claim] for each, claim in zip(examples, claims)], self.model.config)
        ids = inputs["input_ids"]
        chosen = (torch.rand(ids.shape) < pretraining["maskShare"]) & ~torch.isin(ids, torch.tensor(job["specialIds"]))
        draw = torch.rand(ids.shape)
        noise = torch.where(draw < 0.8, job["maskId"], torch.randint(self.model.config.vocab_size, ids.shape))
        inputs["input_ids"] = torch.where(chosen & (draw < 0.9), noise, ids)

        if side == "sorted":
            states = self.model.base_model(**inputs).last_hidden_state
            word_loss = F.cross_entropy(self.word_head(states[chosen]), ids[chosen])
        else:
            output = self.model(**inputs, labels=torch.where(chosen, ids, -100), output_hidden_states=True)
            states, word_loss = output.hidden_states[-1], output.loss
        matches = torch.tensor([int(claim == each["claim"]) for each, claim in zip(examples, claims)])
        (word_loss + F.cross_entropy(self.matching(states[:, 0]), matches)).backward()
        self.optimiser.step()


class Classifier:
    def __init__(self):
        self.encoder = AutoModel.from_pretrained(job["folder"], add_pooling_layer=False)
        config = self.encoder.config
        self.head = torch.nn.Sequential(torch.nn.Dropout(config.hidden_dropout_prob), torch.nn.Linear(config.hidden_size, 3))

    def inputs(self, examples):
        return padded([each["pairs"][each["claim"]] for each in examples], self.encoder.config)

    def logits(self, inputs):
        real = inputs["attention_mask"].unsqueeze(-1)
        return self.head((self.encoder(**inputs).last_hidden_state * real).sum(1) / real.sum(1))


class FineTuning(Classifier):
    def __init__(self):
        super().__init__()
        self.encoder.train()
        rates = [(self.encoder, fine_tuning["backboneRate"]), (self.head, fine_tuning["headRate"])]
        self.optimiser = Optimiser(fine_tuning, rates)
        self.averages = [weight.detach().clone() for weight in self.optimiser.weights]

    def __call__(self, examples, _side):
        inputs, labels = self.inputs(examples), torch.tensor([each["label"] for each in examples])
        precision = torch.autocast("cpu", torch.bfloat16, enabled=job["bfloat16"])
        with precision:
            p, q = (self.logits(inputs).float().log_softmax(-1) for _ in range(2))
        divergence = ((p.exp() - q.exp()) * (p - q)).sum(-1).mean() / 2
        ((F.nll_loss(p, labels) + F.nll_loss(q, labels)) / 2 + fine_tuning["rDropAlpha"] * divergence).backward()

        words = self.encoder.get_input_embeddings().weight
        clean = words.data
        words.data = torch.add(clean, words.grad, alpha=fine_tuning["fgmEpsilon"] / words.grad.norm().item())
        with precision:
            moved = F.cross_entropy(self.logits(inputs), labels)
        moved.backward()
        words.data = clean

        self.optimiser.step()
        with torch.no_grad():
            torch._foreach_lerp_(self.averages, self.optimiser.weights, 1 - fine_tuning["emaDecay"])


class Prediction(Classifier):
    @torch.inference_mode()
    def __call__(self, examples, _side):
        self.head.eval()
        for start in range(0, len(examples), job["batchSize"]):
            self.logits(self.inputs(examples[start : start + job["batchSize"]])).softmax(-1).max(-1).indices.tolist()


def matrix_speed():
    rows, inputs, outputs = job["peakShape"]
    x, weight = torch.rand(rows, inputs), torch.rand(outputs, inputs)
    times = []
    for _ in range(job["peakRounds"]):
        began = time.perf_counter()
        F.linear(x, weight)
        times.append(time.perf_counter() - began)
    return 2 * rows * inputs * outputs / min(times)


work = {"pre-training": Pretraining, "fine-tuning": FineTuning, "prediction": Prediction}[job["workload"]]()
for line in sys.stdin:
    request = json.loads(line)
    if request["ask"] == "turn":
        began = time.perf_counter()
        work([job["examples"][at] for at in request["examples"]], request["side"])
        answer = time.perf_counter() - began
    elif request["ask"] == "peak":
        answer = matrix_speed()
    else:
        answer = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(json.dumps(answer), flush=True)
