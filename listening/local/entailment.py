"""An entailment model (DeBERTa v3): whether one text says, leaves open or contradicts another."""

import json
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from listening.local.graph import Floats, Graph

_MOST_TOKENS = 256
_SPAN, _FARTHEST = 256, 512  # DeBERTa's buckets of distance, and the distance of the last


class Entailment:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        heads, width = config["num_attention_heads"], config["hidden_size"]
        graph = Graph(folder / "model.safetensors", "deberta.", heads, config["layer_norm_eps"])
        self._words = graph.take_table("embeddings.word_embeddings.weight")
        distances = _distances(graph, config["layer_norm_eps"])
        x = graph.norm("words", "embeddings.LayerNorm")
        for layer in map("encoder.layer.{}".format, range(config["num_hidden_layers"])):
            name = f"{layer}.attention.self.{{}}_proj".format
            query, key, value = (graph.by_head(x, name(part)) for part in ("query", "key", "value"))
            scores = graph.step(
                "Sum",
                graph.step("MatMul", query, graph.flip(key)),
                _by_distance(graph, query, distances, name("key"), heads, "ahead"),
                graph.flip(_by_distance(graph, key, distances, name("query"), heads, "behind")),
            )
            x = graph.finish_layer(x, scores, value, 3 * width / heads, layer)
        first = graph.step("Gather", x, np.array([0]))
        logits = graph.dense(graph.gelu(graph.dense(first, "pooler.dense")), "classifier")
        result = graph.step("LogSoftmax", logits)
        self._session = graph.session(result, ["words"], ["rows", "ahead", "behind"])
        self._heads: int = heads
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._tokenizer.no_padding()
        self.weigh = lru_cache(maxsize=8192)(self._weigh)

    def _weigh(self, premise: str, claim: str) -> Floats:
        """The log-probabilities of entailment, neutrality and contradiction."""
        ids = self._tokenizer.encode(premise, claim).ids
        places = np.arange(len(ids), dtype=np.int64)
        buckets = _buckets(places[:, None] - places) + _SPAN
        rows = np.arange(buckets.min(), buckets.max() + 1, dtype=np.int64)
        ahead = np.repeat((buckets - rows[0])[None], self._heads, axis=0)
        inputs = {
            "words": self._words[ids].astype(np.float32),
            "rows": rows,
            "ahead": ahead,
            "behind": np.ascontiguousarray(ahead.transpose(0, 2, 1)),
        }
        result: Floats = self._session.run(None, inputs)[0][0]
        return result


def _distances(graph: Graph, epsilon: float) -> Floats:
    table = graph.tensor("encoder.rel_embeddings.weight")
    centred = table - table.mean(axis=1, keepdims=True)
    scaled: Floats = centred / np.sqrt(table.var(axis=1, keepdims=True) + epsilon)
    return scaled * graph.tensor("encoder.LayerNorm.weight") + graph.tensor(
        "encoder.LayerNorm.bias"
    )


def _by_distance(graph: Graph, x: str, distances: Floats, name: str, heads: int, at: str) -> str:
    """Attention between words and distances. The distances' side is worked out once, here."""
    projected = distances @ graph.tensor(f"{name}.weight").T + graph.tensor(f"{name}.bias")
    table = projected.reshape(len(distances), heads, -1).transpose(1, 0, 2)
    needed = graph.step("Gather", table, "rows", axis=1)
    return graph.step("GatherElements", graph.step("MatMul", x, graph.flip(needed)), at, axis=2)


def _buckets(distances: NDArray[np.int64]) -> NDArray[np.int64]:
    """Near distances have a bucket each, and far ones share by their logarithm."""
    near = _SPAN // 2
    size = np.maximum(np.abs(distances), near)
    far = np.ceil(np.log(size / near) / np.log((_FARTHEST - 1) / near) * (near - 1)) + near
    return np.where(size == near, distances, np.sign(distances) * far).astype(np.int64)
