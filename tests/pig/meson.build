pig_fixtures_lib = static_library('pig-fixtures', 'fixtures.c', 'oracle.c', dependencies: pig_dep)

foreach name : ['exact', 'game', 'other-dice', 'reason', 'review', 'rule', 'sentence', 'simulator', 'solo', 'solver', 'trio']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: pig_dep, link_with: pig_fixtures_lib),
    suite: 'pig',
    kwargs: test_options,
  )
endforeach

foreach name, flags : pig_kernel_flags
  test(
    'die-' + name,
    executable(
      'test-die-' + name,
      'test-die.c',
      c_args: flags + ['-DSOW_KERNEL_' + name.to_upper(), '-DKERNEL_NAME="@0@"'.format(name)],
      dependencies: pig_dep,
    ),
    suite: 'pig',
    kwargs: test_options,
  )
endforeach
