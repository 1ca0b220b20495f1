pig_lib = static_library(
  'sow-pig',
  'sow-pig-move.c',
  'sow-pig-rule-run.c',
  'sow-pig-rule-scan.c',
  'sow-pig-rule.c',
  'sow-pig-seat.c',
  'sow-pig-settings.c',
  'sow-pig-state.c',
  'sow-pig-strategy.c',
  'sow-pig-variant.c',
  dependencies: core_dep,
)

pig_dep = declare_dependency(link_with: pig_lib, dependencies: core_dep)
