executable('fuzz-csv', 'fuzz-csv.c', dependencies: lab_dep, link_args: '-fsanitize=fuzzer')
