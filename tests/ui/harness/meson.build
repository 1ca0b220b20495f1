harness_deps = [ui_dep, dependency('x11'), dependency('xtst')]

harness_lib = static_library(
  'ui-harness',
  'ui-app.c',
  'ui-display.c',
  'ui-find.c',
  'ui-input.c',
  'ui-wait.c',
  c_args: '-DSCHEMA_DIR="@0@"'.format(meson.project_build_root() / 'data'),
  dependencies: harness_deps,
)

harness_dep = declare_dependency(
  link_with: harness_lib,
  dependencies: harness_deps,
  include_directories: '.',
  sources: compiled_schema,
)
