"""The hot loops: arrays in, arrays out, no objects, no GIL.

Kernels check nothing, so only checked problems may reach them. Pass them `memoryview`s: run
uncompiled, numpy scalars would wrap at their own width.
"""

import pkgutil
from importlib.util import find_spec

from bfsgui.messages import Message

UNCOMPILED = Message("Running uncompiled, about 80 times slower. Install a C compiler, then install bfsgui again.")


def uncompiled() -> list[str]:
    """The kernels that would run as plain Python."""
    specs = (find_spec(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    return [spec.name for spec in specs if spec and str(spec.origin).endswith(".py")]
