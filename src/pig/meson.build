# One source, built for each instruction set. sow-pig-kernel.c chooses among them at run time.
pig_kernel_flags = {'scalar': []}
if host_machine.cpu_family() == 'x86_64'
  pig_kernel_flags += {'avx2': ['-mavx2'], 'avx512': ['-mavx512bw', '-mavx512dq']}
endif

pig_kernels = []
foreach name, flags : pig_kernel_flags
  pig_kernels += static_library(
    'sow-pig-' + name,
    'kernel/sow-pig-play.c',
    'kernel/sow-pig-sweep.c',
    c_args: flags + ['-DSOW_KERNEL_' + name.to_upper()],
    dependencies: core_dep,
  )
endforeach

pig_lib = static_library(
  'sow-pig',
  'sow-pig-arena.c',
  'sow-pig-computer.c',
  'sow-pig-decider.c',
  'sow-pig-dice-odds.c',
  'sow-pig-evaluation.c',
  'sow-pig-fixed-point.c',
  'sow-pig-game.c',
  'sow-pig-info.c',
  'sow-pig-kernel.c',
  'sow-pig-lengths.c',
  'sow-pig-move.c',
  'sow-pig-plan.c',
  'sow-pig-policy.c',
  'sow-pig-review.c',
  'sow-pig-round-robin.c',
  'sow-pig-rule-run.c',
  'sow-pig-rule-scan.c',
  'sow-pig-rule.c',
  'sow-pig-seat.c',
  'sow-pig-settings.c',
  'sow-pig-simulator.c',
  'sow-pig-solution.c',
  'sow-pig-solver.c',
  'sow-pig-state.c',
  'sow-pig-strategy.c',
  'sow-pig-variant.c',
  link_whole: pig_kernels,
  dependencies: core_dep,
)

pig_dep = declare_dependency(link_with: pig_lib, dependencies: core_dep)
