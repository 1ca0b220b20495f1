/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/game/sow-pig-best.h"

#include <glib/gi18n.h>

static guint
get_starting_points (SowRecord *record)
{
  g_autoptr (SowPlayer) player = g_list_model_get_item (sow_record_get_players (record), 0);

  return sow_player_get_bonus (player);
}

gboolean
sow_pig_best_compares (gconstpointer a, gconstpointer b)
{
  SowRecord *one = (SowRecord *) a, *other = (SowRecord *) b;
  SowPigSettings first, second;

  return sow_pig_settings_from_data (&first, sow_record_get_settings (one), NULL) &&
         sow_pig_settings_from_data (&second, sow_record_get_settings (other), NULL) &&
         first.variant == second.variant && first.goal == second.goal &&
         get_starting_points (one) == get_starting_points (other);
}

char *
sow_pig_best_describe (const SowPigState *state, guint best)
{
  if (best == 0)
    return g_strdup (state->over ? _ ("That is your first personal best!")
                                 : _ ("Finish to set a personal best"));
  if (state->over && state->turns < best)
    return g_strdup_printf (ngettext ("A new personal best! It was %u turn",
                                      "A new personal best! It was %u turns", best),
                            best);
  if (state->over && state->turns == best)
    return g_strdup (_ ("That equals your personal best!"));

  return g_strdup_printf (ngettext ("Personal best: %u turn", "Personal best: %u turns", best),
                          best);
}
