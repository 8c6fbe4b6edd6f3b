"""Columbia's joint model in PyTorch, with the savings that ours has: packed posts, each encoded once a batch."""

import torch
from torch import nn
from torch.nn import functional as F
from torch.nn.utils.rnn import pack_sequence, pad_sequence

EPSILON = 1e-5


class Packing:
    """PyTorch's own packing of some lists of numbers, with the rows of each list."""

    def __init__(self, lists):
        lengths = [len(values) for values in lists]
        packed = pack_sequence(torch.arange(sum(lengths)).split(lengths), enforce_sorted=False)
        self.values = torch.tensor([value for values in lists for value in values])[packed.data]
        self.sizes = packed.batch_sizes.tolist()
        self.rows = packed.data.argsort().split(lengths)
        self.mirror = torch.cat([rows.flip(0) for rows in self.rows])[packed.data]
        self.first = torch.stack([rows[0] for rows in self.rows])
        self.last = torch.stack([rows[-1] for rows in self.rows])


class Batch:
    """From `branches` of post numbers, `posts` of word numbers, and each word's vector and trainable row."""

    def __init__(self, batch):
        self.vectors = torch.tensor(batch["vectors"]).view(len(batch["trainableIds"]), -1)
        self.trainable_ids = torch.tensor(batch["trainableIds"])
        self.posts = Packing(batch["posts"])
        self.branches = Packing(batch["branches"])
        self.slots = pad_sequence(self.branches.rows, batch_first=True)
        self.real = pad_sequence([torch.ones_like(rows) for rows in self.branches.rows], batch_first=True).bool()
        self.stance = torch.tensor([batch["stance"][post] for branch in batch["branches"] for post in branch])
        self.veracity = torch.tensor([batch["veracity"][branch[0]] for branch in batch["branches"]])


class Direction(nn.Module):
    def __init__(self, inputs, size):
        super().__init__()
        self.weight_ih = nn.Parameter(torch.randn(4 * size, inputs) * 0.05)
        self.weight_hh = nn.Parameter(torch.randn(4 * size, size) * 0.05)
        self.bias = nn.Parameter(torch.zeros(4 * size))
        self.gate_gain = nn.Parameter(torch.ones(4 * size))
        self.cell_gain = nn.Parameter(torch.ones(size))
        self.cell_bias = nn.Parameter(torch.zeros(size))


class NormalisedBiLstm(nn.Module):
    """PyTorch has no fused layer-normalised LSTM. The input products leave the loop, and the directions share it."""

    def __init__(self, inputs, size):
        super().__init__()
        self.size = size
        self.onward = Direction(inputs, size)
        self.reverse = Direction(inputs, size)

    def both(self, name):
        return torch.stack([getattr(self.onward, name), getattr(self.reverse, name)])

    def forward(self, x, packing, rows=None):
        size = self.size
        onward, reverse = F.linear(x, self.onward.weight_ih), F.linear(x, self.reverse.weight_ih)
        if rows is None:
            products = [onward, reverse.index_select(0, packing.mirror)]
        else:
            products = [onward.index_select(0, rows), reverse.index_select(0, rows[packing.mirror])]
        recurrent = self.both("weight_hh").transpose(1, 2).contiguous()
        gain = self.both("gate_gain").view(2, 1, 4, size)
        bias = self.both("bias").view(2, 1, 4, size) + torch.tensor([0.0, 1, 0, 0]).view(4, 1)
        cell_gain, cell_bias = self.both("cell_gain")[:, None], self.both("cell_bias")[:, None]
        h = c = x.new_zeros(2, packing.sizes[0], size)
        outputs = []
        for step in torch.stack(products).split(packing.sizes, 1):
            if step.shape[1] < h.shape[1]:
                h, c = h[:, : step.shape[1]], c[:, : step.shape[1]]
            gates = F.layer_norm(torch.baddbmm(step, h, recurrent).view(2, -1, 4, size), (size,), eps=EPSILON)
            i, f, g, o = torch.addcmul(bias, gates, gain).unbind(2)
            c = torch.addcmul(f.sigmoid() * c, i.sigmoid(), g.tanh())
            h = o.sigmoid() * torch.addcmul(cell_bias, F.layer_norm(c, (size,), eps=EPSILON), cell_gain).tanh()
            outputs.append(h)
        onward, reverse = torch.cat(outputs, 1)
        return onward, reverse.index_select(0, packing.mirror)


class Head(nn.Module):
    def __init__(self, config, classes):
        super().__init__()
        width = 2 * config["hiddenSize"]
        self.heads = config["heads"]
        self.query = nn.Linear(width, config["attentionSize"])
        self.key = nn.Linear(width, config["attentionSize"], bias=False)
        self.hidden = nn.Linear(2 * width, config["mlpSize"])
        self.norm = nn.LayerNorm(config["mlpSize"], eps=EPSILON)
        self.dropout = nn.Dropout(config["dropout"])
        self.output = nn.Linear(config["mlpSize"], classes)

    def forward(self, x, batch, sources_only):
        def by_head(padded):
            return padded.unflatten(2, (self.heads, -1)).transpose(1, 2)

        values = x[batch.slots]
        queries = self.query(values[:, :1]) if sources_only else self.query(x)[batch.slots]
        keys = self.key(x)[batch.slots]
        context = F.scaled_dot_product_attention(*map(by_head, (queries, keys, values)), batch.real[:, None, None])
        context = context.transpose(1, 2).flatten(2)
        parts = [values[:, 0], context[:, 0]] if sources_only else [values[batch.real], context[batch.real]]
        return self.output(self.dropout(self.norm(self.hidden(torch.cat(parts, 1)).relu())))


class JointModel(nn.Module):
    def __init__(self, config, words, dimensions):
        super().__init__()
        size = config["hiddenSize"]
        self.config = config
        self.words = nn.Parameter(torch.zeros(words, dimensions))
        inputs = [dimensions] + [2 * size] * (config["postLayers"] - 1)
        self.post = nn.ModuleList(NormalisedBiLstm(width, size) for width in inputs)
        self.branch = nn.ModuleList(NormalisedBiLstm(2 * size, size) for _ in range(config["branchLayers"]))
        self.dropout = nn.Dropout(config["dropout"])
        self.stance = Head(config, 4)
        self.veracity = Head(config, 3)

    def forward(self, batch):
        """Stance logits for each post of each branch in turn, and veracity logits for each branch."""
        words = batch.vectors + F.embedding(batch.trainable_ids, self.words)
        states = self.post[0](words, batch.posts, batch.posts.values)
        for layer in self.post[1:]:
            states = layer(self.dropout(torch.cat(states, 1)), batch.posts)
        posts = self.dropout(torch.cat([states[0][batch.posts.last], states[1][batch.posts.first]], 1))
        levels = [posts.index_select(0, batch.branches.values)]
        for layer in self.branch:
            levels.append(self.dropout(torch.cat(layer(levels[-1], batch.branches), 1)))
        return self.stance(levels[-1], batch, False), self.veracity(levels[self.config["veracityLevel"]], batch, True)

    def loss(self, batch):
        stance, veracity = self(batch)
        share = self.config["lambda"]
        total = share * F.cross_entropy(stance, batch.stance, reduction="sum")
        total += (1 - share) * F.cross_entropy(veracity, batch.veracity, reduction="sum")
        return total / self.config["batchSize"]
