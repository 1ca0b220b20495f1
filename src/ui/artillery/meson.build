subdir('actors')
subdir('drawing')
subdir('stage')

ui_sources += files(
  'controls/sow-gun-bar.c',
  'controls/sow-hud.c',
  'controls/sow-item-grid.c',
  'controls/sow-repeater.c',
  'controls/sow-shop.c',
  'controls/sow-standings.c',
  'controls/sow-wording.c',
  'sow-artillery-actions.c',
  'sow-artillery-keys.c',
  'sow-artillery-page.c',
  'sow-artillery-setup.c',
  'sow-practice-range.c',
  'sow-saved-aim.c',
)
ui_sources += gnome.compile_resources(
  'artillery-resources',
  'artillery.gresource.xml',
  c_name: 'sow_ui_artillery',
  source_dir: meson.project_source_root() / 'data',
)
