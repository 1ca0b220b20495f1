room_scripts = [
  'artillery-gun.js',
  'artillery-items.js',
  'artillery-pad.js',
  'artillery-tanks.js',
  'artillery.js',
  'class.js',
  'dice.js',
  'dom.js',
  'hand-in-builder.js',
  'hand-in-editor.js',
  'hand-in.js',
  'i18n.js',
  'join.js',
  'link.js',
  'pig.js',
  'shell.js',
]

room_files = room_scripts + [
  'artillery.css',
  'class.css',
  'dice.css',
  'hand-in.css',
  'index.html',
  'pig.css',
  'shell.css',
]

# These are found in data/mascot.
room_files += ['body.svg', 'crowned.svg', 'nervous.svg', 'pleased.svg', 'stricken.svg', 'waiting.svg']

# A device fetches a catalogue of the page's strings alone, cut from the program's.
room_template = custom_target(
  input: room_scripts,
  output: 'room.pot',
  command: [
    find_program('xgettext'),
    ['--from-code=UTF-8', '--keyword=C_:1c,2', '--output=@OUTPUT@', '@INPUT@'],
  ],
)

room_catalogs = []
foreach language : languages
  room_files += language + '.mo'
  room_catalogs += custom_target(
    input: custom_target(
      input: ['../../po' / language + '.po', room_template],
      output: language + '.po',
      command: [find_program('msgmerge'), '--quiet', '--for-msgfmt', '-o', '@OUTPUT@', '@INPUT@'],
    ),
    output: language + '.mo',
    command: [find_program('msgfmt'), '--no-hash', '--endianness=little', '-o', '@OUTPUT@', '@INPUT@'],
  )
endforeach

room_resources = gnome.compile_resources(
  'room-resources',
  configure_file(
    input: 'room.gresource.in',
    output: 'room.gresource.xml',
    configuration: {'FILES': '<file>' + '</file><file>'.join(room_files) + '</file>'},
  ),
  source_dir: ['.', '../mascot', '../../po'],
  dependencies: room_catalogs,
  c_name: 'sow_room_page',
)
