"""Finds and loads the minesweeper extension for SQLite. Everything else is done in SQL."""

import inspect
import sqlite3
import sys
from pathlib import Path

__all__ = ["load", "loadable_path"]

_FOLDER = Path(__file__).resolve().parent


def loadable_path() -> str:
    """The path of the extension's shared library."""
    suffix = {"darwin": "dylib", "win32": "dll"}.get(sys.platform, "so")
    return str(_FOLDER / f"minesweeper.{suffix}")


def load(connection: object) -> None:
    """Adds the ms_ functions to a connection, and leaves the loading of extensions turned off.

    The connection is from sqlite3 or APSW 3.44 or later. For any other, the error says why.
    """
    enable = getattr(connection, "enable_load_extension", None)
    load_extension = getattr(connection, "load_extension", None)
    if enable is None or load_extension is None:
        raise sqlite3.NotSupportedError(_why_not(connection))
    enabled = enable(True)
    if inspect.isawaitable(enabled):
        if inspect.iscoroutine(enabled):
            enabled.close()
        raise TypeError(
            "this connection is asynchronous: call await db.enable_load_extension(True) and "
            "await db.load_extension(sqlite_minesweeper.loadable_path())"
        )
    try:
        load_extension(loadable_path())
    finally:
        enable(False)


def _why_not(connection: object) -> str:
    if isinstance(connection, sqlite3.Connection):
        return (
            "this Python's sqlite3 module cannot load extensions: use one that can, such as "
            "Debian's, Homebrew's or conda-forge's python3, or build Python with "
            "--enable-loadable-sqlite-extensions"
        )
    return (
        f"this {type(connection).__name__} cannot load extensions: call load() on the sqlite3 or "
        "APSW (3.44 or later) connection inside it, or give sqlite_minesweeper.loadable_path() to "
        "its own loader"
    )
