ui_sources += files(
  'sow-class-import.c',
  'sow-entry-list.c',
  'sow-entry-row.c',
  'sow-lab-form.c',
  'sow-lab-page.c',
  'sow-lab-results.c',
  'sow-pig-options.c',
  'sow-question.c',
  'sow-rule-editor.c',
  'sow-rule-keeping.c',
  'sow-rule-shelf.c',
  'sow-runner.c',
  'sow-tabs.c',
  'sow-trial-options.c',
)
ui_sources += gnome.compile_resources('lab-resources', 'lab.gresource.xml', c_name: 'sow_ui_lab')
