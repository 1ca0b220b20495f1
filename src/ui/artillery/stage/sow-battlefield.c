/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/stage/sow-battlefield.h"

#include "ui/artillery/actors/sow-arrow-actor.h"
#include "ui/artillery/actors/sow-explosion-actor.h"
#include "ui/artillery/actors/sow-path-actor.h"
#include "ui/artillery/actors/sow-shell-actor.h"
#include "ui/artillery/stage/sow-effects.h"
#include "ui/artillery/stage/sow-tags.h"
#include "ui/common/sow-services.h"
#include "ui/common/sow-widgets.h"

#define PREVIEW_SHARE 0.4
#define PREVIEW_STRIDE 6

struct _SowBattlefield
{
  SowStage parent_instance;

  SowWorld *world;
  const SowPosition *position;
  int round;
  double time;
  int covered;

  SowTags *tags;
  SowEffects *effects;
  GtkLabel *height_label;
  SowPathActor *trace;
  SowPathActor *preview;
  SowArrowActor *arrow;
};

G_DEFINE_FINAL_TYPE (SowBattlefield, sow_battlefield, SOW_TYPE_STAGE)

static SowSprite *
get_sprite (SowBattlefield *self, guint index)
{
  g_autoptr (SowSprite) sprite = g_list_model_get_item (sow_world_get_sprites (self->world), index);

  return sprite;
}

/* Shells above the view draw their own markers. The highest has its height written under it, far
 * enough down that nothing covers it. */
static void
place_height (SowBattlefield *self)
{
  const SowCamera *camera = sow_stage_get_camera (SOW_STAGE (self));
  double ceiling = sow_camera_to_world (camera, (SowPoint){ 0, 0 }).y;
  double clear = sow_camera_to_world (camera, (SowPoint){ 0, self->covered }).y;
  SowPoint highest = { 0, ceiling };
  SowSprite *sprite;

  for (guint i = self->position->n_tanks; (sprite = get_sprite (self, i)) != NULL; i++)
    if (SOW_IS_SHELL_SPRITE (sprite) && sow_sprite_get_place (sprite).y < highest.y)
      highest = sow_sprite_get_place (sprite);

  gtk_widget_set_visible (GTK_WIDGET (self->height_label), highest.y < ceiling);
  if (highest.y < ceiling)
    sow_label_printf (self->height_label, "↑ %.0f",
                      sow_field_get_ground_level (&self->position->settings.field) - highest.y);
  sow_stage_move_overlay (SOW_STAGE (self), self->height_label, (SowPoint){ highest.x, clear + 2 },
                          self->position->settings.field.width);
}

static void
catch_up (SowBattlefield *self, double seconds)
{
  sow_stage_update (SOW_STAGE (self), seconds);
  sow_tags_move (self->tags, seconds);
  place_height (self);
}

static gboolean
is_aiming (SowBattlefield *self)
{
  return self->position->phase == SOW_PHASE_PLAYING &&
         sow_world_get_state (self->world) == SOW_WORLD_AIMING;
}

static void
update_aim (SowBattlefield *self)
{
  const SowTank *tank = &self->position->tanks[self->position->seat];
  SowPlayer *player = sow_game_get_player (SOW_GAME (self->world), self->position->seat);
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (SowPoint));
  SowTank shown = *tank;

  shown.base = sow_sprite_get_place (get_sprite (self, self->position->seat));
  sow_arrow_actor_set (self->arrow, is_aiming (self) ? &shown : NULL,
                       sow_player_get_color (player));

  if (is_aiming (self) && sow_player_get_aided (player) &&
      !sow_game_get_busy (SOW_GAME (self->world)))
    sow_flight_predict (self->position, self->position->seat, tank->aim, path);
  sow_path_actor_set (self->preview, (SowPoint *) path->data, path->len * PREVIEW_SHARE,
                      PREVIEW_STRIDE, sow_player_get_color (player));
}

static void
update_trace (SowBattlefield *self)
{
  SowPlayer *player = sow_game_get_player (SOW_GAME (self->world), self->position->seat);
  const SowPoint *points = NULL;
  guint n_points = 0;

  if (is_aiming (self) && g_settings_get_boolean (sow_get_settings (), "aim-trace"))
    points = sow_world_get_trace (self->world, self->position->seat, &n_points);
  sow_path_actor_set (self->trace, points, n_points, 1, sow_player_get_color (player));
}

static void
set_scene (SowBattlefield *self)
{
  SowStage *stage = SOW_STAGE (self);
  SowGame *game = SOW_GAME (self->world);

  self->round = self->position->round;
  self->time = sow_sprite_get_age (get_sprite (self, 0));
  g_clear_object (&self->tags);
  g_clear_object (&self->effects);
  sow_stage_set_scene (stage, self->position, sow_game_get_players (game), self->world);

  self->trace = sow_stage_add (stage, sow_path_actor_new (0.85));
  sow_path_actor_mark_end (self->trace);
  self->preview = sow_stage_add (stage, sow_path_actor_new (1));
  self->arrow = sow_stage_add (stage, sow_arrow_actor_new ());
  self->height_label = sow_stage_add_figure (stage, "height", 0);
  self->tags = sow_tags_new (stage, self->world);
  self->effects = sow_effects_new (stage, self->world);
}

static void
on_changed (SowBattlefield *self)
{
  if (self->world == NULL)
    return;

  if (self->round != self->position->round)
    set_scene (self);

  sow_tags_update (self->tags);
  update_trace (self);
  update_aim (self);
  catch_up (self, sow_game_get_busy (SOW_GAME (self->world)) ? 0 : SOW_ALL_THE_REST);
}

static void
on_aim_changed (SowBattlefield *self)
{
  update_aim (self);
  sow_stage_update (SOW_STAGE (self), 0);
}

static void
on_sprites_changed (SowBattlefield *self, guint index, guint n_removed, guint n_added)
{
  for (guint i = index; i < index + n_added; i++)
    {
      SowSprite *sprite = get_sprite (self, i);

      if (SOW_IS_SHELL_SPRITE (sprite))
        {
          sow_stage_add (SOW_STAGE (self), sow_shell_actor_new (SOW_SHELL_SPRITE (sprite)));
          sow_effects_add_shell (self->effects,
                                 sow_shell_sprite_get_shell (SOW_SHELL_SPRITE (sprite)));
        }
      else if (SOW_IS_EXPLOSION (sprite))
        sow_stage_add (SOW_STAGE (self), sow_explosion_actor_new (SOW_EXPLOSION (sprite)));
    }
}

static void
forget_world (SowBattlefield *self)
{
  if (self->world == NULL)
    return;

  g_signal_handlers_disconnect_by_data (sow_world_get_sprites (self->world), self);
  g_signal_handlers_disconnect_by_data (self->world, self);
  g_clear_object (&self->tags);
  g_clear_object (&self->effects);
  g_clear_object (&self->world);
}

static void
sow_battlefield_dispose (GObject *object)
{
  forget_world (SOW_BATTLEFIELD (object));

  G_OBJECT_CLASS (sow_battlefield_parent_class)->dispose (object);
}

static void
sow_battlefield_class_init (SowBattlefieldClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sow_battlefield_dispose;
}

static void
sow_battlefield_init (SowBattlefield *self)
{
  g_signal_connect_object (sow_get_settings (), "changed::aim-trace", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
}

void
sow_battlefield_set_world (SowBattlefield *self, SowWorld *world)
{
  g_return_if_fail (SOW_IS_BATTLEFIELD (self));
  g_return_if_fail (SOW_IS_WORLD (world));

  forget_world (self);
  self->world = g_object_ref (world);
  self->position = sow_world_get_position (world);

  g_signal_connect_swapped (world, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (world, "notify::busy", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (world, "aim-changed", G_CALLBACK (on_aim_changed), self);
  g_signal_connect_swapped (sow_world_get_sprites (world), "items-changed",
                            G_CALLBACK (on_sprites_changed), self);

  set_scene (self);
  on_changed (self);
}

void
sow_battlefield_set_quiet (SowBattlefield *self, gboolean quiet)
{
  if (self->effects != NULL)
    sow_effects_set_quiet (self->effects, quiet);
}

void
sow_battlefield_tick (SowBattlefield *self, int covered)
{
  /* Effects go by the world's clock, so they pause and hurry with it. */
  double time = sow_sprite_get_age (get_sprite (self, 0));
  double seconds = MAX (time - self->time, 0);

  self->time = time;
  self->covered = covered;
  if (is_aiming (self))
    update_aim (self);
  sow_effects_pass_time (self->effects, seconds);
  catch_up (self, seconds);
}
