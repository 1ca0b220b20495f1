/* SPDX-License-Identifier: MIT */

#include "fixtures.h"

#include "core/sow-data.h"
#include "core/sow-error.h"
#include "core/sow-reader.h"

#define MAX_STEPS 3

struct _ToyGame
{
  SowGame parent_instance;

  guint goal;
  guint total;
  guint steps;
  double elapsed;
};

G_DEFINE_FINAL_TYPE (ToyGame, toy_game, SOW_TYPE_GAME)

static GVariant *
deal (SowGame *game, GVariant *settings, SowRandom *random, GError **error)
{
  g_auto (GVariantBuilder) opening = SOW_DATA_OBJECT_INIT;

  sow_data_add_int (&opening, "luck", sow_random_below (random, G_MAXUINT32));

  return sow_data_end (&opening);
}

static gboolean
set_up (SowGame *game, GVariant *settings, GVariant *opening, GError **error)
{
  g_auto (SowReader) reader = sow_reader_open (settings);

  TOY_GAME (game)->goal = sow_reader_int (&reader, "goal", 1, 100);

  return sow_reader_finish (&reader, error);
}

static gboolean
judge (SowGame *game, GVariant *move, SowRandom *random, GVariantBuilder *event, GError **error)
{
  g_auto (SowReader) reader = sow_reader_open (move);

  sow_data_add_int (event, "steps", sow_reader_int (&reader, "steps", 1, MAX_STEPS));
  sow_data_add_int (event, "luck", sow_random_below (random, G_MAXUINT32));

  return sow_reader_finish (&reader, error);
}

static gboolean
accept_event (SowGame *game, GVariant *event, GError **error)
{
  g_auto (SowReader) reader = sow_reader_open (event);

  TOY_GAME (game)->steps = sow_reader_int (&reader, "steps", 1, MAX_STEPS);

  return sow_reader_finish (&reader, error);
}

static gboolean
advance (SowGame *game, double seconds)
{
  TOY_GAME (game)->elapsed += seconds;

  return TOY_GAME (game)->elapsed < 1;
}

static void
settle (SowGame *game)
{
  ToyGame *self = TOY_GAME (game);
  guint seat = sow_game_get_current_seat (game);

  self->elapsed = 0;
  self->total += self->steps;

  if (self->total >= self->goal)
    sow_game_end (game, 1U << seat, count_events (game));
  else
    sow_game_set_turn (game, (seat + 1) % sow_game_get_n_players (game), count_events (game));
}

static gpointer
observe (SowGame *game)
{
  return g_memdup2 (&TOY_GAME (game)->total, sizeof (guint));
}

static GVariant *
think (gpointer observation, SowRandom *random, GCancellable *cancellable)
{
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;

  return g_variant_ref_sink (toy_move_new (1 + sow_random_below (random, MAX_STEPS)));
}

static double
get_pause (SowGame *game)
{
  return 0.002;
}

static void
toy_game_class_init (ToyGameClass *klass)
{
  SowGameClass *game_class = SOW_GAME_CLASS (klass);

  game_class->kind = "toy";
  game_class->deal = deal;
  game_class->set_up = set_up;
  game_class->judge = judge;
  game_class->accept = accept_event;
  game_class->advance = advance;
  game_class->settle = settle;
  game_class->observe = observe;
  game_class->free_observation = g_free;
  game_class->think = think;
  game_class->get_pause = get_pause;
}

static void
toy_game_init (ToyGame *self)
{
}

guint
toy_game_get_total (SowGame *game)
{
  return TOY_GAME (game)->total;
}

double
toy_game_get_elapsed (SowGame *game)
{
  return TOY_GAME (game)->elapsed;
}

GVariant *
toy_move_new (int steps)
{
  return g_variant_new_parsed ("{'steps': <%x>}", (gint64) steps);
}

SowRecord *
toy_record_new (const char *names, guint64 seed)
{
  g_autoptr (GListModel) players = make_players (names);

  return sow_record_new ("toy", players, 0, g_variant_new_parsed ("{'goal': <int64 10>}"), seed);
}

SowGame *
toy_game_new (const char *names, guint64 seed)
{
  g_autoptr (SowRecord) record = toy_record_new (names, seed);
  g_autoptr (GError) error = NULL;
  SowGame *game = sow_game_new (TOY_TYPE_GAME, record, &error);

  g_assert_no_error (error);

  return game;
}

void
toy_game_play (SowGame *game, const char *steps)
{
  for (const char *digit = steps; *digit != '\0'; digit++)
    {
      g_autoptr (GError) error = NULL;

      sow_game_play (game, sow_game_get_current_seat (game), toy_move_new (*digit - '0'), &error);
      g_assert_no_error (error);
      sow_game_settle (game);
    }
}

GListModel *
make_players (const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, ",", -1);
  GListStore *players = g_list_store_new (SOW_TYPE_PLAYER);

  for (guint i = 0; list[i] != NULL; i++)
    {
      const char *strategy = g_str_has_prefix (list[i], "Bot") ? "random" : NULL;
      g_autoptr (SowPlayer) player = sow_player_new (list[i], i % SOW_MAX_PLAYERS, strategy);

      g_list_store_append (players, player);
    }

  return G_LIST_MODEL (players);
}

guint
count_events (SowGame *game)
{
  return sow_record_get_n_events (sow_game_get_record (game));
}

GVariant *
parse_data (const char *text)
{
  g_autoptr (GError) error = NULL;
  GVariant *data = g_variant_parse (NULL, text, NULL, NULL, &error);

  g_assert_no_error (error);

  return data;
}

GVariant *
replace_member (GVariant *object, const char *key, const char *text)
{
  g_autoptr (GVariantDict) members = g_variant_dict_new (object);
  g_autoptr (GVariant) value = text != NULL ? parse_data (text) : NULL;

  g_variant_dict_remove (members, key);
  if (value != NULL)
    g_variant_dict_insert_value (members, key, value);

  return g_variant_ref_sink (g_variant_dict_end (members));
}

void
assert_fault (GError **error, const char *message)
{
  g_assert_nonnull (*error);
  g_assert_cmpstr ((*error)->message, ==, message);
  g_assert_cmpuint ((*error)->domain, ==, SOW_ERROR);
  g_clear_error (error);
}

void
count_call (guint *count)
{
  (*count)++;
}
