/* SPDX-License-Identifier: MIT */

#include "toy-game.h"

#include "core/sow-data.h"
#include "core/sow-reader.h"

#define MAX_STEPS 3

struct _ToyGame
{
  SowGame parent_instance;

  guint goal;
  gboolean together;
  guint total;
  /* What each seat has added. */
  int scores[SOW_MAX_PLAYERS];

  /* The event that is playing out. */
  guint seat;
  int steps;
  double elapsed;
};

G_DEFINE_FINAL_TYPE (ToyGame, toy_game, SOW_TYPE_GAME)

static void
wait_for_the_rest (ToyGame *self)
{
  gboolean waiting[SOW_MAX_PLAYERS];

  for (guint seat = 0; seat < SOW_MAX_PLAYERS; seat++)
    waiting[seat] = self->scores[seat] == 0;
  sow_game_set_turns (SOW_GAME (self), waiting);
}

static GVariant *
draw_opening (SowGame *game, GVariant *settings, SowRandom *random, GError **error)
{
  g_auto (GVariantBuilder) opening = SOW_DATA_OBJECT_INIT;

  sow_data_add_int (&opening, "luck", sow_random_below (random, G_MAXUINT32));

  return sow_data_end (&opening);
}

static gboolean
set_up (SowGame *game, GVariant *settings, GVariant *opening, GError **error)
{
  g_auto (SowReader) reader = sow_reader_open (settings);
  ToyGame *self = TOY_GAME (game);

  self->together = sow_reader_has (&reader, "together");
  if (self->together)
    wait_for_the_rest (self);
  else
    self->goal = sow_reader_int (&reader, "goal", 1, 100);

  return sow_reader_finish (&reader, error);
}

static gboolean
judge (SowGame *game,
       guint seat,
       GVariant *move,
       SowRandom *random,
       GVariantBuilder *event,
       GError **error)
{
  g_auto (SowReader) reader = sow_reader_open (move);

  sow_data_add_int (event, "steps", sow_reader_int (&reader, "steps", 1, MAX_STEPS));
  sow_data_add_int (event, "luck", sow_random_below (random, G_MAXUINT32));

  return sow_reader_finish (&reader, error);
}

static gboolean
accept_event (SowGame *game, guint seat, GVariant *event, SowResult *result, GError **error)
{
  g_auto (SowReader) reader = sow_reader_open (event);
  ToyGame *self = TOY_GAME (game);
  guint n_players = sow_game_get_n_players (game);
  int scores[SOW_MAX_PLAYERS] = { 0 };

  self->seat = seat;
  self->steps = sow_reader_int (&reader, "steps", 1, MAX_STEPS);
  result->turns++;

  if (self->together)
    memcpy (scores, self->scores, sizeof scores);
  scores[seat] = self->steps;
  if (self->together ? result->turns == n_players : self->total + self->steps >= self->goal)
    sow_result_rank (result, scores, n_players);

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

  self->elapsed = 0;
  self->total += self->steps;
  self->scores[self->seat] += self->steps;

  if (self->together)
    wait_for_the_rest (self);
  else
    sow_game_set_turn (game, (self->seat + 1) % sow_game_get_n_players (game));
}

static gpointer
observe (SowGame *game, guint seat)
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

static gboolean
allows_taking_back (SowGame *game)
{
  return !TOY_GAME (game)->together;
}

static void
toy_game_class_init (ToyGameClass *klass)
{
  SowGameClass *game_class = SOW_GAME_CLASS (klass);

  game_class->info = &toy_game_info;
  game_class->draw_opening = draw_opening;
  game_class->set_up = set_up;
  game_class->judge = judge;
  game_class->accept = accept_event;
  game_class->advance = advance;
  game_class->settle = settle;
  game_class->observe = observe;
  game_class->free_observation = g_free;
  game_class->think = think;
  game_class->get_pause = get_pause;
  game_class->allows_taking_back = allows_taking_back;
}

static void
toy_game_init (ToyGame *self)
{
}

static char *
describe_settings (GVariant *settings)
{
  return g_strdup ("Toy race");
}

static void
take_steps (SowGame *game, guint seat, GArray *values, GCancellable *cancellable)
{
  g_array_append_vals (values, (double[]){ TOY_GAME (game)->total, TOY_GAME (game)->scores[seat] },
                       2);
}

static const SowMeasure measures[] = {
  { "steps", SOW_MEASURE_TREND, "Steps", take_steps, "Who did the work.", "Total", "Own", "Share" },
  { NULL },
};

const SowGameInfo toy_game_info = {
  .kind = "toy",
  .title = "Toy",
  .icon_name = "go-next-symbolic",
  .get_type = toy_game_get_type,
  .min_players = 1,
  .max_players = SOW_MAX_PLAYERS,
  .describe_settings = describe_settings,
  .measures = measures,
};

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
