ui_sources += files(
  'sow-burst.c',
  'sow-camera.c',
  'sow-image-cache.c',
  'sow-item-look.c',
  'sow-landscape-look.c',
  'sow-landscape.c',
  'sow-scenery.c',
  'sow-shapes.c',
  'sow-sides.c',
  'sow-team-look.c',
)
