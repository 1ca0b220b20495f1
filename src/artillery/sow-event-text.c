/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "artillery/sow-event.h"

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

static void
tell_toll (Story *story, guint seat)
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

static void
tell_shot (Story *story)
{
  const SowPosition *before = &story->event->before;
  const SowPosition *after = &story->event->after;
  const char *name = get_name (story, before->seat);
  gsize length;

  if (story->event->outcome != SOW_OUTCOME_HIT)
    tell_miss (story);
  else if (before->settings.mode == SOW_MODE_CLASSIC)
    {
      say (story, _ ("%s’s shot hit %s."), name, get_name (story, 1 - before->seat));
      return;
    }
  else
    say (story, _ ("%s’s shot hit."), name);

  length = story->text->len;
  for (guint seat = 0; seat < before->n_tanks; seat++)
    tell_toll (story, seat);
  if (story->event->outcome == SOW_OUTCOME_HIT && story->text->len == length)
    say (story, _ ("A shield took the blast."));

  if (after->sudden_death && !before->sudden_death)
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
      tell_shot (&story);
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
