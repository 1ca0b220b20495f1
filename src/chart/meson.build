chart_deps = [gio_dep, math_dep, pangocairo_dep]

chart_lib = static_library(
  'sow-chart',
  'drawing/sow-annotator.c',
  'drawing/sow-axis.c',
  'drawing/sow-canvas.c',
  'drawing/sow-legend.c',
  'drawing/sow-palette.c',
  'drawing/sow-ruler.c',
  'drawing/sow-scale.c',
  'drawing/sow-symbols.c',
  'drawing/sow-ticks.c',
  'kinds/sow-bar-chart.c',
  'kinds/sow-dot-plot.c',
  'kinds/sow-grid-map.c',
  'kinds/sow-heat-map.c',
  'kinds/sow-plot.c',
  'kinds/sow-ranking-chart.c',
  'kinds/sow-series.c',
  'sow-chart-export.c',
  'sow-chart.c',
  'sow-export-file.c',
  dependencies: chart_deps,
  include_directories: includes,
)

chart_dep = declare_dependency(
  link_with: chart_lib,
  dependencies: chart_deps,
  include_directories: includes,
)
