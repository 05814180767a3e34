#!/usr/bin/env bash
# Runs the engine's tests on other processors under qemu, and builds for Windows. Argument: build folder.
. tests/hosts/cases.sh
build=$1

# SQLite's headers are the same everywhere, but the folder that they are in is this system's.
headers=$build/sqlite-headers
mkdir -p "$headers"
cp -p "$(pkg-config --variable=includedir sqlite3)"/sqlite3{,ext}.h "$headers"

cross_build() {
  $MAKE -s BUILD="$build/$1" CC="$1-gcc" CPPFLAGS="-I$headers" CFLAGS='-O2 -Werror' "${@:2}"
}

emulated() {
  local target=$1 emulator=$2
  cross_build "$target" all "$build/$target/tests/run-unit"
  MS_EXPECT_KERNELS=$3 "$emulator" -L "/usr/$target" "$build/$target/tests/run-unit"
}

x86_64_without_avx2() {
  MS_EXPECT_KERNELS=sse2 qemu-x86_64 -cpu qemu64 "$build/tests/run-unit"
  qemu-x86_64 -cpu qemu64 "$(command -v sqlite3)" -bail -cmd ".load $build/minesweeper" <sql/demo.sql | grep B1X1B
}

windows_dll_exports_the_entry_point() {
  local target=x86_64-w64-mingw32
  cross_build $target
  [ "$($target-objdump -p "$build/$target/minesweeper.dll" | awk '/^\t\[ *[0-9]+\] [a-z_0-9]+$/ { print $NF }')" = sqlite3_minesweeper_init ]
}

run_case emulated aarch64-linux-gnu qemu-aarch64 neon
run_case emulated powerpc-linux-gnu qemu-ppc portable
run_case x86_64_without_avx2
run_case windows_dll_exports_the_entry_point
finish
