hand_in_sources = files(
  'sow-builder-choices.c',
  'sow-guest-work.c',
  'sow-hand-in-activity.c',
  'sow-hand-in-moves.c',
  'sow-rule-check.c',
)
