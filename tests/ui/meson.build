subdir('harness')

ui_tests = [
  'lab',
  'monkey',
  'pig',
]

foreach name : ui_tests
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: harness_dep),
    suite: 'ui',
    kwargs: test_options,
  )
endforeach
