lab_checks = static_library('lab-checks', 'report-checks.c', dependencies: lab_dep)

foreach name : [
  'class-file',
  'compare',
  'review-report',
  'statistics',
  'studies',
  'table',
  'verdict',
]
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: lab_dep, link_with: lab_checks),
    suite: 'lab',
    kwargs: test_options,
  )
endforeach
