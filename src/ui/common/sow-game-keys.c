/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-game-keys.h"

typedef struct
{
  GtkWidget *widget;
  SowKeyPressedFunc pressed;
  SowKeyReleasedFunc released;
  GtkEventController *controller;
  /* From key code to key value: Shift can change the value between press and release. */
  GHashTable *held;
} Keys;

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

  keyval = gdk_keyval_to_lower (keyval);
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
