device_dep = declare_dependency(
  link_with: static_library('device', 'device.c', dependencies: [gio_dep, json_dep]),
  dependencies: [gio_dep, json_dep],
  include_directories: '.',
)

room_command_dep = declare_dependency(
  link_with: [
    static_library('command', 'command.c', dependencies: device_dep, include_directories: '../cli'),
    cli_test_lib,
  ],
  dependencies: device_dep,
  include_directories: '../cli',
)

host_deps = [device_dep, games_dep, class_dep, pig_dep, room_dep, store_dep]
host_dep = declare_dependency(
  link_with: static_library('host', 'host.c', dependencies: host_deps),
  dependencies: host_deps,
)

test(
  'play',
  executable('test-play', 'test-play.c', dependencies: [host_dep, sqlite_dep]),
  suite: 'room',
  kwargs: isolated_test_options,
)

test(
  'safety',
  executable('test-safety', 'test-safety.c', dependencies: host_dep),
  suite: 'room',
  kwargs: test_options,
)

test(
  'command',
  executable('test-command', 'test-command.c', dependencies: room_command_dep),
  depends: cli_exe,
  suite: 'room',
  kwargs: isolated_test_options,
)
