/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Sets its children side by side like words, and begins a new line where the next does not fit. */
#define SOW_TYPE_WRAP_BOX (sow_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (SowWrapBox, sow_wrap_box, SOW, WRAP_BOX, GtkWidget)

G_END_DECLS
