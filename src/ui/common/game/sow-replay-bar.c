/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/game/sow-replay-bar.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

struct _SowReplayBar
{
  AdwBin parent_instance;

  GtkButton *play_button;
  GtkRange *scrubber;
  GtkLabel *position_label;

  SowSession *session;
};

G_DEFINE_FINAL_TYPE (SowReplayBar, sow_replay_bar, ADW_TYPE_BIN)

static guint
get_position (SowReplayBar *self)
{
  return sow_record_get_n_events (sow_game_get_record (sow_session_get_game (self->session)));
}

static guint
get_length (SowReplayBar *self)
{
  return sow_record_get_n_events (sow_session_get_script (self->session));
}

static void
update (SowReplayBar *self)
{
  gboolean paused = sow_session_get_paused (self->session);
  const char *button_name = paused ? _ ("Play") : _ ("Pause");

  gtk_widget_set_visible (GTK_WIDGET (self), sow_session_get_script (self->session) != NULL);
  if (sow_session_get_script (self->session) == NULL)
    return;

  /* Translators: where a replay is, as in “Move 12 of 80”. */
  sow_label_printf (self->position_label, _ ("Move %u of %u"), get_position (self),
                    get_length (self));
  gtk_range_set_range (self->scrubber, 0, get_length (self));
  gtk_range_set_value (self->scrubber, get_position (self));

  gtk_button_set_icon_name (self->play_button, paused ? "media-playback-start-symbolic"
                                                      : "media-playback-pause-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), button_name);
  sow_set_accessible_label (self->play_button, button_name);
}

static gboolean
on_scrubbed (SowReplayBar *self, GtkScrollType scroll, double value)
{
  guint position = lround (CLAMP (value, 0, get_length (self)));

  if (position != get_position (self))
    sow_session_seek (self->session, position);

  return GDK_EVENT_STOP;
}

static void
on_back_clicked (SowReplayBar *self)
{
  sow_session_set_paused (self->session, TRUE);
  sow_session_seek (self->session, MAX (get_position (self), 1) - 1);
}

static void
on_step_clicked (SowReplayBar *self)
{
  sow_session_step (self->session);
}

static gboolean
sow_replay_bar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SOW_REPLAY_BAR (widget)->play_button));
}

static void
sow_replay_bar_dispose (GObject *object)
{
  g_clear_object (&SOW_REPLAY_BAR (object)->session);

  G_OBJECT_CLASS (sow_replay_bar_parent_class)->dispose (object);
}

static void
sow_replay_bar_class_init (SowReplayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_replay_bar_dispose;
  sow_widget_class_delegate_focus (widget_class, sow_replay_bar_grab_focus);

  gtk_widget_class_set_css_name (widget_class, "replay-bar");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/common/game/sow-replay-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SowReplayBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, SowReplayBar, scrubber);
  gtk_widget_class_bind_template_child (widget_class, SowReplayBar, position_label);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, on_back_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_step_clicked);
}

static void
sow_replay_bar_init (SowReplayBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sow_replay_bar_set_session (SowReplayBar *self, SowSession *session)
{
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}
