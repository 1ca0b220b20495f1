/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/stage/sow-battlefield.h"

#include <glib/gi18n.h>

#include "ui/artillery/actors/sow-arrow-actor.h"
#include "ui/artillery/actors/sow-explosion-actor.h"
#include "ui/artillery/actors/sow-path-actor.h"
#include "ui/artillery/actors/sow-shell-actor.h"
#include "ui/artillery/stage/sow-name-plate.h"
#include "ui/common/sow-services.h"
#include "ui/common/sow-sound.h"
#include "ui/common/sow-widgets.h"

#define MAX_PLATE_WIDTH 220
#define SHAKING_RADIUS 60
#define PREVIEW_SHARE 0.4
#define PREVIEW_STRIDE 6
#define DAMAGE_RISE_SECONDS 0.4

/* What is written around a tank. */
typedef struct
{
  SowNamePlate *plate;
  GtkLabel *damage_label;
  /* What the last shot cost it, and when. */
  guint lost;
  guint absorbed;
  double hurt_at;
} Tags;

struct _SowBattlefield
{
  SowStage parent_instance;

  SowWorld *world;
  const SowPosition *position;
  int round;
  double time;
  int covered;
  gboolean quiet;

  Tags tags[SOW_MAX_TANKS];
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

/* The width that a name can take without covering a neighbour's. */
static double
measure_room (SowBattlefield *self, guint seat)
{
  const SowTank *tanks = self->position->tanks;
  double room = MAX_PLATE_WIDTH;

  for (guint other = 0; other < self->position->n_tanks; other++)
    if (other != seat)
      room = MIN (room, ABS (tanks[other].base.x - tanks[seat].base.x));

  return room - 2;
}

static void
place_tags (SowBattlefield *self, guint seat)
{
  Tags *tags = &self->tags[seat];
  SowPoint base = sow_sprite_get_place (get_sprite (self, seat));
  double room = measure_room (self, seat);
  double risen = 1;

  if (sow_widget_may_animate (self) && sow_game_get_busy (SOW_GAME (self->world)))
    risen = adw_easing_ease (ADW_EASE_OUT_CUBIC,
                             CLAMP ((self->time - tags->hurt_at) / DAMAGE_RISE_SECONDS, 0, 1));

  sow_stage_move_overlay (SOW_STAGE (self), tags->plate, (SowPoint){ base.x, base.y + 14 }, room);
  sow_stage_move_overlay (
      SOW_STAGE (self), tags->damage_label,
      (SowPoint){ base.x, base.y - self->position->tanks[seat].size - 35 * risen }, room);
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

  for (guint seat = 0; seat < self->position->n_tanks; seat++)
    place_tags (self, seat);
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
  sow_stage_set_scene (stage, self->position, sow_game_get_players (game), self->world);

  self->trace = sow_stage_add (stage, sow_path_actor_new (0.55));
  self->preview = sow_stage_add (stage, sow_path_actor_new (1));
  self->arrow = sow_stage_add (stage, sow_arrow_actor_new ());
  self->height_label = sow_stage_add_figure (stage, "height", 0);

  for (guint seat = 0; seat < self->position->n_tanks; seat++)
    {
      GtkWidget *plate = sow_name_plate_new (sow_game_get_player (game, seat));

      self->tags[seat] = (Tags){
        .plate = sow_stage_add_overlay (stage, plate, SOW_LAYER_NAMES, 0),
        .damage_label = sow_stage_add_figure (stage, "damage", 1),
      };
    }
}

static void
on_changed (SowBattlefield *self)
{
  if (self->world == NULL)
    return;

  if (self->round != self->position->round)
    set_scene (self);

  for (guint seat = 0; seat < self->position->n_tanks; seat++)
    sow_name_plate_update (self->tags[seat].plate, self->position, seat);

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
        sow_stage_add (SOW_STAGE (self), sow_shell_actor_new (SOW_SHELL_SPRITE (sprite)));
      else if (SOW_IS_EXPLOSION (sprite))
        sow_stage_add (SOW_STAGE (self), sow_explosion_actor_new (SOW_EXPLOSION (sprite)));
    }
}

static void
play_sound (SowBattlefield *self, SowSound sound)
{
  if (!self->quiet)
    sow_sound_play (sound);
}

/* The damage over each tank stays until the next shot, so that slow readers have time and no
 * frames are needed to fade it. */
static void
on_fired (SowBattlefield *self)
{
  play_sound (self, SOW_SOUND_FIRE);
  for (guint seat = 0; seat < self->position->n_tanks; seat++)
    {
      self->tags[seat].lost = 0;
      self->tags[seat].absorbed = 0;
      gtk_widget_set_visible (GTK_WIDGET (self->tags[seat].damage_label), FALSE);
    }
}

static void
on_blast (SowBattlefield *self, const SowBlast *blast)
{
  play_sound (self, blast->hit ? SOW_SOUND_HIT : SOW_SOUND_MISS);
  if (blast->radius >= SHAKING_RADIUS && sow_item_get_info (blast->weapon)->damage > 0)
    sow_stage_shake (SOW_STAGE (self));
}

static void
on_damaged (SowBattlefield *self, guint seat, guint lost, guint absorbed)
{
  Tags *tags = &self->tags[seat];

  if (!sow_position_get_rules (self->position)->blast_damage)
    return;

  if (tags->lost + tags->absorbed == 0)
    tags->hurt_at = self->time;
  tags->lost += lost;
  tags->absorbed += absorbed;

  if (tags->lost > 0)
    sow_label_printf (tags->damage_label, "−%u", tags->lost);
  else
    /* Translators: written over a tank whose shield took all the damage. */
    gtk_label_set_text (tags->damage_label, _ ("Blocked"));
  sow_widget_toggle_class (tags->damage_label, "blocked", tags->lost == 0);
  gtk_widget_set_visible (GTK_WIDGET (tags->damage_label), TRUE);
}

static void
forget_world (SowBattlefield *self)
{
  if (self->world == NULL)
    return;

  g_signal_handlers_disconnect_by_data (sow_world_get_sprites (self->world), self);
  g_signal_handlers_disconnect_by_data (self->world, self);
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
  g_signal_connect_swapped (world, "fired", G_CALLBACK (on_fired), self);
  g_signal_connect_swapped (world, "blast", G_CALLBACK (on_blast), self);
  g_signal_connect_swapped (world, "damaged", G_CALLBACK (on_damaged), self);
  g_signal_connect_swapped (sow_world_get_sprites (world), "items-changed",
                            G_CALLBACK (on_sprites_changed), self);

  set_scene (self);
  on_changed (self);
}

void
sow_battlefield_set_quiet (SowBattlefield *self, gboolean quiet)
{
  self->quiet = quiet;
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
  catch_up (self, seconds);
}
