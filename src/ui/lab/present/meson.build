ui_sources += files(
  'sow-duel-slide.c',
  'sow-duel-view.c',
  'sow-feedback-dialog.c',
  'sow-lineup.c',
  'sow-mystery-slide.c',
  'sow-mystery.c',
  'sow-pair-chooser.c',
  'sow-present-window.c',
  'sow-ranking-slide.c',
  'sow-slide.c',
)
ui_sources += gnome.compile_resources('present-resources', 'present.gresource.xml', c_name: 'sow_ui_present')
