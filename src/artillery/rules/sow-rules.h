/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-flight.h"
#include "artillery/match/sow-move.h"

G_BEGIN_DECLS

/* Makes a legal @move and all that follows from it, up to the next move. For a shot it returns the
 * outcome and fills @path, which may be NULL, with the aimed shell's places. */
SowOutcome sow_rules_apply (SowPosition *position,
                            const SowMove *move,
                            SowRandom *random,
                            GArray *path);

G_END_DECLS
