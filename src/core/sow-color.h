/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The colours that players choose from, one for each seat of a full table. */
#define SOW_N_COLORS 8

/* The NULL-terminated names that records and style sheets use. */
const char *const *sow_color_get_ids (void);

/* The translated name. */
const char *sow_color_get_title (guint color);

/* The colour as 0xRRGGBB. */
guint32 sow_color_get_rgb (guint color);

G_END_DECLS
