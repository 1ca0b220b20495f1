/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/class/sow-class-finder.h"

#include <glib/gi18n.h>

#include "pig/class/sow-class-roster.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

struct _SowClassFinder
{
  GtkEntry parent_instance;

  SowClassGame *game;
  SowClassBoard *board;
  /* The seats that fit the text, or NULL without any text, and the place of the one that is meant.
   */
  GArray *seats;
  guint pick;
  /* An input method holds letters that are not yet in the text. */
  gboolean composing;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (SowClassFinder, sow_class_finder, GTK_TYPE_ENTRY)

static int
get_picked_seat (SowClassFinder *self)
{
  return self->seats != NULL && self->seats->len > 0
             ? g_array_index (self->seats, guint8, self->pick)
             : -1;
}

static void
show_pick (SowClassFinder *self)
{
  int seat = get_picked_seat (self);

  sow_class_board_highlight (self->board, self->seats, seat);
  sow_widget_toggle_class (self, "error", self->seats != NULL && seat < 0);
  if (seat >= 0)
    sow_announce (GTK_WIDGET (self),
                  sow_player_get_name (sow_game_get_player (SOW_GAME (self->game), seat)));
}

static void
find (SowClassFinder *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self));

  if (self->game == NULL)
    return;

  g_clear_pointer (&self->seats, g_array_unref);
  self->pick = 0;
  if (*text != '\0')
    {
      self->seats = sow_class_roster_find (sow_game_get_players (SOW_GAME (self->game)), text);
      for (guint i = self->seats->len; i-- > 0;)
        if (!sow_class_state_may_sit (sow_class_game_get_state (self->game),
                                      g_array_index (self->seats, guint8, i)))
          g_array_remove_index (self->seats, i);
    }

  show_pick (self);
}

static void
on_played (SowClassFinder *self)
{
  if (self->seats != NULL)
    find (self);
}

/* A name that fits nobody stays selected, so that the next one is typed over it. */
static void
on_activated (SowClassFinder *self)
{
  int seat = get_picked_seat (self);

  if (seat >= 0 && !sow_game_get_busy (SOW_GAME (self->game)))
    {
      gtk_editable_set_text (GTK_EDITABLE (self), "");
      g_signal_emit (self, chosen_signal, 0, seat);
    }
  else if (self->seats != NULL)
    {
      gtk_editable_select_region (GTK_EDITABLE (self), 0, -1);
      gtk_widget_error_bell (GTK_WIDGET (self));
    }
}

static void
on_preedit_changed (SowClassFinder *self, const char *preedit)
{
  self->composing = *preedit != '\0';
}

static gboolean
on_key_pressed (SowClassFinder *self, guint keyval)
{
  int step = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);

  if (self->composing || self->seats == NULL)
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Escape)
    gtk_editable_set_text (GTK_EDITABLE (self), "");
  else if (step != 0 && self->seats->len > 0)
    {
      self->pick = (self->pick + self->seats->len + step) % self->seats->len;
      show_pick (self);
    }
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static void
sow_class_finder_dispose (GObject *object)
{
  SowClassFinder *self = SOW_CLASS_FINDER (object);

  g_clear_object (&self->game);
  g_clear_object (&self->board);
  g_clear_pointer (&self->seats, g_array_unref);

  G_OBJECT_CLASS (sow_class_finder_parent_class)->dispose (object);
}

static void
sow_class_finder_class_init (SowClassFinderClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sow_class_finder_dispose;

  chosen_signal = g_signal_new ("chosen", SOW_TYPE_CLASS_FINDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
sow_class_finder_init (SowClassFinder *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  g_signal_connect (self, "changed", G_CALLBACK (find), NULL);
  g_signal_connect (self, "activate", G_CALLBACK (on_activated), NULL);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self)), "preedit-changed",
                            G_CALLBACK (on_preedit_changed), self);
}

void
sow_class_finder_follow (SowClassFinder *self, SowClassGame *game, SowClassBoard *board)
{
  g_set_object (&self->board, board);
  sow_follow_object (self, &self->game, game);
  g_signal_connect_object (game, "played", G_CALLBACK (on_played), self, G_CONNECT_SWAPPED);
  gtk_editable_set_text (GTK_EDITABLE (self), "");
}

/* A name that is selected whole is about to be typed over. */
gboolean
sow_class_finder_is_typing (SowClassFinder *self)
{
  int start, end;

  gtk_editable_get_selection_bounds (GTK_EDITABLE (self), &start, &end);

  return self->composing || end - start < gtk_entry_get_text_length (GTK_ENTRY (self));
}
