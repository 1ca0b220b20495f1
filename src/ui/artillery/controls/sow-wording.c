/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/controls/sow-wording.h"

#include <glib/gi18n.h>
#include <math.h>

/* A smaller difference in height is not worth a sentence. */
#define NOTABLE_HEIGHT 20

static const char *
get_name (SowWorld *world, guint seat)
{
  return sow_player_get_name (sow_game_get_player (SOW_GAME (world), seat));
}

/* Takes @sentence over. */
static void
add_sentence (GString *text, char *sentence)
{
  if (text->len > 0)
    g_string_append_c (text, ' ');
  g_string_append (text, sentence);
  g_free (sentence);
}

char *
sow_word_angle (double angle)
{
  return g_strdup_printf ("%.*f°", angle == round (angle) ? 0 : 1, angle);
}

char *
sow_word_aim (SowAim aim)
{
  g_autofree char *angle = sow_word_angle (aim.angle);

  /* Translators: the angle comes with its degree sign. */
  return g_strdup_printf (_ ("Angle %s, velocity %.0f."), angle, aim.velocity);
}

char *
sow_word_wind (int wind)
{
  if (wind == 0)
    return g_strdup (_ ("No wind."));

  return g_strdup_printf (wind > 0 ? _ ("Wind %d to the right.") : _ ("Wind %d to the left."),
                          abs (wind));
}

static char *
word_result (const SowEvent *shot)
{
  const SowScore *before = &shot->before.tanks[shot->before.seat].score;
  const SowScore *after = &shot->after.tanks[shot->before.seat].score;
  int miss = (int) round (sow_event_get_miss (shot));

  if (after->hits > before->hits && !sow_position_get_rules (&shot->before)->blast_damage)
    return g_strdup (_ ("A hit!"));
  if (after->hits > before->hits)
    /* Translators: what a shot did. The number is its damage. */
    return g_strdup_printf (_ ("hit for %d"), after->damage - before->damage);

  /* Translators: what a shot did. The number is a distance. */
  return g_strdup_printf (miss < 0 ? _ ("short by %d") : _ ("long by %d"), abs (miss));
}

char *
sow_word_shot (const SowEvent *shot)
{
  g_autofree char *angle = sow_word_angle (shot->move.aim.angle);
  g_autofree char *result = word_result (shot);
  int wind = shot->before.wind;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s · %.0f · ", angle, shot->move.aim.velocity);
  if (wind != 0)
    g_string_append_printf (text, wind > 0 ? _ ("wind %d →") : _ ("wind ← %d"), abs (wind));
  else if (shot->before.settings.wind != SOW_WIND_NONE)
    g_string_append (text, _ ("no wind"));
  if (shot->before.settings.wind != SOW_WIND_NONE)
    g_string_append (text, " · ");
  g_string_append (text, result);

  return g_string_free (text, FALSE);
}

char *
sow_word_money (int amount)
{
  /* Translators: an amount of the game's money. */
  return g_strdup_printf (_ ("$%d"), amount);
}

char *
sow_word_count (const SowTank *tank, SowItem item)
{
  return item == SOW_ITEM_SHELL ? g_strdup ("∞") : g_strdup_printf ("×%d", tank->stock[item]);
}

char *
sow_word_damage (SowItem item)
{
  const SowItemInfo *info = sow_item_get_info (item);

  if (info->blasts > 1)
    return g_strdup_printf ("%d×%d", info->blasts, info->damage);

  return g_strdup_printf ("%d", info->damage);
}

char *
sow_word_item (SowItem item)
{
  const SowItemInfo *info = sow_item_get_info (item);
  g_autofree char *damage = sow_word_damage (item);
  GString *text = g_string_new (_ (info->description));

  if (item < SOW_N_WEAPONS)
    add_sentence (text, g_strdup_printf (_ ("Damage %s, reach %d."), damage, info->radius));

  return g_string_free (text, FALSE);
}

char *
sow_word_stock (const SowTank *tank, SowItem item)
{
  const char *title = _ (sow_item_get_info (item)->title);
  int count = tank->stock[item];

  if (item == SOW_ITEM_SHELL)
    /* Translators: %s is a weapon. */
    return g_strdup_printf (_ ("%s, unlimited."), title);

  /* Translators: %s is a weapon, and the number is how many remain. */
  return g_strdup_printf (ngettext ("%s, %d left.", "%s, %d left.", count), title, count);
}

char *
sow_word_turn (SowWorld *world)
{
  /* Translators: %s is a player's name. */
  return g_strdup_printf (_ ("%s’s turn"), get_name (world, sow_world_get_position (world)->seat));
}

char *
sow_word_winners (SowWorld *world, guint winners)
{
  gboolean over = sow_world_get_position (world)->phase == SOW_PHASE_OVER;
  SowPlayer *player;

  if (winners == 0)
    return g_strdup (over ? _ ("It’s a draw") : _ ("Nobody wins the round"));

  player = sow_game_get_player (SOW_GAME (world), g_bit_nth_lsf (winners, -1));
  if ((winners & (winners - 1)) != 0)
    return g_strdup_printf (over ? _ ("Team %u wins!") : _ ("Team %u wins the round"),
                            sow_player_get_team (player));

  return g_strdup_printf (over ? _ ("%s wins!") : _ ("%s wins the round"),
                          sow_player_get_name (player));
}

static void
add_tank (GString *text, SowWorld *world, guint seat)
{
  const SowPosition *position = sow_world_get_position (world);
  const SowTank *own = &position->tanks[position->seat];
  const SowTank *other = &position->tanks[seat];
  const char *name = get_name (world, seat);
  double across = other->base.x - own->base.x;
  double above = own->base.y - other->base.y;

  /* Translators: a player's name, and a distance. */
  add_sentence (text, g_strdup_printf (across > 0 ? _ ("%s is %.0f to the right.")
                                                  : _ ("%s is %.0f to the left."),
                                       name, fabs (across)));

  if (fabs (above) >= NOTABLE_HEIGHT)
    /* Translators: a player's name, and a difference in height. */
    add_sentence (text, g_strdup_printf (above > 0 ? _ ("%s stands %.0f higher.")
                                                   : _ ("%s stands %.0f lower."),
                                         name, fabs (above)));
}

static void
add_own_turn (GString *text, SowWorld *world)
{
  const SowPosition *position = sow_world_get_position (world);
  const SowTank *tank = &position->tanks[position->seat];

  add_sentence (text, g_strdup_printf (_ ("It is %s’s turn."), get_name (world, position->seat)));
  add_sentence (text, sow_word_aim (tank->aim));

  if (!sow_position_get_rules (position)->duel)
    {
      add_sentence (text, g_strdup (tank->facing > 0 ? _ ("The tank faces right.")
                                                     : _ ("The tank faces left.")));
      add_sentence (text, sow_word_wind (position->wind));
    }
}

static void
add_highest_ground (GString *text, const SowPosition *position)
{
  SowPoint base = position->tanks[position->seat].base;
  SowPoint peak = base;

  for (int i = 0; i < position->terrain.n_points; i++)
    if (position->terrain.y[i] < peak.y)
      peak = (SowPoint){ i * SOW_TERRAIN_SPACING, position->terrain.y[i] };

  if (base.y - peak.y >= NOTABLE_HEIGHT)
    add_sentence (
        text, g_strdup_printf (peak.x > base.x
                                   ? _ ("The highest ground is %.0f to the right and %.0f higher.")
                                   : _ ("The highest ground is %.0f to the left and %.0f higher."),
                               fabs (peak.x - base.x), base.y - peak.y));
}

char *
sow_word_briefing (SowWorld *world)
{
  const SowPosition *position = sow_world_get_position (world);
  int nearest =
      sow_position_find_opponent (position, position->seat, position->tanks[position->seat].base.x);
  GString *text = g_string_new (NULL);

  add_own_turn (text, world);
  if (nearest >= 0)
    add_tank (text, world, nearest);

  return g_string_free (text, FALSE);
}

char *
sow_word_survey (SowWorld *world)
{
  const SowPosition *position = sow_world_get_position (world);
  const SowTank *own = &position->tanks[position->seat];
  gboolean has_health = sow_position_get_rules (position)->blast_damage;
  GString *text = g_string_new (NULL);

  add_own_turn (text, world);
  if (has_health)
    {
      add_sentence (text, sow_word_stock (own, own->weapon));
      add_sentence (text, g_strdup_printf (_ ("Health %d, fuel %d."), own->health, own->fuel));
      add_highest_ground (text, position);
    }

  for (guint seat = 0; seat < position->n_tanks; seat++)
    {
      if (seat == position->seat || position->tanks[seat].health == 0)
        continue;

      add_tank (text, world, seat);
      if (has_health)
        add_sentence (text, g_strdup_printf ((own->allies >> seat & 1) != 0
                                                 ? _ ("%s is an ally, with health %d.")
                                                 : _ ("%s has health %d."),
                                             get_name (world, seat), position->tanks[seat].health));
    }

  return g_string_free (text, FALSE);
}

char *
sow_word_weapon (const SowTank *tank)
{
  GString *text = g_string_new (NULL);

  add_sentence (text, sow_word_stock (tank, tank->weapon));
  add_sentence (text, g_strdup (_ (sow_item_get_info (tank->weapon)->description)));

  return g_string_free (text, FALSE);
}
