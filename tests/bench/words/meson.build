benchmark(
  'raw-data-and-read-back',
  executable('bench-words', 'bench-words.c', dependencies: lab_dep),
  timeout: 600,
  verbose: true,
)
