"""The vision transformer of DINOv2 as an ONNX graph, over the publisher's weights."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from onnx import NodeProto, TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

HEADS = 6
TRAINED_GRID = 37  # patches a side, for which it has positions


class _Graph:
    def __init__(self, weights: Path) -> None:
        self.weights = load_file(weights)
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def node(self, operator: str, *inputs: str | ArrayLike, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        self.nodes.append(helper.make_node(operator, names, [output := f"value{len(self.nodes)}"], **attributes))
        return output

    def linear(self, tokens: str, name: str, gain: Any = 1) -> str:
        bias = self.weights[f"{name}.bias"]
        return self.node("Gemm", tokens, self.weights[f"{name}.weight"].reshape(len(bias), -1).T * gain, bias * gain)

    def norm(self, tokens: str, name: str) -> str:
        scale, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return self.node("LayerNormalization", tokens, scale, bias, epsilon=1e-6)

    def _constant(self, value: ArrayLike) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(value), f"constant{len(self.constants)}"))
        return self.constants[-1].name


def graph_of(weights: Path, tapped: Sequence[int]) -> bytes:
    graph = _Graph(weights)
    tokens, taps = _embedded(graph), []
    for block in range(max(tapped) + 1):
        tokens = _block(graph, tokens, f"encoder.layer.{block}")
        if block in tapped:
            taps.append(graph.norm(tokens, "layernorm"))
    output = helper.make_tensor_value_info(graph.node("Concat", *taps, axis=1), TensorProto.FLOAT, None)
    inputs = [
        helper.make_tensor_value_info("tiles", TensorProto.FLOAT, ["patches", "pixels"]),
        helper.make_tensor_value_info("grid", TensorProto.INT64, [4]),
    ]
    model = helper.make_model(
        helper.make_graph(graph.nodes, "dinov2", inputs, [output], graph.constants),
        opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)],
        ir_version=9,
    )
    return bytes(model.SerializeToString())


def _embedded(graph: _Graph) -> str:
    positions = graph.weights["embeddings.position_embeddings"][0]
    width = positions.shape[1]
    trained = positions[1:].T.reshape(1, width, TRAINED_GRID, TRAINED_GRID)
    stretched = graph.node("Resize", trained, "", "", "grid", mode="cubic")
    places = graph.node("Transpose", graph.node("Reshape", stretched, [width, -1]))
    patches = graph.node("Add", graph.linear("tiles", "embeddings.patch_embeddings.projection"), places)
    return graph.node("Concat", graph.weights["embeddings.cls_token"][0] + positions[:1], patches, axis=0)


def _block(graph: _Graph, tokens: str, name: str) -> str:
    first_gain, second_gain = (graph.weights[f"{name}.layer_scale{n}.lambda1"] for n in (1, 2))
    normed = graph.norm(tokens, f"{name}.norm1")
    parts = [graph.linear(normed, f"{name}.attention.attention.{part}") for part in ("query", "key", "value")]
    batched = [graph.node("Unsqueeze", part, [0]) for part in parts]
    attended = graph.node("MultiHeadAttention", *batched, domain="com.microsoft", num_heads=HEADS)
    mixed = graph.linear(graph.node("Squeeze", attended, [0]), f"{name}.attention.output.dense", first_gain)
    tokens = graph.node("Add", tokens, mixed)
    hidden = graph.node("Gelu", graph.linear(graph.norm(tokens, f"{name}.norm2"), f"{name}.mlp.fc1"))
    return graph.node("Add", tokens, graph.linear(hidden, f"{name}.mlp.fc2", second_gain))
