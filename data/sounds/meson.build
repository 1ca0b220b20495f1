generate_sounds = executable(
  'generate-sounds',
  'generate-sounds.c',
  dependencies: meson.get_compiler('c', native: true).find_library('m', required: false),
  native: true,
)

sounds = []
foreach name : ['roll', 'bank', 'bust', 'fire', 'miss', 'hit', 'win']
  sounds += custom_target(output: name + '.wav', command: [generate_sounds, name], capture: true)
endforeach

sound_resources = gnome.compile_resources(
  'sow-sounds',
  'sounds.gresource.xml',
  c_name: 'sow_sounds',
  dependencies: sounds,
)
