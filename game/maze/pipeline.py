"""numba's compiler, with one more pass. Import it only when something is to be compiled.

numba tests every index in case it is negative, and counts from the end. The searches and the generators never
count from the end, and without the test they take a third less time. Cython calls this `wraparound=False`.
"""

# mypy: disable-error-code="no-untyped-call, attr-defined"

from typing import Any

from numba.core import ir, types
from numba.core.compiler import CompilerBase, DefaultPassBuilder
from numba.core.compiler_machinery import FunctionPass, register_pass
from numba.core.typed_passes import NoPythonSupportedFeatureValidation


@register_pass(mutates_CFG=False, analysis_only=False)
class UnsignedIndexes(FunctionPass):
    _name = "backtrack_unsigned_indexes"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for node, signature in list(state.calltypes.items()):
            if isinstance(node, ir.SetItem) or getattr(node, "op", None) == "getitem":
                array, index, *value = signature.args
                if isinstance(array, types.Buffer) and isinstance(index, types.Integer):
                    del state.calltypes[node]  # It refuses to overwrite.
                    state.calltypes[node] = signature.replace(args=(array, types.uintp, *value))
        return True


class Pipeline(CompilerBase):
    def define_pipelines(self) -> list[Any]:
        passes = DefaultPassBuilder.define_nopython_pipeline(self.state)
        passes.add_pass_after(UnsignedIndexes, NoPythonSupportedFeatureValidation)
        passes.finalize()
        return [passes]
