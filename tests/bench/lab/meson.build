benchmark(
  'lesson',
  executable('bench-class', 'bench-class.c', dependencies: lab_dep),
  args: cli_exe,
  timeout: 600,
  verbose: true,
)
