/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/sow-saved-aim.h"

#include "ui/common/sow-services.h"

#define KEY "artillery-aim"

/* A held key changes the aim on every frame, which is too often to write it. */
#define SAVE_DELAY_MS 500

static const char *
get_record_id (SowSavedAim *self)
{
  return sow_record_get_id (sow_game_get_record (SOW_GAME (self->world)));
}

static gboolean
is_person_aiming (SowSavedAim *self)
{
  SowGame *game = SOW_GAME (self->world);

  return sow_world_get_state (self->world) == SOW_WORLD_AIMING && !sow_game_get_busy (game) &&
         !sow_game_is_computer (game, sow_game_get_current_seat (game));
}

static void
save (gpointer data)
{
  SowSavedAim *self = data;

  self->timeout_id = 0;
  g_settings_set_value (sow_get_settings (), KEY, g_steal_pointer (&self->unsaved));
}

static void
on_aim_changed (SowSavedAim *self)
{
  const SowPosition *position = sow_world_get_position (self->world);
  const SowTank *tank = &position->tanks[position->seat];

  if (!self->restored || !is_person_aiming (self))
    return;

  g_clear_pointer (&self->unsaved, g_variant_unref);
  self->unsaved = g_variant_new ("(sidds)", get_record_id (self), position->turns, tank->aim.angle,
                                 tank->aim.velocity, sow_item_get_info (tank->weapon)->id);
  if (self->timeout_id == 0)
    self->timeout_id = g_timeout_add_once (SAVE_DELAY_MS, save, self);
}

/* A resumed game may first have a move to finish, so this is tried again after each one. */
static void
restore (SowSavedAim *self)
{
  const SowPosition *position = sow_world_get_position (self->world);
  g_autofree char *id = NULL;
  g_autofree char *weapon = NULL;
  SowAim aim;
  int turns;

  if (self->restored || !is_person_aiming (self))
    return;

  g_settings_get (sow_get_settings (), KEY, "(sidds)", &id, &turns, &aim.angle, &aim.velocity,
                  &weapon);
  if (g_str_equal (id, get_record_id (self)) && turns == position->turns)
    {
      sow_world_aim (self->world, position->seat, aim, NULL);
      for (SowItem item = 0; item < SOW_N_WEAPONS; item++)
        if (g_str_equal (weapon, sow_item_get_info (item)->id))
          sow_world_choose_weapon (self->world, position->seat, item, NULL);
    }

  self->restored = TRUE;
}

void
sow_saved_aim_follow (SowSavedAim *self, SowWorld *world)
{
  if (self->timeout_id != 0)
    {
      g_source_remove (self->timeout_id);
      save (self);
    }

  if (self->world != NULL)
    g_signal_handlers_disconnect_by_data (self->world, self);
  g_set_object (&self->world, world);
  self->restored = FALSE;

  if (world != NULL)
    {
      g_signal_connect_swapped (world, "aim-changed", G_CALLBACK (on_aim_changed), self);
      g_signal_connect_swapped (world, "played", G_CALLBACK (restore), self);
      restore (self);
    }
}
