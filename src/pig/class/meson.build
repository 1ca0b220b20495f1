# The simulator's loop is built for each instruction set, as Pig's is.
class_kernels = []
foreach name, flags : pig_kernel_flags
  class_kernels += static_library(
    'sow-class-' + name,
    'sow-class-play.c',
    c_args: flags + ['-DSOW_KERNEL_' + name.to_upper()],
    dependencies: core_dep,
  )
endforeach

class_lib = static_library(
  'sow-class',
  'sow-class-exact.c',
  'sow-class-game.c',
  'sow-class-info.c',
  'sow-class-move.c',
  'sow-class-optimum.c',
  'sow-class-roster.c',
  'sow-class-rules.c',
  'sow-class-simulator.c',
  'sow-class-state.c',
  'sow-class-strategy.c',
  'sow-class-view.c',
  link_whole: class_kernels,
  dependencies: pig_dep,
)

class_dep = declare_dependency(link_with: class_lib, dependencies: pig_dep)
