/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/ending/sow-mission-result.h"

#include <glib/gi18n.h>

#include "artillery/missions/sow-missions.h"
#include "ui/artillery/controls/sow-stars.h"
#include "ui/common/sow-widgets.h"

#define STAR_SIZE 56

struct _SowMissionResult
{
  AdwBin parent_instance;

  GtkLabel *heading_label;
  SowStars *stars;
  GtkLabel *detail_label;
  GtkWidget *next_button;
  GtkWidget *again_button;

  int n_stars;
};

G_DEFINE_FINAL_TYPE (SowMissionResult, sow_mission_result, ADW_TYPE_BIN)

static void
show_detail (SowMissionResult *self, const SowMission *mission, int shots)
{
  int allowed = sow_mission_get_allowed_shots (mission, MIN (self->n_stars + 1, SOW_MAX_STARS));
  g_autofree char *taken =
      g_strdup_printf (ngettext ("You took %d shot.", "You took %d shots.", shots), shots);
  g_autofree char *goal =
      self->n_stars == SOW_MAX_STARS
          ? g_strdup_printf (_ ("Par is %d."), mission->par)
          : g_strdup_printf (ngettext ("Win in %d shot for another star.",
                                       "Win in %d shots for another star.", allowed),
                             allowed);

  if (self->n_stars == 0)
    gtk_label_set_text (self->detail_label, _ (mission->hint));
  else
    sow_label_printf (self->detail_label, "%s %s", taken, goal);
}

static gboolean
sow_mission_result_grab_focus (GtkWidget *widget)
{
  SowMissionResult *self = SOW_MISSION_RESULT (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->next_button) ? self->next_button
                                                                           : self->again_button);
}

static void
sow_mission_result_class_init (SowMissionResultClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sow_widget_class_delegate_focus (widget_class, sow_mission_result_grab_focus);

  g_type_ensure (SOW_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/artillery/ending/sow-mission-result.ui");
  gtk_widget_class_bind_template_child (widget_class, SowMissionResult, heading_label);
  gtk_widget_class_bind_template_child (widget_class, SowMissionResult, stars);
  gtk_widget_class_bind_template_child (widget_class, SowMissionResult, detail_label);
  gtk_widget_class_bind_template_child (widget_class, SowMissionResult, next_button);
  gtk_widget_class_bind_template_child (widget_class, SowMissionResult, again_button);
}

static void
sow_mission_result_init (SowMissionResult *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sow_mission_result_update (SowMissionResult *self, const SowMission *mission, SowWorld *world)
{
  const SowMission *next = sow_missions_get (sow_missions_get_number (mission));
  gboolean won;

  self->n_stars = sow_mission_count_stars (mission, world);
  won = self->n_stars > 0;

  gtk_label_set_text (self->heading_label, won ? _ ("Mission Complete!") : _ ("Mission Failed"));
  sow_stars_show (self->stars, self->n_stars, STAR_SIZE);
  show_detail (self, mission, sow_mission_count_shots (world));

  sow_widget_toggle_class (self->again_button, "flat", won);
  sow_widget_toggle_class (self->again_button, "suggested-action", !won);
  gtk_widget_set_visible (self->next_button, won && next != NULL);
  if (next != NULL)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (self->next_button), "s", next->id);
}

char *
sow_mission_result_dup_headline (SowMissionResult *self)
{
  g_autofree char *stars = sow_word_stars (self->n_stars, SOW_MAX_STARS);

  return g_strjoin ("\n", gtk_label_get_text (self->heading_label), stars,
                    gtk_label_get_text (self->detail_label), NULL);
}
