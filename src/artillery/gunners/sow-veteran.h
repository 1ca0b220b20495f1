/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-move.h"

G_BEGIN_DECLS

/* The veteran's shot for the current seat. It walks its shots in, and picks its weapon by the lie
 * of the land and by how sure it is of the range. */
SowMove sow_veteran_choose (const SowPosition *position, SowRandom *random);

G_END_DECLS
