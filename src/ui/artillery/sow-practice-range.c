/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/sow-practice-range.h"

#include <glib/gi18n.h>

#include "artillery/match/sow-flight.h"
#include "artillery/match/sow-round.h"
#include "ui/artillery/actors/sow-arrow-actor.h"
#include "ui/artillery/actors/sow-path-actor.h"
#include "ui/artillery/stage/sow-stage.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

#define SHOOTER 0
#define TARGET 1

/* A dot for each twentieth of a second, so that their spacing shows the speed. */
#define DOT_STRIDE (SOW_STEPS_PER_SECOND / 20)

struct _SowPracticeRange
{
  AdwWindow parent_instance;

  SowStage *stage;
  GtkAdjustment *angle;
  GtkAdjustment *velocity;
  GtkAdjustment *gravity;
  GtkAdjustment *wind;
  GtkLabel *apex_label;
  GtkLabel *range_label;
  GtkLabel *time_label;
  GtkLabel *verdict_label;

  SowPosition position;
  SowPathActor *path;
  SowArrowActor *arrow;
  GtkLabel *apex_tag;
};

G_DEFINE_FINAL_TYPE (SowPracticeRange, sow_practice_range, ADW_TYPE_WINDOW)

static void
show_verdict (SowPracticeRange *self, const SowFlight *flight)
{
  double past = flight->end.x - self->position.tanks[TARGET].base.x;

  sow_widget_toggle_class (self->verdict_label, "hit", flight->outcome == SOW_OUTCOME_HIT);

  if (flight->outcome == SOW_OUTCOME_HIT)
    gtk_label_set_text (self->verdict_label, _ ("A hit!"));
  else if (flight->outcome == SOW_OUTCOME_OUT)
    gtk_label_set_text (self->verdict_label, _ ("Off the field"));
  else
    sow_label_printf (self->verdict_label, past < 0 ? _ ("Short by %.0f") : _ ("Long by %.0f"),
                      ABS (past));
}

static void
show_figures (SowPracticeRange *self, const SowFlight *flight)
{
  double height = sow_field_get_ground_level (&self->position.settings.field) - flight->apex.y;
  g_autofree char *speech = NULL;

  sow_label_printf (self->apex_tag, "%.0f", height);
  sow_stage_move_overlay (self->stage, self->apex_tag,
                          (SowPoint){ flight->apex.x, flight->apex.y - 10 },
                          self->position.settings.field.width);

  /* Translators: the height of the highest point of a shell's path. */
  sow_label_printf (self->apex_label, _ ("Apex %.0f"), height);
  /* Translators: how far a shell flies. */
  sow_label_printf (self->range_label, _ ("Range %.0f"), flight->range);
  sow_label_printf (self->time_label, _ ("Flight time %.2f s"), flight->time);
  show_verdict (self, flight);

  speech = g_strjoin ("\n", gtk_label_get_text (self->verdict_label),
                      gtk_label_get_text (self->apex_label), gtk_label_get_text (self->range_label),
                      gtk_label_get_text (self->time_label), NULL);
  sow_announce (GTK_WIDGET (self), speech);
}

static void
predict (SowPracticeRange *self)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (SowPoint));
  SowTank *tank = &self->position.tanks[SHOOTER];
  SowFlight flight;

  tank->aim =
      (SowAim){ gtk_adjustment_get_value (self->angle), gtk_adjustment_get_value (self->velocity) };
  self->position.settings.gravity = gtk_adjustment_get_value (self->gravity);
  self->position.wind = gtk_adjustment_get_value (self->wind);
  flight = sow_flight_predict (&self->position, SHOOTER, tank->aim, points);

  sow_path_actor_set (self->path, (SowPoint *) points->data, points->len, DOT_STRIDE, SHOOTER);
  sow_arrow_actor_set (self->arrow, tank, SHOOTER);
  sow_stage_update (self->stage, 0);
  show_figures (self, &flight);
}

static void
on_aimed (SowPracticeRange *self, double angle, double velocity)
{
  SowAim aim = sow_aim_snap ((SowAim){ angle, velocity },
                             sow_world_settings_get_max_aim (&self->position.settings));

  gtk_adjustment_set_value (self->angle, aim.angle);
  gtk_adjustment_set_value (self->velocity, aim.velocity);
}

static void
sow_practice_range_class_init (SowPracticeRangeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (SOW_TYPE_STAGE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/artillery/sow-practice-range.ui");
  gtk_widget_class_bind_template_child (widget_class, SowPracticeRange, stage);
  gtk_widget_class_bind_template_child (widget_class, SowPracticeRange, angle);
  gtk_widget_class_bind_template_child (widget_class, SowPracticeRange, velocity);
  gtk_widget_class_bind_template_child (widget_class, SowPracticeRange, gravity);
  gtk_widget_class_bind_template_child (widget_class, SowPracticeRange, wind);
  gtk_widget_class_bind_template_child (widget_class, SowPracticeRange, apex_label);
  gtk_widget_class_bind_template_child (widget_class, SowPracticeRange, range_label);
  gtk_widget_class_bind_template_child (widget_class, SowPracticeRange, time_label);
  gtk_widget_class_bind_template_child (widget_class, SowPracticeRange, verdict_label);
  gtk_widget_class_bind_template_callback (widget_class, on_aimed);
}

static void
set_scene (SowPracticeRange *self, SowWorldSettings *settings)
{
  g_autoptr (GListStore) players = g_list_store_new (SOW_TYPE_PLAYER);

  for (guint seat = SHOOTER; seat <= TARGET; seat++)
    {
      g_autoptr (SowPlayer) player = sow_player_new ("", seat, NULL);

      g_list_store_append (players, player);
    }

  sow_position_begin_match (&self->position, settings, NULL, SHOOTER, 0);
  sow_stage_set_scene (self->stage, &self->position, G_LIST_MODEL (players), NULL);

  self->path = sow_stage_add (self->stage, sow_path_actor_new (1));
  self->arrow = sow_stage_add (self->stage, sow_arrow_actor_new ());
  self->apex_tag = sow_stage_add_figure (self->stage, "height", 1);
  gtk_widget_set_visible (GTK_WIDGET (self->apex_tag), TRUE);
}

static void
offer (SowPracticeRange *self,
       GtkAdjustment *adjustment,
       double value,
       double least,
       double most,
       double step)
{
  gtk_adjustment_configure (adjustment, value, least, most, step, 10 * step, 0);
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (predict), self,
                           G_CONNECT_SWAPPED);
}

static void
sow_practice_range_init (SowPracticeRange *self)
{
  SowWorldSettings settings = sow_world_settings_default (SOW_MODE_CLASSIC);
  const SowAim *aim = &self->position.tanks[SHOOTER].aim;

  gtk_widget_init_template (GTK_WIDGET (self));

  settings.n_places = 2;
  settings.places[SHOOTER] = 100;
  settings.places[TARGET] = 900;
  set_scene (self, &settings);

  offer (self, self->angle, aim->angle, 0, sow_world_settings_get_max_aim (&settings).angle, 1);
  offer (self, self->velocity, aim->velocity, SOW_MIN_VELOCITY, settings.field.max_velocity, 5);
  offer (self, self->gravity, SOW_NORMAL_GRAVITY, SOW_MIN_GRAVITY, SOW_MAX_GRAVITY, 5);
  offer (self, self->wind, 0, -SOW_MAX_WIND, SOW_MAX_WIND, 1);
  predict (self);
}

GtkWindow *
sow_practice_range_new (void)
{
  return g_object_new (SOW_TYPE_PRACTICE_RANGE, NULL);
}
