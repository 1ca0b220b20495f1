/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* One line of plain text that is as large as the room that it is given, so that a layout in
 * proportions reads as well on a projector as on a phone. It takes its colour and weight from CSS.
 *
 * Properties: "label", and "xalign" as in GtkLabel. */
#define SOW_TYPE_FITTED_LABEL (sow_fitted_label_get_type ())
G_DECLARE_FINAL_TYPE (SowFittedLabel, sow_fitted_label, SOW, FITTED_LABEL, GtkWidget)

const char *sow_fitted_label_get_text (SowFittedLabel *self);
void sow_fitted_label_printf (SowFittedLabel *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Draws @text in the style of @widget, filling the height of @box. A long text is made somewhat
 * smaller, and then cut short. Returns the width that it has taken. */
float sow_snapshot_fitted_text (GtkSnapshot *snapshot,
                                GtkWidget *widget,
                                const char *text,
                                const graphene_rect_t *box,
                                float xalign);

G_END_DECLS
