/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/sow-shortcuts-dialog.h"

#include <glib/gi18n.h>

struct _SowShortcutsDialog
{
  AdwWindow parent_instance;

  AdwPreferencesPage *page;
};

/* Either a heading, or a title with its keys or with an action that has some. */
typedef struct
{
  const char *title;
  const char *keys;
  const char *action;
  const char *heading;
} Line;

G_DEFINE_FINAL_TYPE (SowShortcutsDialog, sow_shortcuts_dialog, ADW_TYPE_WINDOW)

static const Line lines[] = {
  { .heading = N_ ("Pig") },
  { NC_ ("shortcut", "Roll"), "r space" },
  { NC_ ("shortcut", "Hold"), "h" },
  { NC_ ("shortcut", "Type the face of a real die"), "0...9" },
  { NC_ ("shortcut", "Take back a real die"), "BackSpace" },
  { NC_ ("shortcut", "Show or hide the coach"), "c" },

  { .heading = N_ ("All Games") },
  { NC_ ("shortcut", "New game"), .action = "game.new" },
  { NC_ ("shortcut", "Play again"), .action = "game.play-again" },
  { NC_ ("shortcut", "Pause"), .action = "game.pause" },
  { NC_ ("shortcut", "Fast-forward"), .action = "game.fast" },
  { NC_ ("shortcut", "Close a replay"), "Escape" },

  { .heading = N_ ("Artillery") },
  { NC_ ("shortcut", "Angle"), "Up Down" },
  { NC_ ("shortcut", "Velocity"), "Left Right" },
  { NC_ ("shortcut", "Fire"), "space" },
  { NC_ ("shortcut", "Fine steps"), "<Shift>Up" },
  { NC_ ("shortcut", "Type an angle"), "0...9" },
  { NC_ ("shortcut", "Type a velocity"), "v" },
  { NC_ ("shortcut", "Return to the last shot’s aim"), "r" },
  { NC_ ("shortcut", "Previous or next weapon"), "q e" },
  { NC_ ("shortcut", "Choose a weapon"), "w" },
  { NC_ ("shortcut", "Drive left or right"), "a d" },
  { NC_ ("shortcut", "Raise a shield"), "s" },
  { NC_ ("shortcut", "Choose a defence"), "f" },
  { NC_ ("shortcut", "Take a purchase back"), "BackSpace" },
  { NC_ ("shortcut", "Describe the field"), "i" },
  { NC_ ("shortcut", "Skip to the end of the round"), "End" },

  { .heading = N_ ("Class") },
  { NC_ ("shortcut", "Roll"), "space Page_Down" },
  { NC_ ("shortcut", "Type the face of a real die"), "1...6" },
  { NC_ ("shortcut", "Seat the pupil whose first letters you typed"), "Return" },
  { NC_ ("shortcut", "Choose among the names that fit"), "Up Down" },
  { NC_ ("shortcut", "Everyone sits down"), "<Control>Return" },
  { NC_ ("shortcut", "Undo the last entry"), "<Control>z" },

  { .heading = N_ ("Lab") },
  { NC_ ("shortcut", "Run again with a new seed"), "F5" },
  { NC_ ("shortcut", "Cancel"), "Escape" },
  { NC_ ("shortcut", "Show or hide the settings"), "F9" },
  { NC_ ("shortcut", "Paste a class list"), "<Control>v" },
  { NC_ ("shortcut", "Read a chart’s values"), "Left Right Up Down" },

  { .heading = N_ ("Present") },
  { NC_ ("shortcut", "Next step"), "Page_Down Right space" },
  { NC_ ("shortcut", "Step back"), "Page_Up Left" },
  { NC_ ("shortcut", "Ranking, one game or mystery"), "1...3" },
  { NC_ ("shortcut", "Hide or show names"), "h" },
  { NC_ ("shortcut", "Black screen"), "b period" },
  { NC_ ("shortcut", "Stop presenting"), "Escape" },

  { .heading = N_ ("Players") },
  { NC_ ("shortcut", "Search games"), "<Control>f" },
  { NC_ ("shortcut", "Rename the player"), "F2" },

  { .heading = N_ ("Pages") },
  { NC_ ("shortcut", "Pig"), .action = "win.page::pig" },
  { NC_ ("shortcut", "Artillery"), .action = "win.page::artillery" },
  { NC_ ("shortcut", "Lab"), .action = "win.page::lab" },
  { NC_ ("shortcut", "Players"), .action = "win.page::players" },
  { NC_ ("shortcut", "Class"), .action = "win.page::class" },

  { .heading = N_ ("General") },
  { NC_ ("shortcut", "Open a room, or show or hide its screen"), .action = "win.room" },
  { NC_ ("shortcut", "Open a game"), .action = "win.open-record" },
  { NC_ ("shortcut", "Export this game"), .action = "game.export" },
  { NC_ ("shortcut", "Undo a deletion"), "<Control>z" },
  { NC_ ("shortcut", "Sound on or off"), .action = "app.sound" },
  { NC_ ("shortcut", "Fullscreen"), .action = "win.fullscreen" },
  { NC_ ("shortcut", "Preferences"), .action = "app.preferences" },
  { NC_ ("shortcut", "How to play"), .action = "win.help" },
  { NC_ ("shortcut", "Keyboard shortcuts"), .action = "win.show-help-overlay" },
  { NC_ ("shortcut", "Quit"), .action = "app.quit" },
};

static char *
dup_keys (const Line *line)
{
  g_auto (GStrv) accels = NULL;

  if (line->action == NULL)
    return g_strdup (line->keys);

  accels = gtk_application_get_accels_for_action (GTK_APPLICATION (g_application_get_default ()),
                                                  line->action);

  return g_strjoinv (" ", accels);
}

static GtkWidget *
make_row (const Line *line)
{
  g_autofree char *title = g_markup_escape_text (g_dpgettext2 (NULL, "shortcut", line->title), -1);
  g_autofree char *keys = dup_keys (line);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);

  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", keys,
                                                "valign", GTK_ALIGN_CENTER, NULL));

  return GTK_WIDGET (row);
}

static void
sow_shortcuts_dialog_class_init (SowShortcutsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/sow-shortcuts-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SowShortcutsDialog, page);
}

static void
sow_shortcuts_dialog_init (SowShortcutsDialog *self)
{
  AdwPreferencesGroup *group = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      if (lines[i].heading != NULL)
        {
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (lines[i].heading), NULL);
          adw_preferences_page_add (self->page, group);
        }
      else
        adw_preferences_group_add (group, make_row (&lines[i]));
    }
}
