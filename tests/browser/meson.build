browser_deps = [room_dep, games_dep, desk_dep, json_dep]
browser_dep = declare_dependency(
  link_with: static_library(
    'browser-test',
    'harness/browser-test.c',
    'harness/webdriver.c',
    dependencies: browser_deps,
  ),
  include_directories: 'harness',
  dependencies: browser_deps,
)

foreach name : ['artillery', 'dice-games', 'hand-in', 'shell']
  test(
    name,
    executable('test-' + name, f'test-@name@.c', dependencies: [browser_dep, field_dep]),
    suite: 'browser',
    kwargs: test_options,
  )
endforeach
