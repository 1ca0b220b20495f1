/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/game/sow-seat-bar.h"

#include <glib/gi18n.h>

#include "core/sow-text.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

struct _SowSeatBar
{
  AdwBin parent_instance;

  GtkWidget *box;
  GtkLabel *label;
  GtkButton *button;

  SowSession *session;
  SowGame *game;
  /* The room's guests, and the one who is to move. Either may be NULL. */
  GListModel *guests;
  SowGuest *guest;
};

G_DEFINE_FINAL_TYPE (SowSeatBar, sow_seat_bar, ADW_TYPE_BIN)

static void queue_update (SowSeatBar *self);

static void
follow_guest (SowSeatBar *self, const char *name)
{
  sow_follow_object (self, &self->guest, NULL);
  for (guint i = 0; self->guests != NULL && i < g_list_model_get_n_items (self->guests); i++)
    {
      g_autoptr (SowGuest) guest = g_list_model_get_item (self->guests, i);

      if (sow_text_alike (sow_guest_get_name (guest), name))
        {
          self->guest = g_steal_pointer (&guest);
          g_signal_connect_object (self->guest, "notify", G_CALLBACK (queue_update), self,
                                   G_CONNECT_SWAPPED);
          return;
        }
    }
}

/* The person whom a live game is waiting for, or NULL. A game with a host waits for no player. */
static SowPlayer *
get_person_to_move (SowSeatBar *self)
{
  SowPlayer *player;

  if (sow_session_get_script (self->session) != NULL || sow_game_get_over (self->game) ||
      sow_game_get_info (self->game)->has_host)
    return NULL;

  player = sow_game_get_current_player (self->game);

  return sow_player_get_strategy (player) == NULL ? player : NULL;
}

static void
update (SowSeatBar *self)
{
  SowPlayer *person = get_person_to_move (self);
  gboolean stand_in = FALSE, away = FALSE;

  if (person != NULL)
    {
      follow_guest (self, sow_player_get_name (person));
      stand_in = sow_game_is_computer (self->game, sow_game_get_current_seat (self->game));
      away = self->guest != NULL && sow_guest_get_presence (self->guest) == SOW_PRESENCE_AWAY;
      sow_label_printf (self->label, stand_in ? _ ("A computer plays for %s") : _ ("%s is away"),
                        sow_player_get_name (person));
      gtk_button_set_label (self->button,
                            stand_in ? _ ("Give the Seat Back") : _ ("Let a Computer Play"));
    }

  if (away && !stand_in && !gtk_widget_get_visible (self->box))
    sow_announce (GTK_WIDGET (self), gtk_label_get_text (self->label));
  gtk_widget_set_visible (self->box, stand_in || away);
}

static void
queue_update (SowSeatBar *self)
{
  sow_widget_queue_update (self, G_CALLBACK (update));
}

static void
on_clicked (SowSeatBar *self)
{
  guint seat = sow_game_get_current_seat (self->game);

  if (get_person_to_move (self) != NULL)
    sow_session_set_stand_in (self->session, seat, !sow_game_is_computer (self->game, seat));
}

static void
sow_seat_bar_dispose (GObject *object)
{
  SowSeatBar *self = SOW_SEAT_BAR (object);

  g_clear_object (&self->session);
  g_clear_object (&self->game);
  g_clear_object (&self->guests);
  g_clear_object (&self->guest);

  G_OBJECT_CLASS (sow_seat_bar_parent_class)->dispose (object);
}

static void
sow_seat_bar_class_init (SowSeatBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_seat_bar_dispose;

  gtk_widget_class_set_css_name (widget_class, "seat-bar");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/common/game/sow-seat-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SowSeatBar, box);
  gtk_widget_class_bind_template_child (widget_class, SowSeatBar, label);
  gtk_widget_class_bind_template_child (widget_class, SowSeatBar, button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
sow_seat_bar_init (SowSeatBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sow_seat_bar_follow (SowSeatBar *self, SowSession *session, SowRoom *room)
{
  g_set_object (&self->session, session);
  sow_follow_object (self, &self->game, sow_session_get_game (session));
  sow_follow_object (self, &self->guests, room != NULL ? sow_room_get_guests (room) : NULL);

  g_signal_connect_object (self->game, "played", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "stand-in-changed", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  if (room != NULL)
    g_signal_connect_object (self->guests, "items-changed", G_CALLBACK (queue_update), self,
                             G_CONNECT_SWAPPED);
  queue_update (self);
}
