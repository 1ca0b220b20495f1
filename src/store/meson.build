store_lib = static_library(
  'sow-store',
  'sow-json-read.c',
  'sow-json-write.c',
  'sow-record-file.c',
  dependencies: [core_dep, json_dep, sqlite_dep],
)

store_dep = declare_dependency(link_with: store_lib, dependencies: core_dep)
