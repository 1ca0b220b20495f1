/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-catalog.h"

G_BEGIN_DECLS

/* Pig's strategies: hold-at:N, rolls:N, random, keep-pace, optimal, best-response and rule:EXPR. */
const SowCatalog *sow_pig_get_catalog (void);

G_END_DECLS
