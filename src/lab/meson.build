csv_dep = cc.find_library('csv', has_headers: 'csv.h')
lab_deps = [core_dep, pig_dep, artillery_dep, chart_dep, csv_dep]

lab_lib = static_library(
  'sow-lab',
  'sow-any-game.c',
  'sow-class-file.c',
  'sow-class-sheet.c',
  'sow-compare.c',
  'sow-convergence.c',
  'sow-distributions.c',
  'sow-entries.c',
  'sow-format.c',
  'sow-odds.c',
  'sow-pig-study.c',
  'sow-policy-map.c',
  'sow-recipe.c',
  'sow-report.c',
  'sow-review-report.c',
  'sow-sheet.c',
  'sow-statistics.c',
  'sow-study.c',
  'sow-sweep.c',
  'sow-table-writers.c',
  'sow-table.c',
  'sow-tournament-figures.c',
  'sow-tournament.c',
  'sow-trial.c',
  'sow-verdict.c',
  dependencies: lab_deps,
)

lab_dep = declare_dependency(link_with: lab_lib, dependencies: lab_deps)

subdir('career')
