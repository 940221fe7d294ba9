"""What kernels are written with. Importing this needs the `fast` extra."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic
from numpy.typing import NDArray

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

unsigned: Any = np.uint32
"""For an index that is never negative, which spares Numba's test for one that counts from the end."""


def compiled(function: Function) -> Function:
    """The function as machine code, cached on disk where there is a place to write."""
    njit: Any = numba.njit
    try:
        return cast(Function, njit(cache=True)(function))
    except RuntimeError:
        return cast(Function, njit(function))


def _prefetch(typing_context: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        first = context.make_array(array)(context, builder, arguments[0]).data
        pointer, flag = ir.IntType(8).as_pointer(), ir.IntType(32)
        shape = ir.FunctionType(ir.VoidType(), [pointer, flag, flag, flag])
        address = builder.bitcast(builder.gep(first, [arguments[1]]), pointer)
        for_reading, keep_close, data = flag(0), flag(3), flag(1)
        function = builder.module.declare_intrinsic("llvm.prefetch", [pointer], shape)
        builder.call(function, [address, for_reading, keep_close, data])

    return numba.void(array, numba.intp), emit


prefetch: Callable[[Array, int], None] = cast(Any, intrinsic)(_prefetch)
"""Asks the processor to fetch an item, by its flat index. It is only a hint, so any index is safe."""
