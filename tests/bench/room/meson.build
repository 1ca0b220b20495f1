benchmark(
  'room',
  executable('bench-room', 'bench-room.c', dependencies: room_command_dep),
  depends: cli_exe,
  env: {'G_TEST_BUILDDIR': test_env['G_TEST_BUILDDIR']},
  timeout: 600,
  verbose: true,
)
