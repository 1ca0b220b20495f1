/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The name, for SowArtView, of the badge of @team, counted from 1. Each team has a shape and a
 * colour of its own, and its tanks fly that badge. The result is static. */
const char *sow_team_get_badge (guint team);

G_END_DECLS
