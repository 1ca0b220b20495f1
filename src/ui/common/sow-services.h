/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/common/sow-saved-lists.h"

G_BEGIN_DECLS

/* What every page shares, for as long as the application runs. */

void sow_services_start (void);
void sow_services_stop (void);

/* The application owns what these return. */
GSettings *sow_get_settings (void);
SowDatabase *sow_get_database (void);
SowSavedLists *sow_get_saved_lists (void);

/* After --seed, everything that is random follows from @seed. */
void sow_set_launch_seed (guint64 seed);
gboolean sow_has_launch_seed (void);

/* The seed for a page's game or experiment number @number, from 0: a fresh one, unless a launch
 * seed was given. */
guint64 sow_get_seed (guint number);

G_END_DECLS
