foreach name : ['figures', 'game', 'roster', 'views']
  test(
    name,
    executable('test-' + name, f'test-@name@.c', dependencies: [class_reports_dep, games_dep, store_dep]),
    suite: 'class',
    kwargs: name == 'game' ? isolated_test_options : test_options,
  )
endforeach

test(
  'commands',
  executable('test-commands', 'test-commands.c', link_with: cli_test_lib, dependencies: cli_test_deps),
  depends: cli_exe,
  suite: 'class',
  kwargs: isolated_test_options,
)

test(
  'page',
  executable('test-page', 'test-page.c', dependencies: harness_dep),
  suite: 'class',
  kwargs: test_options,
)
