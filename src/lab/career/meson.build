career_deps = [lab_dep]

career_lib = static_library(
  'sow-career',
  'sow-career-report.c',
  'sow-faces.c',
  'sow-trend.c',
  dependencies: career_deps,
)

career_dep = declare_dependency(link_with: career_lib, dependencies: career_deps)
