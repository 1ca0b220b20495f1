benchmark(
  'history',
  executable('bench-history', 'bench-history.c', dependencies: [launch_dep, store_fixtures_dep]),
  args: probe_sowitzer,
  timeout: 600,
  verbose: true,
)

benchmark(
  'large-records',
  executable('bench-records', 'bench-records.c', dependencies: [json_dep, store_fixtures_dep]),
  timeout: 600,
  verbose: true,
)
