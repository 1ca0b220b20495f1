/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/players/sow-standing-card.h"

#include <glib/gi18n.h>

#include "lab/report/sow-format.h"
#include "ui/common/sow-widgets.h"

struct _SowStandingCard
{
  GtkBox parent_instance;

  GtkImage *badge;
  GtkLabel *title_label;
  GtkLabel *wins_label;
  GtkLabel *games_label;
};

G_DEFINE_FINAL_TYPE (SowStandingCard, sow_standing_card, GTK_TYPE_BOX)

static void
sow_standing_card_class_init (SowStandingCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/players/sow-standing-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SowStandingCard, badge);
  gtk_widget_class_bind_template_child (widget_class, SowStandingCard, title_label);
  gtk_widget_class_bind_template_child (widget_class, SowStandingCard, wins_label);
  gtk_widget_class_bind_template_child (widget_class, SowStandingCard, games_label);
}

static void
sow_standing_card_init (SowStandingCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sow_standing_card_new (const SowGameInfo *game)
{
  SowStandingCard *self = g_object_new (SOW_TYPE_STANDING_CARD, NULL);

  sow_game_badge_set_game (self->badge, game);
  gtk_label_set_text (self->title_label, _ (game->title));

  return GTK_WIDGET (self);
}

void
sow_standing_card_set_counts (SowStandingCard *self, guint n_games, guint n_wins)
{
  g_autofree char *wins = sow_format_count (n_wins);
  g_autofree char *games = sow_format_count (n_games);

  /* Translators: %s is a number. */
  sow_label_printf (self->wins_label, ngettext ("%s win", "%s wins", n_wins), wins);
  sow_label_printf (self->games_label,
                    /* Translators: %s is a number. */
                    ngettext ("%s finished game", "%s finished games", n_games), games);
}

void
sow_game_badge_set_game (GtkImage *badge, const SowGameInfo *game)
{
  gtk_image_set_from_icon_name (badge, game != NULL ? game->icon_name : "dialog-warning-symbolic");
  gtk_widget_set_css_classes (
      GTK_WIDGET (badge), (const char *[]){ "game-badge", game != NULL ? game->kind : NULL, NULL });
}
