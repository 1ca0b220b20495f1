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
  gboolean out = event->outcome == SOW_OUTCOME_OUT;
  int beyond = sow_event_get_miss (event);

  if (out && beyond > 0 && event->move.item != SOW_ITEM_BEAM)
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

static gboolean
has_hit_opponent (const SowEvent *event)
{
  guint seat = event->before.seat;

  return event->after.tanks[seat].score.hits > event->before.tanks[seat].score.hits;
}

/* Tells what a shot did to the tank at @seat besides damage. */
static void
tell_fate (Story *story, guint seat)
{
  const SowEvent *event = story->event;
  const SowTank *before = &event->before.tanks[seat];
  const SowTank *after = &event->after.tanks[seat];
  const char *name = get_name (story, seat);

  if (before->health == 0)
    return;

  if (before->deflector && !after->deflector && after->health > 0)
    say (story, _ ("%s’s deflector is used up."), name);
  if (after->base.x != before->base.x)
    /* Translators: a player's name, and a distance. */
    say (story, _ ("%s’s tank was moved by %d."), name,
         (int) fabs (after->base.x - before->base.x));
  if (after->health > before->health)
    say (story, _ ("%s’s health rose by %d to %d."), name, after->health - before->health,
         after->health);
  if (after->health > 0 && sow_position_is_buried (&event->after, seat) &&
      !sow_position_is_buried (&event->before, seat))
    say (story, _ ("%s’s tank is buried."), name);
  if (sow_position_is_sunk (&event->after, after->base.y) &&
      (seat == event->before.seat || !sow_position_is_sunk (&event->before, before->base.y)))
    say (story,
         sow_position_get_landscape (&event->after)->flood == SOW_FLOOD_LAVA
             ? _ ("%s’s tank is in the lava.")
             : _ ("%s’s tank is in the sea."),
         name);
}

/* A shot that hurt no opponent is still no miss if it moved the ground under one, or @did_more. */
static void
tell_harmless_shot (Story *story, gboolean did_more)
{
  const SowEvent *event = story->event;
  const char *name = get_name (story, event->before.seat);
  guint opponents = sow_position_get_opponents (&event->before, event->before.seat);
  gboolean missed = !did_more;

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

  if (event->move.item == SOW_ITEM_TRACER && event->outcome == SOW_OUTCOME_HIT)
    say (story, _ ("It would have been a direct hit."));
  else if (event->move.item == SOW_ITEM_MINE && event->outcome != SOW_OUTCOME_OUT)
    say (story, _ ("%s laid a mine."), name);
  else if (event->move.item == SOW_ITEM_WALL && event->outcome != SOW_OUTCOME_OUT)
    say (story, _ ("%s raised a wall."), name);
  else if (missed)
    tell_miss (story);
}

static void
tell_health (Story *story, guint seat)
{
  const SowTank *before = &story->event->before.tanks[seat];
  const SowTank *after = &story->event->after.tanks[seat];
  const char *name = get_name (story, seat);
  int lost = sow_event_get_loss (story->event, seat);

  if (before->drafted && lost > 0)
    /* Translators: a player's name, the points that a shot scored, and the player's total. */
    say (story, _ ("%s scores %d, and has %d."), get_name (story, 1 - seat), lost,
         story->event->after.tanks[1 - seat].points);
  else if (before->health > 0 && after->health == 0)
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
  int lost = sow_event_get_loss (event, seat);

  if (lost == 0)
    return;

  /* The record does not say how much of the loss is the shot's and how much sudden death's. */
  if (sow_event_has_sudden_death (event) || (own && destroyed))
    {
      if (destroyed)
        tell_health (story, seat);
    }
  else if (destroyed)
    say (story, _ ("%s destroyed %s’s tank."), shooter, get_name (story, seat));
  else if (own && (event->after.n_mines < event->before.n_mines ||
                   sow_position_is_sunk (&event->after, event->after.tanks[seat].base.y)))
    /* Translators: a player's name, and the health that was lost. */
    say (story, _ ("%s lost %d."), shooter, lost);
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
    if ((opponents & 1u << seat) != 0 && sow_event_get_loss (event, seat) > 0)
      return TRUE;

  return FALSE;
}

/* The seat of an opponent that the shot left with nothing but its protection, or -1. */
static int
find_spared (const SowEvent *event)
{
  guint opponents = sow_position_get_opponents (&event->before, event->before.seat);

  for (guint seat = 0; seat < event->before.n_tanks; seat++)
    if ((opponents & 1u << seat) != 0 && event->after.tanks[seat].health == 1 &&
        sow_position_is_protected (&event->after, seat) &&
        (sow_event_get_loss (event, seat) > 0 ||
         (has_hit_opponent (event) && !has_opponent_lost_health (event))))
      return seat;

  return -1;
}

static void
tell_shot (Story *story, gboolean brief)
{
  const SowEvent *event = story->event;
  const SowPosition *before = &event->before;
  const char *name = get_name (story, before->seat);
  gboolean hit = has_hit_opponent (event);
  gboolean blocked = hit && !has_opponent_lost_health (event);
  int spared = find_spared (event);
  g_autoptr (GString) fates = g_string_new (NULL);

  if (hit && sow_position_get_rules (before)->duel)
    {
      say (story, _ ("%s’s shot hit %s."), name, get_name (story, 1 - before->seat));
      return;
    }

  for (guint seat = 0; seat < before->n_tanks; seat++)
    tell_fate (&(Story){ event, story->players, fates }, seat);

  if (event->move.item == SOW_ITEM_TRACER)
    say (story, _ ("%s fired a tracer."), name);
  if (!hit)
    tell_harmless_shot (story, fates->len > 0);
  else if (!brief || blocked || sow_event_has_sudden_death (event))
    say (story, _ ("%s’s shot hit."), name);

  if (event->after.n_mines < before->n_mines)
    say (story, _ ("A mine went off."));
  if (blocked && spared < 0)
    say (story, _ ("A shield took the blast."));
  if (sow_event_has_sudden_death (event))
    say (story, _ ("Sudden death wore every tank down."));

  for (guint seat = 0; seat < before->n_tanks; seat++)
    (brief ? tell_damage : tell_health) (story, seat);

  if (fates->len > 0)
    say (story, "%s", fates->str);
  if (spared >= 0)
    say (story, _ ("%s holds on: nobody is out before their second shot."),
         get_name (story, spared));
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
    case SOW_MOVE_USE:
      /* Translators: a player's name, and a repair kit, a deflector or a jump. */
      say (&story, _ ("%s used: %s."), name, item);
      break;
    case SOW_MOVE_PICK:
      /* Translators: a player's name, and a weapon. */
      say (&story, _ ("%s picked: %s."), name, item);
      break;
    case SOW_MOVE_READY:
      if (self->after.phase == SOW_PHASE_PLAYING)
        say (&story, _ ("Round %d begins."), self->after.round);
      else if (self->after.phase == SOW_PHASE_DRAFT)
        say (&story, _ ("The draft begins."));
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
        sow_event_get_loss (self, seat) != 0 ||
        self->after.tanks[seat].base.x != self->before.tanks[seat].base.x ||
        measure_drop (self, seat) != 0)
      return FALSE;

  return !has_hit_opponent (self);
}
