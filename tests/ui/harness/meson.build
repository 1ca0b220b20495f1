x11_deps = [dependency('x11'), dependency('xtst')]

harness_lib = static_library(
  'ui-harness',
  'ui-app.c',
  'ui-audit.c',
  'ui-display.c',
  'ui-files.c',
  'ui-find.c',
  'ui-input.c',
  'ui-leaks.c',
  'ui-network.c',
  'ui-wait.c',
  c_args: '-DSCHEMA_DIR="@0@"'.format(meson.project_build_root() / 'data'),
  dependencies: [ui_dep.partial_dependency(compile_args: true, includes: true), x11_deps],
)

harness_dep = declare_dependency(
  link_whole: harness_lib,
  link_args: '-Wl,--wrap=sow_choose_file_to_open,--wrap=sow_choose_file_to_save,--wrap=sow_print_chart,--wrap=getifaddrs',
  dependencies: [ui_dep, x11_deps],
  include_directories: '.',
  sources: compiled_schema,
)
