# The records in tests/store/format-1 make a good corpus to begin with.
executable(
  'fuzz-record',
  'fuzz-record.c',
  dependencies: [games_dep, store_dep],
  link_args: '-fsanitize=fuzzer',
)
