ui_sources += files(
  'sow-anchor.c',
  'sow-battlefield.c',
  'sow-effects.c',
  'sow-name-plate.c',
  'sow-speech.c',
  'sow-stage.c',
  'sow-tags.c',
)
ui_sources += gnome.compile_resources('stage-resources', 'stage.gresource.xml', c_name: 'sow_ui_stage')
