/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui-test.h"

#include <sqlite3.h>

#include "games/sow-games.h"
#include "ui-display.h"
#include "ui/common/game/sow-game-page.h"
#include "ui/common/sow-disk-task.h"
#include "ui/sow-application.h"

static GApplication *application;
static GSettings *settings;

/* The objects that must be gone by the end of ui_stop(). Each leaves as it is finalized. */
static GHashTable *living;

static void
on_finalized (gpointer object)
{
  g_hash_table_remove (living, object);
}

/* A weak reference would not do: it fires on dispose, which a leaked window goes through too. */
static void
watch (gpointer object)
{
  if (g_hash_table_add (living, object))
    g_object_set_data_full (object, "ui-test-watch", object, on_finalized);
}

static void
watch_our_widgets (GtkWidget *widget)
{
  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Sow"))
    watch (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    watch_our_widgets (child);
}

static void
on_toplevels_changed (GListModel *toplevels, guint position, guint removed, guint added)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (toplevels, i);

      g_signal_connect (window, "unmap", G_CALLBACK (watch_our_widgets), NULL);
    }
}

static void
wait_for_finalization (void)
{
  gint64 began = g_get_monotonic_time ();

  while (g_hash_table_size (living) > 0)
    {
      g_autoptr (GString) what = g_string_new ("the finalization of");
      GHashTableIter iter;
      gpointer object;

      g_hash_table_iter_init (&iter, living);
      while (g_hash_table_iter_next (&iter, &object, NULL))
        g_string_append_printf (what, " %s", G_OBJECT_TYPE_NAME (object));

      ui_keep_waiting (began, G_STRLOC, what->str);
    }
}

static void
locate_widget (GtkWidget *widget, const char *message)
{
  g_autofree char *address = g_strdup_printf ("%p", widget);

  if (strstr (message, address) != NULL)
    {
      g_autofree char *path = ui_dup_path (widget);

      g_printerr ("%s is %s\n", address, path);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    locate_widget (child, message);
}

/* GTK's warnings name a widget by its address, which is no help in finding it. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer user_data)
{
  if ((level & G_LOG_LEVEL_WARNING) && g_main_context_is_owner (NULL))
    {
      g_autofree char *message = g_log_writer_format_fields (level, fields, n_fields, FALSE);
      g_autoptr (GList) windows = gtk_window_list_toplevels ();

      /* GTK says this in any application, if a press closes a popover and the release falls
       * elsewhere. It is the one warning that is let pass. */
      if (strstr (message, "Broken accounting of active state") != NULL)
        return G_LOG_WRITER_HANDLED;

      g_list_foreach (windows, (GFunc) locate_widget, message);
    }

  return g_log_writer_default (level, fields, n_fields, user_data);
}

/* SQLite calls this for each connection. Tests open theirs outside the main loop. */
static int
forbid_on_main_loop (void)
{
  g_assert_cmpint (g_main_depth (), ==, 0);

  return SQLITE_OK;
}

/* A page first shows a fresh game or an empty list, and then what it has found on the disk. */
static void
wait_for_page (void)
{
  g_autoptr (GPtrArray) widgets = NULL;

  ui_settle ();
  widgets = ui_list_widgets (GTK_WIDGET (ui_get_window ()));
  for (guint i = 0; i < widgets->len; i++)
    if (SOW_IS_GAME_PAGE (widgets->pdata[i]))
      ui_wait_until (!sow_session_is_resuming (sow_game_page_get_session (widgets->pdata[i])));

  sow_disk_tasks_wait ();
  ui_settle ();
}

static int
skip_launch (void)
{
  return EXIT_SUCCESS;
}

static void
run_test (gconstpointer test)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (guint i = 0; keys[i] != NULL; i++)
    g_settings_reset (settings, keys[i]);

  /* No test may open a room to the network. */
  g_settings_set_string (settings, "room-address", "127.0.0.1");

  ui_display_forget_data ();

  /* Two clicks in a row are two clicks, however fast the machine is. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE,
                "gtk-double-click-time", 0, NULL);

  ((GTestFunc) test) ();

  g_assert_null (application);
}

void
ui_test_init (int *argc, char ***argv)
{
  ui_display_start ();
  g_test_init (argc, argv, NULL);
  g_log_set_writer_func (write_log, NULL, NULL);
  gtk_init ();
  sow_games_register ();
  sqlite3_auto_extension ((void (*) (void)) forbid_on_main_loop);

  settings = g_settings_new (APP_ID);
  living = g_hash_table_new (NULL, NULL);
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_toplevels_changed),
                    NULL);
}

void
ui_test_add (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, test, run_test);
}

int
ui_test_run (void)
{
  int status = g_test_run ();

  g_clear_object (&settings);
  ui_display_stop ();

  return status;
}

void
ui_start (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (application);

  application = G_APPLICATION (sow_application_new ());
  watch (application);
  g_application_set_default (application);
  g_application_register (application, NULL, &error);
  g_assert_no_error (error);
  g_application_activate (application);

  ui_wait_until (ui_get_window () != NULL && gtk_widget_get_mapped (GTK_WIDGET (ui_get_window ())));
  wait_for_page ();
}

void
ui_stop (void)
{
  while (ui_get_top_window () != NULL)
    ui_close_dialog ();

  /* Only g_application_run() shuts an application down. With the launch skipped, that is all it
   * does. */
  g_signal_connect (application, "handle-local-options", G_CALLBACK (skip_launch), NULL);
  g_assert_cmpint (g_application_run (application, 0, NULL), ==, EXIT_SUCCESS);
  g_clear_object (&application);
  wait_for_finalization ();
}

GSettings *
ui_get_settings (void)
{
  return settings;
}

GtkWindow *
ui_get_window (void)
{
  GList *windows = NULL;

  if (application != NULL)
    windows = gtk_application_get_windows (GTK_APPLICATION (application));

  for (GList *link = windows; link != NULL; link = link->next)
    if (GTK_IS_APPLICATION_WINDOW (link->data))
      return link->data;

  return NULL;
}

GtkWindow *
ui_get_top_window (void)
{
  GListModel *toplevels = gtk_window_get_toplevels ();
  GtkWindow *top = NULL;
  int top_depth = -1;

  for (guint i = 0; i < g_list_model_get_n_items (toplevels); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (toplevels, i);
      int depth = 0;

      for (GtkWindow *below = window; (below = gtk_window_get_transient_for (below)) != NULL;)
        depth++;

      if (gtk_widget_get_visible (GTK_WIDGET (window)) && depth >= top_depth)
        {
          top = window;
          top_depth = depth;
        }
    }

  return top;
}

void
ui_show_page (const char *page)
{
  g_autoptr (GPtrArray) widgets = ui_list_widgets (GTK_WIDGET (ui_get_window ()));

  /* As a person would have to. */
  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_POPOVER (widgets->pdata[i]))
      gtk_popover_popdown (widgets->pdata[i]);

  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (ui_get_window ()), "win.page", "s", page));
  wait_for_page ();
}

void
ui_close_dialog (void)
{
  GtkWindow *window = ui_get_top_window ();

  gtk_window_close (window);
  ui_wait_until (ui_get_top_window () != window);
  ui_settle ();
}
