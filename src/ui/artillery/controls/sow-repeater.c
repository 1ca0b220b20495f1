/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/controls/sow-repeater.h"

#define INTERVAL_MS 16

/* A shorter press is a tap. */
#define TAP_SECONDS 0.3

/* In steps a second, and the seconds from the one rate to the other. */
#define FIRST_RATE 12
#define TOP_RATE 90
#define RAMP_SECONDS 1.3

guint
sow_repeater_count_steps (double seconds, double haste)
{
  double held = MAX (seconds - TAP_SECONDS, 0) * haste;
  double ramp = MIN (held, RAMP_SECONDS);

  return 1 +
         (guint) (FIRST_RATE * ramp + (TOP_RATE - FIRST_RATE) * ramp * ramp / (2 * RAMP_SECONDS) +
                  TOP_RATE * (held - ramp));
}

static void
take_steps (SowRepeater *self, guint due)
{
  guint n_steps = due - self->steps_taken;

  self->steps_taken = due;
  if (n_steps > 0)
    gtk_widget_activate_action (self->widget, self->action, "d", self->step * n_steps);
}

static gboolean
on_interval (gpointer data)
{
  SowRepeater *self = data;
  double seconds = (double) (g_get_monotonic_time () - self->began) / G_USEC_PER_SEC;

  take_steps (self, sow_repeater_count_steps (seconds, self->haste));

  return G_SOURCE_CONTINUE;
}

void
sow_repeater_start (SowRepeater *self,
                    GtkWidget *widget,
                    const char *action,
                    double step,
                    double haste)
{
  sow_repeater_stop (self);

  *self = (SowRepeater){ widget, action, step, haste, .began = g_get_monotonic_time () };

  /* The priority is below that of events and drawing, so that after a stall the key's release
   * comes first and a tap stays one step. */
  self->source_id =
      g_timeout_add_full (GDK_PRIORITY_REDRAW + 1, INTERVAL_MS, on_interval, self, NULL);
  take_steps (self, 1);
}

void
sow_repeater_stop (SowRepeater *self)
{
  g_clear_handle_id (&self->source_id, g_source_remove);
}

static void
on_long_press (SowRepeater *self, double x, double y, GtkGesture *gesture)
{
  GtkWidget *button = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture));
  GtkActionable *actionable = GTK_ACTIONABLE (button);

  /* The press is no longer a click. */
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);

  sow_repeater_start (self, button, gtk_actionable_get_action_name (actionable),
                      g_variant_get_double (gtk_actionable_get_action_target_value (actionable)),
                      1);
  self->began -= (gint64) (TAP_SECONDS * G_USEC_PER_SEC);
}

static void
repeater_free (gpointer data)
{
  sow_repeater_stop (data);
  g_free (data);
}

void
sow_repeater_attach (GtkButton *button)
{
  SowRepeater *self = g_new0 (SowRepeater, 1);
  GtkGesture *gesture = g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "delay-factor", 0.6,
                                      "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  g_object_set_data_full (G_OBJECT (gesture), "sow-repeater", self, repeater_free);
  g_signal_connect_swapped (gesture, "pressed", G_CALLBACK (on_long_press), self);
  g_signal_connect_swapped (gesture, "end", G_CALLBACK (sow_repeater_stop), self);
  gtk_widget_add_controller (GTK_WIDGET (button), GTK_EVENT_CONTROLLER (gesture));
}
