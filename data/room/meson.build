room_resources = gnome.compile_resources(
  'room-resources',
  'room.gresource.xml',
  c_name: 'sow_room_page',
)
