/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-avatar.h"

#include "core/sow-color.h"
#include "ui/common/sow-widgets.h"

struct _SowAvatar
{
  AdwBin parent_instance;

  SowPlayer *player;
};

G_DEFINE_FINAL_TYPE (SowAvatar, sow_avatar, ADW_TYPE_BIN)

/* The first character as people see it, which in an emoji can be several code points. "Player 2"
 * is better told from "Player 3" by its last. */
static char *
get_initial (const char *name)
{
  int length = g_utf8_strlen (name, -1);
  g_autofree PangoLogAttr *attrs = g_new0 (PangoLogAttr, length + 1);
  const char *last_word = strrchr (name, ' ');
  int end = MIN (length, 1);

  if (last_word != NULL && g_ascii_isdigit (last_word[1]) && last_word[2] == '\0')
    return g_strdup (last_word + 1);

  pango_get_log_attrs (name, -1, -1, NULL, attrs, length + 1);
  while (end < length && !attrs[end].is_cursor_position)
    end++;

  return g_utf8_strup (name, g_utf8_offset_to_pointer (name, end) - name);
}

static void
update (SowAvatar *self)
{
  g_autofree char *initial = get_initial (sow_player_get_name (self->player));
  gboolean is_computer = sow_player_get_strategy (self->player) != NULL;
  GtkWidget *child = g_object_new (is_computer ? GTK_TYPE_IMAGE : GTK_TYPE_LABEL, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  if (is_computer)
    gtk_image_set_from_icon_name (GTK_IMAGE (child), "sow-computer-symbolic");
  else
    gtk_label_set_text (GTK_LABEL (child), initial);

  adw_bin_set_child (ADW_BIN (self), child);
  sow_widget_set_player_color (GTK_WIDGET (self), sow_player_get_color (self->player));
}

static void
sow_avatar_dispose (GObject *object)
{
  g_clear_object (&SOW_AVATAR (object)->player);

  G_OBJECT_CLASS (sow_avatar_parent_class)->dispose (object);
}

static void
sow_avatar_class_init (SowAvatarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_avatar_dispose;

  gtk_widget_class_set_css_name (widget_class, "avatar-disc");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sow_avatar_init (SowAvatar *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
sow_avatar_new (SowPlayer *player)
{
  SowAvatar *self = g_object_new (SOW_TYPE_AVATAR, NULL);

  sow_avatar_set_player (self, player);

  return GTK_WIDGET (self);
}

void
sow_avatar_set_player (SowAvatar *self, SowPlayer *player)
{
  g_return_if_fail (SOW_IS_AVATAR (self));
  g_return_if_fail (SOW_IS_PLAYER (player));

  sow_follow_object (self, &self->player, player);
  g_signal_connect_object (player, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

void
sow_widget_set_player_color (GtkWidget *widget, guint color)
{
  for (guint i = 0; i < SOW_N_COLORS; i++)
    {
      g_autofree char *class_name = g_strconcat ("player-", sow_color_get_ids ()[i], NULL);

      sow_widget_toggle_class (widget, class_name, i == color);
    }
}
