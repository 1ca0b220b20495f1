games_deps = [core_dep, pig_dep, artillery_dep, class_dep]

games_lib = static_library('sow-games', 'sow-games.c', dependencies: games_deps)

games_dep = declare_dependency(link_with: games_lib, dependencies: games_deps)
