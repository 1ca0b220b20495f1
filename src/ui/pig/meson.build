ui_sources += files(
  'sow-pig-page.c',
)
ui_sources += gnome.compile_resources('pig-resources', 'pig.gresource.xml', c_name: 'sow_ui_pig')
