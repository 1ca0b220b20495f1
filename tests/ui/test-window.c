/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gstdio.h>

#include "ui-test.h"
#include "ui/sow-window.h"

static void
test_remembers (void)
{
  int width, height;

  ui_start ();
  ui_show_page ("players");
  ui_resize (800, 520);
  ui_stop ();

  ui_start ();
  gtk_window_get_default_size (ui_get_window (), &width, &height);
  g_assert_cmpint (width, ==, 800);
  g_assert_cmpint (height, ==, 520);
  g_assert_cmpstr (sow_window_get_page_name (SOW_WINDOW (ui_get_window ())), ==, "players");
  ui_stop ();
}

/* Only a window manager can maximize a window on screen, so this one is never shown. */
static void
test_remembers_maximized (void)
{
  GtkWindow *window;

  ui_start ();
  g_settings_set_boolean (ui_get_settings (), "window-maximized", TRUE);
  window = GTK_WINDOW (sow_window_new (gtk_window_get_application (ui_get_window ())));
  g_assert_true (gtk_window_is_maximized (window));

  gtk_window_unmaximize (window);
  g_assert_false (g_settings_get_boolean (ui_get_settings (), "window-maximized"));
  gtk_window_destroy (window);
  ui_stop ();
}

static void
test_focus_returns (void)
{
  ui_start ();
  ui_show_page ("lab");
  ui_click ("Best Number");
  ui_press ("<Alt>1");
  ui_press ("<Alt>3");
  g_assert_true (gtk_widget_is_focus (ui_find ("Best Number")));
  ui_stop ();
}

/* The Lab's settings can finish sliding away after the page has been left. */
static void
test_focus_avoids_hidden (void)
{
  GtkWidget *entry;

  ui_start ();
  ui_show_page ("lab");
  entry = ui_find ("games_entry");
  ui_click_widget (entry);
  ui_press ("End");
  ui_show_page ("pig");
  gtk_widget_activate_action (entry, "lab.settings", NULL);

  ui_show_page ("lab");
  g_assert_true (gtk_widget_get_mapped (gtk_window_get_focus (ui_get_window ())));
  ui_stop ();
}

static void
test_focus_leaves_settings (void)
{
  ui_start ();
  ui_show_page ("lab");
  ui_click ("games_entry");
  ui_press ("F9");
  g_assert_true (gtk_widget_is_focus (ui_find ("settings_button")));

  ui_press ("space");
  ui_click ("variant_row");
  ui_find_type (GTK_TYPE_POPOVER);
  ui_stop ();
}

static void
test_preferences (void)
{
  GSettings *settings = ui_get_settings ();

  ui_start ();
  ui_press ("<Control>m");
  g_assert_false (g_settings_get_boolean (settings, "sound"));

  ui_press ("<Control>comma");
  g_assert_false (gtk_switch_get_active (GTK_SWITCH (ui_find ("sound_switch"))));
  ui_click ("coach_switch");
  ui_wait_until (g_settings_get_boolean (settings, "coach"));

  g_assert_cmpuint (adw_combo_row_get_selected (ADW_COMBO_ROW (ui_find ("pace_row"))), ==, 1);
  adw_combo_row_set_selected (ADW_COMBO_ROW (ui_find ("pace_row")), 2);
  g_assert_cmpfloat (g_settings_get_double (settings, "pace"), ==, 2);
  ui_stop ();
}

/* Scrolling to the end draws every picture, and a missing one is a fatal warning. */
static void
test_help (void)
{
  static const char *const last_titles[][2] = {
    { "pig", "Piglet" },
    { "artillery", "Air Strike" },
    { "lab", "Can I Do Better?" },
    { "room", "If Nobody Can Join" },
  };

  ui_start ();
  for (guint i = 0; i < G_N_ELEMENTS (last_titles); i++)
    {
      gtk_widget_activate_action (GTK_WIDGET (ui_get_window ()), "win.help-topic", "s",
                                  last_titles[i][0]);
      g_assert_nonnull (gtk_widget_get_focus_child (ui_find ("stack")));
      ui_scroll_to (ui_find (last_titles[i][1]));
      ui_close_dialog ();
    }
  ui_stop ();
}

static void
test_shortcuts (void)
{
  ui_start ();
  ui_press ("F10");
  ui_click ("*Keyboard Shortcuts");
  ui_find ("Type the face of a real die");
  ui_close_dialog ();

  ui_press ("<Control>question");
  ui_find ("F11");
  ui_close_dialog ();
  ui_stop ();
}

static void
test_narrow_switcher (void)
{
  ui_start ();
  ui_resize (900, 600);
  ui_click_widget (ui_lookup_in (ui_find ("compact_switcher"), "Lab"));
  ui_find ("Run Again");
  g_assert_nonnull (ui_lookup ("compact_switcher"));
  g_assert_null (ui_lookup ("switcher_bar"));

  ui_resize (360, 600);
  ui_wait_until (ui_lookup_in (ui_find ("switcher_bar"), "Players") != NULL);
  ui_stop ();
}

static void
test_damaged_record (void)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "cut.sowitzer", NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  g_assert_true (g_file_set_contents (g_file_peek_path (file), "{\"format\": ", -1, NULL));

  ui_start ();
  sow_window_open_file (SOW_WINDOW (ui_get_window ()), file);
  ui_find ("Could Not Open the Game");
  ui_find ("*cut.sowitzer*");
  ui_close_dialog ();
  ui_find ("Player 1’s turn");
  ui_stop ();
}

/* The complaint about its contents shows that the file has been found. */
static void
test_record_argument (void)
{
  const char *folder = g_get_user_data_dir ();
  const char *program = g_test_get_filename (G_TEST_BUILT, "..", "src", "ui", "sowitzer", NULL);
  g_autofree char *absolute = g_canonicalize_filename (program, NULL);
  g_autofree char *path = g_build_filename (folder, "pig-10:30 a.sowitzer", NULL);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  const char *arguments[] = { "pig-10:30 a.sowitzer", uri };

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, "{\"type\": \"shopping list\"}", -1, NULL));

  for (guint i = 0; i < G_N_ELEMENTS (arguments); i++)
    {
      const char *argv[] = { absolute, arguments[i], NULL };
      g_autofree char *complaint = NULL;

      g_assert_true (g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL,
                                   &complaint, NULL, NULL));
      g_assert_true (g_pattern_match_simple ("*30 a.sowitzer*not a Sowitzer record*", complaint));
    }
}

static void
test_wrong_arguments (void)
{
  static const struct
  {
    const char *arguments[2];
    const char *complaint;
  } cases[] = {
    { { "--pog" }, "*--pog*--pig, --artillery, --lab, --seed, --version or --help*" },
    { { "--seed" }, "*--seed*" },
    { { "--seed", "-1" }, "*--seed*0*" },
    { { "--pig", "--lab" }, "*only one of*" },
    { { "a", "b" }, "*only one record*" },
    { { "missing.sowitzer" }, "*missing.sowitzer*" },
  };
  const char *program = g_test_get_filename (G_TEST_BUILT, "..", "src", "ui", "sowitzer", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *argv[] = { program, cases[i].arguments[0], cases[i].arguments[1], NULL };
      g_autofree char *complaint = NULL;
      g_autoptr (GError) error = NULL;
      int status;

      g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL,
                                   &complaint, &status, NULL));
      g_spawn_check_wait_status (status, &error);
      g_assert_error (error, G_SPAWN_EXIT_ERROR, 2);
      g_assert_true (g_pattern_match_simple (cases[i].complaint, complaint));
      g_assert_cmpstr (strchr (complaint, '\n'), ==, "\n");
    }
}

int
main (int argc, char **argv)
{
  ui_test_init (&argc, &argv);

  ui_test_add ("/window/remembers", test_remembers);
  ui_test_add ("/window/remembers-maximized", test_remembers_maximized);
  ui_test_add ("/window/focus-returns", test_focus_returns);
  ui_test_add ("/window/focus-avoids-hidden", test_focus_avoids_hidden);
  ui_test_add ("/window/focus-leaves-settings", test_focus_leaves_settings);
  ui_test_add ("/window/preferences", test_preferences);
  ui_test_add ("/window/help", test_help);
  ui_test_add ("/window/shortcuts", test_shortcuts);
  ui_test_add ("/window/narrow-switcher", test_narrow_switcher);
  ui_test_add ("/window/damaged-record", test_damaged_record);
  ui_test_add ("/window/record-argument", test_record_argument);
  ui_test_add ("/window/wrong-arguments", test_wrong_arguments);

  return ui_test_run ();
}
