/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/actors/sow-shell-actor.h"

#include <math.h>

#include "core/sow-random.h"
#include "ui/artillery/drawing/sow-item-look.h"
#include "ui/artillery/drawing/sow-shapes.h"
#include "ui/common/sow-widgets.h"

#define PUFF_SPACING 13
#define PUFF_SECONDS 0.45
#define FRAGMENT_PUFF_SECONDS 0.14
#define PUFF_RADIUS 7
#define MARKER_SIZE 11
#define FLAME_SIZE 30
#define BEAM_FADE_SECONDS 0.5
#define PLANE_LENGTH 132
#define CLOUD_WIDTH 330
#define CLOUD_GROWING_SECONDS 0.25

/* Shells are small things, so from far away they are magnified more than tanks. */
#define FAR_ZOOM 0.8
#define FAR_ENLARGEMENT 1.35

typedef struct
{
  SowPoint place;
  double age;
} Puff;

struct _SowShellActor
{
  SowActor parent_instance;

  SowShellSprite *sprite;
  SowPoint place;
  /* The last thing that it did before it was gone, and the seconds since it went. */
  SowMotion motion;
  double gone_for;
  /* Where the last puff was left. */
  SowPoint trail_end;
  GArray *puffs;
};

G_DEFINE_FINAL_TYPE (SowShellActor, sow_shell_actor, SOW_TYPE_ACTOR)

static const SowShellLook *
get_look (const SowShell *shell)
{
  const SowItemLook *item = sow_item_get_look (shell->weapon);

  return shell->fragment && item->fragment.image != NULL ? &item->fragment : &item->shell;
}

/* A smouldering wreck is on fire, but a mine that is about to go off still looks like a mine. */
static gboolean
is_flame (const SowShell *shell)
{
  return shell->motion == SOW_MOTION_BURNING ||
         (shell->motion == SOW_MOTION_SMOULDERING && shell->weapon == SOW_ITEM_SHELL);
}

static gboolean
leaves_trail (SowMotion motion)
{
  return motion == SOW_MOTION_FLYING || motion == SOW_MOTION_ROLLING ||
         motion == SOW_MOTION_BURROWING || motion == SOW_MOTION_BORING;
}

static double
get_puff_seconds (const SowShell *shell)
{
  return shell->fragment ? FRAGMENT_PUFF_SECONDS : PUFF_SECONDS;
}

/* Puffs are left by distance, so that the trail looks the same at any frame rate. */
static void
extend_trail (SowShellActor *self, double seconds)
{
  SowPoint from = self->trail_end;
  double spacing = PUFF_SPACING * sow_actor_get_camera (SOW_ACTOR (self))->magnify;
  double distance = hypot (self->place.x - from.x, self->place.y - from.y);

  /* It came in again at the other side. */
  if (sow_point_has_wrapped (from, self->place))
    {
      self->trail_end = self->place;
      return;
    }

  for (int i = 1; i * spacing <= distance; i++)
    {
      double fraction = i * spacing / distance;
      Puff puff = { sow_point_between (from, self->place, fraction), seconds * (1 - fraction) };

      g_array_append_val (self->puffs, puff);
      self->trail_end = puff.place;
    }
}

static void
age_trail (SowShellActor *self, double seconds, double lifetime)
{
  guint n_spent = 0;

  for (guint i = 0; i < self->puffs->len; i++)
    {
      Puff *puff = &g_array_index (self->puffs, Puff, i);

      puff->age += seconds;
      if (puff->age >= lifetime)
        n_spent = i + 1;
    }

  if (n_spent > 0)
    g_array_remove_range (self->puffs, 0, n_spent);
}

static gboolean
sow_shell_actor_update (SowActor *actor, double seconds)
{
  SowShellActor *self = SOW_SHELL_ACTOR (actor);
  const SowShell *shell = sow_shell_sprite_get_shell (self->sprite);
  gboolean gone = shell->motion == SOW_MOTION_GONE;
  graphene_rect_t bounds;

  if (seconds == SOW_ALL_THE_REST)
    return FALSE;

  self->place = sow_sprite_get_place (SOW_SPRITE (self->sprite));
  if (gone)
    self->gone_for += seconds;
  else
    self->motion = shell->motion;

  age_trail (self, seconds, get_puff_seconds (shell));
  if (leaves_trail (self->motion) && sow_widget_may_animate (self))
    extend_trail (self, seconds);

  if (gone && self->puffs->len == 0 &&
      (self->motion != SOW_MOTION_BEAMING || self->gone_for >= BEAM_FADE_SECONDS))
    return FALSE;

  bounds = sow_bounds_around (
      (SowPoint){ self->place.x, MAX (self->place.y, sow_actor_get_ceiling (actor)) }, 0);
  for (guint i = 0; i < self->puffs->len; i++)
    sow_bounds_include (&bounds, g_array_index (self->puffs, Puff, i).place, 0);
  if (self->motion == SOW_MOTION_BEAMING)
    sow_bounds_include (&bounds, shell->origin, 0);
  if (self->motion == SOW_MOTION_HOVERING)
    graphene_rect_inset (&bounds, -CLOUD_WIDTH / 2.0, -CLOUD_WIDTH / 6.0);

  sow_actor_redraw (actor, &bounds,
                    self->motion == SOW_MOTION_CRUISING ? PLANE_LENGTH / 2.0 : FLAME_SIZE + 2);

  return TRUE;
}

/* @spent goes from 0 to 1 over the life of the puff. @next is the place after it. */
static void
draw_puff (cairo_t *cr, SowTrail trail, SowPoint place, SowPoint next, double radius, double spent)
{
  /* The place is the seed, so that a spark keeps its course from frame to frame. */
  guint64 bits = sow_seed_derive ((gint64) place.x, (gint64) place.y);

  switch (trail)
    {
    case SOW_TRAIL_SMOKE:
      sow_add_circle (cr, place.x, place.y, radius * (0.45 + 0.55 * spent));
      cairo_fill (cr);
      break;

    case SOW_TRAIL_STREAK:
      cairo_move_to (cr, place.x, place.y);
      cairo_line_to (cr, next.x, next.y);
      cairo_set_line_width (cr, radius * (1 - 0.7 * spent));
      cairo_stroke (cr);
      break;

    case SOW_TRAIL_SPARKS:
      sow_add_circle (cr, place.x + ((int) (bits % 9) - 4) * radius * 0.7 * spent,
                      place.y + ((int) (bits / 9 % 9) - 4) * radius * 0.7 * spent,
                      radius * (0.65 - 0.3 * spent));
      cairo_fill (cr);
      break;

    case SOW_TRAIL_RINGS:
      if (bits % 3 != 0)
        break;
      sow_add_circle (cr, place.x, place.y, radius * (0.7 + 1.3 * spent));
      cairo_set_line_width (cr, radius * 0.45);
      cairo_stroke (cr);
      break;

    default:
      g_assert_not_reached ();
    }
}

static void
draw_trail (SowShellActor *self, cairo_t *cr, const SowShell *shell)
{
  double radius = PUFF_RADIUS * sow_actor_get_camera (SOW_ACTOR (self))->magnify;

  for (guint i = 0; i < self->puffs->len; i++)
    {
      const Puff *puff = &g_array_index (self->puffs, Puff, i);
      SowPoint next = i + 1 < self->puffs->len ? puff[1].place : self->place;
      double spent = puff->age / get_puff_seconds (shell);

      sow_set_source_color (cr, sow_item_get_look (shell->weapon)->color, 1 - spent * spent);
      draw_puff (cr, get_look (shell)->trail, puff->place,
                 sow_point_has_wrapped (puff->place, next) ? puff->place : next, radius, spent);
    }
}

static void
draw_beam (SowShellActor *self, cairo_t *cr, const SowShell *shell)
{
  double strength = 1 - self->gone_for / BEAM_FADE_SECONDS;
  double width = strength * sow_actor_get_camera (SOW_ACTOR (self))->magnify;

  cairo_move_to (cr, shell->origin.x, shell->origin.y);
  cairo_line_to (cr, self->place.x, self->place.y);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  sow_stroke_color (cr, sow_item_get_look (shell->weapon)->color, 0.7, 16 * width);
  sow_stroke_color (cr, 0xffffff, 1, 6 * width);
  cairo_new_path (cr);
}

/* This and those that follow draw around the origin, magnified. */
static void
draw_marker (cairo_t *cr, guint32 color)
{
  cairo_move_to (cr, 0, 3);
  cairo_rel_line_to (cr, MARKER_SIZE, 1.5 * MARKER_SIZE);
  cairo_rel_line_to (cr, -2 * MARKER_SIZE, 0);
  cairo_close_path (cr);
  sow_stroke_color (cr, SOW_INK, 1, 3);
  sow_set_source_color (cr, color, 1);
  cairo_fill (cr);
}

static void
draw_flame (SowShellActor *self, cairo_t *cr, SowImageCache *images, double age)
{
  double flicker = 1;

  if (sow_widget_may_animate (self))
    flicker = 0.85 + 0.15 * sin (age * 22 + self->trail_end.x);

  cairo_translate (cr, 0, 2);
  cairo_scale (cr, 1, flicker);
  cairo_translate (cr, 0, -FLAME_SIZE / 2.0);
  sow_image_cache_paint (images, cr, "sprites/weapon-fire", SOW_NO_COLOR, FLAME_SIZE, FLAME_SIZE,
                         1);
}

/* It is as wide as the hail falls, so it is not magnified. */
static void
draw_cloud (SowShellActor *self, cairo_t *cr, SowImageCache *images, double age)
{
  double width = CLOUD_WIDTH / sow_actor_get_camera (SOW_ACTOR (self))->magnify;

  sow_image_cache_paint (images, cr, "sprites/storm-cloud", SOW_NO_COLOR, width, width / 3,
                         sow_widget_may_animate (self) ? MIN (age / CLOUD_GROWING_SECONDS, 1) : 1);
}

static void
draw_shell (SowShellActor *self, cairo_t *cr, SowImageCache *images, const SowShell *shell)
{
  const SowShellLook *look = get_look (shell);
  SowPoint velocity = shell->body.velocity;
  double size = look->size;

  if (sow_actor_get_camera (SOW_ACTOR (self))->zoom < FAR_ZOOM)
    size *= FAR_ENLARGEMENT;
  if (shell->motion == SOW_MOTION_ROLLING)
    cairo_translate (cr, 0, -size * 0.3);

  if (look->pose == SOW_POSE_POINTING)
    {
      cairo_scale (cr, velocity.x < 0 ? -1 : 1, 1);
      cairo_rotate (cr, atan2 (velocity.y, fabs (velocity.x)));
    }
  else if (look->pose == SOW_POSE_SPINNING)
    cairo_rotate (cr, self->place.x / size);

  sow_image_cache_paint (images, cr, look->image, SOW_NO_COLOR, size, size, 1);
}

static void
sow_shell_actor_draw (SowActor *actor, cairo_t *cr, SowImageCache *images)
{
  SowShellActor *self = SOW_SHELL_ACTOR (actor);
  const SowShell *shell = sow_shell_sprite_get_shell (self->sprite);
  double ceiling = sow_actor_get_ceiling (actor);
  double age = sow_sprite_get_age (SOW_SPRITE (self->sprite));

  draw_trail (self, cr, shell);
  if (self->motion == SOW_MOTION_BEAMING)
    draw_beam (self, cr, shell);
  if (shell->motion == SOW_MOTION_GONE)
    return;

  sow_actor_move_to (actor, cr, (SowPoint){ self->place.x, MAX (self->place.y, ceiling) });

  if (shell->motion == SOW_MOTION_CRUISING)
    {
      cairo_scale (cr, shell->body.velocity.x < 0 ? -1 : 1, 1);
      sow_image_cache_paint (images, cr, "sprites/plane", SOW_NO_COLOR, PLANE_LENGTH,
                             PLANE_LENGTH / 2.0, 1);
    }
  else if (shell->motion == SOW_MOTION_HOVERING)
    draw_cloud (self, cr, images, age);
  else if (self->place.y < ceiling)
    draw_marker (cr, sow_item_get_look (shell->weapon)->color);
  else if (is_flame (shell))
    draw_flame (self, cr, images, age);
  else
    draw_shell (self, cr, images, shell);
}

static void
sow_shell_actor_finalize (GObject *object)
{
  SowShellActor *self = SOW_SHELL_ACTOR (object);

  g_object_unref (self->sprite);
  g_array_unref (self->puffs);

  G_OBJECT_CLASS (sow_shell_actor_parent_class)->finalize (object);
}

static void
sow_shell_actor_class_init (SowShellActorClass *klass)
{
  SowActorClass *actor_class = SOW_ACTOR_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_shell_actor_finalize;

  actor_class->layer = SOW_LAYER_SHELLS;
  actor_class->update = sow_shell_actor_update;
  actor_class->draw = sow_shell_actor_draw;
}

static void
sow_shell_actor_init (SowShellActor *self)
{
  self->puffs = g_array_new (FALSE, FALSE, sizeof (Puff));
}

SowActor *
sow_shell_actor_new (SowShellSprite *sprite)
{
  SowShellActor *self = g_object_new (SOW_TYPE_SHELL_ACTOR, NULL);

  self->sprite = g_object_ref (sprite);
  self->motion = sow_shell_sprite_get_shell (sprite)->motion;
  self->trail_end = sow_sprite_get_place (SOW_SPRITE (sprite));

  return SOW_ACTOR (self);
}
