/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pig/sow-confetti.h"

#include <math.h>

#include "core/sow-color.h"
#include "core/sow-random.h"
#include "ui/common/sow-art.h"

#define N_PIECES 90
#define MILLISECONDS 2800

struct _SowConfetti
{
  GtkDrawingArea parent_instance;

  AdwAnimation *fall;
};

G_DEFINE_FINAL_TYPE (SowConfetti, sow_confetti, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  double time = adw_animation_get_value (SOW_CONFETTI (area)->fall);
  SowRandom random;

  /* The same seed on every frame gives each piece the same course. */
  sow_random_init (&random, 1);
  for (guint i = 0; i < N_PIECES && time < 1; i++)
    {
      GdkRGBA paint = sow_art_get_paint (i % SOW_N_COLORS, 0.25);
      double x = sow_random_between (&random, 0, width);
      double start = sow_random_between (&random, 0, 0.4);
      double duration = sow_random_between (&random, 0.35, 0.6);
      double spin = sow_random_between (&random, -25, 25) * time + i;

      cairo_save (cr);
      cairo_translate (cr, x + 14 * sin (spin / 2), (height + 20) * (time - start) / duration - 10);
      cairo_rotate (cr, spin);
      cairo_rectangle (cr, -5, -3.5 * cos (spin), 10, 7 * cos (spin));
      gdk_cairo_set_source_rgba (cr, &paint);
      cairo_fill (cr);
      cairo_restore (cr);
    }
}

static void
on_fall_step (double value, gpointer self)
{
  gtk_widget_queue_draw (self);
}

static void
sow_confetti_dispose (GObject *object)
{
  g_clear_object (&SOW_CONFETTI (object)->fall);

  G_OBJECT_CLASS (sow_confetti_parent_class)->dispose (object);
}

static void
sow_confetti_class_init (SowConfettiClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sow_confetti_dispose;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sow_confetti_init (SowConfetti *self)
{
  self->fall =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, MILLISECONDS,
                               adw_callback_animation_target_new (on_fall_step, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->fall), ADW_LINEAR);

  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

void
sow_confetti_throw (SowConfetti *self)
{
  adw_animation_play (self->fall);
}
