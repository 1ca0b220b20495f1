ui_sources += files(
  'sow-actor.c',
  'sow-arrow-actor.c',
  'sow-explosion-actor.c',
  'sow-path-actor.c',
  'sow-shell-actor.c',
  'sow-tank-actor.c',
)
