/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/game/sow-game-keys.h"

/* X11 and Wayland number the keys alike, row by row. These are the rows of a US keyboard. */
static const struct
{
  guint first_keycode;
  const char *keys;
} us_rows[] = {
  { 10, "1234567890" },
  { 24, "qwertyuiop" },
  { 38, "asdfghjkl" },
  { 52, "zxcvbnm,." },
};

typedef struct
{
  GtkWidget *widget;
  SowKeyPressedFunc pressed;
  SowKeyReleasedFunc released;
  GtkEventController *controller;
  /* From key code to key value: Shift can change the value between press and release. */
  GHashTable *held;
} Keys;

/* The character that a US keyboard has on the key, or 0. */
static char
get_us_key (guint keycode)
{
  for (guint i = 0; i < G_N_ELEMENTS (us_rows); i++)
    if (keycode - us_rows[i].first_keycode < strlen (us_rows[i].keys))
      return us_rows[i].keys[keycode - us_rows[i].first_keycode];

  return 0;
}

static gboolean
is_latin_layout (GdkDisplay *display, guint layout)
{
  g_autofree GdkKeymapKey *places = NULL;
  int n_places = 0;

  gdk_display_map_keyval (display, GDK_KEY_a, &places, &n_places);
  for (int i = 0; i < n_places; i++)
    if (places[i].group == (int) layout && places[i].level == 0)
      return TRUE;

  return FALSE;
}

/* The Latin letter that any of the user's layouts has on the key, or 0. */
static guint
find_latin_letter (GdkDisplay *display, guint keycode)
{
  g_autofree GdkKeymapKey *places = NULL;
  g_autofree guint *keyvals = NULL;
  int n_places = 0;

  gdk_display_map_keycode (display, keycode, &places, &keyvals, &n_places);
  for (int i = 0; i < n_places; i++)
    if (places[i].level == 0 && keyvals[i] >= GDK_KEY_a && keyvals[i] <= GDK_KEY_z)
      return keyvals[i];

  return 0;
}

/* What a key press means as a shortcut, in lower case. Shortcuts are named in Latin letters and
 * digits, which a Russian layout lacks and a French one has only with Shift. */
static guint
get_shortcut_keyval (GdkEvent *event)
{
  GdkDisplay *display = gdk_event_get_display (event);
  guint keyval = gdk_keyval_to_lower (gdk_key_event_get_keyval (event));
  guint keycode = gdk_key_event_get_keycode (event);
  char us_key = get_us_key (keycode);
  guint letter;

  if (us_key == 0 || (keyval < 128 && g_ascii_isalnum (keyval)))
    return keyval;
  if (g_ascii_isdigit (us_key))
    return us_key;
  if (is_latin_layout (display, gdk_key_event_get_layout (event)))
    return keyval;

  letter = find_latin_letter (display, keycode);
  return letter != 0 ? letter : (guint) us_key;
}

/* GTK has already passed this key by: it finds an accelerator only in the user's own layouts. */
static gboolean
on_unused_key (GtkEventController *controller, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  guint meant = get_shortcut_keyval (gtk_event_controller_get_current_event (controller));
  g_autofree char *accel = NULL;
  g_auto (GStrv) actions = NULL;
  g_autofree char *action = NULL;
  g_autoptr (GVariant) target = NULL;

  if (application == NULL || meant == gdk_keyval_to_lower (keyval))
    return GDK_EVENT_PROPAGATE;

  accel = gtk_accelerator_name (meant, state & gtk_accelerator_get_default_mod_mask ());
  actions = gtk_application_get_actions_for_accel (application, accel);

  return actions[0] != NULL && g_action_parse_detailed_name (actions[0], &action, &target, NULL) &&
         gtk_widget_activate_action_variant (window, action, target);
}

static gboolean
focus_wants_keys (Keys *keys)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (keys->widget));

  return focus != NULL &&
         (GTK_IS_EDITABLE (focus) || GTK_IS_POPOVER (gtk_widget_get_native (focus)));
}

static gboolean
on_key_pressed (Keys *keys, guint keyval, guint keycode, GdkModifierType state)
{
  gboolean repeat;

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0 || focus_wants_keys (keys))
    return GDK_EVENT_PROPAGATE;

  keyval = get_shortcut_keyval (gtk_event_controller_get_current_event (keys->controller));
  repeat = g_hash_table_contains (keys->held, GUINT_TO_POINTER (keycode));
  if (!repeat)
    g_hash_table_insert (keys->held, GUINT_TO_POINTER (keycode), GUINT_TO_POINTER (keyval));

  return keys->pressed (keys->widget, keyval, state, repeat);
}

static void
on_key_released (Keys *keys, guint keyval, guint keycode)
{
  gpointer pressed_keyval;

  if (g_hash_table_steal_extended (keys->held, GUINT_TO_POINTER (keycode), NULL, &pressed_keyval) &&
      keys->released != NULL)
    keys->released (keys->widget, GPOINTER_TO_UINT (pressed_keyval));
}

static void
release_all (Keys *keys)
{
  g_autoptr (GList) keycodes = g_hash_table_get_keys (keys->held);

  for (GList *link = keycodes; link != NULL; link = link->next)
    on_key_released (keys, GDK_KEY_VoidSymbol, GPOINTER_TO_UINT (link->data));
}

static void
on_focus_moved (Keys *keys)
{
  if (focus_wants_keys (keys))
    release_all (keys);
}

static void
on_map (Keys *keys)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (keys->widget));

  /* In the capture phase, or Space would press whichever button has the focus. */
  keys->controller = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keys->controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys->controller, "key-pressed", G_CALLBACK (on_key_pressed), keys);
  g_signal_connect_swapped (keys->controller, "key-released", G_CALLBACK (on_key_released), keys);
  gtk_widget_add_controller (window, keys->controller);

  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (release_all), keys);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), keys);
}

static void
on_unmap (Keys *keys)
{
  GtkWidget *window = gtk_event_controller_get_widget (keys->controller);

  release_all (keys);
  g_signal_handlers_disconnect_by_data (window, keys);
  gtk_widget_remove_controller (window, g_steal_pointer (&keys->controller));
}

static void
keys_free (gpointer data)
{
  Keys *keys = data;

  g_hash_table_unref (keys->held);
  g_free (keys);
}

void
sow_game_keys_attach (GtkWidget *widget, SowKeyPressedFunc pressed, SowKeyReleasedFunc released)
{
  Keys *keys = g_new (Keys, 1);

  *keys = (Keys){ widget, pressed, released, .held = g_hash_table_new (NULL, NULL) };
  g_object_set_data_full (G_OBJECT (widget), "sow-game-keys", keys, keys_free);

  g_signal_connect_swapped (widget, "map", G_CALLBACK (on_map), keys);
  g_signal_connect_swapped (widget, "unmap", G_CALLBACK (on_unmap), keys);
}

void
sow_window_translate_accels (GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  g_signal_connect (controller, "key-pressed", G_CALLBACK (on_unused_key), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
