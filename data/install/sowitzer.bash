# SPDX-License-Identifier: MIT
# shellcheck shell=bash

_sowitzer() {
  # shellcheck disable=SC2034 # _init_completion sets words and cword too.
  local cur prev words cword
  _init_completion || return

  if [[ $cur == -* ]]; then
    mapfile -t COMPREPLY < <(compgen -W '--pig --artillery --lab --seed --version --help' -- "$cur")
  elif [[ $prev != --seed ]]; then
    _filedir '@(sowitzer|json)'
  fi
}

complete -F _sowitzer sowitzer
