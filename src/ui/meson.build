ui_deps = [core_dep, pig_dep, artillery_dep, games_dep, chart_dep, lab_dep, career_dep, class_reports_dep, store_dep, room_dep, qrencode_dep, gtk_dep, adwaita_dep, rsvg_dep, gmodule_dep]

ui_sources = files(
  'sow-application.c',
  'sow-gtk-repairs.c',
  'sow-help-dialog.c',
  'sow-help-text.c',
  'sow-preferences.c',
  'sow-shortcuts-dialog.c',
  'sow-window-actions.c',
  'sow-window.c',
)
ui_sources += gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'sow_ui')
ui_sources += [art_resources, sound_resources]

subdir('common')
subdir('chart')
subdir('pig')
subdir('artillery')
subdir('class')
subdir('lab')
subdir('lab/raw')
subdir('lab/present')
subdir('players')
subdir('room')

ui_lib = static_library('sow-ui', ui_sources, dependencies: ui_deps)

# Linked whole, because nothing refers to the constructors that register the resources.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)

app_exe = executable('sowitzer', 'main.c', dependencies: ui_dep, install: true)
