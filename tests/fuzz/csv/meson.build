executable('fuzz-csv', 'fuzz-csv.c', dependencies: class_checks_dep, link_args: '-fsanitize=fuzzer')
