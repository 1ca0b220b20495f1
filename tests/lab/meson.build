lab_checks = static_library('lab-checks', 'report-checks.c', dependencies: lab_dep)

foreach name : [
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

desk_dep = declare_dependency(
  link_with: static_library('desk', 'desk.c', dependencies: lab_dep),
  include_directories: '.',
  dependencies: lab_dep,
)

test(
  'hand-in',
  executable('test-hand-in', 'test-hand-in.c', dependencies: desk_dep),
  suite: 'lab',
  kwargs: test_options,
)
