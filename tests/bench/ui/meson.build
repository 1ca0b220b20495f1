benchmark(
  'frames',
  executable('bench-frames', 'bench-frames.c', dependencies: artillery_table_dep),
  timeout: 600,
  verbose: true,
)
