/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "artillery/rules/sow-event.h"

/* Sliding earth often moves a tank a little. Less than this is not worth a sentence. */
#define NOTABLE_SHIFT 10

/* Sentences about an event, as they are gathered. */
typedef struct
{
  const SowEvent *event;
  GListModel *players;
  GString *text;
} Story;

static void say (Story *story, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
say (Story *story, const char *format, ...)
{
  va_list arguments;

  if (story->text->len > 0)
    g_string_append_c (story->text, ' ');

  va_start (arguments, format);
  g_string_append_vprintf (story->text, format, arguments);
  va_end (arguments);
}

static const char *
get_name (Story *story, guint seat)
{
  /* The list keeps the player alive. */
  g_autoptr (SowPlayer) player = g_list_model_get_item (story->players, seat);

  return sow_player_get_name (player);
}

static void
tell_miss (Story *story)
{
  const SowEvent *event = story->event;
  guint seat = event->before.seat;
  const char *name = get_name (story, seat);
  double from = event->before.tanks[seat].base.x;
  gboolean out = event->outcome == SOW_OUTCOME_OUT;
  double x = out ? from + event->after.tanks[seat].memory.reach
                 : event->path.points[event->path.n_points - 1].x;
  double target = event->before.tanks[sow_position_find_opponent (&event->before, seat, x)].base.x;
  int beyond = round (target > from ? x - target : target - x);

  if (out && beyond > 0)
    /* Translators: a player's name, and a distance. */
    say (story, _ ("%s’s shot left the field, long by %d."), name, beyond);
  else if (out)
    say (story, _ ("%s’s shot left the field."), name);
  else if (beyond < 0)
    /* Translators: a player's name, and a distance. */
    say (story, _ ("%s’s shot fell short by %d."), name, -beyond);
  else
    /* Translators: a player's name, and a distance. */
    say (story, _ ("%s’s shot went long by %d."), name, beyond);
}

/* How far the shot has lowered the tank at @seat, or lifted it if negative. Wrecks do not count. */
static int
measure_drop (const SowEvent *event, guint seat)
{
  int drop = round (event->after.tanks[seat].base.y - event->before.tanks[seat].base.y);

  return event->after.tanks[seat].health > 0 && ABS (drop) >= NOTABLE_SHIFT ? drop : 0;
}

/* Whether sudden death took health from every tank as this turn ended. */
static gboolean
has_sudden_death_struck (const SowEvent *event)
{
  return event->before.sudden_death && event->after.laps > event->before.laps;
}

static gboolean
has_hit_opponent (const SowEvent *event)
{
  guint seat = event->before.seat;

  return event->after.tanks[seat].score.hits > event->before.tanks[seat].score.hits;
}

/* A shot that hurt no opponent is still no miss if it moved the ground under one. */
static void
tell_harmless_shot (Story *story)
{
  const SowEvent *event = story->event;
  const char *name = get_name (story, event->before.seat);
  guint opponents = sow_position_get_opponents (&event->before, event->before.seat);
  gboolean missed = TRUE;

  for (guint seat = 0; seat < event->before.n_tanks; seat++)
    {
      int drop = (opponents & 1u << seat) != 0 ? measure_drop (event, seat) : 0;

      if (drop > 0)
        /* Translators: two players' names, and a height. */
        say (story, _ ("%s’s shot dropped %s’s tank by %d."), name, get_name (story, seat), drop);
      else if (drop < 0)
        /* Translators: two players' names, and a height. */
        say (story, _ ("%s’s shot lifted %s’s tank by %d."), name, get_name (story, seat), -drop);
      missed = missed && drop == 0;
    }

  if (missed)
    tell_miss (story);
}

static void
tell_health (Story *story, guint seat)
{
  const SowTank *before = &story->event->before.tanks[seat];
  const SowTank *after = &story->event->after.tanks[seat];
  const char *name = get_name (story, seat);

  if (before->health > 0 && after->health == 0)
    say (story, _ ("%s’s tank is destroyed."), name);
  else if (after->health < before->health)
    say (story, _ ("%s’s health fell by %d to %d."), name, before->health - after->health,
         after->health);
}

/* The same without the health that is left, which later shots will change. */
static void
tell_damage (Story *story, guint seat)
{
  const SowEvent *event = story->event;
  const char *shooter = get_name (story, event->before.seat);
  gboolean own = seat == event->before.seat;
  gboolean destroyed = event->after.tanks[seat].health == 0;
  int lost = event->before.tanks[seat].health - event->after.tanks[seat].health;

  if (lost == 0)
    return;

  /* The record does not say how much of the loss is the shot's and how much sudden death's. */
  if (has_sudden_death_struck (event) || (own && destroyed))
    {
      if (destroyed)
        tell_health (story, seat);
    }
  else if (destroyed)
    say (story, _ ("%s destroyed %s’s tank."), shooter, get_name (story, seat));
  else if (own)
    /* Translators: a player's name, and the health that was lost. */
    say (story, _ ("%s hit their own tank for %d."), shooter, lost);
  else
    /* Translators: two players' names, and the health that was lost. */
    say (story, _ ("%s hit %s for %d."), shooter, get_name (story, seat), lost);
}

static gboolean
has_opponent_lost_health (const SowEvent *event)
{
  guint opponents = sow_position_get_opponents (&event->before, event->before.seat);

  for (guint seat = 0; seat < event->before.n_tanks; seat++)
    if ((opponents & 1u << seat) != 0 &&
        event->after.tanks[seat].health < event->before.tanks[seat].health)
      return TRUE;

  return FALSE;
}

static void
tell_shot (Story *story, gboolean brief)
{
  const SowEvent *event = story->event;
  const SowPosition *before = &event->before;
  const char *name = get_name (story, before->seat);
  gboolean hit = has_hit_opponent (event);
  gboolean blocked = hit && !has_opponent_lost_health (event);

  if (hit && sow_position_get_rules (before)->duel)
    {
      say (story, _ ("%s’s shot hit %s."), name, get_name (story, 1 - before->seat));
      return;
    }

  if (!hit)
    tell_harmless_shot (story);
  else if (!brief || blocked || has_sudden_death_struck (event))
    say (story, _ ("%s’s shot hit."), name);

  if (blocked)
    say (story, _ ("A shield took the blast."));
  if (has_sudden_death_struck (event))
    say (story, _ ("Sudden death wore every tank down."));

  for (guint seat = 0; seat < before->n_tanks; seat++)
    (brief ? tell_damage : tell_health) (story, seat);

  if (event->after.sudden_death && !before->sudden_death)
    say (story, _ ("Sudden death: every tank now loses health as the turns go by."));
}

static void
tell_drive (Story *story)
{
  guint seat = story->event->before.seat;
  int distance =
      round (story->event->after.tanks[seat].base.x - story->event->before.tanks[seat].base.x);

  if (distance < 0)
    /* Translators: a player's name, and a distance. */
    say (story, _ ("%s drove %d to the left."), get_name (story, seat), -distance);
  else
    /* Translators: a player's name, and a distance. */
    say (story, _ ("%s drove %d to the right."), get_name (story, seat), distance);
}

char *
sow_event_describe (const SowEvent *self, GListModel *players)
{
  Story story = { self, players, g_string_new (NULL) };
  const char *name = get_name (&story, self->before.seat);
  const char *item = _ (sow_item_get_info (self->move.item)->title);

  switch (self->move.kind)
    {
    case SOW_MOVE_FIRE:
      tell_shot (&story, FALSE);
      break;
    case SOW_MOVE_DRIVE:
      tell_drive (&story);
      break;
    case SOW_MOVE_SHIELD:
      say (&story, _ ("%s raised a shield."), name);
      break;
    case SOW_MOVE_BUY:
      /* Translators: a player's name, and a weapon, a shield or a parachute. */
      say (&story, _ ("%s bought: %s."), name, item);
      break;
    case SOW_MOVE_SELL:
      /* Translators: a player's name, and a weapon, a shield or a parachute. */
      say (&story, _ ("%s sold: %s."), name, item);
      break;
    case SOW_MOVE_READY:
      if (self->after.phase == SOW_PHASE_PLAYING)
        say (&story, _ ("Round %d begins."), self->after.round);
      else if (self->before.phase == SOW_PHASE_SHOP)
        say (&story, _ ("%s left the shop."), name);
      else
        say (&story, _ ("The shop is open."));
      break;
    }

  return g_string_free (story.text, FALSE);
}

char *
sow_event_summarize (const SowEvent *self, GListModel *players)
{
  Story story = { self, players, g_string_new (NULL) };

  tell_shot (&story, TRUE);

  return g_string_free (story.text, FALSE);
}

gboolean
sow_event_is_plain_miss (const SowEvent *self)
{
  for (guint seat = 0; seat < self->before.n_tanks; seat++)
    if (self->after.tanks[seat].health != self->before.tanks[seat].health ||
        measure_drop (self, seat) != 0)
      return FALSE;

  return !has_hit_opponent (self);
}
