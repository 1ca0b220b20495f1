class_reports_deps = [lab_dep, class_dep]

class_reports_lib = static_library(
  'sow-class-reports',
  'sow-class-comparison.c',
  'sow-class-review.c',
  'sow-class-runs.c',
  dependencies: class_reports_deps,
)

class_reports_dep = declare_dependency(link_with: class_reports_lib, dependencies: class_reports_deps)
