room_lib = static_library(
  'sow-room',
  'http/sow-allowance.c',
  'http/sow-request.c',
  'http/sow-server.c',
  'sow-guest.c',
  'sow-room-door.c',
  'sow-room-routes.c',
  'sow-room-views.c',
  'sow-room.c',
  room_resources,
  dependencies: [core_dep, microhttpd_dep],
)

room_dep = declare_dependency(link_with: room_lib, dependencies: core_dep)
