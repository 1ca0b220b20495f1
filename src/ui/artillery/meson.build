subdir('actors')
subdir('drawing')
subdir('stage')

ui_sources += files(
  'controls/sow-aim-entry.c',
  'controls/sow-choices.c',
  'controls/sow-defence-list.c',
  'controls/sow-gun-bar.c',
  'controls/sow-hud.c',
  'controls/sow-item-card.c',
  'controls/sow-item-grid.c',
  'controls/sow-item-tile.c',
  'controls/sow-repeater.c',
  'controls/sow-score-line.c',
  'controls/sow-series.c',
  'controls/sow-stars.c',
  'controls/sow-wording.c',
  'ending/sow-awards.c',
  'ending/sow-mission-result.c',
  'ending/sow-score-table.c',
  'ending/sow-standings.c',
  'missions/sow-mission-button.c',
  'missions/sow-mission-chooser.c',
  'missions/sow-star-keeping.c',
  'practice/sow-practice-range.c',
  'sow-artillery-page.c',
  'sow-artillery-setup.c',
  'sow-saved-aim.c',
  'sow-way.c',
  'supply/sow-supply-panel.c',
  'view/sow-battle-view-actions.c',
  'view/sow-battle-view-keys.c',
  'view/sow-battle-view.c',
)
ui_sources += gnome.compile_resources(
  'artillery-resources',
  'artillery.gresource.xml',
  c_name: 'sow_ui_artillery',
)
