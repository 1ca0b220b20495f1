ui_sources += files('sow-raw-data-dialog.c')
ui_sources += gnome.compile_resources('raw-resources', 'raw.gresource.xml', c_name: 'sow_ui_raw')
