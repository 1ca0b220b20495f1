ui_sources += files(
  'sow-guest-board.c',
  'sow-guest-tile.c',
  'sow-invitation.c',
  'sow-network.c',
  'sow-qr-code.c',
  'sow-room-button.c',
  'sow-room-page.c',
)
ui_sources += gnome.compile_resources('room-resources', 'room.gresource.xml', c_name: 'sow_ui_room')
