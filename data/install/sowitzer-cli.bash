# SPDX-License-Identifier: MIT
# shellcheck shell=bash
#
# The program itself knows its commands, options and strategies, so it is asked.

_sowitzer_cli() {
  # shellcheck disable=SC2034 # _init_completion sets prev too.
  local cur prev words cword
  _init_completion -n := || return

  mapfile -t COMPREPLY < <("$1" --complete "${words[@]:1:cword-1}" "$cur" 2>/dev/null)

  # Bash takes a word to begin after its last colon or equals sign.
  local head=${cur%"${cur##*[:=]}"}
  COMPREPLY=("${COMPREPLY[@]#"$head"}")

  if [[ ${COMPREPLY[*]} == *: && ${#COMPREPLY[@]} == 1 ]]; then
    compopt -o nospace 2>/dev/null
  fi
  return 0
}

# Where it offers nothing, bash offers files.
complete -o default -F _sowitzer_cli sowitzer-cli
