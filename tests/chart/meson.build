samples_lib = static_library('chart-samples', 'samples.c', dependencies: chart_dep)

foreach name : ['export', 'layout', 'ticks', 'values']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: chart_dep, link_with: samples_lib),
    suite: 'chart',
    kwargs: isolated_test_options,
  )
endforeach
