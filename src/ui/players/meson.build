ui_sources += files(
  'sow-career-view.c',
  'sow-game-summary.c',
  'sow-history-row.c',
  'sow-history-view.c',
  'sow-name-dialog.c',
  'sow-opponent-list.c',
  'sow-players-page.c',
  'sow-standing-card.c',
  'sow-undo-toast.c',
)
ui_sources += gnome.compile_resources('players-resources', 'players.gresource.xml', c_name: 'sow_ui_players')
