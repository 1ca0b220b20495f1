ui_sources += files(
  'dice/sow-dice-art.c',
  'dice/sow-die-chooser.c',
  'dice/sow-solid.c',
  'sow-confetti.c',
  'sow-dice-view.c',
  'sow-face-buttons.c',
  'sow-pig-coach.c',
  'sow-pig-controls.c',
  'sow-pig-lane.c',
  'sow-pig-log.c',
  'sow-pig-page.c',
  'sow-pig-setup.c',
  'sow-pig-track.c',
  'sow-pig-tray.c',
  'sow-pig-turn.c',
  'sow-review-dialog.c',
)
ui_sources += gnome.compile_resources('pig-resources', 'pig.gresource.xml', c_name: 'sow_ui_pig')
