ui_sources += files(
  'sow-players-page.c',
)
ui_sources += gnome.compile_resources('players-resources', 'players.gresource.xml', c_name: 'sow_ui_players')
