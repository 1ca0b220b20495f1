ui_sources += files(
  'sow-lab-page.c',
)
ui_sources += gnome.compile_resources('lab-resources', 'lab.gresource.xml', c_name: 'sow_ui_lab')
