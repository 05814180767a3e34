#!/usr/bin/env bash
# Builds the node of src/docs/cluster.md, and runs tests/cluster on three of them. Argument: build folder.
. tests/hosts/cases.sh
build=$1
manual=$PWD/src/docs/cluster.md
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export GO111MODULE=off GOPATH=/usr/share/gocode GOCACHE=$build/go-cache PKG_CONFIG_PATH=$work/lib/pkgconfig
export CGO_LDFLAGS_ALLOW='-Wl,-z,now' GOFLAGS=-tags=libsqlite3

no_move_is_lost_or_doubled_when_the_leader_is_killed() {
  $MAKE -s install BUILD="$build" PREFIX="$work"
  [ -z "$(gofmt -l tests/cluster)" ]
  go vet ./tests/cluster
  go build -o "$work/test" ./tests/cluster
  cd "$work"
  save node.go
  go build -o node node.go
  ./test ./node data
}

run_case no_move_is_lost_or_doubled_when_the_leader_is_killed
finish
