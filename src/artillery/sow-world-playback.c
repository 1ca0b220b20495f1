/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>
#include <string.h>

#include "artillery/sow-world-private.h"

#define CLASSIC_EXPLOSION_STEPS (2 * SOW_STEPS_PER_SECOND)
#define BATTLE_EXPLOSION_STEPS (9 * SOW_STEPS_PER_SECOND / 10)
#define SWING_STEPS 72
#define DRIVE_SPEED 80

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

/* Over a copy of the list, which the sprites may ask to have changed. */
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
  gboolean classic = self->shown.settings.mode == SOW_MODE_CLASSIC;

  add_sprite (
      self, sow_explosion_new (blast, classic ? CLASSIC_EXPLOSION_STEPS : BATTLE_EXPLOSION_STEPS));
  sow_world_emit (self, SOW_WORLD_SIGNAL_BLAST, blast);
}

static void
set_scene (SowWorld *self, SowScene scene)
{
  self->playback.scene = scene;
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

/* Brings the sprites and the views up to date with the shot. */
static void
show_shot (SowWorld *self)
{
  SowPlayback *playback = &self->playback;
  gboolean in_air = FALSE;

  while (playback->n_shells_shown < playback->shot.n_shells)
    add_sprite (self, sow_shell_sprite_new (&playback->shot.shells[playback->n_shells_shown++]));

  for (guint seat = 0; seat < self->shown.n_tanks; seat++)
    {
      SowToll was = playback->tolls_shown[seat];
      SowToll toll = playback->tolls_shown[seat] = playback->shot.tolls[seat];

      report_damage (self, seat, toll.lost - was.lost, toll.absorbed - was.absorbed);
    }

  for (guint i = 0; i < playback->shot.n_shells; i++)
    in_air |= playback->shot.shells[i].motion < SOW_MOTION_SMOULDERING;
  sow_world_set_state (self, in_air ? SOW_WORLD_SHELL_IN_AIR : SOW_WORLD_EXPLOSION);
}

static gboolean
physics_agrees (const SowEvent *event)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (SowPoint));
  SowPosition position = event->before;
  SowShot shot;

  sow_shot_begin (&shot, &position, event->move.aim, event->move.item, path);
  sow_shot_finish (&shot);

  /* The record may have less, from sudden death. */
  for (guint seat = 0; seat < position.n_tanks; seat++)
    if (position.tanks[seat].health < event->after.tanks[seat].health)
      return FALSE;

  return path->len == event->path.n_points &&
         memcmp (path->data, event->path.points, path->len * sizeof (SowPoint)) == 0 &&
         sow_stretch_is_empty (sow_terrain_compare (&position.terrain, &event->after.terrain));
}

static void
launch (SowWorld *self)
{
  const SowMove *move = &self->event->move;
  SowShot *shot = &self->playback.shot;

  set_scene (self, physics_agrees (self->event) ? SOW_SCENE_SHOT : SOW_SCENE_RETRACE);
  sow_shot_begin (shot, &self->shown, move->aim, move->item, NULL);
  if (self->playback.scene == SOW_SCENE_RETRACE)
    shot->n_shells = 1;

  sow_tank_sprite_kick (get_sprite (self, shot->seat));
  show_shot (self);
  sow_world_emit (self, SOW_WORLD_SIGNAL_FIRED, shot->seat, move->item);
  sow_world_emit (self, SOW_WORLD_SIGNAL_CHANGED);
}

static void
begin (SowWorld *self)
{
  const SowMove *move = &self->event->move;
  SowTank *tank = &self->shown.tanks[self->shown.seat];

  if (move->kind != SOW_MOVE_FIRE)
    set_scene (self, move->kind == SOW_MOVE_DRIVE ? SOW_SCENE_DRIVE : SOW_SCENE_DONE);
  else if (tank->aim.angle == move->aim.angle && tank->aim.velocity == move->aim.velocity)
    launch (self);
  else
    {
      tank->weapon = move->item;
      self->playback.swing_from = tank->aim;
      set_scene (self, SOW_SCENE_SWING);
    }
}

static void
step_drive (SowWorld *self)
{
  SowPoint *base = &self->shown.tanks[self->shown.seat].base;
  double left = self->event->after.tanks[self->shown.seat].base.x - base->x;

  base->x += CLAMP (left, -DRIVE_SPEED * SOW_STEP, DRIVE_SPEED * SOW_STEP);
  base->y = sow_terrain_get_y (&self->shown.terrain, base->x);
  if (fabs (left) <= DRIVE_SPEED * SOW_STEP)
    set_scene (self, SOW_SCENE_DONE);
}

static void
step_swing (SowWorld *self)
{
  SowAim from = self->playback.swing_from;
  SowAim to = self->event->move.aim;
  double left = 1 - (double) self->playback.steps / SWING_STEPS;
  SowAim aim = { to.angle + (from.angle - to.angle) * left * left,
                 to.velocity + (from.velocity - to.velocity) * left * left };

  self->shown.tanks[self->shown.seat].aim = sow_aim_snap (aim, 180);
}

/* What the record has and the shot did not do: sudden death, or all of a retraced shot. */
static void
begin_aftermath (SowWorld *self)
{
  set_scene (self, SOW_SCENE_AFTERMATH);
  self->shown.terrain = self->event->after.terrain;

  for (guint seat = 0; seat < self->shown.n_tanks; seat++)
    {
      SowTank *tank = &self->shown.tanks[seat];
      int lost = tank->health - self->event->after.tanks[seat].health;

      tank->base = self->event->after.tanks[seat].base;
      tank->health -= lost;
      report_damage (self, seat, lost, 0);
      if (lost > 0 && tank->health == 0)
        add_explosion (
            self, &(SowBlast){ sow_tank_centre (tank->base), SOW_TANK_SIZE, SOW_ITEM_SHELL, TRUE });
    }
}

/* Returns whether there is more of the path. */
static gboolean
retrace (SowWorld *self)
{
  const SowPath *path = &self->event->path;
  SowShell *shell = &self->playback.shot.shells[0];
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
  if (fabs (to.x - from.x) < SOW_WORLD_WIDTH / 2.0)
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
  SowScene scene = playback->scene;

  playback->steps++;

  if (scene == SOW_SCENE_DRIVE)
    step_drive (self);
  else if (scene == SOW_SCENE_SWING)
    step_swing (self);
  else if (scene == SOW_SCENE_SHOT || scene == SOW_SCENE_RETRACE)
    {
      gboolean moving = scene == SOW_SCENE_SHOT ? sow_shot_step (&playback->shot) : retrace (self);

      show_shot (self);
      if (!moving)
        begin_aftermath (self);
    }

  advance_sprites (self);

  if (scene == SOW_SCENE_SWING && playback->steps == SWING_STEPS)
    launch (self);
  else if (scene == SOW_SCENE_AFTERMATH && count_sprites (self) == self->shown.n_tanks)
    set_scene (self, SOW_SCENE_DONE);
}

gboolean
sow_world_play_out (SowWorld *self, double seconds)
{
  SowPlayback *playback = &self->playback;
  double due = playback->blend + seconds * SOW_STEPS_PER_SECOND;
  gboolean swinging;

  if (playback->scene == SOW_SCENE_WAITING)
    begin (self);
  swinging = playback->scene == SOW_SCENE_SWING;

  /* The margin lets frames that add up to a whole step take it, however they were rounded. */
  while (due > 1 - 1e-9 && playback->scene != SOW_SCENE_DONE)
    {
      step (self);
      due--;
    }
  playback->blend = CLAMP (due, 0, 1);

  if (swinging)
    sow_world_emit (self, SOW_WORLD_SIGNAL_AIM_CHANGED);

  return playback->scene != SOW_SCENE_DONE;
}

void
sow_world_reset_sprites (SowWorld *self)
{
  sow_world_remove_sprites (self, self->shown.n_tanks);

  for (guint seat = 0; seat < self->shown.n_tanks; seat++)
    {
      if (seat == count_sprites (self))
        add_sprite (self, sow_tank_sprite_new (seat, &self->playback.shot.tolls[seat]));
      sow_tank_sprite_rest (get_sprite (self, seat), self->shown.tanks[seat].base);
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
