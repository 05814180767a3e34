#!/usr/bin/env bash
# Follows src/docs/embedding.md as a user would, outside the checkout. Arguments: build folder, version.
. tests/hosts/cases.sh
build=$1
version=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset MAKEFLAGS MAKELEVEL
export SRC=$work/minesweeper-$version
manual=$SRC/src/docs/embedding.md

# What every host does after the manual's own lines: a join, and a stored move.
JOIN="SELECT group_concat(cell, '') FROM (SELECT 'EEM' AS board), ms_revealed(board, 0, 0)"
MOVE="INSERT INTO ms_games(board) VALUES ('EMEM');
  INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'open', 0, 2)"
STATE="SELECT view FROM ms_game_state"
PLAYED=$'B1\n??2?'

follow() {
  save "$1"
  sh -e "./$1"
}

enter() {
  cd "$(mktemp -d "$work/case.XXXXXX")" || return
}

the_archive_builds_and_tests_without_git() {
  $MAKE -s dist BUILD="$build"
  tar -C "$work" -xzf "$build/minesweeper-$version.tar.gz"
  $MAKE -s -j2 -C "$SRC" test
}

the_makefile_tracks_headers_and_names_what_is_missing() {
  touch "$SRC/src/text/parser.h"
  $MAKE -C "$SRC" | grep amalgamation/minesweeper.c
  $MAKE -n -C "$SRC" SEPARATE=1 | grep src/text/grammar.c
  fails_with 'package sqlite3' "$MAKE" -C "$SRC" demo SQLITE3=no-such-shell
  fails_with 'package gcc' "$MAKE" -C "$SRC" BUILD="$work/none" CC=no-such-compiler
  mkdir "$work/only-libc" && touch "$work/only-libc/stdio.h"
  fails_with 'package libsqlite3-dev' "$MAKE" -C "$SRC" BUILD="$work/none" CPPFLAGS="-nostdinc -I$work/only-libc"
}

the_shared_object_needs_only_an_old_libc() {
  local object=$SRC/build/minesweeper.so
  [ "$(nm -D --defined-only --format=just-symbols "$object")" = sqlite3_minesweeper_init ]
  [ "$(objdump -p "$object" | awk '/NEEDED/ { print $2 }')" = libc.so.6 ]
  grep -F "glibc $(objdump -T "$object" | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -n 1) or later" "$SRC/README.md"
}

play_in_shell() {
  [ "$(sqlite3 :memory: ".load $1" "SELECT ms_setup()" "$JOIN" "$MOVE" "$STATE" | tail -n 2)" = "$PLAYED" ]
}

play_in_app() {
  [ "$(./app "SELECT ms_setup()" "$JOIN" "$MOVE" "$STATE" | tail -n 2)" = "$PLAYED" ]
}

install_and_link_statically() {
  enter
  export HOME=$PWD
  [ "$(follow shell)" = B1M ]
  play_in_shell .local/lib/minesweeper
  [ "$(nm -g --defined-only --format=just-symbols .local/lib/libminesweeper.a | grep -v '^$\|:$')" = sqlite3_minesweeper_init ]
  [ "$(PKG_CONFIG_PATH=.local/lib/pkgconfig pkg-config --modversion minesweeper)" = "$version" ]
  save app.c
  [ "$(follow static)" = B1M ]
  play_in_app
}

install_from_git_into_destdir_and_uninstall() {
  enter
  git -C "$SRC" init -q
  git -C "$SRC" add .
  git -C "$SRC" -c user.name=test -c user.email=test@example.invalid commit -qm 'The archive'
  git clone -q "file://$SRC" clone
  $MAKE -s -j2 -C clone install DESTDIR="$PWD/a stage" PREFIX=/usr
  grep -x prefix=/usr "a stage/usr/lib/pkgconfig/minesweeper.pc"
  play_in_shell "'a stage/usr/lib/minesweeper'"
  $MAKE -s -C clone uninstall DESTDIR="$PWD/a stage" PREFIX=/usr
  [ -z "$(find "a stage" -type f)" ]
}

amalgamation() {
  enter
  save app.c
  [ "$(follow amalgamation)" = B1M ]
  play_in_app
  for compiler in gcc clang; do
    $compiler -Wall -Wextra -Werror -shared -fPIC minesweeper.c -o minesweeper.so
    play_in_shell ./minesweeper
    $compiler -Wall -Wextra -Werror -DSQLITE_CORE -c minesweeper.c
  done
  # As with Apple's header. The library must still reach SQLite only through its host.
  cc -DSQLITE_OMIT_LOAD_EXTENSION -shared -fPIC minesweeper.c -o minesweeper.so
  [ "$(nm -D --undefined-only minesweeper.so | grep -c sqlite3_)" = 0 ]
  play_in_shell ./minesweeper
  cc -DSQLITE_OMIT_LOAD_EXTENSION -DSQLITE_CORE app.c minesweeper.c -lsqlite3 -o app
  play_in_app
  # From C++, and for all connections.
  sed '/minesweeper_init/d; /sqlite3_open/i sqlite3_auto_extension((void (*)(void))sqlite3_minesweeper_init);' app.c >app.cpp
  g++ app.cpp minesweeper.o -lsqlite3 -o app
  play_in_app
}

the_amalgamation_takes_every_header_or_fails() {
  enter
  mkdir -p src/deep/er
  echo 'int nested;' >src/deep/er/sha1.h
  echo '#include "deep/er/sha1.h"' >whole.c
  echo '#include "deep/missing.h"' >broken.c
  awk -f "$SRC/src/package/amalgamate.awk" whole.c | grep -x 'int nested;'
  fails_with 'cannot read src/deep/missing.h' awk -f "$SRC/src/package/amalgamate.awk" broken.c
}

an_include_that_points_the_wrong_way_fails() {
  enter
  mkdir -p src/solver src/core
  echo '#include "core/board.h"' >src/solver/peek.c
  echo '#include <sqlite3.h>' >src/core/host.c
  fails_with 'solver may not include core' awk -f "$SRC/tests/includes.awk" src/solver/peek.c
  fails_with 'core may not include SQLite' awk -f "$SRC/tests/includes.awk" src/core/host.c
}

python_package() {
  enter
  $PYTHON -m venv --system-site-packages venv
  export PATH=$PWD/venv/bin:$PATH PIP_NO_INDEX=1
  follow "$1"
  grep -x "Tag: py3-none-linux_$(uname -m)" venv/lib/*/site-packages/sqlite_minesweeper-"$version".dist-info/WHEEL
  save app.py
  mypy --strict --python-executable venv/bin/python app.py
  cat >>app.py <<EOF
print(db.execute("""$JOIN""").fetchone()[0])
db.executescript("""$MOVE""")
print(db.execute("$STATE").fetchone()[0])
EOF
  [ "$(python app.py)" = "B1M"$'\n'"$PLAYED" ]
  fails_with 'cannot load extensions' python -c 'import sqlite_minesweeper as m; m.load(object())'
  # Debian 12's APSW is too old.
  [ -d "$build/conda-apsw/bin" ] || micromamba create -q -y -p "$build/conda-apsw" -c conda-forge 'apsw>=3.44'
  PYTHONPATH=$(echo venv/lib/*/site-packages) "$build/conda-apsw/bin/python" -c 'import apsw, sqlite_minesweeper as m
db = apsw.Connection(":memory:")
m.load(db)
db.cursor().execute("SELECT ms_version()")'
  save async.py
  [ "$(python async.py)" = B1M ]
  sed 's/await db.load_extension(.*/sqlite_minesweeper.load(db)/' async.py >unawaited.py
  fails_with 'call await db.enable_load_extension' python unawaited.py
}

# better-sqlite3 may take minutes to compile, so it is kept in the build folder.
tools=$build/node-tools
install_node_tools() {
  local packages=(better-sqlite3@12 typescript@5 @types/node@20 eslint@8 esbuild@0 @vercel/ncc@0)
  [ "$(cat "$tools/ready" 2>/dev/null)" = "${packages[*]}" ] || {
    mkdir -p "$tools"
    JOBS=2 npm install --prefix "$tools" "${packages[@]}"
    echo "${packages[*]}" >"$tools/ready"
  }
}

# better-sqlite3 brings a recent sqlite3.c.
the_amalgamation_compiles_after_sqlite_and_after_windows() {
  install_node_tools
  enter
  cp "$SRC"/build/amalgamation/minesweeper.[ch] .
  cat "$tools/node_modules/better-sqlite3/deps/sqlite3/sqlite3.c" minesweeper.c >both.c
  save app.c
  cc -Werror -DSQLITE_ENABLE_{FTS4,FTS5,RTREE,GEOPOLY,SESSION,PREUPDATE_HOOK,RBU,DBSTAT_VTAB} both.c app.c -lm -o app
  play_in_app
  cp "$(pkg-config --variable=includedir sqlite3)"/sqlite3{,ext}.h .
  x86_64-w64-mingw32-gcc -Wall -Werror -include windows.h -fsyntax-only minesweeper.c
  x86_64-w64-mingw32-gcc -fsyntax-only both.c
}

node_package() {
  install_node_tools
  enter
  cp -R "$tools/." .
  follow npm
  save app.mjs
  cat >>app.mjs <<EOF
console.log(db.prepare(\`$JOIN\`).pluck().get());
db.exec(\`$MOVE\`);
console.log(db.prepare("$STATE").pluck().get());
EOF
  [ "$(node app.mjs)" = "B1M"$'\n'"$PLAYED" ]
  [ "$(node -p 'const p = require("./node_modules/sqlite-minesweeper/package.json"); p.type + p.engines.node')" = 'commonjs>=20' ]
  fails_with 'was built for' node -e \
    'Object.defineProperty(process, "arch", { value: "other" }); require("sqlite-minesweeper").getLoadablePath()'

  cp -R node_modules/sqlite-minesweeper source
  npx tsc --noEmit --strict --resolveJsonModule --allowJs --checkJs --module node16 --target es2022 source/index.js
  echo '{ "root": true, "extends": "eslint:recommended", "env": { "node": true, "es2022": true } }' >.eslintrc.json
  npx eslint source/index.js
}

a_bundled_node_app_gives_the_path() {
  install_node_tools
  enter
  cp -R "$tools/." .
  follow npm
  save bundled.mjs
  [ "$(follow bundle)" = B1M ]
  npx ncc build bundled.mjs -q -e better-sqlite3 -o dist
  rm -r node_modules/sqlite-minesweeper
  [ "$(node dist/index.mjs)" = B1M ]
  follow npm
  save app.mjs
  npx esbuild app.mjs --bundle --platform=node --format=esm --external:better-sqlite3 --outfile=lost.mjs
  fails_with 'load(db, path)' node lost.mjs
}

two_copies_of_sqlite_take_turns() {
  install_node_tools
  enter
  cc -shared -fPIC -Wl,-Bsymbolic "$tools/node_modules/better-sqlite3/deps/sqlite3/sqlite3.c" -o other.so
  $PYTHON "$SRC/tests/hosts/two_copies.py" "$SRC/build/minesweeper.so" ./other.so
}

run_case the_archive_builds_and_tests_without_git
run_case the_makefile_tracks_headers_and_names_what_is_missing
run_case the_shared_object_needs_only_an_old_libc
run_case install_and_link_statically
run_case install_from_git_into_destdir_and_uninstall
run_case amalgamation
run_case the_amalgamation_takes_every_header_or_fails
run_case an_include_that_points_the_wrong_way_fails
run_case python_package wheel
run_case python_package pip
run_case node_package
run_case a_bundled_node_app_gives_the_path
run_case the_amalgamation_compiles_after_sqlite_and_after_windows
run_case two_copies_of_sqlite_take_turns
finish
