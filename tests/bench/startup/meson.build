probe_lib = static_library('probe', 'probe.c', dependencies: gtk_dep)

benchmark(
  'startup',
  executable('bench-startup', 'bench-startup.c', dependencies: harness_dep),
  args: [
    executable('probe-empty', 'probe-empty.c', dependencies: adwaita_dep, link_with: probe_lib),
    executable('probe-sowitzer', 'probe-sowitzer.c', dependencies: ui_dep, link_with: probe_lib),
  ],
  timeout: 600,
  verbose: true,
)
