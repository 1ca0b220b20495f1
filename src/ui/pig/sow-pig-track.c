/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pig/sow-pig-track.h"

#include <math.h>

#include "ui/common/sow-art.h"

#define RUN_MILLISECONDS 280
#define HATCH_SPACING 8
#define RUNNER_ASPECT (4.0 / 3)

/* As shares of the goal. */
typedef struct
{
  double banked;
  double reach;
} Progress;

struct _SowPigTrack
{
  GtkDrawingArea parent_instance;

  AdwAnimation *run;
  Progress from;
  Progress to;
  guint color;
  cairo_surface_t *runner;
};

G_DEFINE_FINAL_TYPE (SowPigTrack, sow_pig_track, GTK_TYPE_DRAWING_AREA)

static Progress
get_shown (SowPigTrack *self)
{
  double t = adw_animation_get_state (self->run) == ADW_ANIMATION_PLAYING
                 ? adw_animation_get_value (self->run)
                 : 1;

  return (Progress){ adw_lerp (self->from.banked, self->to.banked, t),
                     adw_lerp (self->from.reach, self->to.reach, t) };
}

static void
set_source (cairo_t *cr, GdkRGBA color, double alpha)
{
  color.alpha *= alpha;
  gdk_cairo_set_source_rgba (cr, &color);
}

static void
draw_hatching (cairo_t *cr, const GdkRGBA *paint, double left, double right, double height)
{
  cairo_save (cr);
  cairo_rectangle (cr, left, 0, right - left, height);
  cairo_clip (cr);
  set_source (cr, *paint, 0.2);
  cairo_paint (cr);

  for (int i = floor ((left - height) / HATCH_SPACING); i * HATCH_SPACING < right; i++)
    {
      cairo_move_to (cr, i * HATCH_SPACING, height);
      cairo_rel_line_to (cr, height, -height);
    }
  set_source (cr, *paint, 1);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_finish_line (cairo_t *cr, const GdkRGBA *ink, double x, double top, double square)
{
  for (int row = 0; row < 4; row++)
    for (int column = 0; column < 2; column++)
      {
        cairo_rectangle (cr, x + column * square, top + row * square, square, square);
        set_source (cr, *ink, (row + column) % 2 == 0 ? 0.8 : 0.1);
        cairo_fill (cr);
      }
}

static void
draw_runner (SowPigTrack *self, cairo_t *cr, double snout, int width, int height)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  if (self->runner != NULL && cairo_image_surface_get_height (self->runner) != height * scale)
    g_clear_pointer (&self->runner, cairo_surface_destroy);
  if (self->runner == NULL)
    self->runner = sow_art_render ("mascot/runner", width, height, scale, self->color);

  cairo_set_source_surface (cr, self->runner, round (snout - width), 0);
  cairo_paint (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  SowPigTrack *self = SOW_PIG_TRACK (area);
  Progress shown = get_shown (self);
  GdkRGBA paint = sow_art_get_paint (self->color, 0), ink;
  int runner_width = height * RUNNER_ASPECT, square = height / 5, thickness = height / 2;
  double length = width - runner_width;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (self)), &ink);

  /* The bar ends at the pig's tail, so that the pig hides none of the points. */
  cairo_save (cr);
  cairo_translate (cr, 0, floor ((height - thickness) / 2.0));
  sow_art_rounded_rectangle (cr, 0, 0, length + thickness / 2.0, thickness, thickness / 2.0);
  cairo_clip (cr);
  cairo_rectangle (cr, 0, 0, length, thickness);
  set_source (cr, ink,
              adw_style_manager_get_high_contrast (adw_style_manager_get_default ()) ? 0.3 : 0.1);
  cairo_fill (cr);
  for (int quarter = 1; quarter < 4; quarter++)
    cairo_rectangle (cr, round (length * quarter / 4), 0, 1, thickness);
  set_source (cr, ink, 0.15);
  cairo_fill (cr);

  draw_hatching (cr, &paint, length * shown.banked, length * shown.reach, thickness);
  cairo_rectangle (cr, 0, 0, length * shown.banked, thickness);
  set_source (cr, paint, 1);
  cairo_fill (cr);
  cairo_restore (cr);

  draw_finish_line (cr, &ink, length, floor ((height - 4 * square) / 2.0), square);
  draw_runner (self, cr, length * shown.reach + runner_width, runner_width, height);
}

static void
on_run_step (double value, gpointer self)
{
  gtk_widget_queue_draw (self);
}

static void
sow_pig_track_dispose (GObject *object)
{
  SowPigTrack *self = SOW_PIG_TRACK (object);

  g_clear_object (&self->run);
  g_clear_pointer (&self->runner, cairo_surface_destroy);

  G_OBJECT_CLASS (sow_pig_track_parent_class)->dispose (object);
}

static void
sow_pig_track_class_init (SowPigTrackClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sow_pig_track_dispose;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pig-track");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sow_pig_track_init (SowPigTrack *self)
{
  self->run = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, RUN_MILLISECONDS,
                                       adw_callback_animation_target_new (on_run_step, self, NULL));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

void
sow_pig_track_show (SowPigTrack *self, guint color, int goal, int score, int at_risk)
{
  Progress to = { MIN ((double) score / goal, 1), MIN ((double) (score + at_risk) / goal, 1) };

  self->color = color;
  if (to.banked == self->to.banked && to.reach == self->to.reach)
    return;

  self->from = get_shown (self);
  self->to = to;
  adw_animation_play (self->run);
}
