/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/play/sow-pig-console.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/sow-recap.h"
#include "cli/sow-terminal.h"
#include "lab/sow-format.h"

#define COMPUTER_PAUSE (600 * G_TIME_SPAN_MILLISECOND)
#define LANE_WIDTH 25

typedef struct
{
  SowGame *game;
  const SowPigState *state;
  SowKeeper *keeper;
  /* NULL without a coach. */
  SowPigSolution *solution;
  /* Text that is held back until the moves in it have been saved. */
  GString *pending;
  gboolean has_people;
  gboolean quit;
} Console;

static void G_GNUC_PRINTF (2, 3) tell (Console *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_string_append_vprintf (self->pending, format, args);
  va_end (args);
  g_string_append_c (self->pending, '\n');
}

/* Saves the game and then prints the pending text. It is called before every wait and at the end,
 * so nobody sees a move that a crash could lose. */
static gboolean
save_and_print (Console *self, GError **error)
{
  if (!sow_keeper_save (self->keeper, error))
    return FALSE;

  fputs (self->pending->str, stdout);
  fflush (stdout);
  g_string_truncate (self->pending, 0);

  return TRUE;
}

static const char *
get_name (Console *self, guint seat)
{
  return sow_player_get_name (sow_game_get_player (self->game, seat));
}

static void
tell_settings (Console *self)
{
  const SowPigSettings *settings = &self->state->settings;
  guint64 seed = sow_record_get_seed (sow_game_get_record (self->game));

  /* Translators: as in "Big Pig to 100 · Seed: 42". */
  tell (self, _ ("%s to %d · Seed: %llu"), _ (settings->variant->title), settings->goal,
        (unsigned long long) seed);
  if (self->has_people)
    tell (self, "%s", _ (settings->variant->description));
}

/* The names come last, so that the lanes line up whatever their width and direction. */
static void
tell_scores (Console *self)
{
  tell (self, "%s", "");
  for (guint seat = 0; seat < self->state->n_players; seat++)
    {
      int score = self->state->scores[seat];
      int filled = score * LANE_WIDTH / self->state->settings.goal;

      for (int i = 0; i < LANE_WIDTH && sow_terminal_shows_output (); i++)
        g_string_append (self->pending, i < filled ? "█" : "░");
      tell (self, "%4d  %s", score, get_name (self, seat));
    }
  tell (self, "%s", "");
}

static void
tell_odds (Console *self)
{
  SowPigOdds odds = sow_pig_solution_advise (self->solution, self->state);
  g_autofree char *roll = sow_format_percent (odds.roll, SOW_USUAL_DECIMALS);
  g_autofree char *hold = sow_format_percent (odds.hold, SOW_USUAL_DECIMALS);

  if (odds.can_hold && odds.estimate)
    tell (self, _ ("Coach: an estimated %s to win if you roll, %s if you hold."), roll, hold);
  else if (odds.can_hold)
    tell (self, _ ("Coach: %s to win if you roll, %s if you hold."), roll, hold);
}

static char *
make_prompt (Console *self)
{
  const char *name = get_name (self, self->state->seat);
  gboolean can_hold = self->state->turn_total > 0;

  /* A coin's faces are typed as whole words, because h means hold. */
  if (self->state->settings.real_dice && sow_pig_variant_is_coin (self->state->settings.variant))
    /* Translators: Leave heads, tails and h as they are: they are what is typed. */
    return g_strdup_printf (_ ("%s, type heads or tails, or h to hold:"), name);
  if (self->state->settings.real_dice)
    return g_strdup_printf (_ ("%s, type what you rolled, or h to hold:"), name);

  /* Translators: Leave r, h and q as they are: they are the keys. */
  return g_strdup_printf (
      can_hold ? _ ("%s, roll (r) or hold (h)?") : _ ("%s, roll (r) or quit (q)?"), name);
}

static gboolean
is_word (const char *answer, const char *word)
{
  return g_ascii_strcasecmp (answer, word) == 0 ||
         (g_ascii_tolower (answer[0]) == word[0] && answer[1] == '\0');
}

/* Returns the move that @answer asks for, as a floating reference. If it asks for none, this says
 * what can be typed and returns NULL. */
static GVariant *
interpret (Console *self, const char *answer)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GByteArray) faces = NULL;
  guint n_dice = self->state->settings.variant->n_dice;

  if (is_word (answer, "hold"))
    return sow_pig_move_hold ();

  if (!self->state->settings.real_dice)
    {
      if (is_word (answer, "roll"))
        return sow_pig_move_roll (NULL, 0);
      tell (self, "%s", _ ("Type r to roll, h to hold or q to quit."));
      return NULL;
    }

  faces = sow_pig_variant_parse_faces (self->state->settings.variant, answer, &error);
  if (faces != NULL && faces->len == n_dice)
    return sow_pig_move_roll (faces->data, faces->len);

  if (faces == NULL)
    tell (self, "%s", error->message);
  else
    tell (self, ngettext ("Type %u face.", "Type %u faces, with a space between them.", n_dice),
          n_dice);

  return NULL;
}

static gboolean
make_move (Console *self, GVariant *move, GError **error)
{
  guint turns = self->state->turns;
  g_autofree char *text = NULL;

  if (!sow_game_play (self->game, self->state->seat, move, error))
    return FALSE;
  sow_game_settle (self->game);

  text = sow_recap_describe_move (self->game);
  tell (self, "%s", text);
  if (self->state->turns != turns || self->state->over)
    tell_scores (self);

  return TRUE;
}

static gboolean
ask_person (Console *self, GError **error)
{
  g_autofree char *prompt = make_prompt (self);
  g_autofree char *answer = NULL;
  g_autoptr (GError) refusal = NULL;
  GVariant *move;

  if (self->solution != NULL)
    tell_odds (self);
  if (!save_and_print (self, error))
    return FALSE;

  answer = sow_terminal_ask (prompt);
  self->quit = answer == NULL || is_word (answer, "quit");
  move = self->quit ? NULL : interpret (self, answer);
  if (move == NULL || make_move (self, move, &refusal))
    return TRUE;

  /* A roll is refused only when the faces of --dice have run out, so asking again would not help.
   */
  if (is_word (answer, "roll"))
    {
      g_propagate_error (error, g_steal_pointer (&refusal));
      return FALSE;
    }

  tell (self, "%s", refusal->message);
  return TRUE;
}

static gboolean
ask_computer (Console *self, GError **error)
{
  g_autoptr (GVariant) move = NULL;

  if (sow_terminal_shows_output ())
    {
      if (!save_and_print (self, error))
        return FALSE;
      g_usleep (COMPUTER_PAUSE);
    }

  move = sow_game_think (self->game, NULL, error);

  return move != NULL && make_move (self, move, error);
}

static gboolean
take_turns (Console *self, GError **error)
{
  while (!self->state->over && !self->quit)
    {
      gboolean is_person =
          sow_player_get_strategy (sow_game_get_current_player (self->game)) == NULL;

      if (!self->has_people && self->state->turns >= SOW_PIG_MAX_TURNS)
        break;
      if (!(is_person ? ask_person (self, error) : ask_computer (self, error)))
        return FALSE;
    }

  return TRUE;
}

static void
tell_ending (Console *self)
{
  g_autofree char *result = sow_recap_describe_result (sow_game_get_record (self->game));
  const char *id = sow_keeper_get_id (self->keeper);

  sow_terminal_say ("%s", result);

  /* The id is random, so it is kept out of transcripts, which must be the same for one seed. */
  if (id == NULL || !sow_terminal_shows_output ())
    return;

  if (self->state->over)
    sow_terminal_say (_ ("Luck or skill? Ask: sowitzer-cli pig review %s"), id);
  else
    sow_terminal_say (_ ("To go on: sowitzer-cli pig play --resume %s"), id);
}

gboolean
sow_pig_console_play (SowPigGame *game, SowKeeper *keeper, gboolean coach, GError **error)
{
  g_autoptr (GString) pending = g_string_new (NULL);
  g_autoptr (SowPigSolution) solution = NULL;
  Console self = { SOW_GAME (game), sow_pig_game_get_state (game), keeper, .pending = pending };

  if (coach)
    {
      solution = sow_pig_arena_dup_solution (sow_pig_game_get_arena (game), NULL, error);
      if (solution == NULL)
        return FALSE;
      self.solution = solution;
    }

  for (guint seat = 0; seat < self.state->n_players; seat++)
    self.has_people |= sow_player_get_strategy (sow_game_get_player (self.game, seat)) == NULL;

  tell_settings (&self);
  tell_scores (&self);
  if (self.state->turn_total > 0)
    {
      g_autofree char *latest = sow_recap_describe_move (self.game);

      tell (&self, "%s", latest);
    }

  if (!save_and_print (&self, error))
    return FALSE;

  if (!take_turns (&self, error))
    {
      save_and_print (&self, NULL);
      return FALSE;
    }
  if (!save_and_print (&self, error))
    return FALSE;

  tell_ending (&self);
  return TRUE;
}
