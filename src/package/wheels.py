"""Packs a wheel around each binary of a release: wheels.py VERSION FOLDER"""

import base64
import hashlib
import sys
import tomllib
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
PACKAGE = "sqlite_minesweeper"
TAGS = {
    "linux-x86_64": "manylinux2014_x86_64.manylinux_2_17_x86_64",
    "linux-arm64": "manylinux2014_aarch64.manylinux_2_17_aarch64",
    "linux-musl-x86_64": "musllinux_1_2_x86_64",
    "linux-musl-arm64": "musllinux_1_2_aarch64",
    "macos-x86_64": "macosx_11_0_x86_64",
    "macos-arm64": "macosx_11_0_arm64",
    "windows-x86_64": "win_amd64",
    "windows-arm64": "win_arm64",
}


def describe(version: str, tags: str) -> dict[str, str]:
    project = tomllib.loads((HERE / "python/pyproject.toml").read_text("utf-8"))["project"]
    return {
        "METADATA": f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: {version}\n"
        f"Summary: {project['description']}\nRequires-Python: {project['requires-python']}\n",
        "WHEEL": "Wheel-Version: 1.0\nGenerator: minesweeper\nRoot-Is-Purelib: false\n"
        + "".join(f"Tag: py3-none-{tag}\n" for tag in tags.split(".")),
    }


def record(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def pack(version: str, folder: Path, platform: str, tags: str) -> None:
    source, info = HERE / "python" / PACKAGE, f"{PACKAGE}-{version}.dist-info"
    (binary,) = (folder / platform).iterdir()
    paths = [source / "__init__.py", source / "py.typed", binary]
    files = {f"{PACKAGE}/{path.name}": path.read_bytes() for path in paths}
    files |= {f"{info}/{name}": text.encode() for name, text in describe(version, tags).items()}
    records = "".join(record(name, content) for name, content in files.items())
    files[f"{info}/RECORD"] = f"{records}{info}/RECORD,,\n".encode()
    with zipfile.ZipFile(folder / f"{PACKAGE}-{version}-py3-none-{tags}.whl", "w") as wheel:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    for platform_name, platform_tags in TAGS.items():
        pack(sys.argv[1], Path(sys.argv[2]), platform_name, platform_tags)
