"""Prints the GPU kernels in the registry of TensorFlow's CUDA build, for the types that our graphs use. Needs no GPU.

Usage: python record_gpu_kernels.py CACHE/tensorflow/VERSION-cuda-DIGEST > packages/nn/src/device/recorded/gpu-kernels.json
Each op has a list of kernels, and each kernel the types that it allows for its attributes.
"""

import ctypes
import json
import sys
from pathlib import Path

TYPES = {1: "float32", 3: "int32", 5: "int16", 7: "string", 9: "int64", 10: "bool", 20: "resource"}


class Buffer(ctypes.Structure):
    _fields_ = [("data", ctypes.c_void_p), ("length", ctypes.c_size_t)]


def fields(message, wanted):
    """The values of one length-delimited field of a protocol buffer. The others here are all varints."""
    at = 0

    def varint():
        nonlocal at
        value = shift = 0
        while True:
            value |= (message[at] & 127) << shift
            at, shift = at + 1, shift + 7
            if message[at - 1] < 128:
                return value

    while at < len(message):
        key, size = varint(), varint()
        if key & 7 == 2:
            at += size
            if key >> 3 == wanted:
                yield message[at - size : at]


def text(message, field):
    return next(fields(message, field), b"").decode()


def type_codes(constraint):
    """Empty where the attribute is not a type, such as GatherNd's policy for bad indices."""
    lists = [listed for value in fields(constraint, 2) for listed in fields(value, 1)]
    return [code for listed in lists for packed in fields(listed, 6) for code in packed]


library = ctypes.CDLL(str(Path(sys.argv[1], "lib", "libtensorflow_cc.so.2").resolve()))
library.TF_Version.restype = ctypes.c_char_p
library.TF_NewStatus.restype = ctypes.c_void_p
library.TF_GetAllRegisteredKernels.restype = ctypes.POINTER(Buffer)
registry = library.TF_GetAllRegisteredKernels(ctypes.c_void_p(library.TF_NewStatus())).contents

ops = {}
for kernel in fields(ctypes.string_at(registry.data, registry.length), 1):
    codes = {text(constraint, 1): type_codes(constraint) for constraint in fields(kernel, 3)}
    types = {name: [TYPES[code] for code in allowed if code in TYPES] for name, allowed in codes.items() if allowed}
    # DEFAULT kernels serve every device, and one with a label is used only by name.
    if text(kernel, 2) in ["GPU", "DEFAULT"] and not text(kernel, 5) and all(types.values()):
        kernels = ops.setdefault(text(kernel, 1), [])
        if types not in kernels:
            kernels.append(types)
print(json.dumps({"tensorflow": library.TF_Version().decode(), "ops": ops}, sort_keys=True, separators=(",", ":")))
