"""Records outputs and gradients of small PyTorch versions of Columbia's models, for the tests. Run it from the root."""

import json
from pathlib import Path

import torch
from joint_model import Batch, JointModel
from ulmfit_model import Classifier, Instances, LanguageModels

SYSTEMS = Path("packages/systems/src")


def numbers(tensor):
    return [float(f"{value:.7g}") for value in tensor.flatten().tolist()]


def randomised(model):
    """Gains and biases too, so that a misplaced one shows. Two decimals keep the file small."""
    for name, weight in model.named_parameters():
        weight.data = (torch.randn_like(weight) * 0.5 + ("gain" in name or name.endswith("norm.weight"))).round(decimals=2)
    return model


def backward(model, loss):
    loss.backward()
    named = list(model.named_parameters())
    return {
        "loss": loss.item(),
        "weights": {name: {"shape": list(weight.shape), "data": numbers(weight)} for name, weight in named},
        "gradients": {name: numbers(weight.grad) for name, weight in named},
    }


def joint():
    config = {"hiddenSize": 4, "postLayers": 2, "branchLayers": 2, "attentionSize": 4, "heads": 2, "mlpSize": 5}
    config |= {"veracityLevel": 1, "dropout": 0, "lambda": 0.7, "batchSize": 4}
    batch = {
        "vectors": numbers(torch.randn(7, 3).round(decimals=2)),
        "trainableIds": [1, 2, 0, 3, 0, 4, 5],
        "posts": [[0, 1, 2], [3], [1, 4, 4, 5, 0], [6, 2], [5, 3, 1], [2, 6]],
        "branches": [[0, 1], [0, 2, 3], [0, 2, 4], [5]],
        "stance": [0, 3, 1, 2, 3, 0],
        "veracity": [1, 0, 0, 0, 0, 2],
    }
    model = randomised(JointModel(config, 6, 3))
    stance, veracity = model(Batch(batch))
    logits = {"stance": numbers(stance), "veracity": numbers(veracity)}
    return {"config": config, "batch": batch, **logits, **backward(model, model.loss(Batch(batch)))}


def ulmfit():
    config = {"embeddingSize": 3, "hiddenSize": 4, "layers": 2, "dropout": 0, "general": {"dropout": 0}}
    stream = torch.randint(9, (14,))
    language = randomised(LanguageModels(config, 9))
    lanes = {"onward": stream.view(2, 7).T, "reverse": stream.flip(0).view(2, 7).T}
    # The second of two windows, so that the carried state counts.
    language.loss({direction: ids[:4] for direction, ids in lanes.items()})
    language_loss = language.loss({direction: ids[3:] for direction, ids in lanes.items()})
    batch = {"instances": [[2, 5, 6], [3, 8, 1, 0, 7], [4], [2, 7, 6]], "labels": [0, 2, 1, 2]}
    classifier = randomised(Classifier(config, 9, 3))
    instances = Instances(batch, packed=True)
    assert torch.allclose(classifier(instances), classifier(Instances(batch, packed=False)), atol=1e-6)
    return {
        "config": config,
        "language": {"stream": stream.tolist(), **backward(language, language_loss)},
        "classifier": {**batch, "logits": numbers(classifier(instances)), **backward(classifier, classifier.loss(instances))},
    }


torch.manual_seed(0)
for system, record in [("columbia", joint()), ("ulmfit", ulmfit())]:
    path = SYSTEMS / system / "recorded" / "pytorch.json"
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"torch": torch.__version__, **record}, separators=(",", ":")) + "\n")
