subdir('classroom')
subdir('hand-in')
subdir('handouts')

lab_deps = [core_dep, pig_dep, artillery_dep, chart_dep, classroom_deps]

lab_lib = static_library(
  'sow-lab',
  classroom_sources,
  hand_in_sources,
  handouts_sources,
  'raw/sow-raw-games.c',
  'raw/sow-row-writer.c',
  'report/sow-format.c',
  'report/sow-report-inputs.c',
  'report/sow-report.c',
  'report/sow-table-writers.c',
  'report/sow-table.c',
  'statistics/sow-statistics.c',
  'studies/sow-compare.c',
  'studies/sow-convergence.c',
  'studies/sow-distributions.c',
  'studies/sow-odds.c',
  'studies/sow-pig-study.c',
  'studies/sow-policy-map.c',
  'studies/sow-review-report.c',
  'studies/sow-solo.c',
  'studies/sow-study.c',
  'studies/sow-sweep.c',
  'studies/sow-tournament-figures.c',
  'studies/sow-verdict.c',
  'tournament/sow-entries.c',
  'tournament/sow-simulation.c',
  'tournament/sow-tournament.c',
  dependencies: lab_deps,
)

lab_dep = declare_dependency(link_with: lab_lib, dependencies: lab_deps)

subdir('career')
