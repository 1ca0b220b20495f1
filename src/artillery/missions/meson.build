mission_resources = gnome.compile_resources(
  'mission-resources',
  meson.project_source_root() / 'data' / 'missions' / 'missions.gresource.xml',
  c_name: 'sow_missions',
  source_dir: meson.project_source_root() / 'data' / 'missions',
)

missions_lib = static_library(
  'sow-missions',
  'sow-mission-file.c',
  'sow-mission.c',
  'sow-missions.c',
  'sow-practice.c',
  mission_resources,
  dependencies: artillery_dep,
)

artillery_dep = declare_dependency(link_with: missions_lib, dependencies: artillery_dep)
