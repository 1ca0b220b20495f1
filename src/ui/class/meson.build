ui_sources += files(
  'sow-class-board.c',
  'sow-class-controls.c',
  'sow-class-dice.c',
  'sow-class-finder.c',
  'sow-class-leaders.c',
  'sow-class-page.c',
  'sow-class-review-dialog.c',
  'sow-class-setup.c',
  'sow-class-stage.c',
  'sow-class-tile.c',
)
ui_sources += gnome.compile_resources('class-resources', 'class.gresource.xml', c_name: 'sow_ui_class')
