install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
compiled_schema = gnome.compile_schemas(
  build_by_default: true,
  depend_files: app_id + '.gschema.xml',
)

foreach icon : ['scalable/apps' / app_id + '.svg', 'symbolic/apps' / app_id + '-symbolic.svg']
  install_data(
    'icons' / icon,
    rename: icon,
    install_dir: get_option('datadir') / 'icons' / 'hicolor',
  )
endforeach

art_resources = gnome.compile_resources('art-resources', 'art.gresource.xml', c_name: 'sow_art')

subdir('room')
subdir('sounds')
subdir('install')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
