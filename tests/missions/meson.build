test(
  'missions',
  executable('test-missions', 'test-missions.c', dependencies: [artillery_dep, store_dep]),
  suite: 'artillery',
  kwargs: isolated_test_options,
)

executable('solve-missions', 'solve-missions.c', dependencies: artillery_dep)
