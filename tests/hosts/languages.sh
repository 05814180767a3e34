#!/usr/bin/env bash
# Runs the lines of src/docs/languages.md. Argument: build folder.
. tests/hosts/cases.sh
build=$1
manual=$PWD/src/docs/languages.md
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$build/minesweeper.so" "$work"
cd "$work" || exit

# Puts a package from conda-forge first on the PATH.
use_package() {
  local folder=$build/conda-${1%=*}
  [ -d "$folder/bin" ] || micromamba create -q -y -p "$folder" -c conda-forge "$1"
  export PATH=$folder/bin:$PATH
}

# Runs a command on a block of the manual, and again with a table-valued function in place of its click.
gives_the_board() {
  local name=$1
  shift
  save "$name"
  [ "$("$@" | tr -d '\r')" = B1M ]
  sed -i "s/ms_update('EEM', \?0, \?0)/(SELECT(max(cell))FROM(ms_revealed('EEM',0,0)))/" "$name"
  [ "$("$@" | tr -d '\r')" = B ]
}

node_sqlite() {
  use_package nodejs=24
  gives_the_board builtin.mjs node builtin.mjs
}

go_sqlite3() {
  gives_the_board main.go env GO111MODULE=off GOPATH=/usr/share/gocode GOCACHE="$build/go-cache" go run -tags libsqlite3 main.go
}

rusqlite() {
  cat >Cargo.toml <<EOF
package = { name = "app", version = "0.1.0", edition = "2021" }
bin = [{ name = "app", path = "main.rs" }]
dependencies = { rusqlite = { version = "*", features = ["load_extension"] } }
EOF
  mkdir cargo
  echo 'source = { crates-io.replace-with = "debian", debian.directory = "/usr/share/cargo/registry" }' >cargo/config.toml
  gives_the_board main.rs env PATH=/usr/bin:/bin CARGO_HOME="$work/cargo" CARGO_TARGET_DIR="$build/cargo" cargo run -q --offline
}

xerial_jdbc() {
  gives_the_board Main.java /usr/bin/java -cp /usr/share/java/sqlite-jdbc.jar Main.java
}

ruby_sqlite3() {
  gives_the_board main.rb /usr/bin/ruby main.rb
}

datasette_query() {
  use_package datasette
  gives_the_board datasette sh datasette
}

for host in node_sqlite go_sqlite3 rusqlite xerial_jdbc ruby_sqlite3 datasette_query; do # The least risk wins about nine beginner games in ten.
numpy_environment() {
  manual=${manual%/*}/training.md
  save environment.py
  save player.py
  /usr/bin/python3 player.py | grep -Ex '(8[5-9]|9[0-2])% of [0-9]{4,} games won'
}

run_case numpy_environment
run_case $host; done
finish
