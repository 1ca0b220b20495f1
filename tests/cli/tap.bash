# SPDX-License-Identifier: MIT
# shellcheck shell=bash
#
# What the shell tests share. Their argument is sowitzer-cli, which they then find in PATH.

# shellcheck disable=SC2034 # The tests use it.
root=$(realpath "$(dirname "$0")/../..")
program=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PATH=${program%/*}:$PATH XDG_DATA_HOME=$scratch
n_checks=0

# check NAME COMMAND... passes if the command succeeds, and otherwise shows what it printed.
check() {
  local output

  n_checks=$((n_checks + 1))
  if output=$("${@:2}" </dev/null 2>&1); then
    echo "ok $n_checks $1"
  else
    echo "not ok $n_checks $1"
    tail -n 40 <<<"$output" | sed 's/^/# /'
  fi
}

finish() {
  echo "1..$n_checks"
}
