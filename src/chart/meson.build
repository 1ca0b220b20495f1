chart_deps = [gio_dep, math_dep, pangocairo_dep]

chart_lib = static_library(
  'sow-chart',
  'sow-annotator.c',
  'sow-axis.c',
  'sow-bar-chart.c',
  'sow-canvas.c',
  'sow-chart-export.c',
  'sow-chart.c',
  'sow-export-file.c',
  'sow-grid-map.c',
  'sow-heat-map.c',
  'sow-key.c',
  'sow-palette.c',
  'sow-plot.c',
  'sow-ranking-chart.c',
  'sow-ruler.c',
  'sow-scale.c',
  'sow-series.c',
  'sow-symbols.c',
  'sow-ticks.c',
  dependencies: chart_deps,
  include_directories: includes,
)

chart_dep = declare_dependency(
  link_with: chart_lib,
  dependencies: chart_deps,
  include_directories: includes,
)
