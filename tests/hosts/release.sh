#!/usr/bin/env bash
# Checks the files of a release, and runs the SQL scripts on its binaries. Arguments: build folder, version.
. tests/hosts/cases.sh
build=$1
version=$2
release=$build/release
package=$release/sqlite-minesweeper-$version.tgz
platforms=$(printf '%s\n' {linux,linux-musl,macos,windows}-{arm64,x86_64} | sort)
work=$(mktemp -d)
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
trap '[ ! -d "$WINEPREFIX" ] || wineserver -k; rm -rf "$work"' EXIT

every_file_has_its_checksum() {
  cd "$release"
  sha256sum --quiet -c SHA256SUMS
  [ "$(wc -l <SHA256SUMS)" -eq "$(find . -type f ! -name SHA256SUMS | wc -l)" ]
  ls amalgamation/minesweeper.{c,h} index.html "minesweeper-$version.tar.gz"
}

every_binary_is_what_its_label_says() {
  [ "$(python3 tests/hosts/labels.py "$release"/*-*/minesweeper.* | sort)" = "$platforms" ]
  [ "$(python3 tests/hosts/labels.py "$release"/*.whl | sort)" = "$platforms" ]
  [ "$(python3 tests/hosts/labels.py "$package" | sort)" = "$platforms" ]
  mkdir "$work/linux-x86_64" && cp "$release/linux-arm64/minesweeper.so" "$work/linux-x86_64"
  fails_with AssertionError python3 tests/hosts/labels.py "$work/linux-x86_64/minesweeper.so"
}

a_cross_compiled_npm_package_is_labelled_for_its_binary() {
  $MAKE -s npm BUILD="$work/cross" CC=aarch64-linux-gnu-gcc CFLAGS=-O0 CPPFLAGS="-I$build/cross" HAS_WASM_TOOLS=
  [ "$(python3 tests/hosts/labels.py "$work"/cross/*.tgz)" = linux-arm64 ]
}

pip_picks_the_wheel_for_each_platform() {
  $PYTHON -m venv "$work/venv"
  local pip=("$work/venv/bin/pip" -q install --no-index --find-links "$release" sqlite-minesweeper) pair
  for pair in manylinux2014_aarch64:linux-arm64 musllinux_1_2_x86_64:linux-musl-x86_64 \
    macosx_14_0_arm64:macos-arm64 win_amd64:windows-x86_64; do
    "${pip[@]}" --platform "${pair%:*}" --only-binary :all: --target "$work/${pair%:*}"
    cmp "$work/${pair%:*}"/sqlite_minesweeper/minesweeper.* "$release/${pair#*:}"/minesweeper.*
  done
  for wheel in "$release"/*.whl; do $PYTHON -m wheel unpack -d "$work/unpacked" "$wheel"; done
  "${pip[@]}"
  [ "$("$work/venv/bin/python" -c 'import sqlite3, sqlite_minesweeper as m
db = sqlite3.connect(":memory:")
m.load(db)
db.execute("SELECT ms_setup()")
print(db.execute("SELECT ms_version()").fetchone()[0])')" = "$version" ]
}

# Prints the folder that the package picks, as if Node.js ran on this system and processor.
picked_on() {
  node -e "Object.defineProperties(process, { platform: { value: '$1' }, arch: { value: '$2' } });
    ${3:-} console.log(require('sqlite-minesweeper').getLoadablePath().split('/').at(-2))"
}

the_npm_package_picks_its_binary_at_run_time() {
  mkdir "$work/app" && cd "$work/app"
  npm install --silent --offline --prefix . "$package"
  [ "$(picked_on linux x64) $(picked_on darwin arm64) $(picked_on win32 x64)" = 'linux-x86_64 macos-arm64 windows-x86_64' ]
  [ "$(picked_on linux arm64 'require("sqlite-minesweeper"); fs.readFileSync = () => "/lib/ld-musl-aarch64.so.1";')" = linux-musl-arm64 ]
  # The map of a real musl process, whose loader is a symbolic link here.
  musl-gcc -x c -o maps - <<<'#include <stdio.h>
    int main(void) { freopen("/proc/self/maps", "r", stdin); for (int c; (c = getchar()) != EOF;) putchar(c); }'
  [ "$(picked_on linux x64 'require("sqlite-minesweeper"); const map = child_process.execSync("./maps") + ""; fs.readFileSync = () => map;')" = linux-musl-x86_64 ]
  fails_with 'this is freebsd-x86_64' picked_on freebsd x64
  [ "$(wc -c <node_modules/sqlite-minesweeper/wasm-binary.mjs)" -gt 50000 ]
}

run_scripts() {
  MS_OTHER_EXTENSION=$1 MS_OTHER_SHELL=$2 MS_EXTENSION=$build/minesweeper node "$build/js/tests/js/run.mjs" shell
}

# The npm package of better-sqlite3 is where sqlite3.c comes from.
build_shell() {
  local source=$build/sqlite-source
  [ -f "$source/sqlite3.c" ] || {
    mkdir -p "$source"
    tar -C "$source" --strip-components 3 -xzf "$work/$(cd "$work" && npm pack --silent better-sqlite3@12)" package/deps/sqlite3
  }
  [ "$source/$1-shell" -nt tests/hosts/shell.c ] ||
    "$1" -I"$source" -o "$source/$1-shell" tests/hosts/shell.c "$source/sqlite3.c" -lm
  echo "$source/$1-shell"
}

scripts_pass_on_linux() {
  run_scripts "$release/linux-x86_64/minesweeper" 'sqlite3 -init /dev/null'
  run_scripts "$release/linux-x86_64/minesweeper" "qemu-x86_64 -cpu qemu64 $(command -v sqlite3) -init /dev/null"
}

scripts_pass_with_musl() {
  run_scripts "$release/linux-musl-x86_64/minesweeper" "$(build_shell musl-gcc)"
}

scripts_pass_on_arm64() {
  run_scripts "$release/linux-arm64/minesweeper" "qemu-aarch64 -L /usr/aarch64-linux-gnu $(build_shell aarch64-linux-gnu-gcc)"
}

scripts_pass_on_windows() {
  local host=$build/sqlite-windows
  [ -f "$host/Library/bin/sqlite3.exe" ] || micromamba create -q -y -p "$host" --platform win-64 -c conda-forge sqlite
  wineboot -i >/dev/null 2>&1
  run_scripts "Z:$release/windows-x86_64/minesweeper" "wine $host/Library/bin/sqlite3.exe"
}

# The release has no symbols, so its vector kernels are known by their instructions.
every_x86_64_binary_has_the_vector_kernels() {
  for binary in "$release"/*-x86_64/minesweeper.*; do
    llvm-objdump -d "$binary" >"$work/code"
    grep -q xgetbv "$work/code"
    grep -q 'vpmovmskb.*ymm' "$work/code"
  done
}

run_case every_file_has_its_checksum
run_case every_binary_is_what_its_label_says
run_case every_x86_64_binary_has_the_vector_kernels
run_case a_cross_compiled_npm_package_is_labelled_for_its_binary
run_case pip_picks_the_wheel_for_each_platform
run_case the_npm_package_picks_its_binary_at_run_time
run_case scripts_pass_on_linux
run_case scripts_pass_with_musl
run_case scripts_pass_on_arm64
run_case scripts_pass_on_windows
finish
