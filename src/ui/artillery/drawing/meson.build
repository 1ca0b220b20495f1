ui_sources += files(
  'sow-camera.c',
  'sow-image-cache.c',
  'sow-item-look.c',
  'sow-landscape.c',
  'sow-scenery.c',
  'sow-team-look.c',
)
