/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pig/sow-pig-lane.h"

#include <glib/gi18n.h>

#include "lab/report/sow-format.h"
#include "ui/common/sow-avatar.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"
#include "ui/pig/sow-pig-track.h"

struct _SowPigLane
{
  GtkBox parent_instance;

  GtkImage *marker;
  SowAvatar *avatar;
  GtkLabel *name_label;
  SowPigTrack *track;
  GtkLabel *score_label;
  GtkLabel *chance_label;

  SowPigSeat *seat;
  int goal;
};

G_DEFINE_FINAL_TYPE (SowPigLane, sow_pig_lane, GTK_TYPE_BOX)

static void
update (SowPigLane *self)
{
  SowPlayer *player = sow_pig_seat_get_player (self->seat);
  const char *name = sow_player_get_name (player);
  int score = sow_pig_seat_get_score (self->seat);
  gboolean winner = sow_pig_seat_get_winner (self->seat);
  gboolean marked = winner || sow_pig_seat_get_active (self->seat);
  /* Translators: a name, a score and the goal. */
  g_autofree char *summary = g_strdup_printf (_ ("%s has %d of %d"), name, score, self->goal);

  gtk_image_set_from_icon_name (self->marker, winner ? "starred-symbolic" : "pan-end-symbolic");
  gtk_widget_set_opacity (GTK_WIDGET (self->marker), marked);
  sow_widget_toggle_class (self, "active", marked);

  sow_label_printf (self->name_label, "%s", name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->name_label), name);
  sow_label_printf (self->score_label, "%d", score);
  sow_set_accessible_label (self, summary);
  sow_pig_track_show (self->track, sow_player_get_color (player), self->goal, score,
                      sow_pig_seat_get_at_risk (self->seat));
}

static void
sow_pig_lane_dispose (GObject *object)
{
  g_clear_object (&SOW_PIG_LANE (object)->seat);

  G_OBJECT_CLASS (sow_pig_lane_parent_class)->dispose (object);
}

static void
sow_pig_lane_class_init (SowPigLaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_pig_lane_dispose;

  g_type_ensure (SOW_TYPE_AVATAR);
  g_type_ensure (SOW_TYPE_PIG_TRACK);
  gtk_widget_class_set_css_name (widget_class, "pig-lane");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/pig/sow-pig-lane.ui");
  gtk_widget_class_bind_template_child (widget_class, SowPigLane, marker);
  gtk_widget_class_bind_template_child (widget_class, SowPigLane, avatar);
  gtk_widget_class_bind_template_child (widget_class, SowPigLane, name_label);
  gtk_widget_class_bind_template_child (widget_class, SowPigLane, track);
  gtk_widget_class_bind_template_child (widget_class, SowPigLane, score_label);
  gtk_widget_class_bind_template_child (widget_class, SowPigLane, chance_label);
}

static void
sow_pig_lane_init (SowPigLane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sow_pig_lane_new (SowPigSeat *seat, int goal, GtkSizeGroup *names, GtkSizeGroup *scores)
{
  SowPigLane *self = g_object_new (SOW_TYPE_PIG_LANE, NULL);
  SowPlayer *player = sow_pig_seat_get_player (seat);

  self->seat = g_object_ref (seat);
  self->goal = goal;

  sow_avatar_set_player (self->avatar, player);
  gtk_size_group_add_widget (names, GTK_WIDGET (self->name_label));
  gtk_size_group_add_widget (scores, GTK_WIDGET (self->score_label));

  g_signal_connect_object (seat, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (player, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);

  return GTK_WIDGET (self);
}

void
sow_pig_lane_show_chance (SowPigLane *self, double chance, gboolean estimate, gboolean brief)
{
  g_autofree char *percent = sow_format_percent (chance, 1);
  g_autofree char *meaning = g_strdup_printf (
      estimate ? _ ("Estimated chance to win: %s") : _ ("Chance to win: %s"), percent);

  gtk_label_set_width_chars (self->chance_label, brief ? 7 : 14);
  if (brief)
    sow_label_printf (self->chance_label, "%s%s", estimate ? "≈" : "", percent);
  else
    /* Translators: %s is a percentage. There is little room. */
    sow_label_printf (self->chance_label, estimate ? _ ("≈%s to win") : _ ("%s to win"), percent);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->chance_label), meaning);
  sow_set_accessible_label (self->chance_label, meaning);
  gtk_widget_set_visible (GTK_WIDGET (self->chance_label), TRUE);
}

void
sow_pig_lane_hide_chance (SowPigLane *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->chance_label), FALSE);
}
