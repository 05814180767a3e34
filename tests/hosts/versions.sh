#!/usr/bin/env bash
# Runs one binary on the oldest and the newest SQLite, from conda-forge. Argument: build folder.
. tests/hosts/cases.sh
build=$1

# Sets host to a folder with this version of SQLite, or with the newest.
fetch() {
  local package=sqlite=$1
  [ "$1" != newest ] || package=sqlite
  host=$build/sqlite-$1
  [ -x "$host/bin/sqlite3" ] || micromamba create -q -y -p "$host" -c conda-forge "$package"
}

tests_pass_on() {
  fetch "$1"
  export LD_LIBRARY_PATH=$host/lib MS_SHELL=$host/bin/sqlite3 MS_SCRATCH=$build/tests
  ldd "$build/tests/run" | grep -F "$host/lib/libsqlite3"
  MS_EXTENSION=${2:-$build}/minesweeper "$build/tests/run" ${3:+"$3"}
}

# New headers bring in calls that an old host must never get.
built_with_the_newest_headers_it_runs_on() {
  fetch newest
  $MAKE -s BUILD="$build/newest-headers" CPPFLAGS="-I$host/include"
  tests_pass_on "$1" "$build/newest-headers" lifecycle
}

# Old headers lack constants that a new host needs.
built_with_the_oldest_headers_it_runs_on() {
  fetch 3.26
  $MAKE -s BUILD="$build/oldest-headers" CPPFLAGS="-I$host/include"
  tests_pass_on "$1" "$build/oldest-headers" lifecycle
  [ "$("$host/bin/sqlite3" :memory: ".load $build/oldest-headers/minesweeper" 'PRAGMA trusted_schema = OFF' \
    "CREATE VIEW v AS SELECT mines FROM ms_stats('EM')" 'SELECT * FROM v')" = 1 ]
}

loading_fails_clearly_on() {
  fetch "$1"
  fails_with 'needs SQLite 3.26.0 or later' "$host/bin/sqlite3" :memory: ".load $build/minesweeper"
}

run_case loading_fails_clearly_on 3.25
run_case tests_pass_on 3.32 "" planner
run_case tests_pass_on 3.42 "" planner
for version in 3.26 newest; do
  run_case tests_pass_on $version
  run_case built_with_the_newest_headers_it_runs_on $version
done
run_case built_with_the_oldest_headers_it_runs_on newest
finish
