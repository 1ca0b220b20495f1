/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-move.h"

G_BEGIN_DECLS

/* The strongest gunner's drive or shot for the current seat. It searches by playing shots out. */
SowMove sow_ace_choose (const SowPosition *position, SowRandom *random);

G_END_DECLS
