/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Repeats an action while a key or a button is held, faster and faster. It goes by elapsed time,
 * so neither the screen's rate nor the keyboard's matters. A zeroed one is at rest. */
typedef struct
{
  GtkWidget *widget;
  const char *action;
  double step;
  double haste;
  gint64 began;
  guint steps_taken;
  guint source_id;
} SowRepeater;

/* Activates @action, which takes a number, with @step at once and with multiples of it later. Once
 * the press is more than a tap, time counts @haste times over, for crossing a long range. */
void sow_repeater_start (SowRepeater *self,
                         GtkWidget *widget,
                         const char *action,
                         double step,
                         double haste);
void sow_repeater_stop (SowRepeater *self);

/* The steps that are due after holding for @seconds. */
guint sow_repeater_count_steps (double seconds, double haste);

/* Repeats @button's action, whose target is a number, while it is held down. */
void sow_repeater_attach (GtkButton *button);

G_END_DECLS
