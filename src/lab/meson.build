csv_dep = cc.find_library('csv', has_headers: 'csv.h')
lab_deps = [core_dep, pig_dep, artillery_dep, chart_dep, csv_dep]

lab_lib = static_library(
  'sow-lab',
  'classroom/sow-class-sheet.c',
  'classroom/sow-sheet.c',
  'sow-class-file.c',
  'sow-compare.c',
  'sow-entries.c',
  'sow-format.c',
  'sow-odds.c',
  'sow-pig-study.c',
  'sow-policy-map.c',
  'sow-recipe.c',
  'sow-report.c',
  'sow-review-report.c',
  'sow-statistics.c',
  'sow-study.c',
  'sow-sweep.c',
  'sow-table-writers.c',
  'sow-table.c',
  'sow-trial.c',
  'studies/sow-convergence.c',
  'studies/sow-distributions.c',
  'studies/sow-tournament-figures.c',
  'studies/sow-verdict.c',
  'tournament/sow-tournament.c',
  dependencies: lab_deps,
)

lab_dep = declare_dependency(link_with: lab_lib, dependencies: lab_deps)

subdir('career')
