/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/sow-report.h"
#include "store/sow-database.h"

G_BEGIN_DECLS

/* Adds up the games of the saved player @name on another thread, as sow_career_to_report() gives
 * them. A game that cannot be read is left out. */
void sow_career_load_async (SowDatabase *database,
                            const char *name,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
SowReport *sow_career_load_finish (GAsyncResult *result, GError **error);

G_END_DECLS
