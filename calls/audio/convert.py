"""A Whisper checkpoint in the Hugging Face layout to an int8 CTranslate2 model, without torch."""

import json
import pickle
import zipfile
from pathlib import Path
from typing import Any

import numpy as np
import tokenizers
from ctranslate2.specs import WhisperSpec

from calls.audio.models import damaged, no_tokenizer, not_whisper, weight_files
from calls.audio.weights import Tensor, read_tensors
from calls.downloads import Progress

Tensors = dict[str, Tensor]

_DAMAGE = (LookupError, TypeError, ValueError, pickle.UnpicklingError, zipfile.BadZipFile)


def convert(source: Path, target: Path, progress: Progress) -> None:
    files = weight_files([file.name for file in source.iterdir()])
    try:
        config = _json(source / "config.json")
        if not files or config.get("model_type") != "whisper":
            raise not_whisper(str(source))
        progress("convert", 0.0)
        tokenizer = _tokenizer(source)
        spec = _spec(config, _tensors([source / name for name in files], progress))
        _describe(spec, config | _json(source / "generation_config.json"), tokenizer)
        spec.validate()
    except _DAMAGE as error:
        raise damaged(source, error) from error
    spec.optimize(quantization="int8_float32")
    progress("convert", 0.9)
    spec.save(str(target))
    (target / "tokenizer.json").write_text(tokenizer.to_str(), "utf-8")
    features = {"feature_size": config["num_mel_bins"]}
    (target / "preprocessor_config.json").write_text(json.dumps(features), "utf-8")
    progress("convert", 1.0)


def _json(path: Path) -> dict[str, Any]:
    return dict(json.loads(path.read_bytes())) if path.is_file() else {}


def _tensors(files: list[Path], progress: Progress) -> Tensors:
    tensors: Tensors = {}
    for done, file in enumerate(files, 1):
        tensors |= {name.removeprefix("model."): value for name, value in read_tensors(file)}
        progress("convert", 0.5 * done / len(files))
    return tensors


def _tokenizer(source: Path) -> Any:
    """Fine-tuned checkpoints often have only the parts that tokenizer.json is made from."""
    if whole := _json(source / "tokenizer.json"):
        return tokenizers.Tokenizer.from_str(json.dumps(whole))
    vocabulary = _json(source / "vocab.json") | _json(source / "added_tokens.json")
    if not vocabulary or not (source / "merges.txt").is_file():
        raise no_tokenizer(source)
    lines = (source / "merges.txt").read_text("utf-8").splitlines()
    pairs = (line.split(" ") for line in lines if line and not line.startswith("#version"))
    merges = [(left, right) for left, right in pairs]
    tokenizer = tokenizers.Tokenizer(tokenizers.models.BPE(vocabulary, merges))
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = tokenizers.decoders.ByteLevel()
    return tokenizer


def _describe(spec: Any, config: dict[str, Any], tokenizer: Any) -> None:
    """The vocabulary, and the settings that decoding and word times need."""
    ids = tokenizer.get_vocab()
    words = {number: word for word, number in ids.items()}
    first_time = ids["<|notimestamps|>"] + 1
    spec.register_vocabulary(
        [words.get(n, f"<|{(n - first_time) / 50:.2f}|>") for n in range(config["vocab_size"])]
    )
    layers, heads = config["decoder_layers"], config["decoder_attention_heads"]
    # A distilled checkpoint may still list heads in layers that it has dropped.
    listed = config.get("alignment_heads") or []
    if not listed or any(layer >= layers for layer, _ in listed):
        listed = [[layer, head] for layer in range(layers // 2, layers) for head in range(heads)]
    spec.config.alignment_heads = listed
    spec.config.suppress_ids = config.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = config.get("begin_suppress_tokens") or []
    spec.config.lang_ids = list(range(ids["<|startoftranscript|>"] + 1, ids["<|translate|>"]))


def _spec(config: dict[str, Any], tensors: Tensors) -> Any:
    sides = ("encoder", "decoder")
    spec = WhisperSpec(
        *(config[f"{side}_{size}"] for side in sides for size in ("layers", "attention_heads"))
    )
    for side in sides:
        stack = getattr(spec, side)
        stack.position_encodings.encodings = tensors[f"{side}.embed_positions.weight"]
        _fill_norm(stack.layer_norm, tensors, f"{side}.layer_norm")
        for number, layer in enumerate(stack.layer):
            _fill_layer(layer, tensors, f"{side}.layers.{number}")
    _fill_linear(spec.encoder.conv1, tensors, ["encoder.conv1"])
    _fill_linear(spec.encoder.conv2, tensors, ["encoder.conv2"])
    spec.decoder.embeddings.weight = tensors["decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = tensors.get("proj_out.weight", spec.decoder.embeddings.weight)
    return spec


def _fill_layer(layer: Any, tensors: Tensors, name: str) -> None:
    _fill_attention(layer.self_attention, tensors, f"{name}.self_attn", ["q k v", "out"])
    if hasattr(layer, "attention"):
        _fill_attention(layer.attention, tensors, f"{name}.encoder_attn", ["q", "k v", "out"])
    _fill_norm(layer.ffn.layer_norm, tensors, f"{name}.final_layer_norm")
    _fill_linear(layer.ffn.linear_0, tensors, [f"{name}.fc1"])
    _fill_linear(layer.ffn.linear_1, tensors, [f"{name}.fc2"])


def _fill_attention(attention: Any, tensors: Tensors, name: str, groups: list[str]) -> None:
    _fill_norm(attention.layer_norm, tensors, f"{name}_layer_norm")
    for linear, group in zip(attention.linear, groups, strict=True):
        _fill_linear(linear, tensors, [f"{name}.{part}_proj" for part in group.split()])


def _fill_norm(norm: Any, tensors: Tensors, name: str) -> None:
    norm.gamma = tensors[f"{name}.weight"]
    norm.beta = tensors[f"{name}.bias"]


def _fill_linear(linear: Any, tensors: Tensors, names: list[str]) -> None:
    """CTranslate2 stacks the projections of one input. Whisper's keys have no bias."""
    weights = [tensors.pop(f"{name}.weight") for name in names]
    biases = [
        tensors.get(f"{name}.bias", np.zeros(len(weight), weight.dtype))
        for name, weight in zip(names, weights, strict=True)
    ]
    linear.weight = np.concatenate(weights)
    linear.bias = np.concatenate(biases)
