/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/missions/sow-mission-button.h"

#include <glib/gi18n.h>

#include "artillery/missions/sow-missions.h"
#include "ui/artillery/controls/sow-stars.h"
#include "ui/artillery/stage/sow-stage.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

#define STAR_SIZE 20

struct _SowMissionButton
{
  GtkButton parent_instance;

  SowStage *picture;
  GtkLabel *title_label;
  SowStars *stars;
  GtkLabel *par_label;

  const SowMission *mission;
  SowPosition pictured;
};

G_DEFINE_FINAL_TYPE (SowMissionButton, sow_mission_button, GTK_TYPE_BUTTON)

static void
sow_mission_button_class_init (SowMissionButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SOW_TYPE_STAGE);
  g_type_ensure (SOW_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/artillery/missions/sow-mission-button.ui");
  gtk_widget_class_bind_template_child (widget_class, SowMissionButton, picture);
  gtk_widget_class_bind_template_child (widget_class, SowMissionButton, title_label);
  gtk_widget_class_bind_template_child (widget_class, SowMissionButton, stars);
  gtk_widget_class_bind_template_child (widget_class, SowMissionButton, par_label);
}

static void
sow_mission_button_init (SowMissionButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SowMissionButton *
sow_mission_button_new (const SowMission *mission)
{
  SowMissionButton *self =
      g_object_new (SOW_TYPE_MISSION_BUTTON, "action-target", g_variant_new_string (mission->id),
                    "action-name", "artillery.mission", "tooltip-text", _ (mission->hint), NULL);

  self->mission = mission;
  sow_label_printf (self->title_label, "%u. %s", sow_missions_get_number (mission),
                    _ (mission->title));
  /* Translators: par is the number of shots in which a mission earns three stars. */
  sow_label_printf (self->par_label, _ ("Par %d"), mission->par);
  sow_mission_button_set_stars (self, 0);

  return self;
}

void
sow_mission_button_load_picture (SowMissionButton *self, SowPlayer *person)
{
  g_autoptr (SowGame) game = sow_mission_start (self->mission, person, NULL);

  self->pictured = *sow_world_get_position (SOW_WORLD (game));
  sow_stage_set_scene (self->picture, &self->pictured, sow_game_get_players (game), NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), TRUE);
}

void
sow_mission_button_set_stars (SowMissionButton *self, int n_stars)
{
  g_autofree char *stars = sow_word_stars (n_stars, SOW_MAX_STARS);
  g_autofree char *name = g_strjoin (", ", gtk_label_get_text (self->title_label),
                                     gtk_label_get_text (self->par_label), stars, NULL);

  sow_stars_show (self->stars, n_stars, STAR_SIZE);
  sow_set_accessible_label (self, name);
}
