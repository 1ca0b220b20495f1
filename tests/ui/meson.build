subdir('harness')

ui_tests = [
  'accessibility',
  'lab',
  'monkey',
  'pig',
  'window',
]

foreach name : ui_tests
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: harness_dep),
    depends: app_exe,
    suite: 'ui',
    kwargs: test_options,
  )
endforeach
