chart_dep = declare_dependency(
  dependencies: [gio_dep, math_dep, pangocairo_dep],
  include_directories: includes,
)
