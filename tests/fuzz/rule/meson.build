executable('fuzz-rule', 'fuzz-rule.c', dependencies: pig_dep, link_args: '-fsanitize=fuzzer')
