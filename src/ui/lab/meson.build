ui_sources += files(
  'form/sow-class-import.c',
  'form/sow-entry-list.c',
  'form/sow-entry-row.c',
  'form/sow-lab-form.c',
  'form/sow-pig-options.c',
  'form/sow-simulation-options.c',
  'question/sow-question.c',
  'question/sow-runner.c',
  'rules/sow-rule-editor.c',
  'rules/sow-rule-keeping.c',
  'rules/sow-rule-list.c',
  'sow-lab-page.c',
  'sow-lab-results.c',
  'sow-tabs.c',
)
ui_sources += gnome.compile_resources('lab-resources', 'lab.gresource.xml', c_name: 'sow_ui_lab')
