import json
import pickle
import shutil
import struct
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from calls import InputError, RingtrueError
from calls.audio import is_downloaded, models
from calls.audio.weights import read_tensors
from calls.audio.whisper import load
from tests.support.hub import Hub

WIDTH = 16
SPECIAL = "endoftext startoftranscript en zh translate transcribe startoflm startofprev nospeech"


def shapes(mels):
    found = {"encoder.conv1": (WIDTH, mels, 3), "encoder.conv2": (WIDTH, WIDTH, 3)}
    for side, attentions in {"encoder": ["self"], "decoder": ["self", "encoder"]}.items():
        layer = f"{side}.layers.0"
        found |= {f"{side}.layer_norm": (WIDTH,), f"{layer}.final_layer_norm": (WIDTH,)}
        found |= {f"{layer}.fc{n}": (WIDTH, WIDTH) for n in (1, 2)}
        for kind in attentions:
            found[f"{layer}.{kind}_attn_layer_norm"] = (WIDTH,)
            parts = ("q", "k", "v", "out")
            found |= {f"{layer}.{kind}_attn.{part}_proj": (WIDTH, WIDTH) for part in parts}
    sizes = {f"{name}.weight": shape for name, shape in found.items()}
    sizes |= {f"{name}.bias": (WIDTH,) for name in found if "k_proj" not in name}
    sizes |= {f"{side}.embed_positions.weight": (1500, WIDTH) for side in ("encoder", "decoder")}
    return sizes | {"decoder.embed_tokens.weight": (32, WIDTH)}


def write_safetensors(path, tensors, kind):
    header, data = {}, b""
    for name, values in tensors.items():
        top = (values.astype("<f4").view("<u4") >> 16).astype("<u2")
        raw = {"F32": values.astype("<f4"), "F16": values.astype("<f2"), "BF16": top}[kind]
        offsets = [len(data), len(data) + raw.nbytes]
        header[name] = {"dtype": kind, "shape": values.shape, "data_offsets": offsets}
        data += raw.tobytes()
    text = json.dumps(header).encode()
    path.write_bytes(struct.pack("<Q", len(text)) + text + data)


def checkpoint(folder, kind="F32", shards=1, mels=80):
    """A one-layer Whisper as a fine-tuning script leaves it. Every precision holds it exactly."""
    folder.mkdir()
    rng = np.random.default_rng(0)
    tensors = [(f"model.{k}", rng.integers(-8, 9, v) / 16) for k, v in shapes(mels).items()]
    for n in range(shards):
        part = f"-{n + 1:05}-of-{shards:05}" if shards > 1 else ""
        write_safetensors(folder / f"model{part}.safetensors", dict(tensors[n::shards]), kind)
    config = {"model_type": "whisper", "vocab_size": 32, "num_mel_bins": mels}
    for side in ("encoder", "decoder"):
        config |= {f"{side}_layers": 1, f"{side}_attention_heads": 2}
    words = ["a", "b", "ab", *(f"<|{word}|>" for word in SPECIAL.split()), "<|notimestamps|>"]
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "vocab.json").write_text(json.dumps({word: n for n, word in enumerate(words)}))
    (folder / "merges.txt").write_text("#version: 0.2\na b\n")
    return folder


def prepare(name, progress=lambda stage, fraction: None):
    return models.model_folder(str(name), progress)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(models, "user_cache_path", lambda *args, **options: tmp_path / "cache")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    return tmp_path / "cache"


@pytest.mark.parametrize(("kind", "shards"), [("F16", 1), ("BF16", 1), ("F32", 3)])
def test_precision_and_sharding_do_not_change_the_model(tmp_path, kind, shards):
    plain = prepare(checkpoint(tmp_path / "plain"))
    other = prepare(checkpoint(tmp_path / "other", kind, shards))
    assert plain != other
    assert (plain / "model.bin").read_bytes() == (other / "model.bin").read_bytes()


def test_a_model_with_128_mel_bins_runs(tmp_path):
    whisper = load(prepare(checkpoint(tmp_path / "v3", mels=128)))
    assert whisper.encode([np.ones(16000, np.float32)]).shape == (1, 500, WIDTH)


def test_a_gpu_that_does_not_work_gives_way_to_the_cpu(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("ctranslate2.get_cuda_device_count", lambda: 1)
    whisper = load(prepare(checkpoint(tmp_path / "model")))
    assert np.isfinite(whisper.encode([np.ones(16000, np.float32)])).all()
    assert "the GPU cannot be used" in caplog.text


@pytest.mark.parametrize("converted", [False, True])
def test_a_folder_with_no_tokenizer_is_told_what_to_add(tmp_path, monkeypatch, converted):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    folder = checkpoint(tmp_path / "model")
    if converted:
        folder = shutil.copytree(prepare(folder), tmp_path / "ready")
    (folder / ("tokenizer.json" if converted else "vocab.json")).unlink()
    with pytest.raises(InputError, match=r"has no tokenizer\.json\. Copy") as caught:
        load(prepare(folder))
    assert "删除" not in caught.value.zh


def test_only_our_own_copy_of_a_model_is_ever_to_be_deleted(tmp_path):
    ours = prepare(checkpoint(tmp_path / "model"))
    (ours / "model.bin").write_bytes(b"half")
    for folder in (ours, shutil.copytree(ours, tmp_path / "theirs")):
        with pytest.raises(InputError, match="damaged") as caught:
            load(folder)
        assert ("Delete" in str(caught.value)) == (folder == ours)


def test_a_converted_folder_is_used_as_it_is(tmp_path):
    ready = shutil.copytree(prepare(checkpoint(tmp_path / "model")), tmp_path / "ready")
    assert prepare(ready) == ready


def test_a_model_is_converted_once_even_by_several_threads(tmp_path):
    source, stages = checkpoint(tmp_path / "model"), []
    with ThreadPoolExecutor(3) as pool:
        folders = set(pool.map(lambda _: prepare(source, lambda *at: stages.append(at)), range(3)))
    assert len(folders) == stages.count(("convert", 1.0)) == 1


def test_an_interrupted_conversion_leaves_nothing_and_can_be_repeated(tmp_path, cache):
    def interrupt(stage, fraction):
        if fraction == 1:
            raise KeyboardInterrupt

    source = checkpoint(tmp_path / "model")
    with pytest.raises(KeyboardInterrupt):
        prepare(source, interrupt)
    assert [path for path in cache.rglob("*") if path.is_file() and path.stat().st_size] == []
    assert (prepare(source) / "model.bin").is_file()


def test_what_a_killed_conversion_left_is_cleared(tmp_path):
    source = checkpoint(tmp_path / "model")
    folder = prepare(source)
    partial = folder.rename(f"{folder}.partial")
    (partial / "model.bin").write_bytes(b"half")
    assert (prepare(source) / "model.bin").stat().st_size > 1000
    assert not partial.exists()


def test_a_cut_off_checkpoint_is_named_as_damaged(tmp_path):
    weights = checkpoint(tmp_path / "model") / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:20000])
    with pytest.raises(InputError, match="damaged or incomplete"):
        prepare(weights.parent)


@pytest.mark.parametrize(("name", "cause"), [("smal", "Unknown Whisper"), (".", "not a Whisper")])
def test_what_is_no_model_is_refused(name, cause):
    with pytest.raises(InputError, match=cause):
        prepare(name)


def write_torch(path, index, storage=b""):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("model/data.pkl", index)
        archive.writestr("model/data/0", storage)
    return path


def test_torch_weights_are_read_without_torch(tmp_path):
    # {"w": _rebuild_tensor_v2(storage "0", offset 2, shape (2, 2), strides (2, 1))}
    index = (
        b"(dVw\nctorch._utils\n_rebuild_tensor_v2\n((Vstorage\nctorch\nFloatStorage\nV0\nVcpu\nI6\n"
        b"tQI2\n(I2\nI2\nt(I2\nI1\nttRs."
    )
    path = write_torch(tmp_path / "pytorch_model.bin", index, np.arange(6, dtype="<f4").tobytes())
    assert dict(read_tensors(path))["w"].tolist() == [[2, 3], [4, 5]]


def test_torch_weights_cannot_run_code(tmp_path):
    class Touch:
        def __reduce__(self):
            return Path.touch, (tmp_path / "touched",)

    source = checkpoint(tmp_path / "model")
    (source / "model.safetensors").unlink()
    write_torch(source / "pytorch_model.bin", pickle.dumps(Touch()))
    with pytest.raises(InputError, match="asks to run"):
        prepare(source)
    assert not (tmp_path / "touched").exists()


def test_a_failed_download_says_what_to_do_and_a_later_one_is_kept(tmp_path, monkeypatch):
    source, stages = checkpoint(tmp_path / "snapshot"), []
    (source / "pytorch_model.bin").write_bytes(b"the same weights again")
    with Hub(source) as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        hub.broken = {"model.safetensors"}
        with pytest.raises(RingtrueError, match=r"HTTP 500.*HF_ENDPOINT"):
            prepare("owner/tuned")
        assert not is_downloaded("owner/tuned")
        hub.broken = set()
        prepare("owner/tuned", lambda *at: stages.append(at))
    assert ("download", 1.0) in stages
    assert is_downloaded("owner/tuned")
    assert not [path for _, path, _ in hub.requests if "pytorch" in path]
