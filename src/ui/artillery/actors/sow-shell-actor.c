/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/actors/sow-shell-actor.h"

#include <math.h>

#include "ui/artillery/drawing/sow-item-look.h"
#include "ui/artillery/drawing/sow-landscape.h"
#include "ui/common/sow-widgets.h"

#define PUFF_SPACING 9
#define PUFF_SECONDS 0.55
#define FRAGMENT_PUFF_SECONDS 0.22
#define PUFF_RADIUS 6
#define MARKER_SIZE 9
#define FLAME_SIZE 30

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
  /* Where the last puff was left. */
  SowPoint trail_end;
  GArray *puffs;
};

G_DEFINE_FINAL_TYPE (SowShellActor, sow_shell_actor, SOW_TYPE_ACTOR)

static gboolean
is_flame (const SowShell *shell)
{
  return shell->motion == SOW_MOTION_BURNING || shell->motion == SOW_MOTION_SMOULDERING;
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
  double distance = hypot (self->place.x - from.x, self->place.y - from.y);

  /* It came in again at the other side. */
  if (sow_point_has_wrapped (from, self->place))
    {
      self->trail_end = self->place;
      return;
    }

  for (int i = 1; i * PUFF_SPACING <= distance; i++)
    {
      double fraction = i * PUFF_SPACING / distance;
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
  graphene_rect_t bounds;

  if (seconds == SOW_ALL_THE_REST)
    return FALSE;

  self->place = sow_sprite_get_place (SOW_SPRITE (self->sprite));
  age_trail (self, seconds, get_puff_seconds (shell));
  if (!is_flame (shell) && sow_widget_may_animate (self))
    extend_trail (self, seconds);

  if (shell->motion == SOW_MOTION_GONE && self->puffs->len == 0)
    return FALSE;

  bounds = sow_bounds_around (
      (SowPoint){ self->place.x, MAX (self->place.y, sow_actor_get_ceiling (actor)) }, FLAME_SIZE);
  for (guint i = 0; i < self->puffs->len; i++)
    sow_bounds_include (&bounds, g_array_index (self->puffs, Puff, i).place, PUFF_RADIUS);
  sow_actor_redraw (actor, &bounds);

  return TRUE;
}

static void
draw_trail (SowShellActor *self, cairo_t *cr, guint32 color, double lifetime)
{
  for (guint i = 0; i < self->puffs->len; i++)
    {
      const Puff *puff = &g_array_index (self->puffs, Puff, i);
      double spent = puff->age / lifetime;

      sow_add_circle (cr, puff->place.x, puff->place.y, PUFF_RADIUS * (0.35 + 0.65 * spent));
      sow_set_source_color (cr, color, 0.85 * (1 - spent));
      cairo_fill (cr);
    }
}

static void
draw_marker (cairo_t *cr, double x, double ceiling, guint32 color)
{
  cairo_move_to (cr, x, ceiling + 3);
  cairo_rel_line_to (cr, MARKER_SIZE, 1.5 * MARKER_SIZE);
  cairo_rel_line_to (cr, -2 * MARKER_SIZE, 0);
  cairo_close_path (cr);
  sow_set_source_color (cr, color, 1);
  cairo_fill_preserve (cr);
  sow_set_source_color (cr, 0x241f31, 1);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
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
  sow_image_cache_paint (images, cr, "weapon-fire", SOW_NO_COLOR, FLAME_SIZE, FLAME_SIZE, 1);
}

static void
sow_shell_actor_draw (SowActor *actor, cairo_t *cr, SowImageCache *images)
{
  SowShellActor *self = SOW_SHELL_ACTOR (actor);
  const SowShell *shell = sow_shell_sprite_get_shell (self->sprite);
  const SowItemLook *item = sow_item_get_look (shell->weapon);
  const SowShellLook *look =
      shell->fragment && item->fragment.image != NULL ? &item->fragment : &item->shell;

  draw_trail (self, cr, item->color, get_puff_seconds (shell));
  if (shell->motion == SOW_MOTION_GONE)
    return;

  if (self->place.y < sow_actor_get_ceiling (actor))
    {
      draw_marker (cr, self->place.x, sow_actor_get_ceiling (actor), item->color);
      return;
    }

  cairo_translate (cr, self->place.x, self->place.y);
  if (is_flame (shell))
    {
      draw_flame (self, cr, images, sow_sprite_get_age (SOW_SPRITE (self->sprite)));
      return;
    }

  if (shell->motion == SOW_MOTION_ROLLING)
    cairo_translate (cr, 0, -look->size * 0.3);

  if (look->pose == SOW_POSE_POINTING)
    cairo_rotate (cr, atan2 (shell->body.velocity.y, shell->body.velocity.x));
  else if (look->pose == SOW_POSE_SPINNING)
    cairo_rotate (cr, self->place.x / look->size);

  sow_image_cache_paint (images, cr, look->image, SOW_NO_COLOR, look->size, look->size, 1);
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
  self->trail_end = sow_sprite_get_place (SOW_SPRITE (sprite));

  return SOW_ACTOR (self);
}
