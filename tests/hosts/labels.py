"""Holds the header of every binary in some files against its label: labels.py FILE...

A file is a binary in a folder that is named for its platform, a wheel, or an npm package.
"""

import re
import struct
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

ENTRY = "sqlite3_minesweeper_init"


def show(content, *command):
    with tempfile.NamedTemporaryFile() as file:
        file.write(content)
        file.flush()
        return subprocess.check_output([*command, file.name], text=True)


def elf_platform(content, newest_glibc):
    processor = {62: "x86_64", 183: "arm64"}[struct.unpack_from("<H", content, 18)[0]]
    dynamic = show(content, "llvm-readelf", "--dynamic", "--version-info")
    (library,) = re.findall(r"NEEDED.*\[(.*)\]", dynamic)
    assert "NODELETE" in dynamic
    assert all(int(minor) <= newest_glibc for minor in re.findall(r"GLIBC_2\.(\d+)", dynamic))
    assert show(content, "llvm-nm", "-Dj", "--defined-only").split() == [ENTRY]
    return {"libc.so.6": "linux", "libc.so": "linux-musl"}[library], processor, ".so"


def macho_platform(content):
    processor = {0x1000007: "x86_64", 0x100000C: "arm64"}[struct.unpack_from("<I", content, 4)[0]]
    commands = show(content, "llvm-objdump", "--macho", "--private-headers", "--exports-trie")
    assert re.search(r"minos 11\.0\b", commands) and f"_{ENTRY}" in commands
    libraries = set(re.findall(r"name (/\S+)", commands))
    assert libraries <= {"/usr/lib/libSystem.B.dylib", "/usr/lib/dyld"}
    assert processor != "arm64" or "LC_CODE_SIGNATURE" in commands
    return "macos", processor, ".dylib"


def pe_platform(content):
    (header,) = struct.unpack_from("<I", content, 60)
    (machine,) = struct.unpack_from("<H", content, header + 4)
    tables = show(content, "llvm-readobj", "--coff-exports", "--coff-imports")
    for name in re.findall(r"Name: (\S+)", tables):
        assert re.fullmatch(f"{ENTRY}|KERNEL32.dll|api-ms-win-crt-.*", name), name
    assert ENTRY in tables
    return "windows", {0x8664: "x86_64", 0xAA64: "arm64"}[machine], ".dll"


def check(label, name, content, newest_glibc):
    if content.startswith(b"\x7fELF"):
        system, processor, suffix = elf_platform(content, newest_glibc)
    elif content.startswith(b"MZ"):
        system, processor, suffix = pe_platform(content)
    else:
        system, processor, suffix = macho_platform(content)
    assert (label, name) == (f"{system}-{processor}", f"minesweeper{suffix}"), (label, processor)
    print(label)


def label_of_tag(tag):
    systems = {"manylinux2014": "linux", "manylinux_2_17": "linux", "musllinux_1_2": "linux-musl",
               "macosx_11_0": "macos", "win": "windows"}
    system, processor = re.fullmatch(r"(.*?)_(x86_64|amd64|aarch64|arm64)", tag).groups()
    return f"{systems[system]}-{'x86_64' if processor in ('x86_64', 'amd64') else 'arm64'}"


def binaries(path):
    """Gives the label, the file's name and the content of each."""
    if path.suffix == ".whl":
        wheel = zipfile.ZipFile(path)
        (name,) = [name for name in wheel.namelist() if "/minesweeper." in name]
        (label,) = {label_of_tag(tag) for tag in path.stem.split("-")[-1].split(".")}
        yield label, Path(name).name, wheel.read(name)
    elif path.suffix == ".tgz":
        package = tarfile.open(path)
        for name in map(Path, package.getnames()):
            if name.stem == "minesweeper":
                yield name.parent.name, name.name, package.extractfile(str(name)).read()
    else:
        yield path.parent.name, path.name, path.read_bytes()


for argument in map(Path, sys.argv[1:]):
    for binary in binaries(argument):
        # Only a release promises an old glibc.
        check(*binary, 17 if "release" in argument.parts else 99)
