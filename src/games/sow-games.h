/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Adds Sowitzer's games to the registry. Each program calls it as it starts. */
void sow_games_register (void);

G_END_DECLS
