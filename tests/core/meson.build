fixtures_lib = static_library('core-fixtures', 'fixtures.c', dependencies: core_dep)

foreach name : ['driver', 'game', 'job', 'parse', 'player', 'random', 'reader', 'record', 'text']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: core_dep, link_with: fixtures_lib),
    suite: 'core',
    kwargs: test_options,
  )
endforeach
