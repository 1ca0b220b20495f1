core_deps = [gio_dep, math_dep]

core_lib = static_library(
  'sow-core',
  'game/sow-arena.c',
  'game/sow-career.c',
  'game/sow-catalog.c',
  'game/sow-game.c',
  'game/sow-player.c',
  'game/sow-record.c',
  'game/sow-registry.c',
  'game/sow-result.c',
  'session/sow-autosave.c',
  'session/sow-session-games.c',
  'session/sow-session.c',
  'session/sow-storage.c',
  'sow-color.c',
  'sow-data.c',
  'sow-error.c',
  'sow-install.c',
  'sow-job.c',
  'sow-parse.c',
  'sow-random.c',
  'sow-reader.c',
  'sow-spelling.c',
  'sow-text.c',
  dependencies: core_deps,
  include_directories: includes,
)

core_dep = declare_dependency(
  link_with: core_lib,
  dependencies: core_deps,
  include_directories: includes,
)
