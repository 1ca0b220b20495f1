/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/solver/sow-pig-policy.h"

G_BEGIN_DECLS

/* The exact chances of three strategies that sit in a fixed order, indexed [who starts][who wins].
 * They are 0 unless @known, which is unset where they cannot be computed to 1e-9. */
typedef struct
{
  gboolean known;
  double chances[3][3];
} SowPigTrioExact;

/* They are not known above SOW_PIG_MAX_GOAL_OF_THREE, or if it is cancelled. */
SowPigTrioExact sow_pig_trio_evaluate (const SowPigSettings *settings,
                                       SowPigPolicy *const *policies,
                                       GCancellable *cancellable);

G_END_DECLS
