toy_game_lib = static_library('toy-game', 'toy-game.c', dependencies: core_dep)
toy_game_dep = declare_dependency(link_with: toy_game_lib, include_directories: '.')

fixtures_lib = static_library('core-fixtures', 'fixtures.c', dependencies: [core_dep, toy_game_dep])

foreach name : ['game', 'job', 'parse', 'player', 'random', 'reader', 'record', 'session', 'text']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: core_dep, link_with: fixtures_lib),
    suite: 'core',
    kwargs: test_options,
  )
endforeach
