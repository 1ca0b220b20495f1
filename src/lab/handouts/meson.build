handouts_sources = files(
  'sow-class-feedback.c',
  'sow-feedback.c',
  'sow-handouts.c',
  'sow-improvement.c',
  'sow-pupil-page.c',
  'sow-summary-pages.c',
  'sow-weakness.c',
)
