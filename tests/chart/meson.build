chart_samples_dep = declare_dependency(
  link_with: static_library('chart-samples', 'samples.c', dependencies: chart_dep),
  dependencies: chart_dep,
  include_directories: '.',
)

foreach name : ['export', 'layout', 'ticks', 'values']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: chart_samples_dep),
    suite: 'chart',
    kwargs: name == 'export' ? isolated_test_options : test_options,
  )
endforeach
