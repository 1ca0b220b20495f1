/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-arena.h"
#include "pig/solver/sow-pig-decider.h"
#include "pig/solver/sow-pig-evaluation.h"
#include "pig/solver/sow-pig-solver.h"
#include "pig/trio/sow-pig-equilibrium.h"
#include "pig/trio/sow-pig-trio-evaluation.h"

G_BEGIN_DECLS

/* Pig under fixed settings, simulated and exact. It works out the solution and each strategy's
 * policy when they are first needed, and keeps them. Every method may be called from any thread,
 * and may take long: each fails within a moment of being cancelled.
 *
 * sow_arena_play() takes 2 to 8 strategies, and "best-response" only in a pair. With one seed, a
 * run is the beginning of every longer run. */
#define SOW_TYPE_PIG_ARENA (sow_pig_arena_get_type ())
G_DECLARE_FINAL_TYPE (SowPigArena, sow_pig_arena, SOW, PIG_ARENA, GObject)

/* It is quick, and fails only for unfit @settings. */
SowPigArena *sow_pig_arena_new (const SowPigSettings *settings, GError **error);

const SowPigSettings *sow_pig_arena_get_settings (SowPigArena *self);

/* Refuses, at once, a strategy that is wrong or that does not allow the arena's goal. */
gboolean sow_pig_arena_check (SowPigArena *self, const char *strategy, GError **error);

/* These return new references. Only "best-response" needs an @opponent; others take NULL. */
SowPigSolution *sow_pig_arena_dup_solution (SowPigArena *self,
                                            GCancellable *cancellable,
                                            GError **error);
SowPigEquilibrium *sow_pig_arena_dup_equilibrium (SowPigArena *self,
                                                  GCancellable *cancellable,
                                                  GError **error);
SowPigPolicy *sow_pig_arena_dup_policy (SowPigArena *self,
                                        const char *strategy,
                                        const char *opponent,
                                        GCancellable *cancellable,
                                        GError **error);

/* The same for a new decider, which costs far less than a policy if few positions are wanted. */
SowPigDecider *sow_pig_arena_new_decider (SowPigArena *self,
                                          const char *strategy,
                                          const char *opponent,
                                          GCancellable *cancellable,
                                          GError **error);

/* A new array of the policies of the NULL-terminated @strategies, which play in one game. */
GPtrArray *sow_pig_arena_dup_policies (SowPigArena *self,
                                       const char *const *strategies,
                                       GCancellable *cancellable,
                                       GError **error);

/* The exact chances of @a against @b. */
gboolean sow_pig_arena_evaluate (SowPigArena *self,
                                 const char *a,
                                 const char *b,
                                 GCancellable *cancellable,
                                 SowPigExact *exact,
                                 GError **error);

/* The exact chances of three @strategies, in a list that ends with NULL. */
gboolean sow_pig_arena_evaluate_three (SowPigArena *self,
                                       const char *const *strategies,
                                       GCancellable *cancellable,
                                       SowPigTrioExact *exact,
                                       GError **error);

/* About how many simulated games take as long as one evaluation, for counting progress. */
guint64 sow_pig_arena_get_evaluation_cost (SowPigArena *self);

/* The exact chances of every pair of the NULL-terminated @strategies, on @job's threads. It plans
 * and counts its own progress, in the unit of a simulated game. The new array of SowPigExact is in
 * the order (0, 1), (0, 2) … (1, 2) … */
GArray *sow_pig_arena_evaluate_all (SowPigArena *self,
                                    const char *const *strategies,
                                    SowJob *job,
                                    GError **error);

/* sow_pig_find_game_lengths() for two strategies by name. */
GArray *sow_pig_arena_get_game_lengths (SowPigArena *self,
                                        const char *a,
                                        const char *b,
                                        GCancellable *cancellable,
                                        GError **error);

/* Like sow_arena_play(), and at about the cost of the longest, for each of the rising numbers of
 * games in @checkpoints: how one run stood as it went. It fills @n_checkpoints of @tallies. */
gboolean sow_pig_arena_trace (SowPigArena *self,
                              const char *const *strategies,
                              const guint64 *checkpoints,
                              guint n_checkpoints,
                              guint64 seed,
                              SowJob *job,
                              SowTally *tallies,
                              GError **error);

G_END_DECLS
