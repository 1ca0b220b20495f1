/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>
#include <string.h>

#include "artillery/world/sow-explosion.h"
#include "artillery/world/sow-shell-sprite.h"
#include "artillery/world/sow-tank-sprite.h"
#include "artillery/world/sow-world-private.h"

#define SWING_STEPS 72
#define DRIVE_SPEED 80
#define JUMP_STEPS SOW_STEPS_PER_SECOND
/* How far the middle of a jump is above the highest ground on its way. */
#define JUMP_CLEARANCE 70

static guint
count_sprites (SowWorld *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->sprites));
}

/* The list keeps it alive. */
static gpointer
get_sprite (SowWorld *self, guint index)
{
  g_autoptr (SowSprite) sprite = g_list_model_get_item (G_LIST_MODEL (self->sprites), index);

  return sprite;
}

/* Consumes @sprite. */
static void
add_sprite (SowWorld *self, SowSprite *sprite)
{
  sow_sprite_enter (sprite, self);
  g_list_store_append (self->sprites, sprite);
  g_object_unref (sprite);
}

static void
remove_sprite (SowWorld *self, SowSprite *sprite)
{
  guint index;

  sow_sprite_leave (sprite);
  if (g_list_store_find (self->sprites, sprite, &index))
    g_list_store_remove (self->sprites, index);
}

/* This goes over a copy of the list, since a sprite may ask the world to add or remove one. */
static void
advance_sprites (SowWorld *self)
{
  g_autoptr (GPtrArray) sprites = g_ptr_array_new_full (count_sprites (self), g_object_unref);

  for (guint i = 0; i < count_sprites (self); i++)
    g_ptr_array_add (sprites, g_object_ref (get_sprite (self, i)));
  for (guint i = 0; i < sprites->len; i++)
    sow_sprite_advance (g_ptr_array_index (sprites, i));
}

static void
add_explosion (SowWorld *self, const SowBlast *blast)
{
  add_sprite (self,
              sow_explosion_new (blast, sow_position_get_rules (&self->shown)->explosion_steps));
  sow_world_emit (self, SOW_WORLD_SIGNAL_BLAST, blast);
}

static void
begin_part (SowWorld *self, SowPlaybackPart part)
{
  self->playback.part = part;
  self->playback.steps = 0;
}

static void
report_damage (SowWorld *self, guint seat, guint lost, guint absorbed)
{
  if (lost + absorbed == 0)
    return;

  sow_world_emit (self, SOW_WORLD_SIGNAL_DAMAGED, seat, lost, absorbed);
  sow_world_emit (self, SOW_WORLD_SIGNAL_CHANGED);
}

static void
report_healing (SowWorld *self, guint seat, guint gained)
{
  if (gained == 0)
    return;

  sow_world_emit (self, SOW_WORLD_SIGNAL_HEALED, seat, gained);
  sow_world_emit (self, SOW_WORLD_SIGNAL_CHANGED);
}

/* Signals what the shot has done to the tank at @seat since this was last called. */
static void
report_tank (SowWorld *self, guint seat)
{
  SowTankDamage was = self->playback.damage_shown[seat];
  SowTankDamage now = self->playback.damage_shown[seat] = self->playback.shot.damage[seat];

  if (now.teleported && !was.teleported)
    {
      sow_tank_sprite_rest (get_sprite (self, seat));
      sow_world_emit (self, SOW_WORLD_SIGNAL_TELEPORTED, seat, &now.from);
    }
  if (now.deflected && !was.deflected)
    {
      sow_world_emit (self, SOW_WORLD_SIGNAL_DEFLECTED, seat);
      sow_world_emit (self, SOW_WORLD_SIGNAL_CHANGED);
    }
  if (now.sunk && !was.sunk)
    sow_world_emit (self, SOW_WORLD_SIGNAL_SUNK, seat);

  report_damage (self, seat, now.lost - was.lost, now.absorbed - was.absorbed);
  report_healing (self, seat, now.healed - was.healed);
}

/* Brings the sprites and the views up to date with the shot. */
static void
show_shot (SowWorld *self)
{
  SowPlayback *playback = &self->playback;
  gboolean in_air = FALSE;

  while (playback->n_shells_shown < playback->shot.shells->len)
    add_sprite (self, sow_shell_sprite_new (
                          sow_shot_get_shell (&playback->shot, playback->n_shells_shown++)));

  for (guint seat = 0; seat < self->shown.n_tanks; seat++)
    report_tank (self, seat);

  if (playback->n_mines_shown != self->shown.n_mines)
    sow_world_emit (self, SOW_WORLD_SIGNAL_CHANGED);
  playback->n_mines_shown = self->shown.n_mines;

  for (guint i = 0; i < playback->shot.shells->len; i++)
    in_air |= sow_shot_get_shell (&playback->shot, i)->motion < SOW_MOTION_SMOULDERING;
  sow_world_set_state (self, in_air ? SOW_WORLD_SHELL_IN_AIR : SOW_WORLD_EXPLOSION);
}

/* Whether today's physics does with the shot what the record says that it did. */
static gboolean
physics_agrees (const SowEvent *event)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (SowPoint));
  SowPosition position = event->before;
  g_auto (SowShot) shot = { 0 };

  sow_shot_begin (&shot, &position, event->move.aim, event->move.item, path);
  sow_shot_finish (&shot);

  /* The record may have less, from sudden death. */
  for (guint seat = 0; seat < position.n_tanks; seat++)
    if (position.tanks[seat].health < event->after.tanks[seat].health)
      return FALSE;

  return path->len == event->path.n_points &&
         memcmp (path->data, event->path.points, path->len * sizeof (SowPoint)) == 0 &&
         sow_terrain_range_is_empty (
             sow_terrain_compare (&position.terrain, &event->after.terrain));
}

static void
launch (SowWorld *self)
{
  const SowMove *move = &self->event->move;
  SowShot *shot = &self->playback.shot;

  begin_part (self, physics_agrees (self->event) ? SOW_PLAYBACK_SHOT : SOW_PLAYBACK_RETRACE);
  sow_shot_begin (shot, &self->shown, move->aim, move->item, NULL);
  if (self->playback.part == SOW_PLAYBACK_RETRACE)
    g_ptr_array_set_size (shot->shells, 1);

  sow_tank_sprite_kick (get_sprite (self, shot->seat));
  show_shot (self);
  sow_world_emit (self, SOW_WORLD_SIGNAL_FIRED, shot->seat, move->item);
  sow_world_emit (self, SOW_WORLD_SIGNAL_CHANGED);
}

static void
begin_defence (SowWorld *self, SowItem item)
{
  guint seat = self->shown.seat;
  SowTank *tank = &self->shown.tanks[seat];
  int gained = self->event->after.tanks[seat].health - tank->health;

  begin_part (self, item == SOW_ITEM_JUMP ? SOW_PLAYBACK_JUMP : SOW_PLAYBACK_DONE);
  tank->health += gained;
  sow_world_emit (self, SOW_WORLD_SIGNAL_USED, seat, item);
  report_healing (self, seat, gained);
}

static void
begin (SowWorld *self)
{
  const SowMove *move = &self->event->move;
  SowTank *tank = &self->shown.tanks[self->shown.seat];

  if (move->kind == SOW_MOVE_USE || move->kind == SOW_MOVE_SHIELD)
    begin_defence (self, move->kind == SOW_MOVE_USE ? move->item : SOW_ITEM_SHIELD);
  else if (move->kind != SOW_MOVE_FIRE)
    begin_part (self, move->kind == SOW_MOVE_DRIVE ? SOW_PLAYBACK_DRIVE : SOW_PLAYBACK_DONE);
  else if (tank->aim.angle == move->aim.angle && tank->aim.velocity == move->aim.velocity)
    launch (self);
  else
    {
      tank->weapon = move->item;
      self->playback.swing_from = tank->aim;
      begin_part (self, SOW_PLAYBACK_SWING);
    }
}

static void
step_drive (SowWorld *self)
{
  SowPoint *base = &self->shown.tanks[self->shown.seat].base;
  double left = self->event->after.tanks[self->shown.seat].base.x - base->x;

  base->x += CLAMP (left, -DRIVE_SPEED * SOW_STEP, DRIVE_SPEED * SOW_STEP);
  *base = sow_position_get_footing (&self->shown, base->x);
  if (fabs (left) <= DRIVE_SPEED * SOW_STEP)
    begin_part (self, SOW_PLAYBACK_DONE);
}

static void
step_jump (SowWorld *self)
{
  guint seat = self->shown.seat;
  SowPoint from = self->event->before.tanks[seat].base;
  SowPoint to = self->event->after.tanks[seat].base;
  SowPoint *base = &self->shown.tanks[seat].base;
  double done = (double) self->playback.steps / JUMP_STEPS;
  double rise = 0;

  for (int step = 0; step <= JUMP_STEPS; step++)
    {
      SowPoint passed = sow_point_between (from, to, (double) step / JUMP_STEPS);

      rise = fmax (rise, passed.y - sow_terrain_get_y (&self->shown.terrain, passed.x));
    }

  *base = sow_point_between (from, to, done);
  base->y -= 4 * done * (1 - done) * (rise + JUMP_CLEARANCE);
  if (self->playback.steps == JUMP_STEPS)
    begin_part (self, SOW_PLAYBACK_DONE);
}

static void
step_swing (SowWorld *self)
{
  SowAim from = self->playback.swing_from;
  SowAim to = self->event->move.aim;
  double left = 1 - (double) self->playback.steps / SWING_STEPS;
  SowAim aim = { to.angle + (from.angle - to.angle) * left * left,
                 to.velocity + (from.velocity - to.velocity) * left * left };

  self->shown.tanks[self->shown.seat].aim =
      sow_aim_snap (aim, sow_world_settings_get_max_aim (&self->shown.settings));
}

/* Shows what the record has and the shot did not do: sudden death, or all of a retraced shot. */
static void
begin_aftermath (SowWorld *self)
{
  begin_part (self, SOW_PLAYBACK_AFTERMATH);
  self->shown.terrain = self->event->after.terrain;

  for (guint seat = 0; seat < self->shown.n_tanks; seat++)
    {
      SowTank *tank = &self->shown.tanks[seat];
      int lost = tank->health - self->event->after.tanks[seat].health;

      tank->base = self->event->after.tanks[seat].base;
      tank->health -= lost;
      report_damage (self, seat, MAX (lost, 0), 0);
      report_healing (self, seat, MAX (-lost, 0));
      if (lost > 0 && tank->health == 0)
        add_explosion (self,
                       &(SowBlast){ sow_tank_get_centre (tank), tank->size, SOW_ITEM_SHELL, TRUE });
    }
}

/* Moves the shell along its recorded path, and returns whether there is more of it. */
static gboolean
retrace (SowWorld *self)
{
  const SowPath *path = &self->event->path;
  SowShell *shell = sow_shot_get_shell (&self->playback.shot, 0);
  guint index = self->playback.steps / SOW_PATH_STRIDE;
  SowPoint from = path->points[index];
  SowPoint to;

  shell->body.place = from;
  if (index + 1 == path->n_points)
    {
      sow_shell_end (shell, sow_item_get_info (shell->weapon)->radius);
      shell->blast.hit = self->event->outcome == SOW_OUTCOME_HIT;
      return FALSE;
    }

  to = path->points[index + 1];
  if (!sow_point_has_wrapped (from, to))
    shell->body = (SowBody){
      sow_point_between (from, to,
                         self->playback.steps % SOW_PATH_STRIDE / (double) SOW_PATH_STRIDE),
      { (to.x - from.x) / (SOW_PATH_STRIDE * SOW_STEP),
        (to.y - from.y) / (SOW_PATH_STRIDE * SOW_STEP) },
    };

  return TRUE;
}

static void
step (SowWorld *self)
{
  SowPlayback *playback = &self->playback;
  SowPlaybackPart part = playback->part;

  playback->steps++;

  if (part == SOW_PLAYBACK_DRIVE)
    step_drive (self);
  else if (part == SOW_PLAYBACK_JUMP)
    step_jump (self);
  else if (part == SOW_PLAYBACK_SWING)
    step_swing (self);
  else if (part == SOW_PLAYBACK_SHOT || part == SOW_PLAYBACK_RETRACE)
    {
      gboolean moving =
          part == SOW_PLAYBACK_SHOT ? sow_shot_step (&playback->shot) : retrace (self);

      show_shot (self);
      if (!moving)
        begin_aftermath (self);
    }

  advance_sprites (self);

  if (part == SOW_PLAYBACK_SWING && playback->steps == SWING_STEPS)
    launch (self);
  else if (part == SOW_PLAYBACK_AFTERMATH && count_sprites (self) == self->shown.n_tanks)
    begin_part (self, SOW_PLAYBACK_DONE);
}

gboolean
sow_world_play_out (SowWorld *self, double seconds)
{
  SowPlayback *playback = &self->playback;
  double due = playback->blend + seconds * SOW_STEPS_PER_SECOND;
  gboolean swinging;

  if (playback->part == SOW_PLAYBACK_WAITING)
    begin (self);
  swinging = playback->part == SOW_PLAYBACK_SWING;

  /* The margin lets frames that add up to a whole step take it, however they were rounded. */
  while (due > 1 - 1e-9 && playback->part != SOW_PLAYBACK_DONE)
    {
      step (self);
      due--;
    }
  playback->blend = CLAMP (due, 0, 1);

  if (swinging)
    sow_world_emit (self, SOW_WORLD_SIGNAL_AIM_CHANGED);

  return playback->part != SOW_PLAYBACK_DONE;
}

void
sow_world_reset_sprites (SowWorld *self)
{
  sow_world_remove_sprites (self, self->shown.n_tanks);

  for (guint seat = 0; seat < self->shown.n_tanks; seat++)
    {
      if (seat == count_sprites (self))
        add_sprite (self, sow_tank_sprite_new (&self->shown.tanks[seat],
                                               &self->playback.shot.damage[seat]));
      sow_tank_sprite_rest (get_sprite (self, seat));
    }
}

void
sow_world_remove_sprites (SowWorld *self, guint n_kept)
{
  while (count_sprites (self) > n_kept)
    remove_sprite (self, get_sprite (self, count_sprites (self) - 1));
}

double
sow_world_get_blend (SowWorld *self)
{
  return self->playback.blend;
}

void
sow_world_begin_explosion (SowWorld *self, SowSprite *shell, const SowBlast *blast)
{
  remove_sprite (self, shell);
  if (blast->radius > 0)
    add_explosion (self, blast);
}

void
sow_world_end_explosion (SowWorld *self, SowSprite *explosion)
{
  remove_sprite (self, explosion);
}
