executable('fuzz-sentence', 'fuzz-sentence.c', dependencies: pig_dep, link_args: '-fsanitize=fuzzer')
