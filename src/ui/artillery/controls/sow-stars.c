/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/controls/sow-stars.h"

#include <glib/gi18n.h>

#include "artillery/missions/sow-mission.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-notify.h"

struct _SowStars
{
  GtkBox parent_instance;

  GtkWidget *stars[SOW_MAX_STARS];
};

G_DEFINE_FINAL_TYPE (SowStars, sow_stars, GTK_TYPE_BOX)

static void
sow_stars_class_init (SowStarsClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sow_stars_init (SowStars *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "stars");

  for (int i = 0; i < SOW_MAX_STARS; i++)
    {
      self->stars[i] = g_object_new (SOW_TYPE_ART_VIEW, NULL);
      gtk_box_append (GTK_BOX (self), self->stars[i]);
    }
}

void
sow_stars_show (SowStars *self, int n_stars, int size)
{
  g_autofree char *name = sow_word_stars (n_stars, SOW_MAX_STARS);

  sow_set_accessible_label (self, name);
  for (int i = 0; i < SOW_MAX_STARS; i++)
    g_object_set (self->stars[i], "art",
                  i < n_stars ? "artillery/art/star" : "artillery/art/no-star", "content-width",
                  size, "content-height", size, NULL);
}

char *
sow_word_stars (int n_stars, int most)
{
  return g_strdup_printf (ngettext ("%d star of %d", "%d stars of %d", n_stars), n_stars, most);
}
