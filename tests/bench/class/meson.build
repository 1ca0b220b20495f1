benchmark(
  'class',
  executable('bench-class', 'bench-class.c', dependencies: class_dep),
  timeout: 600,
  verbose: true,
)
