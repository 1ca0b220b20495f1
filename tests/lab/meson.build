lab_checks = static_library('lab-checks', 'report-checks.c', dependencies: lab_dep)

foreach name : [
  'compare',
  'hand-in',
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

class_checks_dep = declare_dependency(
  link_with: static_library('class-checks', 'class-checks.c', 'workbooks.c', dependencies: lab_dep),
  include_directories: '.',
  dependencies: lab_dep,
)

foreach name : ['class-file', 'feedback', 'workbook']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: class_checks_dep, link_with: lab_checks),
    suite: 'lab',
    kwargs: name == 'class-file' ? test_options : isolated_test_options,
  )
endforeach
