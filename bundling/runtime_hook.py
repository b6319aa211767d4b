"""Runs in the bundle before the game. It keeps the bundle's libraries from the programs that the game starts.

A student's solver, a file manager or `fc-list` would otherwise load them in place of the system's own.
"""

import os
import sys

if sys.platform == "linux":
    # The loader read the path as this process began, so only its children see the change.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
elif sys.platform == "win32" and sys.argv[1:2] == ["mark"]:
    # Here the change holds for this process too, and the window's SDL needs the path for its decoders.
    import ctypes

    os.add_dll_directory(sys._MEIPASS)
    ctypes.windll.kernel32.SetDllDirectoryW(None)

# With these, a child that is itself `backtrack` would take its library path to be set already.
for name in [name for name in os.environ if name.startswith("_PYI_")]:
    del os.environ[name]
