/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "core/game/sow-record.h"

G_BEGIN_DECLS

/* Asks where to save @record, saves it, and tells how that went. */
void sow_export_record (GtkWidget *widget, SowRecord *record);

G_END_DECLS
