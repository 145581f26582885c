"""DINOv2 (Oquab et al. 2023), which describes each patch of an image.

It is published for PyTorch alone, a 3 GB install. So its weights are laid into an ONNX graph here, once, in the cache.
"""

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from engine import folders
from engine.hub import downloaded

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

Floats = NDArray[np.float32]

MODEL = "facebook/dinov2-small"
PATCH = 14  # pixels
WIDTH = 384  # numbers that a block gives for a patch
TAPPED = (3, 7, 11)  # blocks. An early one knows colours and edges, and the last what things are

_MEAN, _SPREAD = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32)  # ImageNet's


def patches(image: Image.Image, rows: int, columns: int) -> Floats:
    """Rows by columns by the tapped blocks' features, end to end. The image is stretched to fit."""
    resized = image.resize((columns * PATCH, rows * PATCH), Image.Resampling.BICUBIC)
    pixels = (np.asarray(resized, np.float32) / 255 - _MEAN) / _SPREAD
    tiles = pixels.reshape(rows, PATCH, columns, PATCH, 3).transpose(0, 2, 4, 1, 3).reshape(rows * columns, -1)
    tokens: Floats = _session().run(None, {"tiles": tiles, "grid": np.array([1, WIDTH, rows, columns])})[0]
    return tokens[1:].reshape(rows, columns, -1)  # the first is the class token


def prepared() -> Path:
    """The graph's file. The first call fetches the weights."""
    return folders.written(f"dinov2-{folders.digest(['engine/leftovers/transformer.py'], str(TAPPED))}.onnx", _write)


def _write(path: Path) -> None:
    from engine.leftovers.transformer import graph_of

    path.write_bytes(graph_of(downloaded(MODEL, "model.safetensors"), TAPPED))


@cache
def _session() -> "InferenceSession":
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(os.cpu_count() or 1, 4)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # turns share these cores
    options.enable_cpu_mem_arena = False  # or it keeps its peak, some 200 MB, for good
    return onnxruntime.InferenceSession(prepared(), options)
