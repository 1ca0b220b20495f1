/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Runs the real application inside the test, on an Xvfb of its own, and works it as a person does:
 *
 *   static void
 *   test_first_roll (void)
 *   {
 *     ui_start ();
 *     ui_click ("Roll");
 *     ui_wait_until (gtk_widget_is_sensitive (ui_find ("Hold")));
 *     ui_stop ();
 *   }
 *
 * Nothing sleeps. Input returns once it has been handled, and whatever takes longer is waited for
 * by its effect. A wait that times out lists what is on screen and saves a screenshot. */

/* Use these in place of g_test_init(), g_test_add_func() and g_test_run(). Each test begins with
 * default settings, an empty data folder and animations switched off. Warnings are fatal, and
 * so is opening the database from the main loop. */
void ui_test_init (int *argc, char ***argv);
void ui_test_add (const char *path, GTestFunc test);
int ui_test_run (void);

/* The application */

/* Launches it, and waits for the window. After ui_stop() it finds the same settings and data. */
void ui_start (void);

/* Closes every window and shuts down. It fails unless the application, its windows, and all
 * widgets of ours that they hold are finalized. */
void ui_stop (void);

/* The harness owns what these return. The settings can be changed before ui_start(). */
GSettings *ui_get_settings (void);
GtkWindow *ui_get_window (void);

/* The dialog in front, or else the main window. */
GtkWindow *ui_get_top_window (void);

/* Turns to the page "pig", "artillery", "lab", "players" or "class". */
void ui_show_page (const char *page);

/* Closes the dialog in front, and waits until it has gone. */
void ui_close_dialog (void);

/* No file chooser opens in a test. This waits until one is asked for, and answers with @path or a
 * URI. A good place for it is g_get_user_data_dir(). */
void ui_choose_file (const char *path);

/* Waiting */

#define ui_wait_until(condition)                                                                   \
  do                                                                                               \
    {                                                                                              \
      gint64 ui_began = g_get_monotonic_time ();                                                   \
      while (!(condition))                                                                         \
        ui_keep_waiting (ui_began, G_STRLOC, #condition);                                          \
    }                                                                                              \
  while (0)

void ui_keep_waiting (gint64 began, const char *place, const char *what);

/* A session at this speed shows an event no further, so that a test can act in the middle of it. */
#define UI_FROZEN_SPEED 1e-5

/* Waits until all input so far has been handled, and its effect laid out and drawn. It does not
 * wait for the disk. */
void ui_settle (void);

/* Saves the top window as a PNG file. */
void ui_screenshot (const char *path);

/* Finding widgets. Only those that are on show in the top window and its popovers count. @name is
 * an id from a template, an accessible name, a label's text or a tooltip, and may hold the
 * wildcards * and ?. Of several matches, the first that can take the focus wins, else the first. */

/* NULL if there is none now. */
GtkWidget *ui_lookup (const char *name);
GtkWidget *ui_lookup_in (GtkWidget *parent, const char *name);

/* These wait until there is one. */
GtkWidget *ui_find (const char *name);
GtkWidget *ui_find_type (GType type);

/* @parent and all that is on show inside it, parents first. The array holds references. */
GPtrArray *ui_list_widgets (GtkWidget *parent);

/* The types from @widget up to the nearest one of ours, for messages. The caller frees it. */
char *ui_dup_path (GtkWidget *widget);

/* What a screen reader is given, or "". The caller frees it. */
char *ui_dup_accessible_name (GtkWidget *widget);
char *ui_dup_accessible_description (GtkWidget *widget);

/* Walks the accessibility tree of the top window, and fails the test for each unnamed control. */
void ui_check_names (void);

/* Also checks that Tab and Shift+Tab reach every control, and that the window fits 360 by 600. The
 * main window is left at that size. */
void ui_check_screen (void);

/* Input, sent through the X server */

/* Presses and releases each of @keys, which are accelerators apart by spaces: "<Control>n Tab". */
void ui_press (const char *keys);

/* Holds a key down, or lets it go. */
void ui_set_key (const char *key, gboolean down);

/* Gives the X server's keyboard @layouts, such as "ru,us", of which the first is in use. A test
 * that calls this must end by going back to "us". */
void ui_set_layout (const char *layouts);

/* Presses a key by its place, with a @modifier such as GDK_KEY_Control_L, or 0 for none. */
void ui_press_keycode (guint modifier, guint keycode);

/* Types ASCII @text. */
void ui_type (const char *text);

/* Waits until the widget is sensitive, scrolls to it and clicks its middle. It fails if something
 * else covers it. */
void ui_click (const char *name);
void ui_click_widget (GtkWidget *widget);

/* Scrolls up or down until the middle of @widget is in view. */
void ui_scroll_to (GtkWidget *widget);

/* The bare pointer, for drags, hovering and clicks that should do nothing. @x and @y are in
 * @widget's coordinates. Buttons 4 and 5 are the wheel. */
void ui_move_pointer (GtkWidget *widget, double x, double y);
void ui_set_button (guint button, gboolean down);

/* Resizes the main window, as far as its least size allows. */
void ui_resize (int width, int height);

G_END_DECLS
