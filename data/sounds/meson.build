build_cc = meson.get_compiler('c', native: true)
generate_sounds = executable(
  'generate-sounds',
  'battle-sounds.c',
  'generate-sounds.c',
  c_args: build_cc.get_supported_arguments('-Wno-missing-field-initializers'),
  dependencies: build_cc.find_library('m', required: false),
  native: true,
)

sound_names = [
  'bank',
  'boom',
  'bust',
  'eject',
  'fire',
  'hit',
  'item-air-strike',
  'item-beam',
  'item-boomerang',
  'item-bouncer',
  'item-builder',
  'item-burrower',
  'item-cluster',
  'item-deflector',
  'item-diver',
  'item-fire',
  'item-hail',
  'item-heavy',
  'item-homing',
  'item-hopper',
  'item-jump',
  'item-leech',
  'item-mine',
  'item-nuke',
  'item-parachute',
  'item-pinpoint',
  'item-quake',
  'item-remover',
  'item-repair',
  'item-roller',
  'item-shield',
  'item-shove',
  'item-splitter',
  'item-spread',
  'item-teleport',
  'item-tracer',
  'item-tunnel',
  'item-wall',
  'lob',
  'miss',
  'plane',
  'ricochet',
  'rocket',
  'roll',
  'splash',
  'thunder',
  'volley',
  'whoosh',
  'win',
  'zap',
]

sounds = []
foreach name : sound_names
  sounds += custom_target(output: name + '.wav', command: [generate_sounds, name], capture: true)
endforeach

sound_resources = gnome.compile_resources(
  'sow-sounds',
  'sounds.gresource.xml',
  c_name: 'sow_sounds',
  dependencies: sounds,
)
