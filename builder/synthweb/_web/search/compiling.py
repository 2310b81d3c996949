"""How `kernels.py` is compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import extending, njit, types

F = TypeVar("F", bound=Callable[..., Any])


def _type_of(name: str) -> Any:
    """`int16[][]` is a contiguous array of two dimensions, which is only read."""
    item = getattr(types, name.rstrip("[]"))
    return cast(Any, types.Array)(item, name.count("["), "C", readonly=True) if "[" in name else item


def compiled(*signatures: str) -> Callable[[F], F]:
    """Without `fastmath`, so that every sum is rounded as numpy rounds it.

    The types are fixed, as two processes that compiled for different ones at once could mix up numba's cache.
    """

    def compile_(function: F) -> F:
        typed: Any = [tuple(map(_type_of, each.split())) for each in signatures]
        try:
            return cast(F, njit(typed, cache=True, nogil=True, error_model="numpy")(function))
        except (RuntimeError, OSError):  # No folder that numba would keep the code in can be written.
            return cast(F, njit(typed, nogil=True, error_model="numpy")(function))

    return compile_


def _prefetch(_: Any, array: Any, item: Any) -> Any:
    """Tells the processor that this item of the flattened array will soon be read."""

    def write(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        start = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        address = builder.bitcast(builder.gep(start, [arguments[1]]), ir.IntType(8).as_pointer())
        word = ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [address.type, word, word, word])
        # The three numbers mean: to be read, kept in every cache, and data.
        builder.call(
            builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind),
            [address, word(0), word(3), word(1)],
        )

    return types.void(array, item), write


fetch_soon = cast(Any, extending.intrinsic)(_prefetch)
