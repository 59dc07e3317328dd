"""A sentence encoder (BERT): how near in meaning two texts are."""

import json
from functools import lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from listening.local.graph import Floats, Graph

_MOST_TOKENS = 128  # as it was trained


class Encoder:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        heads, width = config["num_attention_heads"], config["hidden_size"]
        graph = Graph(folder / "model.safetensors", "", heads, config["layer_norm_eps"])
        self._words = graph.take_table("embeddings.word_embeddings.weight")
        kind = graph.tensor("embeddings.token_type_embeddings.weight")[0]
        self._places = graph.tensor("embeddings.position_embeddings.weight") + kind
        x = graph.norm("words", "embeddings.LayerNorm")
        for layer in map("encoder.layer.{}".format, range(config["num_hidden_layers"])):
            query, key, value = (
                graph.by_head(x, f"{layer}.attention.self.{part}")
                for part in ("query", "key", "value")
            )
            scores = graph.step("MatMul", query, graph.flip(key))
            x = graph.finish_layer(x, scores, value, width / heads, layer)
        self._session = graph.session(x, ["words"], [])
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._tokenizer.no_padding()
        self.vector = lru_cache(maxsize=8192)(self._vector)

    def similarity(self, one: str, other: str) -> float:
        return float(self.vector(one) @ self.vector(other))

    def likeness(self, one: str, other: str) -> Floats:
        """How alike each word of one text is to each word of the other, out of context."""
        return self._word_vectors(one) @ self._word_vectors(other).T

    def _word_vectors(self, text: str) -> Floats:
        read = self._tokenizer.encode(text, add_special_tokens=False)
        pieces = zip(read.ids, read.tokens, strict=True)
        spoken = [id_ for id_, piece in pieces if any(map(str.isalnum, piece))]
        rows: Floats = self._words[spoken or [0]].astype(np.float32)
        rows /= np.linalg.norm(rows, axis=1, keepdims=True)
        return rows

    def _vector(self, text: str) -> Floats:
        ids = self._tokenizer.encode(text).ids
        words = self._words[ids] + self._places[: len(ids)]
        mean: Floats = self._session.run(None, {"words": words})[0].mean(axis=0)
        return mean / np.linalg.norm(mean)
