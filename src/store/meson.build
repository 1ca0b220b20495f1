store_lib = static_library(
  'sow-store',
  'sow-database.c',
  'sow-heading.c',
  'sow-history.c',
  'sow-kept-rules.c',
  'sow-record-file.c',
  'sow-saved-careers.c',
  'sow-saved-classes.c',
  'sow-saved-games-read.c',
  'sow-saved-games-write.c',
  'sow-saved-players.c',
  'sow-saved-stars.c',
  'sow-schema.c',
  'sow-sql-vfs.c',
  'sow-sql.c',
  dependencies: [core_dep, sqlite_dep],
)

store_dep = declare_dependency(link_with: store_lib, dependencies: core_dep)
