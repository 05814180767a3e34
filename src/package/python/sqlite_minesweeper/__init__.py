"""Finds and loads the minesweeper extension for SQLite. Everything else is done in SQL."""

import sqlite3
import sys
from pathlib import Path

__all__ = ["game_sql", "load", "loadable_path"]

_FOLDER = Path(__file__).resolve().parent


def loadable_path() -> str:
    """The path of the extension's shared library."""
    suffix = {"darwin": "dylib", "win32": "dll"}.get(sys.platform, "so")
    return str(_FOLDER / f"minesweeper.{suffix}")


def load(connection: sqlite3.Connection) -> None:
    """Adds the ms_ functions to a connection, and leaves the loading of extensions turned off."""
    if not hasattr(connection, "enable_load_extension"):
        raise sqlite3.NotSupportedError(
            "this Python's sqlite3 module cannot load extensions: use one that can, such as "
            "Debian's, Homebrew's or conda-forge's python3, or build Python with "
            "--enable-loadable-sqlite-extensions"
        )
    connection.enable_load_extension(True)
    try:
        connection.load_extension(loadable_path())
    finally:
        connection.enable_load_extension(False)


def game_sql() -> str:
    """The script that sets up stored games, for Connection.executescript()."""
    return (_FOLDER / "game.sql").read_text(encoding="utf-8")
