fuzzers = {
  'csv': class_checks_dep,
  'record': [games_dep, store_dep],
  'request': host_dep,
  'rule': pig_dep,
  'sentence': pig_dep,
  'workbook': class_checks_dep,
}

# Without libFuzzer they cannot be linked, but are still compiled, so that they keep up with the code.
foreach name, deps : fuzzers
  source = name / f'fuzz-@name@.c'
  if get_option('fuzz')
    executable('fuzz-' + name, source, dependencies: deps, link_args: '-fsanitize=fuzzer')
  else
    static_library('fuzz-' + name, source, dependencies: deps)
  endif
endforeach
