ui_sources += files(
  'sow-chart-sharing.c',
  'sow-chart-tip.c',
  'sow-chart-view.c',
  'sow-figure-export.c',
  'sow-figure-view.c',
  'sow-report-view.c',
  'sow-row-model.c',
  'sow-table-view.c',
  'sow-verdict-view.c',
)
ui_sources += gnome.compile_resources('chart-resources', 'chart.gresource.xml', c_name: 'sow_ui_chart')
