subdir('harness')

ui_tests = [
  'accessibility',
  'classes',
  'gtk-repairs',
  'lab',
  'monkey',
  'pig',
  'players',
  'present',
  'sentences',
  'setup',
  'window',
]

foreach name : ui_tests
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [harness_dep, store_fixtures_dep]),
    depends: app_exe,
    suite: 'ui',
    kwargs: test_options,
  )
endforeach

ui_device_dep = declare_dependency(
  link_with: static_library('ui-device', 'ui-device.c', dependencies: [device_dep, harness_dep]),
  dependencies: [device_dep, harness_dep],
  include_directories: '.',
)

foreach name : ['hand-in', 'room']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: ui_device_dep),
    suite: 'ui',
    kwargs: test_options,
  )
endforeach

artillery_table_dep = declare_dependency(
  link_with: static_library(
    'artillery-table',
    'artillery-table.c',
    dependencies: [harness_dep, field_dep],
  ),
  dependencies: [harness_dep, field_dep],
  include_directories: '.',
)

foreach name : ['artillery-battle', 'artillery-classic', 'artillery-looks', 'artillery-ways']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: artillery_table_dep),
    suite: 'ui',
    kwargs: test_options,
  )
endforeach
