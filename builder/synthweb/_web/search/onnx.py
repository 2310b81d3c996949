"""A sentence-transformer in ONNX as the dense half of the search."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from synthweb._errors import SynthwebError
from synthweb._extras import needs_extra
from synthweb._web.search.dense import quantise

_DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2@751bff37182d3f1213fa05d7196b954e230abad9"
_MODEL_FILES = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_MAX_TOKENS = 128


class OnnxEmbedder:
    """The mean of a model's token vectors. `source` is a folder or `OWNER/MODEL[@REVISION]` on the Hub."""

    def __init__(self, source: str) -> None:
        with needs_extra("onnx", "the onnx embedder"):
            import onnxruntime
        source = source or _DEFAULT_MODEL
        model, tokenizer = _find(source, _MODEL_FILES), _find(source, ("tokenizer.json",))
        self.identity = f"onnx-{hashlib.sha256(model + tokenizer).hexdigest()[:16]}"
        try:
            self._session = onnxruntime.InferenceSession(model, providers=["CPUExecutionProvider"])
            self._tokenizer = Tokenizer.from_buffer(tokenizer)
        except Exception as error:  # The errors of the two libraries share no narrower base.
            raise SynthwebError(f"cannot load the model in {source}: {error}") from None
        self._inputs = [entry.name for entry in self._session.get_inputs()]
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)

    def embed(self, texts: Sequence[str]) -> NDArray[np.int16]:
        # One at a time: a quantised model's vector for a text varies with the rest of its batch.
        return quantise(np.array([self._mean(text) for text in texts], np.float64))

    def vector(self, text: str) -> NDArray[np.int16]:
        return self.embed([text]).ravel()

    def _mean(self, text: str) -> NDArray[np.float32]:
        tokens = self._tokenizer.encode(text)
        offered = {
            "input_ids": tokens.ids,
            "attention_mask": tokens.attention_mask,
            "token_type_ids": tokens.type_ids,
        }
        feed = {name: np.array([offered[name]], np.int64) for name in self._inputs}
        return np.asarray(np.atleast_2d(self._session.run(None, feed)[0][0]).mean(axis=0))


def _find(source: str, names: Sequence[str]) -> bytes:
    """The first of these files that the source has."""
    folder = Path(source).expanduser()
    for name in names:
        path = folder / name if folder.is_dir() else _download(source, name)
        if path and path.is_file():
            return path.read_bytes()
    raise SynthwebError(f"{source} holds no {' or '.join(names)}")


def _download(source: str, name: str) -> Path | None:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import RemoteEntryNotFoundError

    repository, _, revision = source.partition("@")
    if not re.fullmatch(r"\w[\w.-]*/[\w.-]+", repository):
        raise SynthwebError(f"{source} is neither a folder nor a Hub repository (OWNER/MODEL)")
    try:
        return Path(hf_hub_download(repository, name, revision=revision or None))
    except RemoteEntryNotFoundError:
        return None
    except (OSError, ValueError) as error:
        raise SynthwebError(f"cannot fetch {source}: {error}. Use onnx:FOLDER for a local copy.") from None
