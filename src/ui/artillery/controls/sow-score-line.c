/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/controls/sow-score-line.h"

#include <glib/gi18n.h>

#include "ui/artillery/drawing/sow-team-look.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-avatar.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

#define BADGE_SIZE 20

/* A team has its badge, and a lone player their avatar. */
typedef struct
{
  GtkWidget *avatar;
  GtkWidget *badge;
  GtkLabel *label;
} Side;

struct _SowScoreLine
{
  GtkBox parent_instance;

  GtkLabel *caption;
  Side sides[SOW_MAX_TANKS];
};

G_DEFINE_FINAL_TYPE (SowScoreLine, sow_score_line, GTK_TYPE_BOX)

static gpointer
append (SowScoreLine *self, GtkWidget *widget)
{
  gtk_widget_set_valign (widget, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (self), widget);

  return widget;
}

static void
show_side (const Side *side, SowPlayer *player, gboolean team, int score)
{
  g_autofree char *name = team ? g_strdup_printf (_ ("Team %u"), sow_player_get_team (player))
                               : g_strdup (sow_player_get_name (player));
  g_autofree char *speech = g_strdup_printf ("%s: %d", name, score);

  if (team)
    g_object_set (side->badge, "art", sow_team_get_badge (sow_player_get_team (player)), NULL);
  else
    sow_avatar_set_player (SOW_AVATAR (side->avatar), player);

  sow_label_printf (side->label, "%d", score);
  sow_set_accessible_label (side->label, speech);
}

static void
sow_score_line_class_init (SowScoreLineClass *klass)
{
}

static void
sow_score_line_init (SowScoreLine *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "score-line");
  self->caption =
      append (self, g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));

  for (Side *side = self->sides; side < self->sides + SOW_MAX_TANKS; side++)
    {
      side->avatar = append (self, g_object_new (SOW_TYPE_AVATAR, NULL));
      side->badge = append (self, sow_art_view_new (NULL, BADGE_SIZE, BADGE_SIZE));
      side->label = append (self, gtk_label_new (NULL));
      gtk_widget_add_css_class (side->badge, "badge");
      gtk_widget_add_css_class (GTK_WIDGET (side->label), "numeric");
    }
}

void
sow_score_line_show (SowScoreLine *self, const char *caption, SowWorld *world, const int *scores)
{
  const SowPosition *position = sow_world_get_position (world);

  sow_label_printf (self->caption, "%s", caption);

  for (guint seat = 0; seat < SOW_MAX_TANKS; seat++)
    {
      const Side *side = &self->sides[seat];
      guint allies = seat < position->n_tanks ? position->tanks[seat].allies : 0;
      gboolean shown = g_bit_nth_lsf (allies, -1) == (int) seat;
      gboolean team = allies != 1u << seat;

      gtk_widget_set_visible (side->avatar, shown && !team);
      gtk_widget_set_visible (side->badge, shown && team);
      gtk_widget_set_visible (GTK_WIDGET (side->label), shown);
      if (shown)
        show_side (side, sow_game_get_player (SOW_GAME (world), seat), team, scores[seat]);
    }
}
