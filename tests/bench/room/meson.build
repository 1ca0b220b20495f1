benchmark(
  'room',
  executable('bench-room', 'bench-room.c', dependencies: room_command_dep),
  depends: cli_exe,
  env: {'G_TEST_BUILDDIR': test_env['G_TEST_BUILDDIR']},
  timeout: 600,
  verbose: true,
)

benchmark(
  'room-window',
  executable('bench-room-window', 'bench-room-window.c', dependencies: ui_device_dep),
  timeout: 600,
  verbose: true,
)
