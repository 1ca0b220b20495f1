# One source, built for each instruction set. sow-pig-kernel.c chooses among them at run time.
pig_kernel_flags = {'scalar': []}
if host_machine.cpu_family() == 'x86_64'
  pig_kernel_flags += {'avx2': ['-mavx2'], 'avx512': ['-mavx512bw', '-mavx512dq']}
endif

pig_kernels = []
foreach name, flags : pig_kernel_flags
  pig_kernels += static_library(
    'sow-pig-' + name,
    'simulator/sow-pig-play.c',
    'solver/sow-pig-sweep.c',
    'trio/sow-pig-trio-sweep.c',
    c_args: flags + ['-DSOW_KERNEL_' + name.to_upper()],
    dependencies: core_dep,
  )
endforeach

pig_lib = static_library(
  'sow-pig',
  'coach/sow-pig-reason.c',
  'game/sow-pig-advice.c',
  'game/sow-pig-arena.c',
  'game/sow-pig-best.c',
  'game/sow-pig-computer.c',
  'game/sow-pig-game.c',
  'game/sow-pig-info.c',
  'game/sow-pig-review.c',
  'game/sow-pig-round-robin.c',
  'game/sow-pig-seat.c',
  'game/sow-pig-view.c',
  'kernel/sow-pig-kernel.c',
  'model/sow-pig-dice-odds.c',
  'model/sow-pig-die.c',
  'model/sow-pig-move.c',
  'model/sow-pig-settings.c',
  'model/sow-pig-state.c',
  'model/sow-pig-variant.c',
  'playout/sow-pig-playout.c',
  'sentence/sow-pig-sentence-nearest.c',
  'sentence/sow-pig-sentence-parse.c',
  'sentence/sow-pig-sentence-words.c',
  'sentence/sow-pig-sentence.c',
  'simulator/sow-pig-simulator.c',
  'solo/sow-pig-fewest-turns.c',
  'solo/sow-pig-solo.c',
  'solver/sow-pig-decider.c',
  'solver/sow-pig-evaluation.c',
  'solver/sow-pig-fixed-point.c',
  'solver/sow-pig-lengths.c',
  'solver/sow-pig-plan.c',
  'solver/sow-pig-policy.c',
  'solver/sow-pig-solution.c',
  'solver/sow-pig-solver.c',
  'strategy/sow-pig-reading.c',
  'strategy/sow-pig-rule-run.c',
  'strategy/sow-pig-rule-scan.c',
  'strategy/sow-pig-rule-words.c',
  'strategy/sow-pig-rule.c',
  'strategy/sow-pig-strategy.c',
  'strategy/sow-pig-typed.c',
  'strategy/sow-pig-warnings.c',
  'trio/sow-pig-equilibrium.c',
  'trio/sow-pig-trio-evaluation.c',
  'trio/sow-pig-trio-solver.c',
  link_whole: pig_kernels,
  dependencies: core_dep,
)

pig_dep = declare_dependency(link_with: pig_lib, dependencies: core_dep)
