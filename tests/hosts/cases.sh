# shellcheck shell=bash
# Runs shell functions as test cases. A case stops at its first failing command.

passed=0
failed=0

run_case() {
  local output status
  output=$(exec 2>&1; set -ex -o pipefail; "$@")
  status=$?
  if [ "$status" -eq 0 ]; then
    echo "ok   $*"
    grep -E '^(skip |measured: |[0-9]+ passed)' <<<"$output" | sed 's/^/       /; s/ passed,/ tests passed,/'
    passed=$((passed + 1))
  else
    echo "FAIL $*"
    tail -n 40 <<<"$output"
    failed=$((failed + 1))
  fi
}

finish() {
  echo "$passed passed, $failed failed"
  [ "$failed" -eq 0 ]
}

# Succeeds if the command fails with these words.
fails_with() {
  local words=$1 output
  shift
  if output=$("$@" 2>&1); then return 1; fi
  grep -F -- "$words" <<<"$output"
}

# Saves the code block with this name in the page $manual as a file of that name.
save() {
  awk -v name="$1" '/^```/ { inside = $2 == name; found += inside; next } inside; END { exit !found }' \
    "${manual:?}" >"./$1"
}
