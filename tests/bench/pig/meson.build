benchmark(
  'pig',
  executable('bench-pig', 'baselines.c', 'bench-pig.c', dependencies: pig_dep),
  args: cli_exe,
  timeout: 600,
  verbose: true,
)
