foreach name : ['random']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: core_dep),
    suite: 'core',
    kwargs: test_options,
  )
endforeach
