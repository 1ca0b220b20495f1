ui_sources += files(
  'sow-limit-chooser.c',
  'sow-read-back.c',
  'sow-sentence-builder.c',
  'sow-strategy-entry.c',
)
ui_sources += gnome.compile_resources('sentence-resources', 'sentence.gresource.xml', c_name: 'sow_ui_sentence')
