field_dep = declare_dependency(
  link_with: static_library('field', 'field.c', dependencies: artillery_dep),
  dependencies: artillery_dep,
  include_directories: '.',
)

foreach name : [
  'arsenal',
  'ballistics',
  'device',
  'events',
  'faults',
  'fields',
  'formats',
  'ground',
  'gunners',
  'rules',
  'soak',
  'terrain',
  'weapons',
  'world',
]
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: field_dep),
    suite: 'artillery',
    kwargs: test_options,
  )
endforeach
