/* SPDX-License-Identifier: MIT */

/* Random keys, clicks, drags, resizes and page changes. It passes if nothing crashes, warns or
 * leaks, and no control turns up without a name. The short run is always the same; "-m thorough"
 * sends 20,000 inputs that follow from the test framework's --seed. A game runs in real time, so
 * two runs of one seed can drift apart. */

#include "ui-test.h"
#include "ui/common/game/sow-game-page.h"
#include "ui/common/sow-services.h"

#define SHORT_RUN 300
#define LONG_RUN 20000

#define PICK(array) ((array)[below (G_N_ELEMENTS (array))])

static GRand *dice;

static int
below (int limit)
{
  return g_rand_int_range (dice, 0, limit);
}

/* GTK 4.8 cannot place a menu whose button is off the screen. So the focus is brought into view
 * before a key, and stays there for the moment that a button takes to answer one. */
static void
scroll_to (GtkWidget *widget)
{
  GtkWidget *focus = gtk_window_get_focus (ui_get_top_window ());

  if (widget == NULL || (focus != NULL && gtk_widget_has_css_class (focus, "keyboard-activating")))
    return;

  ui_scroll_to (widget);
  ui_settle ();
}

static void
press_key (void)
{
  static const char *const keys[] = {
    "space",
    "space",
    "space",
    "Return",
    "Return",
    "Escape",
    "Tab",
    "Tab",
    "<Shift>Tab",
    "Left",
    "Right",
    "Up",
    "Down",
    "<Shift>Left",
    "<Shift>Up",
    "Page_Up",
    "Page_Down",
    "Home",
    "End",
    "BackSpace",
    "Delete",
    "F1",
    "F10",
    "Pause",
    "<Control>a",
    "<Control>e",
    "<Control>f",
    "<Control>n",
    "<Control>p",
    "<Control>r",
    "<Control>period",
    "<Control>m",
    "<Control>s",
    "<Control>o",
    "<Control>z",
    "<Control>Return",
    "<Control>comma",
    "<Control>question",
    "<Alt>Left",
  };
  const char *key = PICK (keys);

  scroll_to (gtk_window_get_focus (ui_get_top_window ()));
  g_test_message ("press %s", key);
  ui_press (key);
}

static void
type_text (void)
{
  static const char *const texts[] = {
    "<b>&", "=1+1", "%s%n", "'\";--", "-1", "0", "99999999999999999999", "turn >= 20", "((", "1/0",
  };
  char character[] = { "abcdefghijklmnopqrstuvwxyz0123456789[],.+-"[below (42)], '\0' };
  const char *text = below (4) == 0 ? PICK (texts) : character;

  g_test_message ("type %s", text);
  ui_type (text);
}

/* Returns what is under the pointer then, or NULL. */
static GtkWidget *
point_into (GtkWidget *place)
{
  g_autoptr (GtkWidget) widget = g_object_ref (place);
  graphene_point_t point = { below (MAX (gtk_widget_get_width (widget), 1)),
                             below (MAX (gtk_widget_get_height (widget), 1)) };
  GtkWidget *native;

  ui_move_pointer (widget, point.x, point.y);
  if (!gtk_widget_get_mapped (widget))
    return NULL;

  native = GTK_WIDGET (gtk_widget_get_native (widget));
  g_assert_true (gtk_widget_compute_point (widget, native, &point, &point));

  return gtk_widget_pick (native, point.x, point.y, GTK_PICK_DEFAULT);
}

/* Moving and resizing a window is the window manager's work. There is none, and GTK's stand-in
 * for it warns. */
static gboolean
is_frame (GtkWidget *target)
{
  return target == NULL || GTK_IS_WINDOW (target) ||
         gtk_widget_get_ancestor (target, GTK_TYPE_WINDOW_HANDLE) != NULL;
}

/* Clicks at random would mostly miss, so these aim at something that takes input. */
static void
click_control (void)
{
  g_autoptr (GPtrArray) widgets = ui_list_widgets (GTK_WIDGET (ui_get_top_window ()));
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  g_autofree char *name = NULL;
  GtkNative *front = GTK_NATIVE (ui_get_top_window ());
  GtkWidget *control, *target;

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];

      /* An open popover is all that can be clicked. */
      if (GTK_IS_POPOVER (widget))
        {
          front = GTK_NATIVE (widget);
          g_ptr_array_set_size (controls, 0);
        }
      if (gtk_widget_get_native (widget) == front &&
          (gtk_widget_get_focusable (widget) || GTK_IS_BUTTON (widget)))
        g_ptr_array_add (controls, widget);
    }

  if (controls->len == 0)
    return;

  control = controls->pdata[below (controls->len)];
  name = ui_dup_accessible_name (control);
  g_test_message ("click %s \"%s\"", G_OBJECT_TYPE_NAME (control), name);
  scroll_to (control);
  target = gtk_widget_get_mapped (control) ? point_into (control) : NULL;
  if (target == NULL ||
      (is_frame (target) && target != control && !gtk_widget_is_ancestor (target, control)))
    return;

  ui_set_button (GDK_BUTTON_PRIMARY, TRUE);
  ui_set_button (GDK_BUTTON_PRIMARY, FALSE);
}

static void
drag (void)
{
  static const guint buttons[] = { 1, 1, 1, 3, 4, 5 };
  guint button = PICK (buttons);

  if (is_frame (point_into (GTK_WIDGET (ui_get_top_window ()))))
    {
      press_key ();
      return;
    }

  g_test_message ("drag with button %u", button);
  ui_set_button (button, TRUE);
  if (ui_get_top_window () != NULL)
    point_into (GTK_WIDGET (ui_get_top_window ()));
  ui_set_button (button, FALSE);
}

static gboolean
has_open_popover (void)
{
  g_autoptr (GPtrArray) widgets = ui_list_widgets (GTK_WIDGET (ui_get_top_window ()));

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_POPOVER (widgets->pdata[i]))
      return TRUE;

  return FALSE;
}

static void
resize (void)
{
  int width = 300 + below (1300);
  int height = 300 + below (700);

  /* A person's press on the window's edge would close the popover. Left open, it can lose its
   * button off the screen, where GTK cannot place it. */
  if (has_open_popover ())
    {
      press_key ();
      return;
    }

  g_test_message ("resize to %d x %d", width, height);
  gtk_window_set_default_size (ui_get_window (), width, height);
  ui_settle ();
}

static void
change_page (void)
{
  static const char *const pages[] = { "pig", "artillery", "artillery", "lab", "players", "class" };
  const char *page = PICK (pages);

  g_test_message ("go to %s", page);
  if (ui_get_top_window () == ui_get_window ())
    ui_show_page (page);
  else
    ui_close_dialog ();
}

/* GTK 4.8 leaks when its emoji chooser is searched or is closed early, and when a drag begins on
 * an entry's placeholder. */
static void
avoid_leaks_in_entries (void)
{
  g_autoptr (GPtrArray) widgets = ui_list_widgets (GTK_WIDGET (ui_get_top_window ()));

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];

      if (GTK_IS_TEXT (widget))
        gtk_text_set_input_hints (GTK_TEXT (widget), GTK_INPUT_HINT_NO_EMOJI);
      else if (GTK_IS_LABEL (widget) && GTK_IS_TEXT (gtk_widget_get_parent (widget)))
        gtk_widget_set_can_target (widget, FALSE);
    }
}

/* GTK holds a widget that is hidden with the focus in it until the next frame, and leaks it if a
 * second one is hidden before then. Taking the focus away first avoids that. */
static gboolean
avoid_focus_leak (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (gtk_widget_is_focus (widget))
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);

  return TRUE;
}

static void
launch (void)
{
  sow_set_launch_seed (g_rand_int (dice));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", below (2), NULL);
  ui_start ();

  /* With a stuck grab every click would be lost, and the run would prove little. */
  ui_click ("menu_button");
  ui_find_type (GTK_TYPE_POPOVER);
  ui_press ("Escape");
}

static void
test_random_input (void)
{
  static void (*const inputs[]) (void) = {
    press_key,     press_key,     press_key,     press_key,     press_key,
    press_key,     press_key,     click_control, click_control, click_control,
    click_control, click_control, click_control, type_text,     type_text,
    type_text,     drag,          drag,          resize,        change_page,
  };
  guint n_inputs = g_test_thorough () ? LONG_RUN : SHORT_RUN;
  guint unmap;
  gulong hook;

  dice = g_rand_new_with_seed (g_test_thorough () ? g_test_rand_int () : 1);
  launch ();
  unmap = g_signal_lookup ("unmap", GTK_TYPE_WIDGET);
  hook = g_signal_add_emission_hook (unmap, 0, avoid_focus_leak, NULL, NULL);

  for (guint i = 1; i <= n_inputs; i++)
    {
      /* Its link to the licence would open a browser. */
      if (ADW_IS_ABOUT_WINDOW (ui_get_top_window ()))
        ui_close_dialog ();

      avoid_leaks_in_entries ();
      ui_check_names ();
      PICK (inputs) ();

      if (ui_get_window () == NULL || below (400) == 0)
        {
          g_test_message ("close after %u inputs", i);
          ui_stop ();
          launch ();
        }
    }

  ui_stop ();
  g_signal_remove_emission_hook (unmap, hook);
  g_rand_free (dice);
}

static void
test_closing_in_flight (void)
{
  SowGame *game;

  sow_set_launch_seed (1);
  ui_start ();
  ui_show_page ("artillery");
  game = sow_game_page_get_game (SOW_GAME_PAGE (ui_find_type (SOW_TYPE_GAME_PAGE)));
  g_object_add_weak_pointer (G_OBJECT (game), (gpointer *) &game);

  ui_click ("fire_button");
  ui_wait_until (sow_game_get_busy (game));
  ui_stop ();
  ui_wait_until (game == NULL);
}

/* Whether no thread of this process uses the processor over a short while. */
static gboolean
is_idle (void)
{
  clock_t before = clock ();

  g_usleep (G_USEC_PER_SEC / 5);

  return clock () - before < CLOCKS_PER_SEC / 1000;
}

static void
test_closing_in_a_tournament (void)
{
  sow_set_launch_seed (1);
  ui_start ();
  ui_show_page ("lab");
  ui_click ("games_entry");
  ui_press ("<Control>a");
  ui_type ("1e11");
  ui_press ("Return");

  ui_find ("progress_bar");
  ui_stop ();

  /* Left to itself, the tournament would run for hours. */
  ui_wait_until (is_idle ());
}

int
main (int argc, char *argv[])
{
  ui_test_init (&argc, &argv);

  ui_test_add ("/monkey/random-input", test_random_input);
  ui_test_add ("/monkey/closing-in-flight", test_closing_in_flight);
  ui_test_add ("/monkey/closing-in-a-tournament", test_closing_in_a_tournament);

  return ui_test_run ();
}
