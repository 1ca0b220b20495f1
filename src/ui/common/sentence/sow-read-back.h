/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "pig/strategy/sow-pig-reading.h"

G_BEGIN_DECLS

/* Says how a typed strategy was understood, with any warning, or else why it was not, with a button
 * for what may have been meant. The words come at once. Warnings are found on another thread.
 *
 * Signal: "suggested" (const char *text), when the button is clicked. */
#define SOW_TYPE_READ_BACK (sow_read_back_get_type ())
G_DECLARE_FINAL_TYPE (SowReadBack, sow_read_back, SOW, READ_BACK, AdwBin)

void sow_read_back_set_text (SowReadBack *self, const char *typed);

/* The reading of the last text, which the widget owns until the next. */
const SowPigReading *sow_read_back_get_reading (SowReadBack *self);

/* Sets the game that warnings are about, for every read-back that is or will be inside @widget.
 * Where nobody has, it is plain Pig. */
void sow_read_back_set_settings (gpointer widget, const SowPigSettings *settings);

G_END_DECLS
