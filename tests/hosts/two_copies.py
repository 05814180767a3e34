"""Loads the extension into two copies of SQLite. Arguments: the extension, the second copy."""

import ctypes
import shutil
import sqlite3
import sys

EXTENSION, SECOND_COPY = sys.argv[1:]
QUERY = "SELECT count(*) FROM ms_cells(ms_update('EEM', 0, 0))"
other = ctypes.CDLL(SECOND_COPY)


def open_first():
    db = sqlite3.connect(":memory:")
    db.enable_load_extension(True)
    db.load_extension(EXTENSION)
    return db


def open_second(extension):
    """The connection, and the error of loading the extension or None."""
    db, error = ctypes.c_void_p(), ctypes.c_char_p()
    other.sqlite3_open(b":memory:", ctypes.byref(db))
    other.sqlite3_enable_load_extension(db, 1)
    other.sqlite3_load_extension(db, extension.encode(), None, ctypes.byref(error))
    return db, error.value


def works_in_second(db):
    return other.sqlite3_exec(db, QUERY.encode(), None, None, None) == 0


first, another_first = open_first(), open_first()
for db in first, another_first:
    second, error = open_second(EXTENSION)
    assert b"another copy of SQLite" in error and not works_in_second(second)
    assert db.execute(QUERY).fetchone() == (3,)
    db.close()

second, error = open_second(EXTENSION)
assert error is None and works_in_second(second)
try:
    open_first()
    raise AssertionError("the first copy was let in while the second was in use")
except sqlite3.OperationalError as refusal:
    assert "another folder" in str(refusal)
assert works_in_second(second)
other.sqlite3_close(second)

# As the message advises, a copy of the library serves both at once.
first = open_first()
second, error = open_second(shutil.copy(EXTENSION, "./minesweeper.so"))
assert error is None and works_in_second(second) and first.execute(QUERY).fetchone() == (3,)
