"""Text as vectors of whole numbers, so that a similarity is the same on every processor."""

import hashlib
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load
from tokenizers import Tokenizer

from synthweb._errors import SynthwebError
from synthweb._web.search.dense import VECTOR_LENGTH, quantise
from synthweb._web.search.pace import kernels
from synthweb._web.search.wordllama_files import model_files

_WEIGHT_SCALE = 1_024
# The scaled weights are below 2**15, so this many can be added in 32 bits.
_SAFE_TOKENS = 2**16
_WORDS_KEPT = 200_000


class Embedder(Protocol):
    """`identity` names the model and changes whenever its vectors would."""

    identity: str

    def embed(self, texts: Sequence[str]) -> NDArray[np.int16]: ...

    def vector(self, text: str) -> NDArray[np.int16]:
        """What `embed` gives for one text, with the help of any compiled code."""


class WordLlama:
    """wordllama's default model, a mean of token vectors, here summed as integers.

    It reads the files in the package's wheel, because importing the package reconfigures logging.
    """

    def __init__(self) -> None:
        weights, tokenizer = model_files()
        self.identity = f"wordllama-{hashlib.sha256(weights + tokenizer).hexdigest()[:16]}"
        (table,) = load(weights).values()
        self._table = np.rint(table.astype(np.float32) * _WEIGHT_SCALE).astype(np.int16)
        self._tokenizer = Tokenizer.from_buffer(tokenizer)
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._word_tokens = lru_cache(_WORDS_KEPT)(self._tokenize)

    def embed(self, texts: Sequence[str]) -> NDArray[np.int16]:
        sums = np.empty((len(texts), self._table.shape[1]), np.int64)
        for row, text in enumerate(texts):
            ids = self.tokens(text)
            wide = np.int32 if len(ids) < _SAFE_TOKENS else np.int64
            sums[row] = np.add.reduce(self._table.take(ids, axis=0), dtype=wide)
        return quantise(sums)

    def vector(self, text: str) -> Any:
        return kernels().token_vector(self._table, np.array(self.tokens(text), np.int64), VECTOR_LENGTH)

    def tokens(self, text: str) -> list[int]:
        """No token runs from one word into the next, so a word that was met before need not be cut again."""
        words = text.split(" ")
        if "" in words or "<" in text or "\u2581" in text:  # A run of spaces, a special token, its own space.
            return self._tokenize(text)
        return list(chain.from_iterable(map(self._word_tokens, words)))

    def _tokenize(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)


@cache
def load_embedder(name: str) -> Embedder:
    """`wordllama`, `onnx`, or `onnx:` and then a folder or a Hub repository."""
    family, _, source = name.partition(":")
    if name == "wordllama":
        return WordLlama()
    if family == "onnx":
        from synthweb._web.search.onnx import OnnxEmbedder

        return OnnxEmbedder(source)
    raise SynthwebError(f"unknown embedder {name!r}: use wordllama, onnx, onnx:FOLDER or onnx:OWNER/MODEL")
