"""The ULMFiT-style language models and classifier in PyTorch, on its fused LSTM."""

import torch
from torch import nn
from torch.nn import functional as F
from torch.nn.utils.rnn import PackedSequence, pack_sequence

DROPOUT = {"words": 0.05, "input": 0.4, "weights": 0.5, "between": 0.3, "output": 0.4}
DIRECTIONS = ["onward", "reverse"]


def mask(rows, width, rate):
    return F.dropout(torch.ones(rows, width), rate)


class Layer(nn.Module):
    def __init__(self, inputs, size):
        super().__init__()
        self.size = size
        self.weight_ih = nn.Parameter(torch.randn(4 * size, inputs) * 0.05)
        self.weight_hh = nn.Parameter(torch.randn(4 * size, size) * 0.05)
        self.bias = nn.Parameter(torch.zeros(4 * size))

    def zeros(self, sequences):
        return [torch.zeros(1, sequences, self.size)] * 2

    def forward(self, x, sizes, state, weight_drop):
        """The op under nn.LSTM, called directly so that it can take dropped weights. With `sizes`, `x` is packed."""
        weights = [self.weight_ih, F.dropout(self.weight_hh, weight_drop), self.bias, torch.zeros_like(self.bias)]
        if sizes is None:
            output, *state = torch.lstm(x, state, weights, True, 1, 0.0, True, False, False)
        else:
            output, *state = torch.lstm(x, sizes, state, weights, True, 1, 0.0, True, False)
        return output, [part.detach() for part in state]


class Encoder(nn.Module):
    def __init__(self, config, words):
        super().__init__()
        widths = [config["embeddingSize"]] + [config["hiddenSize"]] * (config["layers"] - 1) + [config["embeddingSize"]]
        self.words = nn.Parameter(torch.randn(words, widths[0]) * 0.05)
        self.layers = nn.ModuleList(Layer(*pair) for pair in zip(widths, widths[1:]))

    def forward(self, ids, scale, states=None):
        """`ids` is [steps, sequences] or packed. Returns the last layer's output and every layer's last state."""
        sizes = None
        if isinstance(ids, PackedSequence):
            ids, sizes = ids.data, ids.batch_sizes
            ranks = torch.cat([torch.arange(size) for size in sizes.tolist()])
        sequences = ids.shape[1] if sizes is None else int(sizes[0])
        x = F.embedding(ids, self.words) * mask(len(self.words), 1, scale * DROPOUT["words"])[ids]
        states = states or [layer.zeros(sequences) for layer in self.layers]
        last = []
        for depth, (layer, state) in enumerate(zip(self.layers, states)):
            kept = mask(sequences, x.shape[-1], scale * DROPOUT["between" if depth else "input"])
            x, state = layer(x * (kept if sizes is None else kept[ranks]), sizes, state, scale * DROPOUT["weights"])
            last.append(state)
        return x, last


class LanguageModels(nn.Module):
    def __init__(self, config, words):
        super().__init__()
        for direction in DIRECTIONS:
            encoder = Encoder(config, words)
            encoder.word_bias = nn.Parameter(torch.zeros(words))
            self.add_module(direction, encoder)
        self.scale = config["general"]["dropout"]
        self.states = {}

    def loss(self, windows):
        """A window is [steps + 1, streams]. The state goes on from the last call."""
        total = 0
        for direction, encoder in self.named_children():
            ids = windows[direction]
            output, self.states[direction] = encoder(ids[:-1], self.scale, self.states.get(direction))
            dropped = output * mask(*output.shape[1:], self.scale * DROPOUT["output"])
            logits = F.linear(dropped.flatten(0, 1), encoder.words, encoder.word_bias)
            total += F.cross_entropy(logits, ids[1:].flatten())
            total += 2 * dropped.square().mean() + (output[1:] - output[:-1]).square().mean()
        return total


class Instances:
    """From `instances`, which are lists of word numbers, and their `labels`."""

    def __init__(self, batch, packed):
        self.labels = torch.tensor(batch["labels"])
        lists = [torch.tensor(words) for words in batch["instances"]]
        lengths = torch.tensor([len(words) for words in lists])
        arrange = (lambda each: pack_sequence(each, enforce_sorted=False)) if packed else nn.utils.rnn.pad_sequence
        self.ids = {"onward": arrange(lists), "reverse": arrange([words.flip(0) for words in lists])}
        self.padding = torch.arange(int(lengths.max()))[:, None, None] >= lengths[:, None]


class Classifier(nn.Module):
    def __init__(self, config, words, classes):
        super().__init__()
        self.onward, self.reverse = Encoder(config, words), Encoder(config, words)
        self.output = nn.Linear(2 * config["embeddingSize"], classes)
        self.scale = config["dropout"]

    def forward(self, batch):
        pooled = []
        for direction in DIRECTIONS:
            ids = batch.ids[direction]
            output, _ = getattr(self, direction)(ids, self.scale)
            if isinstance(ids, PackedSequence):
                output, _ = nn.utils.rnn.pad_packed_sequence(ids._replace(data=output))
            pooled.append(output.masked_fill(batch.padding, -2).max(0).values)
        return self.output(F.dropout(torch.cat(pooled, 1), self.scale * DROPOUT["output"]))

    def loss(self, batch):
        return F.cross_entropy(self(batch), batch.labels)
