/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/players/sow-history-row.h"

#include <glib/gi18n.h>

#include "core/game/sow-registry.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"
#include "ui/players/sow-game-summary.h"
#include "ui/players/sow-standing-card.h"

struct _SowHistoryRow
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *players_label;
  GtkLabel *time_label;
  GtkLabel *result_label;
  GtkLabel *settings_label;
  GtkMenuButton *menu_button;

  SowRecord *heading;
};

G_DEFINE_FINAL_TYPE (SowHistoryRow, sow_history_row, GTK_TYPE_BOX)

static void
append_item (GMenu *menu, const char *label, const char *action, SowRecord *record)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "s", sow_record_get_id (record));
  g_menu_append_item (menu, item);
}

/* Made only when it is opened, since a menu costs more than all the rest of a row. */
static void
create_menu (GtkMenuButton *button, gpointer data)
{
  SowRecord *heading = SOW_HISTORY_ROW (data)->heading;
  const SowGameInfo *game = sow_registry_find (sow_record_get_kind (heading));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) keeping = g_menu_new ();

  if (!sow_record_get_result (heading)->over)
    append_item (menu, _ ("Re_sume"), "win.resume-game", heading);
  append_item (menu, _ ("_Replay"), "win.replay-game", heading);
  if (game != NULL && game->has_review)
    append_item (menu, _ ("Re_view"), "win.review-game", heading);

  append_item (keeping, _ ("_Export…"), "history.export", heading);
  append_item (keeping, _ ("_Delete"), "history.delete", heading);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (keeping));

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
take_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text);
  g_free (text);
}

/* What a screen reader names is the list's own widget around the row. */
static void
update_accessible_label (SowHistoryRow *self)
{
  g_autofree char *label = g_strjoin (
      ", ", gtk_label_get_text (self->players_label), gtk_label_get_text (self->result_label),
      gtk_label_get_text (self->settings_label), gtk_label_get_text (self->time_label), NULL);

  sow_set_accessible_label (gtk_widget_get_parent (GTK_WIDGET (self)), label);
}

static void
sow_history_row_dispose (GObject *object)
{
  g_clear_object (&SOW_HISTORY_ROW (object)->heading);

  G_OBJECT_CLASS (sow_history_row_parent_class)->dispose (object);
}

static void
sow_history_row_class_init (SowHistoryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_history_row_dispose;

  gtk_widget_class_set_css_name (widget_class, "history-row");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/players/sow-history-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SowHistoryRow, icon);
  gtk_widget_class_bind_template_child (widget_class, SowHistoryRow, players_label);
  gtk_widget_class_bind_template_child (widget_class, SowHistoryRow, time_label);
  gtk_widget_class_bind_template_child (widget_class, SowHistoryRow, result_label);
  gtk_widget_class_bind_template_child (widget_class, SowHistoryRow, settings_label);
  gtk_widget_class_bind_template_child (widget_class, SowHistoryRow, menu_button);
}

static void
sow_history_row_init (SowHistoryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, self, NULL);
}

void
sow_history_row_set_entry (SowHistoryRow *self, SowHistoryEntry *entry)
{
  SowRecord *heading = sow_history_entry_get_heading (entry);
  gboolean readable = heading != NULL;

  g_return_if_fail (SOW_IS_HISTORY_ROW (self));

  g_set_object (&self->heading, heading);
  gtk_widget_set_sensitive (GTK_WIDGET (self), readable);
  sow_game_badge_set_game (self->icon,
                           readable ? sow_registry_find (sow_record_get_kind (heading)) : NULL);
  sow_widget_toggle_class (self->result_label, "accent",
                           readable && !sow_record_get_result (heading)->over);

  take_text (self->players_label,
             readable ? sow_summarize_players (heading) : g_strdup (_ ("Damaged game")));
  take_text (self->result_label, readable ? sow_summarize_result (heading) : NULL);
  take_text (self->settings_label, readable ? sow_summarize_settings (heading) : NULL);
  take_text (self->time_label, sow_summarize_time (sow_history_entry_get_played (entry)));
  update_accessible_label (self);
}
