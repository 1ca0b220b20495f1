/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/controls/sow-item-card.h"

#include <glib/gi18n.h>

#include "ui/artillery/controls/sow-wording.h"
#include "ui/artillery/drawing/sow-item-look.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-widgets.h"

/* The figures that fill their bars. A few weapons go beyond them. */
#define FULL_DAMAGE 80.0
#define FULL_REACH 170.0

struct _SowItemCard
{
  GtkBox parent_instance;

  SowArtView *picture;
  GtkLabel *title_label;
  GtkWidget *figures;
  GtkProgressBar *damage_bar;
  GtkLabel *damage_label;
  GtkProgressBar *reach_bar;
  GtkLabel *reach_label;
  GtkLabel *remark_label;
};

G_DEFINE_FINAL_TYPE (SowItemCard, sow_item_card, GTK_TYPE_BOX)

static void
sow_item_card_class_init (SowItemCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SOW_TYPE_ART_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/artillery/controls/sow-item-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SowItemCard, picture);
  gtk_widget_class_bind_template_child (widget_class, SowItemCard, title_label);
  gtk_widget_class_bind_template_child (widget_class, SowItemCard, figures);
  gtk_widget_class_bind_template_child (widget_class, SowItemCard, damage_bar);
  gtk_widget_class_bind_template_child (widget_class, SowItemCard, damage_label);
  gtk_widget_class_bind_template_child (widget_class, SowItemCard, reach_bar);
  gtk_widget_class_bind_template_child (widget_class, SowItemCard, reach_label);
  gtk_widget_class_bind_template_child (widget_class, SowItemCard, remark_label);
}

static void
sow_item_card_init (SowItemCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sow_item_card_show (SowItemCard *self, SowItem item)
{
  const SowItemInfo *info = sow_item_get_info (item);
  g_autofree char *damage = sow_word_damage (item);

  g_object_set (self->picture, "art", sow_item_get_look (item)->picture, NULL);
  gtk_label_set_text (self->title_label, _ (info->title));
  sow_item_card_remark (self, _ (info->description));

  gtk_widget_set_visible (self->figures, item < SOW_N_WEAPONS);
  gtk_progress_bar_set_fraction (self->damage_bar,
                                 MIN (info->damage * MAX (info->blasts, 1) / FULL_DAMAGE, 1));
  sow_label_printf (self->damage_label, "%s", damage);
  gtk_progress_bar_set_fraction (self->reach_bar, MIN (info->radius / FULL_REACH, 1));
  sow_label_printf (self->reach_label, "%d", info->radius);
}

void
sow_item_card_remark (SowItemCard *self, const char *text)
{
  gtk_label_set_text (self->remark_label, text);
}
