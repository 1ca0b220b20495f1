/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/present/sow-duel-view.h"

#include <glib/gi18n.h>

#include "core/session/sow-session.h"
#include "ui/common/sow-widgets.h"
#include "ui/lab/present/sow-slide.h"
#include "ui/pig/sow-pig-track.h"
#include "ui/pig/sow-pig-tray.h"

#define SLOW_SPEED 0.7
#define HURRIED_SPEED 5

typedef struct
{
  GtkWidget *box;
  GtkLabel *name;
  GtkLabel *score;
  GtkLabel *caption;
  SowPigTrack *track;
  gboolean is_extra;
} Lane;

struct _SowDuelView
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *table;
  Lane lanes[2];
  SowPigTray *tray;
  GtkLabel *problem_label;

  SowSession *session;
  SowPigGame *game;
  guint tick_id;
  gboolean keep_playing;
};

enum
{
  PROP_KEEP_PLAYING = 1,
};

static guint turn_ended_signal;

G_DEFINE_FINAL_TYPE (SowDuelView, sow_duel_view, ADW_TYPE_BIN)

/* Adds a lane above the tray. */
static Lane
build_lane (SowDuelView *self)
{
  GtkBox *heading = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 24));
  GtkBox *who =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  Lane lane = {
    .box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0),
    .name = GTK_LABEL (sow_slide_label_new ("", "name", 1, 0)),
    .score = GTK_LABEL (gtk_label_new (NULL)),
    .caption = GTK_LABEL (sow_slide_label_new ("", "words", 2, 0)),
    .track = g_object_new (SOW_TYPE_PIG_TRACK, NULL),
  };

  gtk_widget_add_css_class (lane.box, "lane");
  gtk_widget_add_css_class (GTK_WIDGET (lane.score), "score");
  gtk_box_append (who, GTK_WIDGET (lane.name));
  gtk_box_append (who, GTK_WIDGET (lane.caption));
  gtk_box_append (heading, GTK_WIDGET (who));
  gtk_box_append (heading, GTK_WIDGET (lane.score));
  gtk_box_append (GTK_BOX (lane.box), GTK_WIDGET (heading));
  gtk_box_append (GTK_BOX (lane.box), GTK_WIDGET (lane.track));
  gtk_widget_insert_before (lane.box, self->table, GTK_WIDGET (self->tray));

  return lane;
}

static void
update_lanes (SowDuelView *self)
{
  const SowPigState *state = sow_pig_game_get_state (self->game);

  for (guint seat = 0; seat < 2; seat++)
    {
      Lane *lane = &self->lanes[seat];
      gboolean active = state->seat == seat;

      sow_label_printf (lane->score, "%d", state->scores[seat]);
      sow_pig_track_show (lane->track, seat, state->settings.goal, state->scores[seat],
                          active && !state->over ? state->turn_total : 0);
      sow_widget_toggle_class (lane->box, "active", active);
    }
}

static void
choose_speed (SowDuelView *self)
{
  gboolean extra = self->lanes[sow_pig_game_get_state (self->game)->seat].is_extra;

  sow_session_set_speed (self->session, extra ? HURRIED_SPEED : SLOW_SPEED);
}

static void
on_played (SowDuelView *self)
{
  guint n_entries;
  const SowPigLogEntry *last = sow_pig_game_get_log (self->game, &n_entries);

  last += n_entries - 1;
  update_lanes (self);
  if (last->kind == SOW_PIG_LOG_ENTRY_ROLL)
    return;

  if (!self->keep_playing && !self->lanes[last->seat].is_extra)
    sow_session_set_paused (self->session, TRUE);
  choose_speed (self);
  g_signal_emit (self, turn_ended_signal, 0);
}

static void
show_game (SowDuelView *self, SowPigGame *game)
{
  sow_follow_object (self, &self->game, game);
  g_signal_connect_object (game, "played", G_CALLBACK (on_played), self, G_CONNECT_SWAPPED);
  sow_pig_tray_set_game (self->tray, game);
  update_lanes (self);
  gtk_stack_set_visible_child (self->stack, self->table);

  sow_session_start (self->session, SOW_GAME (game));
  sow_session_set_paused (self->session, !self->keep_playing);
  choose_speed (self);
}

static void
show_problem (SowDuelView *self, const GError *error)
{
  sow_session_set_paused (self->session, TRUE);
  gtk_label_set_text (self->problem_label, error->message);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->problem_label));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  sow_session_tick (SOW_DUEL_VIEW (widget)->session, gdk_frame_clock_get_frame_time (clock));

  return G_SOURCE_CONTINUE;
}

static void
on_moving_changed (SowDuelView *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);

  self->tick_id = sow_session_get_moving (self->session)
                      ? gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL)
                      : 0;
}

/* A game waits while the class cannot see it. */
static void
on_visibility_changed (SowDuelView *self)
{
  sow_session_set_hidden (self->session, !gtk_widget_get_mapped (GTK_WIDGET (self)));
}

/* An entry that goes by its rule may have a name that no player is allowed. */
static char *
choose_name (const SowDuellist *side, guint seat)
{
  return sow_check_name (side->name, NULL) ? g_strdup (side->name)
                                           : g_strdup_printf (_ ("Player %u"), seat + 1);
}

static void
sow_duel_view_dispose (GObject *object)
{
  SowDuelView *self = SOW_DUEL_VIEW (object);

  g_signal_handlers_disconnect_by_func (self, on_visibility_changed, NULL);
  g_clear_object (&self->session);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (sow_duel_view_parent_class)->dispose (object);
}

static void
sow_duel_view_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  SowDuelView *self = SOW_DUEL_VIEW (object);

  self->keep_playing = g_value_get_boolean (value);
  if (self->keep_playing && sow_duel_view_get_game (self) != NULL)
    sow_session_set_paused (self->session, FALSE);
}

static void
sow_duel_view_class_init (SowDuelViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = sow_duel_view_dispose;
  object_class->set_property = sow_duel_view_set_property;

  g_object_class_install_property (
      object_class, PROP_KEEP_PLAYING,
      g_param_spec_boolean ("keep-playing", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  turn_ended_signal = g_signal_new ("turn-ended", SOW_TYPE_DUEL_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (SOW_TYPE_PIG_TRAY);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/present/sow-duel-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SowDuelView, stack);
  gtk_widget_class_bind_template_child (widget_class, SowDuelView, table);
  gtk_widget_class_bind_template_child (widget_class, SowDuelView, tray);
  gtk_widget_class_bind_template_child (widget_class, SowDuelView, problem_label);
}

static void
sow_duel_view_init (SowDuelView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint seat = 0; seat < 2; seat++)
    self->lanes[seat] = build_lane (self);

  self->session = sow_session_new (NULL, SOW_SESSION_ANIMATED);
  g_signal_connect_object (self->session, "notify::moving", G_CALLBACK (on_moving_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "failed", G_CALLBACK (show_problem), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (on_visibility_changed), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (on_visibility_changed), NULL);
  on_visibility_changed (self);
}

void
sow_duel_view_start (SowDuelView *self,
                     const SowPigSettings *settings,
                     const SowDuellist *sides,
                     guint64 seed)
{
  g_autoptr (GListStore) players = g_list_store_new (SOW_TYPE_PLAYER);
  g_autoptr (SowPigGame) game = NULL;
  g_autoptr (GError) error = NULL;

  for (guint seat = 0; seat < 2; seat++)
    {
      g_autofree char *name = choose_name (&sides[seat], seat);
      g_autoptr (SowPlayer) player = sow_player_new (name, seat, sides[seat].strategy);

      g_list_store_append (players, player);
      self->lanes[seat].is_extra = sides[seat].is_extra;
    }

  game = sow_pig_game_new (settings, G_LIST_MODEL (players), 0, seed, &error);
  if (game == NULL)
    {
      show_problem (self, error);
      return;
    }

  show_game (self, game);
  sow_duel_view_relabel (self, sides);
}

void
sow_duel_view_relabel (SowDuelView *self, const SowDuellist *sides)
{
  if (sow_duel_view_get_game (self) == NULL)
    return;

  for (guint seat = 0; seat < 2; seat++)
    {
      g_autofree char *name = choose_name (&sides[seat], seat);

      g_object_set (sow_game_get_player (SOW_GAME (self->game), seat), "name", name, NULL);
      gtk_label_set_text (self->lanes[seat].name, name);
      gtk_label_set_text (self->lanes[seat].caption, sides[seat].caption);
    }
  sow_pig_tray_set_game (self->tray, self->game);
}

SowPigGame *
sow_duel_view_get_game (SowDuelView *self)
{
  return gtk_stack_get_visible_child (self->stack) == self->table ? self->game : NULL;
}

gboolean
sow_duel_view_play_turn (SowDuelView *self)
{
  if (sow_duel_view_get_game (self) == NULL || sow_game_get_over (SOW_GAME (self->game)))
    return FALSE;

  if (sow_session_get_paused (self->session))
    sow_session_set_paused (self->session, FALSE);
  else
    sow_session_set_speed (self->session, HURRIED_SPEED);

  return TRUE;
}

gboolean
sow_duel_view_take_back_turn (SowDuelView *self)
{
  g_autoptr (SowRecord) record = NULL;
  g_autoptr (SowGame) earlier = NULL;
  guint n_entries, n_latest;

  if (sow_duel_view_get_game (self) == NULL)
    return FALSE;

  sow_pig_game_get_log (self->game, &n_entries);
  sow_pig_game_get_latest_turn (self->game, &n_latest);
  if (n_entries == 0)
    return FALSE;

  /* The record keeps its seed, so the turn comes out the same when it is played again. */
  record = sow_record_copy (sow_game_get_record (SOW_GAME (self->game)), n_entries - n_latest);
  earlier = sow_game_new (SOW_TYPE_PIG_GAME, record, NULL);
  show_game (self, SOW_PIG_GAME (earlier));

  return TRUE;
}
