ui_sources += files(
  'sow-artillery-page.c',
)
ui_sources += gnome.compile_resources('artillery-resources', 'artillery.gresource.xml', c_name: 'sow_ui_artillery')
