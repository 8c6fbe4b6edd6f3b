"""Times PyTorch's training steps on the batches in a job file. Prints the seconds of each round, for each layout."""

import json
import sys
import time

import torch
from joint_model import Batch, JointModel
from ulmfit_model import Classifier, Instances, LanguageModels


def joint(job):
    model = JointModel(job["config"], job["words"], job["dimensions"])
    clip = lambda: torch.nn.utils.clip_grad_value_(model.parameters(), 1, foreach=True)
    return model, clip, {"packed": [Batch(batch) for batch in job["batches"]]}


def by_norm(model):
    return lambda: torch.nn.utils.clip_grad_norm_(model.parameters(), 0.25, foreach=True)


def language(job):
    model = LanguageModels(job["config"], job["words"])
    streams = job["config"]["general"]["batchSize"]
    windows = [{name: torch.tensor(ids).view(-1, streams) for name, ids in batch.items()} for batch in job["batches"]]
    return model, by_norm(model), {"fused": windows}


def classifier(job):
    """PyTorch's fused CPU kernel takes only padded batches, so both layouts are timed."""
    model = Classifier(job["config"], job["words"], job["classes"])
    layouts = {name: [Instances(batch, name == "packed") for batch in job["batches"]] for name in ["packed", "padded"]}
    return model, by_norm(model), layouts


with open(sys.argv[1]) as file:
    job = json.load(file)
torch.set_flush_denormal(True)
model, clip, layouts = {"joint": joint, "language": language, "classifier": classifier}[job["model"]](job)
optimiser = torch.optim.Adam(model.parameters(), 1e-3, fused=True)


def seconds_for(batches):
    began = time.perf_counter()
    for batch in batches:
        optimiser.zero_grad()
        model.loss(batch).backward()
        clip()
        optimiser.step()
    return time.perf_counter() - began


print(json.dumps({name: [seconds_for(batches) for _ in range(job["rounds"])] for name, batches in layouts.items()}))
