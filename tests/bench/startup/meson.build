probe_lib = static_library('probe', 'probe.c', dependencies: gtk_dep)
probe_sowitzer = executable(
  'probe-sowitzer',
  'probe-sowitzer.c',
  dependencies: ui_dep,
  link_with: probe_lib,
)

launch_dep = declare_dependency(
  link_with: static_library('launch', 'launch.c', dependencies: gio_dep),
  dependencies: harness_dep,
  include_directories: '.',
)

benchmark(
  'startup',
  executable('bench-startup', 'bench-startup.c', dependencies: launch_dep),
  args: [
    executable('probe-empty', 'probe-empty.c', dependencies: adwaita_dep, link_with: probe_lib),
    probe_sowitzer,
  ],
  timeout: 600,
  verbose: true,
)
