/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/match/sow-move.h"

#include <glib/gi18n.h>

#include "core/sow-data.h"
#include "core/sow-error.h"
#include "core/sow-reader.h"

static const char *const kinds[] = { "fire",  "drive", "shield", "buy", "sell",
                                     "ready", "use",   "pick",   NULL };

static gboolean
has_item (const SowMove *self)
{
  return self->kind == SOW_MOVE_BUY || self->kind == SOW_MOVE_SELL || self->kind == SOW_MOVE_USE ||
         self->kind == SOW_MOVE_PICK;
}

static gboolean
has_distance (const SowMove *self)
{
  return self->kind == SOW_MOVE_DRIVE ||
         (self->kind == SOW_MOVE_USE && self->item == SOW_ITEM_JUMP);
}

static gboolean
check_phase (SowMoveKind kind, SowPhase phase, GError **error)
{
  if (phase == SOW_PHASE_OVER)
    return sow_refuse (error, SOW_ERROR_GAME_OVER, _ ("The game is over"));
  if ((kind == SOW_MOVE_BUY || kind == SOW_MOVE_SELL) && phase != SOW_PHASE_SHOP)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("The shop is closed"));
  if (kind == SOW_MOVE_READY && phase == SOW_PHASE_PLAYING)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("The round has already begun"));
  if (kind != SOW_MOVE_PICK && phase == SOW_PHASE_DRAFT)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("There are still weapons to pick"));
  if ((kind <= SOW_MOVE_SHIELD || kind == SOW_MOVE_USE) && phase != SOW_PHASE_PLAYING)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("The next round has not begun"));

  return TRUE;
}

static gboolean
check_stock (const SowTank *tank, SowItem item, GError **error)
{
  if (sow_tank_has (tank, item))
    return TRUE;

  /* Translators: %s is a weapon, a shield or a parachute. */
  return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("“%s” is out of stock"),
                     _ (sow_item_get_info (item)->title));
}

static gboolean
check_fire (const SowMove *self, const SowPosition *position, GError **error)
{
  SowAim max = sow_world_settings_get_max_aim (&position->settings);

  if (!(self->aim.angle >= 0 && self->aim.angle <= max.angle))
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("The angle must be from 0 to %d"),
                       (int) max.angle);
  if (!(self->aim.velocity >= SOW_MIN_VELOCITY && self->aim.velocity <= max.velocity))
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("The velocity must be from %d to %d"),
                       SOW_MIN_VELOCITY, (int) max.velocity);
  if (self->item >= SOW_N_WEAPONS)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("Only a weapon can be fired"));

  return check_stock (&position->tanks[position->seat], self->item, error);
}

static gboolean
check_use (const SowTank *tank, SowItem item, GError **error)
{
  if (item != SOW_ITEM_REPAIR && item != SOW_ITEM_DEFLECTOR && item != SOW_ITEM_JUMP)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE,
                       _ ("Only a repair kit, a deflector or a jump can be used"));
  if (item == SOW_ITEM_REPAIR && tank->health == tank->full_health)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("The tank needs no repair"));
  if (item == SOW_ITEM_DEFLECTOR && tank->deflector)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("The deflector is already up"));

  return check_stock (tank, item, error);
}

const char *
sow_move_kind_get_id (SowMoveKind kind)
{
  return kinds[kind];
}

SowMove
sow_move_for_defence (SowItem item, int distance)
{
  if (item == SOW_ITEM_SHIELD)
    return (SowMove){ .kind = SOW_MOVE_SHIELD };

  return (SowMove){ SOW_MOVE_USE, .item = item, .distance = item == SOW_ITEM_JUMP ? distance : 0 };
}

gboolean
sow_move_ends_turn (const SowMove *self)
{
  return self->kind == SOW_MOVE_FIRE && !sow_item_has_trait (self->item, SOW_TRAIT_FREE);
}

GVariant *
sow_move_to_data (const SowMove *self)
{
  GVariantBuilder object = SOW_DATA_OBJECT_INIT;

  sow_move_write (self, &object);

  return g_variant_builder_end (&object);
}

void
sow_move_write (const SowMove *self, GVariantBuilder *object)
{
  sow_data_add_string (object, "move", kinds[self->kind]);

  if (self->kind == SOW_MOVE_FIRE)
    {
      sow_data_add_double (object, "angle", self->aim.angle);
      sow_data_add_double (object, "velocity", self->aim.velocity);
      sow_data_add_string (object, "weapon", sow_item_get_info (self->item)->id);
    }
  if (has_item (self))
    sow_data_add_string (object, "item", sow_item_get_info (self->item)->id);
  if (has_distance (self))
    sow_data_add_int (object, "distance", self->distance);
}

gboolean
sow_move_from_data (SowMove *self, GVariant *data, const SowField *field, GError **error)
{
  g_auto (SowReader) reader = sow_reader_open (data);

  *self = (SowMove){ .kind = sow_reader_choice (&reader, "move", kinds) };

  if (self->kind == SOW_MOVE_FIRE)
    {
      self->aim.angle = sow_reader_double (&reader, "angle", 0, 180);
      self->aim.velocity =
          sow_reader_double (&reader, "velocity", SOW_MIN_VELOCITY, field->max_velocity);
      self->aim = sow_aim_snap (self->aim, (SowAim){ 180, field->max_velocity });
      self->item = sow_reader_choice (&reader, "weapon", sow_item_get_ids ());
    }
  if (has_item (self))
    self->item = sow_reader_choice (&reader, "item", sow_item_get_ids ());
  if (has_distance (self))
    self->distance = sow_reader_int (&reader, "distance", -field->width, field->width);

  return sow_reader_finish (&reader, error);
}

gboolean
sow_move_check_possible (const SowMove *self, const SowPosition *position, GError **error)
{
  const SowTank *tank = &position->tanks[position->seat];

  if (!check_phase (self->kind, position->phase, error))
    return FALSE;

  switch (self->kind)
    {
    case SOW_MOVE_FIRE:
      return check_fire (self, position, error);
    case SOW_MOVE_DRIVE:
      if (sow_position_get_rules (position)->fuel == 0)
        return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("Tanks drive only in a Battle"));
      return tank->fuel > 0 ||
             sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("The tank is out of fuel"));
    case SOW_MOVE_SHIELD:
      if (tank->shield > 0)
        return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("The shield is already up"));
      return check_stock (tank, SOW_ITEM_SHIELD, error);
    case SOW_MOVE_BUY:
    case SOW_MOVE_SELL:
      if (self->item == SOW_ITEM_SHELL)
        return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("Plain shells are free"));
      if (self->kind == SOW_MOVE_SELL && tank->stock[self->item] == 0)
        return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("There is no “%s” to sell"),
                           _ (sow_item_get_info (self->item)->title));
      break;
    case SOW_MOVE_USE:
      return check_use (tank, self->item, error);
    case SOW_MOVE_PICK:
      return (self->item < SOW_N_WEAPONS && position->pool[self->item] > 0) ||
             sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("“%s” is not in the pool"),
                         _ (sow_item_get_info (self->item)->title));
    case SOW_MOVE_READY:
      break;
    }

  return TRUE;
}

gboolean
sow_move_check (const SowMove *self, const SowPosition *position, GError **error)
{
  const SowTank *tank = &position->tanks[position->seat];

  if (!sow_move_check_possible (self, position, error))
    return FALSE;

  if (self->kind == SOW_MOVE_DRIVE && sow_position_is_buried (position, position->seat))
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE,
                       _ ("The tank is buried: shoot or jump your way out"));
  if (has_distance (self) &&
      (self->kind == SOW_MOVE_DRIVE ? sow_position_plan_drive : sow_position_plan_jump) (
          position, self->distance) == tank->base.x)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("The way is blocked"));
  if (self->kind == SOW_MOVE_BUY && tank->stock[self->item] >= SOW_MAX_STOCK)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("A tank carries at most %d of each"),
                       SOW_MAX_STOCK);
  if (self->kind == SOW_MOVE_BUY && tank->score.money < sow_item_get_info (self->item)->price)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("There is not enough money"));

  return TRUE;
}
