/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/session/sow-game-activity.h"

#include <glib/gi18n.h>

#include "core/sow-color.h"
#include "core/sow-data.h"
#include "core/sow-error.h"
#include "core/sow-reader.h"
#include "core/sow-text.h"

#define RETURN_MOVE "return"

struct _SowGameActivity
{
  GObject parent_instance;

  SowSession *session;
  /* The session's live game, or NULL unless it has one that devices can take part in. */
  SowGame *game;
  /* From each person's folded name to their seat, since all of a crowd are looked up at each roll.
   */
  GHashTable *seats;
};

static void activity_init (SowActivityInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SowGameActivity,
                               sow_game_activity,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (SOW_TYPE_ACTIVITY, activity_init))

static int
find_seat (SowGameActivity *self, const char *name)
{
  g_autofree char *key = sow_text_fold (name);
  gpointer seat;

  return g_hash_table_lookup_extended (self->seats, key, NULL, &seat) ? GPOINTER_TO_INT (seat) : -1;
}

static void
index_seats (SowGameActivity *self)
{
  g_hash_table_remove_all (self->seats);
  for (guint seat = 0; self->game != NULL && seat < sow_game_get_n_players (self->game); seat++)
    {
      SowPlayer *player = sow_game_get_player (self->game, seat);

      if (sow_player_get_strategy (player) == NULL)
        g_hash_table_insert (self->seats, sow_text_fold (sow_player_get_name (player)),
                             GUINT_TO_POINTER (seat));
    }

  sow_activity_emit_changed (SOW_ACTIVITY (self), FALSE);
}

static guint
count_events (SowGame *game)
{
  return sow_record_get_n_events (sow_game_get_record (game));
}

/* Whether the move that is playing out is one player's among a host's crowd. They all answer the
 * same position, so such a move neither makes the others' late nor keeps them waiting. */
static gboolean
is_busy_with_crowd (SowGame *game)
{
  return sow_game_get_busy (game) && sow_game_get_info (game)->has_host &&
         sow_game_get_event_seat (game, count_events (game) - 1) != SOW_HOST;
}

static gboolean
is_busy (SowGame *game)
{
  return sow_game_get_busy (game) && !is_busy_with_crowd (game);
}

static void
list_moves (SowGameActivity *self, guint seat, GStrvBuilder *moves)
{
  if (sow_game_get_over (self->game))
    return;

  if (sow_game_is_computer (self->game, seat))
    g_strv_builder_add (moves, RETURN_MOVE);
  else if (sow_game_is_waiting_for (self->game, seat) && !is_busy (self->game) &&
           !sow_session_is_on_hold (self->session))
    sow_game_get_info (self->game)->list_moves (self->game, seat, moves);
}

static void
write_seat (SowGame *game, guint seat, GVariantBuilder *object)
{
  guint color = sow_player_get_color (sow_game_get_player (game, seat));

  sow_data_add_string (object, "color", sow_color_get_ids ()[color]);
  if (sow_game_get_over (game))
    sow_data_add_int (object, "place",
                      sow_record_get_result (sow_game_get_record (game))->places[seat]);
}

static void
write_players (SowGame *game, GVariantBuilder *view)
{
  g_auto (GVariantBuilder) players = SOW_DATA_LIST_INIT;

  for (guint seat = 0; seat < sow_game_get_n_players (game); seat++)
    {
      g_auto (GVariantBuilder) player = SOW_DATA_OBJECT_INIT;

      sow_data_add_string (&player, "name", sow_player_get_name (sow_game_get_player (game, seat)));
      sow_data_add_boolean (&player, "computer", sow_game_is_computer (game, seat));
      write_seat (game, seat, &player);
      g_variant_builder_add (&players, "v", g_variant_builder_end (&player));
    }

  sow_data_add_int (view, "turn", sow_game_get_current_seat (game));
  sow_data_add (view, "players", g_variant_builder_end (&players));
}

static gboolean
write_view (SowActivity *activity, const char *name, GVariantBuilder *view, GStrvBuilder *moves)
{
  SowGameActivity *self = SOW_GAME_ACTIVITY (activity);
  int seat = find_seat (self, name);
  const SowGameInfo *info;

  if (seat < 0)
    return FALSE;

  info = sow_game_get_info (self->game);
  sow_data_add_string (view, "kind", info->kind);
  sow_data_add_int (view, "seat", seat);
  write_seat (self->game, seat, view);
  sow_data_add_boolean (view, "paused", sow_session_is_on_hold (self->session));
  sow_data_add_boolean (view, "busy", is_busy (self->game));
  sow_data_add_boolean (view, "over", sow_game_get_over (self->game));
  sow_data_add_boolean (view, "stand_in", sow_game_is_computer (self->game, seat));
  if (!info->has_host)
    write_players (self->game, view);
  info->write_view (self->game, seat, view);
  list_moves (self, seat, moves);

  return TRUE;
}

/* Only the moves that the view offers get as far as the game, which leaves out the host's. */
static gboolean
check_move (SowGameActivity *self, int seat, const char *move, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) moves = NULL;

  if (seat < 0)
    return sow_refuse (error, SOW_ERROR_OUT_OF_TURN, _ ("You have no seat in this game"));

  list_moves (self, seat, builder);
  moves = g_strv_builder_end (builder);
  if (g_strv_contains ((const char *const *) moves, move))
    return TRUE;
  if (!sow_game_check_turn (self->game, seat, error))
    return FALSE;
  if (sow_session_is_on_hold (self->session) || sow_game_is_computer (self->game, seat))
    return sow_refuse (error, SOW_ERROR_NOT_LISTENING,
                       _ ("The game is not waiting for a person’s move"));

  return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("That move cannot be made now"));
}

static void
settle_crowd (SowGameActivity *self)
{
  if (self->game != NULL && is_busy_with_crowd (self->game))
    sow_game_settle (self->game);
}

static gboolean
play (SowGameActivity *self, const char *name, GVariant *move, GError **error)
{
  g_auto (SowReader) reader = sow_reader_open (move);
  g_autofree char *kind = sow_reader_string (&reader, "move");
  int seat = find_seat (self, name);
  const SowGameInfo *info;

  settle_crowd (self);
  if (!sow_reader_finish (&reader, error) || !check_move (self, seat, kind, error))
    return FALSE;

  info = sow_game_get_info (self->game);
  if (g_str_equal (kind, RETURN_MOVE))
    sow_session_set_stand_in (self->session, seat, FALSE);
  else if (!(g_strcmp0 (kind, info->preparing_move) == 0
                 ? info->prepare (self->game, seat, move, error)
                 : sow_session_play_as (self->session, seat, move, error)))
    return FALSE;

  settle_crowd (self);
  sow_activity_emit_changed (SOW_ACTIVITY (self), FALSE);

  return TRUE;
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GError) error = NULL;

  if (sow_session_await_save_finish (result, &error))
    g_task_return_pointer (task, NULL, NULL);
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_FAILED, "%s", error->message);
}

static void
take_move (SowActivity *activity, const char *name, GVariant *move, GTask *task)
{
  SowGameActivity *self = SOW_GAME_ACTIVITY (activity);
  guint n_events = self->game != NULL ? count_events (self->game) : 0;
  GError *error = NULL;

  if (!play (self, name, move, &error))
    g_task_return_error (task, error);
  else if (count_events (self->game) != n_events)
    sow_session_await_save_async (self->session, on_saved, g_object_ref (task));
  else
    g_task_return_pointer (task, NULL, NULL);
}

static gboolean
rename_person (SowActivity *activity, const char *old_name, const char *new_name, GError **error)
{
  SowGameActivity *self = SOW_GAME_ACTIVITY (activity);
  int seat = find_seat (self, old_name);

  return seat < 0 || sow_session_rename (self->session, seat, new_name, error);
}

static GStrv
list_seats (SowActivity *activity)
{
  SowGameActivity *self = SOW_GAME_ACTIVITY (activity);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint seat = 0; self->game != NULL && seat < sow_game_get_n_players (self->game); seat++)
    {
      SowPlayer *player = sow_game_get_player (self->game, seat);

      if (sow_player_get_strategy (player) == NULL)
        g_strv_builder_add (names, sow_player_get_name (player));
    }

  return g_strv_builder_end (names);
}

static gboolean
get_stand_in (SowActivity *activity, const char *name)
{
  SowGameActivity *self = SOW_GAME_ACTIVITY (activity);
  int seat = find_seat (self, name);

  return seat >= 0 && sow_game_is_computer (self->game, seat);
}

static void
set_stand_in (SowActivity *activity, const char *name, gboolean stand_in)
{
  SowGameActivity *self = SOW_GAME_ACTIVITY (activity);
  int seat = find_seat (self, name);

  g_return_if_fail (seat >= 0);

  sow_session_set_stand_in (self->session, seat, stand_in);
  sow_activity_emit_changed (activity, FALSE);
}

static void
on_busy_changed (SowGameActivity *self)
{
  sow_activity_emit_changed (SOW_ACTIVITY (self), is_busy (self->game));
}

static SowGame *
find_game (SowSession *session)
{
  SowGame *game = sow_session_get_live_game (session);
  const SowGameInfo *info = game != NULL ? sow_game_get_info (game) : NULL;

  return info != NULL && info->refuses_devices != NULL && info->refuses_devices (game) ? NULL
                                                                                       : game;
}

static void
follow_session (SowGameActivity *self)
{
  SowGame *game = find_game (self->session);
  gboolean is_new = game != self->game;

  if (is_new)
    {
      if (self->game != NULL)
        g_signal_handlers_disconnect_by_data (self->game, self);
      g_set_object (&self->game, game);
      if (game != NULL)
        g_signal_connect_object (game, "notify::busy", G_CALLBACK (on_busy_changed), self,
                                 G_CONNECT_SWAPPED);
      for (guint seat = 0; game != NULL && seat < sow_game_get_n_players (game); seat++)
        g_signal_connect_object (sow_game_get_player (game, seat), "notify::name",
                                 G_CALLBACK (index_seats), self, G_CONNECT_SWAPPED);
      index_seats (self);
    }

  sow_activity_emit_changed (SOW_ACTIVITY (self), is_new);
}

static void
activity_init (SowActivityInterface *iface)
{
  iface->write_view = write_view;
  iface->move = take_move;
  iface->rename = rename_person;
  iface->list_seats = list_seats;
  iface->get_stand_in = get_stand_in;
  iface->set_stand_in = set_stand_in;
}

static void
sow_game_activity_finalize (GObject *object)
{
  SowGameActivity *self = SOW_GAME_ACTIVITY (object);

  g_clear_object (&self->game);
  g_clear_object (&self->session);
  g_hash_table_unref (self->seats);

  G_OBJECT_CLASS (sow_game_activity_parent_class)->finalize (object);
}

static void
sow_game_activity_class_init (SowGameActivityClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_game_activity_finalize;
}

static void
sow_game_activity_init (SowGameActivity *self)
{
  self->seats = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

SowActivity *
sow_game_activity_new (SowSession *session)
{
  SowGameActivity *self = g_object_new (SOW_TYPE_GAME_ACTIVITY, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "notify", G_CALLBACK (follow_session), self, G_CONNECT_SWAPPED);
  follow_session (self);

  return SOW_ACTIVITY (self);
}
