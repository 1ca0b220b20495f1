/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/stage/sow-effects.h"

#include "artillery/world/sow-tank-sprite.h"
#include "core/sow-color.h"
#include "ui/artillery/actors/sow-burst-actor.h"
#include "ui/artillery/drawing/sow-item-look.h"
#include "ui/artillery/drawing/sow-landscape-look.h"
#include "ui/common/sow-sound.h"
#include "ui/common/sow-widgets.h"

/* The least radii of blasts that throw things, and that shake the ground. */
#define THROWING_RADIUS 20
#define SHAKING_RADIUS 60

#define JUMP_SECONDS 0.6
#define N_FIREWORKS 7
#define N_GUSTS 4
#define LEAST_GUSTY_WIND 8
/* A stall is dropped, and not caught up. */
#define MAX_FRAME_SECONDS 0.1

struct _SowEffects
{
  GObject parent_instance;

  SowStage *stage;
  SowWorld *world;
  const SowPosition *position;
  gboolean quiet;
  /* A bit for each tank that hangs from a parachute. */
  guint parachutes;

  /* Until the last burst has ended. */
  double seconds_left;
  guint tick_id;
  gint64 frame_time;
};

G_DEFINE_FINAL_TYPE (SowEffects, sow_effects, G_TYPE_OBJECT)

static void
play (SowEffects *self, const char *sound)
{
  if (!self->quiet)
    sow_sound_play_named (sound);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  SowEffects *self = user_data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = MIN ((double) (now - self->frame_time) / G_USEC_PER_SEC, MAX_FRAME_SECONDS);

  self->frame_time = now;

  /* A move that plays out brings its own time, and may be paused. */
  if (!sow_game_get_busy (SOW_GAME (self->world)))
    {
      sow_stage_update (self->stage, seconds);
      self->seconds_left -= seconds;
      if (self->seconds_left >= 0)
        return G_SOURCE_CONTINUE;
    }

  self->tick_id = 0;

  return G_SOURCE_REMOVE;
}

static void
play_on (SowEffects *self)
{
  if (self->seconds_left > 0 && self->tick_id == 0 && !sow_game_get_busy (SOW_GAME (self->world)))
    {
      self->frame_time = g_get_monotonic_time ();
      self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self->stage), on_tick, self, NULL);
    }
}

static void
throw_burst (SowEffects *self, SowPoint place, SowBurst burst)
{
  if (!sow_widget_may_animate (self->stage))
    return;

  burst.pull.x += burst.windage * self->position->wind;
  sow_stage_add (self->stage, sow_burst_actor_new (&burst, place));
  self->seconds_left = MAX (self->seconds_left, burst.delay + burst.seconds);
}

static int
get_paint (SowEffects *self, guint seat)
{
  return sow_player_get_color (sow_game_get_player (SOW_GAME (self->world), seat));
}

static void
throw_from_tank (SowEffects *self, guint seat, SowBurst burst)
{
  burst.paint = get_paint (self, seat);
  throw_burst (self, sow_tank_get_centre (&self->position->tanks[seat]), burst);
}

/* Dots of the colour @rgb, which fly further the larger the @radius of their blast. */
static SowBurst
scale_to_blast (SowBurstKind kind, guint32 rgb, double radius)
{
  SowBurst burst = sow_burst_for (kind);
  double force = 0.6 + MIN (radius, 100) / 125;

  burst.rgb = rgb;
  burst.count = (int) (burst.count * force);
  burst.speed *= force;

  return burst;
}

static void
splash (SowEffects *self, double x)
{
  gboolean lava = sow_position_get_landscape (self->position)->flood == SOW_FLOOD_LAVA;
  SowPoint surface = { x, sow_position_get_flood_level (self->position) };
  SowBurst crown = sow_burst_for (SOW_BURST_SPLASH);

  if (lava)
    crown.image = "sprites/blasts/lava";

  play (self, "splash");
  throw_burst (self, surface, crown);
  throw_burst (self, surface, scale_to_blast (SOW_BURST_EARTH, lava ? 0xffa348 : 0xe8f6ff, 50));
}

static void
blow_gusts (SowEffects *self)
{
  const SowField *field = &self->position->settings.field;
  SowBurst gust = sow_burst_for (SOW_BURST_GUST);

  if (self->position->wind < 0)
    gust.image = "sprites/bits/gust-left";

  for (int i = 0; i < N_GUSTS; i++)
    {
      guint64 bits = sow_seed_derive (self->position->turns, i);
      double height = 0.2 + (double) (bits % 30) / 100;

      gust.delay = 0.1 * (double) (bits / 30 % 5);
      throw_burst (self, (SowPoint){ field->width * (i + 0.5) / N_GUSTS, field->height * height },
                   gust);
    }
}

static void
on_fired (SowEffects *self, guint seat, SowItem weapon)
{
  play (self, sow_item_get_look (weapon)->launch_sound);
  if (ABS (self->position->wind) >= LEAST_GUSTY_WIND)
    blow_gusts (self);
}

static void
on_blast (SowEffects *self, const SowBlast *blast)
{
  const SowItemInfo *info = sow_item_get_info (blast->weapon);
  const SowItemLook *look = sow_item_get_look (blast->weapon);
  guint32 soil = sow_landscape_get_look (self->position->settings.landscape)->soil;
  gboolean digs = sow_position_get_rules (self->position)->blast_damage;
  gboolean grounded =
      sow_terrain_get_y (&self->position->terrain, blast->place.x) < blast->place.y + blast->radius;

  play (self, blast->hit && look->explosion == NULL ? "hit" : look->sound);
  if (blast->radius >= SHAKING_RADIUS && info->damage > 0)
    sow_stage_shake (self->stage);

  /* A crater is drawn scorched in any case. */
  if (grounded && (!digs || blast->weapon == SOW_ITEM_FIRE))
    sow_stage_scorch (self->stage, blast->place, blast->radius);

  if (blast->radius < THROWING_RADIUS)
    return;

  if (blast->place.y > sow_position_get_flood_level (self->position))
    splash (self, blast->place.x);
  else if (grounded && info->earth != SOW_EARTH_LEAVE)
    throw_burst (self, blast->place, scale_to_blast (SOW_BURST_EARTH, soil, blast->radius));

  if (blast->hit && info->damage > 0)
    throw_burst (self, blast->place, scale_to_blast (SOW_BURST_SPARKS, look->color, blast->radius));
  else if (info->damage > 0 && info->blasts <= 1)
    throw_burst (self, blast->place, sow_burst_for (SOW_BURST_SMOKE));
}

static void
on_damaged (SowEffects *self, guint seat, guint lost, guint absorbed)
{
  const SowTank *tank = &self->position->tanks[seat];

  if (absorbed > 0)
    throw_from_tank (self, seat, scale_to_blast (SOW_BURST_SPARKS, 0x99c1f1, tank->size));
  if (lost == 0 || tank->health > 0)
    return;

  throw_from_tank (self, seat, sow_burst_for (SOW_BURST_STARS));
  if (tank->passive)
    return;

  /* Nobody is ever hurt: the pig bails out and floats off, and only its tank flies to pieces. */
  play (self, "eject");
  throw_from_tank (self, seat, sow_burst_for (SOW_BURST_WHEELS));
  throw_from_tank (self, seat, sow_burst_for (SOW_BURST_HELMET));
  throw_from_tank (self, seat, sow_burst_for (SOW_BURST_PIG));
}

static void
on_healed (SowEffects *self, guint seat)
{
  throw_from_tank (self, seat, sow_burst_for (SOW_BURST_HEALTH));
}

static void
on_deflected (SowEffects *self, guint seat)
{
  play (self, "ricochet");
  throw_from_tank (self, seat, sow_burst_for (SOW_BURST_STARS));
}

static void
on_teleported (SowEffects *self, guint seat, const SowPoint *from)
{
  SowPoint centre = { from->x, from->y - self->position->tanks[seat].size / 2.0 };

  throw_burst (self, centre, sow_burst_for (SOW_BURST_PORTAL));
  throw_from_tank (self, seat, sow_burst_for (SOW_BURST_STARS));
}

static void
on_sunk (SowEffects *self, guint seat)
{
  splash (self, self->position->tanks[seat].base.x);
}

static void
on_used (SowEffects *self, guint seat, SowItem item)
{
  SowBurst icon = sow_burst_for (SOW_BURST_ICON);

  play (self, sow_item_get_look (item)->sound);
  icon.image = sow_item_get_look (item)->icon;
  throw_from_tank (self, seat, item == SOW_ITEM_JUMP ? sow_burst_for (SOW_BURST_SMOKE) : icon);
  if (item == SOW_ITEM_JUMP)
    sow_tank_actor_boost (sow_stage_get_tank (self->stage, seat), JUMP_SECONDS);
}

/* Every other one is of the colour @rgb. */
static void
light_fireworks (SowEffects *self, guint32 rgb)
{
  const SowField *field = &self->position->settings.field;
  SowBurst sparks = sow_burst_for (SOW_BURST_FIREWORK);
  SowBurst stars = sow_burst_for (SOW_BURST_STARS);

  for (int i = 0; i < N_FIREWORKS; i++)
    {
      /* Steps of three visit every part of the sky, in an order that does not look like one. */
      SowPoint place = { field->width * (i * 3 % N_FIREWORKS + 1.0) / (N_FIREWORKS + 1),
                         field->height * (0.5 - 0.07 * (i % 3)) };

      sparks.rgb = i % 2 == 0 ? 0 : rgb;
      sparks.delay = stars.delay = 0.3 * i;
      throw_burst (self, place, sparks);
      throw_burst (self, place, stars);
    }
}

static void
on_round_over (SowEffects *self, guint winners)
{
  SowBurst confetti = sow_burst_for (SOW_BURST_CONFETTI);

  /* Targets that outlast a mission's shots have nothing to celebrate. */
  if (winners == 0 || self->position->tanks[g_bit_nth_lsf (winners, -1)].passive ||
      !sow_widget_may_animate (self->stage))
    return;

  for (guint seat = 0; seat < self->position->n_tanks; seat++)
    if ((winners & 1U << seat) != 0 && self->position->tanks[seat].health > 0)
      {
        sow_tank_actor_cheer (sow_stage_get_tank (self->stage, seat), confetti.seconds);
        throw_from_tank (self, seat, confetti);
      }

  light_fireworks (self, sow_color_get_rgb (get_paint (self, g_bit_nth_lsf (winners, -1))));
  play_on (self);
}

static void
sow_effects_dispose (GObject *object)
{
  SowEffects *self = SOW_EFFECTS (object);

  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self->stage), self->tick_id);
  self->tick_id = 0;

  G_OBJECT_CLASS (sow_effects_parent_class)->dispose (object);
}

static void
sow_effects_class_init (SowEffectsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sow_effects_dispose;
}

static void
sow_effects_init (SowEffects *self)
{
}

SowEffects *
sow_effects_new (SowStage *stage, SowWorld *world)
{
  SowEffects *self = g_object_new (SOW_TYPE_EFFECTS, NULL);

  self->stage = stage;
  self->world = world;
  self->position = sow_world_get_position (world);

  g_signal_connect_object (world, "fired", G_CALLBACK (on_fired), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (world, "blast", G_CALLBACK (on_blast), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (world, "damaged", G_CALLBACK (on_damaged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (world, "healed", G_CALLBACK (on_healed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (world, "deflected", G_CALLBACK (on_deflected), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (world, "teleported", G_CALLBACK (on_teleported), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (world, "sunk", G_CALLBACK (on_sunk), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (world, "used", G_CALLBACK (on_used), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (world, "round-over", G_CALLBACK (on_round_over), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (world, "notify::busy", G_CALLBACK (play_on), self, G_CONNECT_SWAPPED);

  return self;
}

void
sow_effects_set_quiet (SowEffects *self, gboolean quiet)
{
  self->quiet = quiet;
}

/* A parachute opens by itself, and no signal tells of it. */
static void
listen_for_parachutes (SowEffects *self)
{
  guint open = 0;

  for (guint seat = 0; seat < self->position->n_tanks; seat++)
    {
      g_autoptr (SowTankSprite) sprite =
          g_list_model_get_item (sow_world_get_sprites (self->world), seat);

      if (sow_tank_sprite_get_parachute (sprite))
        open |= 1U << seat;
    }

  if ((open & ~self->parachutes) != 0)
    play (self, sow_item_get_look (SOW_ITEM_PARACHUTE)->sound);
  self->parachutes = open;
}

void
sow_effects_pass_time (SowEffects *self, double seconds)
{
  listen_for_parachutes (self);
  self->seconds_left = MAX (self->seconds_left - seconds, 0);
}

void
sow_effects_add_shell (SowEffects *self, const SowShell *shell)
{
  if (shell->motion == SOW_MOTION_CRUISING)
    play (self, "plane");
  else if (shell->motion == SOW_MOTION_HOVERING)
    play (self, "thunder");
}
