/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/play/sow-pig-console.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/output/sow-recap.h"
#include "cli/output/sow-terminal.h"
#include "cli/play/sow-record-argument.h"
#include "cli/play/sow-terminal-game.h"
#include "lab/report/sow-format.h"
#include "pig/coach/sow-pig-reason.h"
#include "pig/game/sow-pig-advice.h"
#include "pig/game/sow-pig-best.h"
#include "store/sow-history.h"

#define LANE_WIDTH 25

typedef struct
{
  SowTerminalGame *terminal;
  SowSession *session;
  /* The session's game, which is another once a move has been taken back. */
  SowGame *game;
  const SowPigState *state;
  /* It keeps what the coach has worked out. NULL without a coach. */
  SowPigArena *arena;
  /* Text that is held back until the moves in it have been saved. */
  GString *pending;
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
  gboolean saved = sow_terminal_game_save (self->terminal, error);

  fputs (self->pending->str, stdout);
  fflush (stdout);
  g_string_truncate (self->pending, 0);

  return saved;
}

static const char *
get_name (Console *self, guint seat)
{
  return sow_player_get_name (sow_game_get_player (self->game, seat));
}

static void
tell_settings (Console *self, SowGame *game)
{
  const SowPigSettings *settings = sow_pig_game_get_settings (SOW_PIG_GAME (game));
  guint64 seed = sow_record_get_seed (sow_game_get_record (game));
  g_autofree char *title = sow_pig_settings_describe (settings);
  g_autofree char *rules = sow_pig_variant_describe (settings->variant);

  /* Translators: as in "Big Pig to 100 · Seed: 42". */
  tell (self, _ ("%s · Seed: %llu"), title, (unsigned long long) seed);
  if (sow_game_has_person (game))
    tell (self, "%s", rules);
  if (settings->real_dice && sow_terminal_shows_output ())
    /* Translators: Leave u as it is: it is what is typed. */
    tell (self, "%s", _ ("If you type a wrong roll, type u to take it back."));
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

/* A history that cannot be read is reported when the game is saved, so here it only gives no best.
 */
static void
tell_best (Console *self)
{
  SowDatabase *database = sow_terminal_game_get_database (self->terminal);
  g_autofree char *text = NULL;
  guint best;

  if (self->state->n_players > 1 || !sow_game_has_person (self->game) || database == NULL ||
      !sow_database_find_fewest_turns (database, sow_game_get_record (self->game),
                                       sow_pig_best_compares, &best, NULL))
    return;

  text = sow_pig_best_describe (self->state, best);
  tell (self, "%s", text);
}

/* Everyone's chance, as a line for each, after the better move. */
static void
tell_chances (Console *self, const SowPigAdvice *advice)
{
  for (guint seat = 0; seat < self->state->n_players; seat++)
    {
      g_autofree char *chance =
          sow_format_percent (advice->should_hold ? advice->hold[seat] : advice->roll[seat], 1);

      tell (self, "%7s  %s", chance, get_name (self, seat));
    }
}

static void
tell_figures (Console *self, const SowPigAdvice *advice)
{
  guint seat = self->state->seat;
  int decimals = advice->kind == SOW_PIG_ADVICE_EXACT ? SOW_USUAL_DECIMALS : 1;
  g_autofree char *roll = sow_format_percent (advice->roll[seat], decimals);
  g_autofree char *hold = sow_format_percent (advice->hold[seat], decimals);

  switch (advice->kind)
    {
    case SOW_PIG_ADVICE_EXACT:
      tell (self, _ ("Coach: %s to win if you roll, %s if you hold."), roll, hold);
      break;
    case SOW_PIG_ADVICE_ESTIMATE:
      tell (self, _ ("The coach’s estimate: %s to win if you roll, %s if you hold."), roll, hold);
      break;
    case SOW_PIG_ADVICE_TURNS:
      tell (self, _ ("Coach: on average %.2f turns to go if you roll, %.2f if you hold."),
            advice->roll[seat], advice->hold[seat]);
      return;
    case SOW_PIG_ADVICE_GUESS:
      tell (self, _ ("The coach’s guess: %s."), advice->should_hold ? _ ("Hold") : _ ("Roll"));
      return;
    }

  if (self->state->n_players > 2)
    tell_chances (self, advice);
}

static gboolean
tell_advice (Console *self, GError **error)
{
  SowPigAdvice advice;

  if (self->arena == NULL || self->state->turn_total == 0)
    return TRUE;
  if (!sow_pig_advise (self->arena, self->state, NULL, &advice, error))
    return FALSE;

  tell_figures (self, &advice);

  /* The reason is kept out of transcripts, whose lines scripts rely on. */
  if (sow_terminal_shows_output ())
    {
      g_autofree char *reason = sow_pig_give_reason (self->state, advice.should_hold);

      tell (self, "%s", reason);
    }

  return TRUE;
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

static void
tell_last_move (Console *self)
{
  g_autofree char *text = sow_game_get_info (self->game)->describe_last_event (self->game);

  tell (self, "%s", text);
}

static void
on_played (Console *self)
{
  tell_last_move (self);
  if (self->state->rolls == 0 || self->state->over)
    tell_scores (self);
}

static void
follow_game (Console *self)
{
  self->game = sow_session_get_game (self->session);
  self->state = sow_pig_game_get_state (SOW_PIG_GAME (self->game));
  g_signal_connect_swapped (self->game, "played", G_CALLBACK (on_played), self);

  tell_scores (self);
  if (self->state->turn_total > 0)
    tell_last_move (self);
}

static void
take_back (Console *self)
{
  tell (self, "%s", _ ("The last move has been taken back"));
  sow_session_take_back (self->session);
  follow_game (self);
}

static gboolean
ask_person (Console *self, GError **error)
{
  g_autofree char *prompt = make_prompt (self);
  g_autofree char *answer = NULL;
  g_autoptr (GError) refusal = NULL;
  GVariant *move;

  if (!tell_advice (self, error) || !save_and_print (self, error))
    return FALSE;

  answer = sow_terminal_ask (prompt);
  self->quit = answer == NULL || is_word (answer, "quit");
  if (!self->quit && is_word (answer, "undo") && sow_session_can_take_back (self->session))
    {
      take_back (self);
      return TRUE;
    }

  move = self->quit ? NULL : interpret (self, answer);
  if (move == NULL || sow_session_play (self->session, move, &refusal))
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
take_turns (Console *self, GError **error)
{
  while (!self->quit)
    {
      if (sow_session_get_listening (self->session))
        {
          if (!ask_person (self, error))
            return FALSE;
        }
      else if (sow_terminal_game_awaits_computer (self->terminal))
        {
          if (sow_terminal_shows_output () && !save_and_print (self, error))
            return FALSE;
          sow_terminal_game_wait (self->terminal);
        }
      else
        break;
    }

  return TRUE;
}

static void
tell_ending (Console *self)
{
  g_autofree char *result = sow_recap_describe_result (sow_game_get_record (self->game));
  g_autofree char *id = g_strndup (sow_session_get_saved_id (self->session), SOW_SHORT_ID_LENGTH);

  sow_terminal_say ("%s", result);

  /* The id is random, so it is kept out of transcripts, which must be the same for one seed. */
  if (id == NULL || !sow_terminal_shows_output ())
    return;

  if (self->state->over && self->state->n_players == 1)
    return;

  if (self->state->over)
    sow_terminal_say (_ ("Luck or skill? Ask: sowitzer-cli pig review %s"), id);
  else
    sow_terminal_say (_ ("To go on: sowitzer-cli pig play --resume %s"), id);
}

gboolean
sow_pig_console_play (SowPigGame *game, SowArguments *arguments, gboolean coach, GError **error)
{
  g_autoptr (GString) pending = g_string_new (NULL);
  g_autoptr (SowPigArena) arena = coach ? g_object_ref (sow_pig_game_get_arena (game)) : NULL;
  g_autoptr (SowTerminalGame) terminal = NULL;
  Console self = { .arena = arena, .pending = pending };

  self.terminal = terminal = sow_terminal_game_new (arguments, SOW_GAME (game), SOW_PIG_MAX_TURNS);
  self.session = sow_terminal_game_get_session (terminal);

  /* Someone who is watching needs time to read what the computers do. */
  if (sow_terminal_shows_output ())
    sow_session_set_speed (self.session, 1);

  tell_settings (&self, SOW_GAME (game));
  follow_game (&self);
  if (!self.state->over)
    tell_best (&self);

  if (!take_turns (&self, error))
    {
      save_and_print (&self, NULL);
      return FALSE;
    }
  if (self.state->over)
    tell_best (&self);
  if (!save_and_print (&self, error))
    return FALSE;

  tell_ending (&self);
  return TRUE;
}
