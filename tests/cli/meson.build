cli_test_deps = [gio_dep, json_dep, math_dep]
cli_test_lib = static_library('cli-test', 'cli-test.c', dependencies: cli_test_deps)

foreach name : ['bad-input', 'files', 'one-and-three', 'play', 'raw-games', 'reports']
  test(
    name,
    executable('test-' + name, f'test-@name@.c', link_with: cli_test_lib, dependencies: cli_test_deps),
    depends: cli_exe,
    suite: 'cli',
    kwargs: isolated_test_options,
  )
endforeach

foreach name : ['docs', 'help']
  test(name, find_program('test-' + name), args: cli_exe, suite: 'cli', kwargs: test_options)
endforeach
