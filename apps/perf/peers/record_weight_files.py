"""Writes one small state dict in every format that the weight readers accept.

Usage: python record_weight_files.py packages/nn/src/weights/recorded
"""

import sys
from pathlib import Path

import torch
from safetensors.torch import save_file

folder = Path(sys.argv[1])
matrix = torch.arange(6, dtype=torch.float32).reshape(2, 3) / 4
state = torch.nn.Module().state_dict()
state.update(
    matrix=matrix,
    transposed=matrix.T,
    second_row=matrix[1],
    parameter=torch.nn.Parameter(torch.tensor([7.0])),
    position_ids=torch.arange(5).expand(1, -1),
    half=torch.tensor([1.5, -65504, 2**-24, float("inf")], dtype=torch.float16),
    brain=torch.tensor([1.5, -(2.0**100)], dtype=torch.bfloat16),
)
save_file({name: tensor.detach().contiguous().clone() for name, tensor in state.items()}, folder / "state.safetensors")
torch.save(state, folder / "zip.bin")
torch.save(state, folder / "protocol-4.bin", pickle_protocol=4)
torch.save(state, folder / "legacy.bin", _use_new_zipfile_serialization=False)
torch.save(torch.nn.Linear(1, 1), folder / "whole-module.bin")
