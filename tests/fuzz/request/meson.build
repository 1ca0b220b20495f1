executable('fuzz-request', 'fuzz-request.c', dependencies: host_dep, link_args: '-fsanitize=fuzzer')
