core_deps = [gio_dep, math_dep]

core_lib = static_library(
  'sow-core',
  'sow-arena.c',
  'sow-autosave.c',
  'sow-career.c',
  'sow-catalog.c',
  'sow-color.c',
  'sow-data.c',
  'sow-error.c',
  'sow-game.c',
  'sow-install.c',
  'sow-job.c',
  'sow-parse.c',
  'sow-player.c',
  'sow-random.c',
  'sow-reader.c',
  'sow-record.c',
  'sow-registry.c',
  'sow-result.c',
  'sow-session-games.c',
  'sow-session.c',
  'sow-storage.c',
  'sow-text.c',
  dependencies: core_deps,
  include_directories: includes,
)

core_dep = declare_dependency(
  link_with: core_lib,
  dependencies: core_deps,
  include_directories: includes,
)
