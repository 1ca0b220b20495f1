/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/world/sow-world-private.h"

/* Takes @sentences over. */
static void
append (GString *text, char separator, char *sentences)
{
  if (text->len > 0)
    g_string_append_c (text, separator);
  g_string_append (text, sentences);
  g_free (sentences);
}

/* The shot that was fired when @turn shots had been, or NULL if its tank has fired again since. */
static const SowEvent *
find_shot (SowWorld *self, int turn)
{
  for (guint seat = 0; seat < self->position.n_tanks; seat++)
    if (self->last_shots[seat] != NULL && self->last_shots[seat]->before.turns == turn)
      return self->last_shots[seat];

  return NULL;
}

/* Adds the current seat's own last shot, and those that hit something between it and the latest. */
static void
append_earlier_shots (SowWorld *self, GString *text)
{
  GListModel *players = sow_game_get_players (SOW_GAME (self));
  const SowEvent *own = self->last_shots[self->position.seat];
  int first =
      own != NULL ? own->before.turns + 1 : self->position.turns - (int) self->position.n_tanks;
  char separator = '\n';

  /* Against targets the turn comes straight back, and the latest shot is told anyway. */
  if (own != NULL && first < self->position.turns)
    append (text, separator, sow_event_summarize (own, players));

  for (int turn = first; turn < self->position.turns - 1; turn++)
    {
      const SowEvent *shot = find_shot (self, turn);

      if (shot != NULL && !sow_event_is_plain_miss (shot))
        {
          append (text, separator, sow_event_summarize (shot, players));
          separator = ' ';
        }
    }
}

char *
sow_world_describe_last_event (SowWorld *self)
{
  g_return_val_if_fail (SOW_IS_WORLD (self), NULL);

  if (self->last_event == NULL)
    return NULL;

  return sow_event_describe (self->last_event, sow_game_get_players (SOW_GAME (self)));
}

char *
sow_world_describe_last_action (SowWorld *self)
{
  SowEvent whole;

  g_return_val_if_fail (SOW_IS_WORLD (self), NULL);

  if (self->last_event == NULL || self->last_event->move.kind != SOW_MOVE_DRIVE)
    return sow_world_describe_last_event (self);

  whole = *self->last_event;
  whole.before.tanks[whole.before.seat].base.x = self->drive_start;

  return sow_event_describe (&whole, sow_game_get_players (SOW_GAME (self)));
}

char *
sow_world_describe_recent_shots (SowWorld *self)
{
  const SowEvent *latest;
  SowPlayer *player;
  GString *text;

  g_return_val_if_fail (SOW_IS_WORLD (self), NULL);

  /* A tracer leaves the count of turns as it was. */
  latest = find_shot (self, self->position.turns);
  if (latest != NULL)
    return sow_event_describe (latest, sow_game_get_players (SOW_GAME (self)));

  latest = find_shot (self, self->position.turns - 1);
  if (latest == NULL)
    return NULL;

  text = g_string_new (NULL);
  player = sow_game_get_player (SOW_GAME (self), self->position.seat);
  if (self->position.phase == SOW_PHASE_PLAYING && sow_player_get_strategy (player) == NULL)
    append_earlier_shots (self, text);
  append (text, '\n', sow_event_describe (latest, sow_game_get_players (SOW_GAME (self))));

  return g_string_free (text, FALSE);
}
