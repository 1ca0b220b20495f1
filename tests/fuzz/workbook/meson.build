executable(
  'fuzz-workbook',
  'fuzz-workbook.c',
  dependencies: class_checks_dep,
  link_args: '-fsanitize=fuzzer',
)
