benchmark(
  'pig',
  executable('bench-pig', 'baselines.c', 'bench-pig.c', dependencies: pig_dep),
  timeout: 600,
  verbose: true,
)
