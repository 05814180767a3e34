#!/usr/bin/env bash
# Builds the node of src/docs/cluster.md, and runs tests/cluster on three of them. Argument: build folder.
. tests/hosts/cases.sh
build=$1
manual=$PWD/src/docs/cluster.md
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export SRC=$PWD GOCACHE=$build/go-cache

no_move_is_lost_or_doubled_when_the_leader_is_killed() {
  cd "$work"
  save node.go
  save build
  # shellcheck disable=SC1091
  . ./build
  cd "$SRC"
  [ -z "$(gofmt -l tests/cluster)" ]
  go vet -tags libsqlite3 ./tests/cluster
  go build -tags libsqlite3 -o "$work/test" ./tests/cluster
  "$work/test" "$work/games-node" "$work/data"
}

run_case no_move_is_lost_or_doubled_when_the_leader_is_killed
finish
