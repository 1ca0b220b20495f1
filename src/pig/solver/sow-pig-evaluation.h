/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/solver/sow-pig-policy.h"

G_BEGIN_DECLS

/* A strategy's exact chance to win against another, going first and going second. Both are 0
 * unless @known, which is unset where they cannot be computed to 1e-9. */
typedef struct
{
  gboolean known;
  double first;
  double second;
} SowPigExact;

/* The exact chances of @a against @b. They are not known if it is cancelled. */
SowPigExact sow_pig_evaluate (const SowPigSettings *settings,
                              const SowPigPolicy *a,
                              const SowPigPolicy *b,
                              GCancellable *cancellable);

G_END_DECLS
