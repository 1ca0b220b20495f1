ui_sources += files(
  'sow-actor.c',
  'sow-arrow-actor.c',
  'sow-burst-actor.c',
  'sow-explosion-actor.c',
  'sow-mine-actor.c',
  'sow-path-actor.c',
  'sow-shell-actor.c',
  'sow-tank-actor.c',
  'sow-vane-actor.c',
)
