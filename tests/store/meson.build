store_test_deps = [store_dep, career_dep, games_dep, sqlite_dep, toy_game_dep]

store_fixtures_dep = declare_dependency(
  link_with: static_library('store-fixtures', 'fixtures.c', dependencies: store_test_deps),
  dependencies: store_test_deps,
  include_directories: '.',
)

store_tests = [
  'autosave',
  'career',
  'faults',
  'format',
  'games',
  'json',
  'players',
  'processes',
  'released',
  'resume',
  'saved-classes',
]

test(
  'store-flaky-disk',
  executable(
    'test-flaky-disk',
    'flaky-disk.c',
    'test-flaky-disk.c',
    dependencies: store_fixtures_dep,
  ),
  suite: 'store',
  kwargs: test_options,
)

foreach name : store_tests
  test(
    'store-' + name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      dependencies: [store_fixtures_dep, chart_samples_dep],
    ),
    suite: 'store',
    kwargs: name == 'json' ? test_options : isolated_test_options,
  )
endforeach
