"""Sentence embeddings: texts that mean the same get vectors that point the same way."""

import hashlib
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from engine import folders
from engine.hub import downloaded

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

Vectors = NDArray[np.float32]

MODEL = "Xenova/all-MiniLM-L6-v2"
DIMENSIONS = 384
LONGEST_TEXT_TOKENS = 128
WORTH_THREADS = 16  # texts


def embed(texts: Sequence[str]) -> Vectors:
    """One unit vector for each text.

    Texts go through one at a time. The quantised model scales each batch as a whole, so a text's vector would
    otherwise depend on its neighbours.
    """
    tokenizer, session = _model()

    def vector(text: str) -> Vectors:
        ids = np.array([tokenizer.encode(text).ids])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: Vectors = session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)

    if len(texts) < WORTH_THREADS:
        return np.array([*map(vector, texts)], dtype=np.float32)
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        return np.array([*threads.map(vector, texts)], dtype=np.float32)


def embed_cached(texts: Sequence[str]) -> Vectors:
    """`embed`, for a long list that seldom changes."""
    digest = hashlib.sha256("\n".join([MODEL, *texts]).encode()).hexdigest()[:16]
    vectors: Vectors = np.load(folders.written(f"meanings-{digest}.npy", lambda path: np.save(path, embed(texts))))
    return vectors


@cache
def _model() -> tuple["Tokenizer", "InferenceSession"]:
    import onnxruntime
    from tokenizers import Tokenizer

    onnxruntime.disable_telemetry_events()
    tokenizer = Tokenizer.from_file(str(downloaded(MODEL, "tokenizer.json")))
    tokenizer.no_padding()
    tokenizer.enable_truncation(LONGEST_TEXT_TOKENS)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # for one sentence, more threads only spin
    folder = folders.written(f"{MODEL}/optimised-{onnxruntime.__version__}", _optimise)
    return tokenizer, onnxruntime.InferenceSession(folder / "graph.onnx", options)


def _optimise(folder: Path) -> None:
    """With its weights in a file of their own, it loads in an eighth of the time and takes 14 MB less."""
    import onnxruntime

    folder.mkdir()
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED  # for any processor
    options.optimized_model_filepath = str(folder / "graph.onnx")
    options.add_session_config_entry("session.optimized_model_external_initializers_file_name", "weights")
    onnxruntime.InferenceSession(downloaded(MODEL, "onnx/model_quantized.onnx"), options)
