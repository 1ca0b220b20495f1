/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-catalog.h"
#include "core/sow-random.h"
#include "pig/class/sow-class-optimum.h"
#include "pig/strategy/sow-pig-rule.h"

G_BEGIN_DECLS

/* The strategies of the whole-class game: those of Pig that need no goal and no single opponent. */
const SowCatalog *sow_class_get_catalog (void);

/* How many round totals sow_class_strategy_ask() answers for at once. */
#define SOW_CLASS_BATCH 32

/* A strategy at play. It holds scratch space, so each thread needs its own. */
typedef struct _SowClassStrategy SowClassStrategy;

/* Reads a strategy such as "hold-at:20". The @optimum of the game's rules must outlive it. */
SowClassStrategy *sow_class_strategy_new (const char *text,
                                          const SowClassOptimum *optimum,
                                          GError **error);
void sow_class_strategy_free (SowClassStrategy *self);

/* Whether it tosses a coin after each roll, in which case it must not be asked. */
gboolean sow_class_strategy_is_random (const SowClassStrategy *self);

/* Whether @variable can change its mind, and whether the number of the round can. */
gboolean sow_class_strategy_uses (const SowClassStrategy *self, SowPigVariable variable);
gboolean sow_class_strategy_uses_round (const SowClassStrategy *self);

/* Whether a sentence says all that it does, which is then put into @sentence. */
gboolean sow_class_strategy_to_sentence (const SowClassStrategy *self, SowPigSentence *sentence);

/* Whether it sits down in @round, from 1: bit 0 is for @position, and the further bits are for the
 * round totals that follow it. */
guint32 sow_class_strategy_ask (SowClassStrategy *self, int round, SowPigPosition position);

/* What can be told without knowing the scores, the round or a coin, in the same bits from @total
 * on: where it @must sit down, and where it @may. Any strategy can be asked this. */
void sow_class_strategy_foresee (SowClassStrategy *self,
                                 int total,
                                 int rolls,
                                 guint32 *must,
                                 guint32 *may);

/* Whether any strategy sits down at @position, with @random for its coin. */
gboolean sow_class_strategy_decide (SowClassStrategy *self,
                                    int round,
                                    SowPigPosition position,
                                    SowRandom *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowClassStrategy, sow_class_strategy_free)

G_END_DECLS
