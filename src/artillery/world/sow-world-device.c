/* SPDX-License-Identifier: MIT */

/* A view tells of the last position that was settled, so it gives nothing away about a shot that
 * is still playing out. Only the aim is taken from the position on show. */

#include "config.h"

#include "artillery/world/sow-world-device.h"

#include <glib/gi18n.h>
#include <math.h>

#include "artillery/match/sow-position-data.h"
#include "artillery/world/sow-world-private.h"
#include "core/sow-data.h"

/* The kinds of move that the rules allow the current tank with @item, as a bit for each. */
static guint
find_uses (const SowPosition *position, SowItem item)
{
  const SowMove moves[] = {
    { SOW_MOVE_FIRE, position->tanks[position->seat].aim, item },
    { SOW_MOVE_BUY, .item = item },
    { SOW_MOVE_SELL, .item = item },
    { SOW_MOVE_PICK, .item = item },
    sow_move_for_defence (item, -SOW_JUMP_RANGE),
    sow_move_for_defence (item, SOW_JUMP_RANGE),
  };
  guint kinds = 0;

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    if (sow_move_check (&moves[i], position, NULL))
      kinds |= 1u << moves[i].kind;

  return kinds;
}

static gboolean
may_drive (const SowPosition *position, int way)
{
  return sow_move_check (&(SowMove){ SOW_MOVE_DRIVE, .distance = way }, position, NULL);
}

/* The one who has picked @item in a draft, or -1. */
static int
find_owner (const SowPosition *position, SowItem item)
{
  for (guint seat = 0; seat < position->n_tanks; seat++)
    if (position->tanks[seat].stock[item] > 0)
      return (int) seat;

  return -1;
}

static gboolean
is_listed (const SowPosition *position, guint seat, SowItem item)
{
  if (position->phase == SOW_PHASE_SHOP)
    return sow_item_get_info (item)->price > 0;
  if (position->phase == SOW_PHASE_DRAFT)
    return position->pool[item] > 0 || find_owner (position, item) >= 0;

  return position->phase == SOW_PHASE_PLAYING && sow_position_get_rules (position)->max_stock > 0 &&
         sow_tank_has (&position->tanks[seat], item);
}

static GVariant *
item_to_data (const SowPosition *position, guint seat, SowItem item)
{
  const SowItemInfo *info = sow_item_get_info (item);
  guint kinds = seat == position->seat ? find_uses (position, item) : 0;
  GVariantBuilder object = SOW_DATA_OBJECT_INIT;
  GVariantBuilder moves = SOW_DATA_LIST_INIT;

  sow_data_add_string (&object, "id", info->id);
  sow_data_add_string (&object, "title", _ (info->title));
  sow_data_add_string (&object, "description", _ (info->description));
  sow_data_add_boolean (&object, "weapon", item < SOW_N_WEAPONS);
  if (info->damage > 0)
    {
      sow_data_add_int (&object, "damage", info->damage);
      sow_data_add_int (&object, "blasts", MAX (info->blasts, 1));
      sow_data_add_int (&object, "reach", info->radius);
    }
  if (item != SOW_ITEM_SHELL)
    sow_data_add_int (&object, "stock", position->tanks[seat].stock[item]);
  if (item == SOW_ITEM_JUMP)
    sow_data_add_int (&object, "max_distance", SOW_JUMP_RANGE);
  if (position->phase == SOW_PHASE_SHOP)
    sow_data_add_int (&object, "price", info->price);
  if (position->phase == SOW_PHASE_DRAFT && position->pool[item] == 0)
    sow_data_add_int (&object, "owner", find_owner (position, item));

  for (int kind = -1; (kind = g_bit_nth_lsf (kinds, kind)) >= 0;)
    g_variant_builder_add (&moves, "v", g_variant_new_string (sow_move_kind_get_id (kind)));
  sow_data_add (&object, "moves", g_variant_builder_end (&moves));

  return g_variant_builder_end (&object);
}

static void
write_items (const SowPosition *position, guint seat, GVariantBuilder *view)
{
  GVariantBuilder items = SOW_DATA_LIST_INIT;

  for (SowItem item = 0; item < SOW_N_ITEMS; item++)
    if (is_listed (position, seat, item))
      g_variant_builder_add (&items, "v", item_to_data (position, seat, item));

  sow_data_add (view, "items", g_variant_builder_end (&items));
}

static void
write_tank (const SowPosition *position, guint seat, GVariantBuilder *object)
{
  const SowTank *tank = &position->tanks[seat];
  gboolean has_damage = sow_position_get_rules (position)->blast_damage;

  sow_data_add_int (object, "seat", seat);
  sow_data_add_int (object, "x", lround (tank->base.x));
  sow_data_add_boolean (object, "out", tank->health == 0);
  sow_data_add_int (object, "rounds_won", tank->score.rounds_won);
  if (has_damage)
    sow_data_add_int (object, "damage", tank->score.damage);

  if (tank->drafted)
    sow_data_add_int (object, "points", tank->points);
  else if (has_damage)
    {
      sow_data_add_int (object, "health", tank->health);
      sow_data_add_int (object, "full_health", tank->full_health);
      sow_data_add_int (object, "shield", tank->shield);
    }
}

static void
write_tanks (SowWorld *self, GVariantBuilder *view)
{
  const SowPosition *position = &self->position;
  guint winners = position->phase == SOW_PHASE_OVER ? sow_position_get_leaders (position)
                                                    : sow_position_get_round_winners (position);
  guint seats[SOW_MAX_TANKS];
  GVariantBuilder tanks = SOW_DATA_LIST_INIT;

  sow_position_rank (position, seats);
  for (guint i = 0; i < position->n_tanks; i++)
    {
      guint seat = seats[i];
      GVariantBuilder tank = SOW_DATA_OBJECT_INIT;

      write_tank (position, seat, &tank);
      sow_data_add_boolean (&tank, "winner", (winners & 1u << seat) != 0);
      if (position->tanks[seat].allies != 1u << seat)
        sow_data_add_int (&tank, "team",
                          sow_player_get_team (sow_game_get_player (SOW_GAME (self), seat)));
      g_variant_builder_add (&tanks, "v", g_variant_builder_end (&tank));
    }

  sow_data_add (view, "tanks", g_variant_builder_end (&tanks));
}

static void
write_aim (SowAim aim, GVariantBuilder *object)
{
  sow_data_add_double (object, "angle", aim.angle);
  sow_data_add_double (object, "velocity", aim.velocity);
}

static void
write_gun (SowWorld *self, guint seat, GVariantBuilder *view)
{
  const SowTank *tank = &self->shown.tanks[seat];
  SowAim most = sow_world_settings_get_max_aim (&self->position.settings);

  write_aim (tank->aim, view);
  sow_data_add_string (view, "weapon", sow_item_get_info (tank->weapon)->id);
  sow_data_add_int (view, "facing", tank->facing);
  sow_data_add_double (view, "max_angle", most.angle);
  sow_data_add_double (view, "min_velocity", SOW_MIN_VELOCITY);
  sow_data_add_double (view, "max_velocity", most.velocity);
}

static GVariant *
shot_to_data (const SowEvent *shot)
{
  const SowScore *before = &shot->before.tanks[shot->before.seat].score;
  const SowScore *after = &shot->after.tanks[shot->before.seat].score;
  GVariantBuilder object = SOW_DATA_OBJECT_INIT;

  sow_data_add_int (&object, "wind", shot->before.wind);
  write_aim (shot->move.aim, &object);
  if (after->hits > before->hits)
    sow_data_add_int (&object, "damage", after->damage - before->damage);
  else
    sow_data_add_int (&object, "miss", sow_event_get_miss (shot));

  return g_variant_builder_end (&object);
}

void
sow_world_write_view (SowGame *game, guint seat, GVariantBuilder *view)
{
  SowWorld *self = SOW_WORLD (game);
  const SowPosition *position = &self->position;

  sow_data_add_string (view, "phase", sow_phase_get_id (position->phase));
  sow_data_add_int (view, "round", position->round);
  sow_data_add_int (view, "rounds", position->settings.rounds);
  sow_data_add_boolean (view, "sudden_death", position->sudden_death);
  if (position->settings.wind != SOW_WIND_NONE)
    sow_data_add_int (view, "wind", position->wind);
  if (sow_position_get_rules (position)->fuel > 0)
    {
      sow_data_add_boolean (view, "drive_left", seat == position->seat && may_drive (position, -1));
      sow_data_add_boolean (view, "drive_right", seat == position->seat && may_drive (position, 1));
      sow_data_add_int (view, "fuel", position->tanks[seat].fuel);
    }
  if (position->settings.supply == SOW_SUPPLY_SHOP)
    sow_data_add_int (view, "money", position->tanks[seat].score.money);
  if (self->last_shots[seat] != NULL)
    sow_data_add (view, "last_shot", shot_to_data (self->last_shots[seat]));

  write_gun (self, seat, view);
  write_tanks (self, view);
  write_items (position, seat, view);
}

void
sow_world_list_moves (SowGame *game, guint seat, GStrvBuilder *moves)
{
  const SowPosition *position = &SOW_WORLD (game)->position;
  guint kinds = 0;

  for (SowItem item = 0; item < SOW_N_ITEMS; item++)
    kinds |= find_uses (position, item);
  if (may_drive (position, -1) || may_drive (position, 1))
    kinds |= 1u << SOW_MOVE_DRIVE;
  if (sow_move_check (&(SowMove){ SOW_MOVE_READY }, position, NULL))
    kinds |= 1u << SOW_MOVE_READY;

  if (position->phase == SOW_PHASE_PLAYING)
    g_strv_builder_add (moves, SOW_WORLD_AIM_MOVE);
  for (int kind = -1; (kind = g_bit_nth_lsf (kinds, kind)) >= 0;)
    g_strv_builder_add (moves, sow_move_kind_get_id (kind));
}

/* The angle is held to its limit by sow_move_check(), which names the limit of this mode. */
static gboolean
read_shot (SowWorld *self, SowReader *reader, SowMove *shot, GError **error)
{
  const SowTank *tank = &self->shown.tanks[self->shown.seat];
  const char *velocity_key = sow_reader_has (reader, "power") ? "power" : "velocity";
  SowAim most = { 180, self->position.settings.field.max_velocity };

  *shot = (SowMove){ SOW_MOVE_FIRE, tank->aim, tank->weapon };
  if (sow_reader_has (reader, "angle"))
    shot->aim.angle = sow_reader_double (reader, "angle", 0, most.angle);
  if (sow_reader_has (reader, velocity_key))
    shot->aim.velocity = sow_reader_double (reader, velocity_key, SOW_MIN_VELOCITY, most.velocity);
  if (sow_reader_has (reader, "weapon"))
    shot->item = sow_reader_choice (reader, "weapon", sow_item_get_ids ());
  shot->aim = sow_aim_snap (shot->aim, most);

  return sow_reader_finish (reader, error);
}

gboolean
sow_world_prepare (SowGame *game, guint seat, GVariant *data, GError **error)
{
  SowWorld *self = SOW_WORLD (game);
  g_auto (SowReader) reader = sow_reader_open (data);
  SowMove shot;

  return read_shot (self, &reader, &shot, error) &&
         sow_move_check (&shot, &self->position, error) &&
         sow_world_choose_weapon (self, seat, shot.item, error) &&
         sow_world_aim (self, seat, shot.aim, error);
}

gboolean
sow_world_read_move (SowWorld *self, GVariant *data, SowMove *move, GError **error)
{
  g_auto (SowReader) reader = sow_reader_open (data);
  g_autofree char *kind = sow_reader_string (&reader, "move");

  if (g_str_equal (kind, sow_move_kind_get_id (SOW_MOVE_FIRE)))
    return read_shot (self, &reader, move, error);

  return sow_move_from_data (move, data, &self->position.settings.field, error);
}
