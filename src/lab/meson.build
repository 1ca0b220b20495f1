lab_deps = [core_dep, pig_dep, artillery_dep, chart_dep]

lab_lib = static_library(
  'sow-lab',
  'sow-any-game.c',
  'sow-entries.c',
  'sow-format.c',
  'sow-recipe.c',
  'sow-report.c',
  'sow-statistics.c',
  'sow-table-writers.c',
  'sow-table.c',
  dependencies: lab_deps,
)

lab_dep = declare_dependency(link_with: lab_lib, dependencies: lab_deps)

subdir('career')
