/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-widgets.h"

#define UPDATES_KEY "sow-queued-updates"
#define LEFT_TO_RIGHT_MARK "\u200e"

void
sow_widget_toggle_class (gpointer widget, const char *css_class, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

static gboolean
begins_right_to_left (const char *text)
{
  while (*text != '\0' && !g_unichar_isalpha (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);

  switch (g_unichar_get_script (g_utf8_get_char (text)))
    {
    case G_UNICODE_SCRIPT_ADLAM:
    case G_UNICODE_SCRIPT_ARABIC:
    case G_UNICODE_SCRIPT_HEBREW:
    case G_UNICODE_SCRIPT_NKO:
    case G_UNICODE_SCRIPT_SYRIAC:
    case G_UNICODE_SCRIPT_THAANA:
      return TRUE;
    default:
      return FALSE;
    }
}

void
sow_label_printf (GtkLabel *label, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);

  /* Pango would turn a whole sentence around for the name that begins it. */
  if (gtk_widget_get_direction (GTK_WIDGET (label)) == GTK_TEXT_DIR_LTR &&
      begins_right_to_left (text))
    {
      g_autofree char *bare = g_steal_pointer (&text);

      text = g_strconcat (LEFT_TO_RIGHT_MARK, bare, NULL);
    }

  /* GTK would lay the window out again even for the same text. */
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

void
sow_follow_object (gpointer self, gpointer field, gpointer object)
{
  GObject **followed = field;

  if (*followed != NULL)
    g_signal_handlers_disconnect_by_data (*followed, self);
  g_set_object (followed, object);
}

static gboolean
run_update (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  void (*update) (GtkWidget *) = user_data;

  g_hash_table_remove (g_object_get_data (G_OBJECT (widget), UPDATES_KEY), user_data);
  update (widget);

  return G_SOURCE_REMOVE;
}

void
sow_widget_queue_update (gpointer widget, GCallback update)
{
  if (g_object_get_data (widget, UPDATES_KEY) == NULL)
    g_object_set_data_full (widget, UPDATES_KEY, g_hash_table_new (NULL, NULL),
                            (GDestroyNotify) g_hash_table_unref);
  if (g_hash_table_add (g_object_get_data (widget, UPDATES_KEY), update))
    gtk_widget_add_tick_callback (widget, run_update, update, NULL);
}

gboolean
sow_widget_may_animate (gpointer widget)
{
  return adw_get_enable_animations (widget);
}

static void
set_up_label (GtkListItemFactory *factory, GtkListItem *item, gpointer ellipsize)
{
  gtk_list_item_set_child (item,
                           g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                         GPOINTER_TO_INT (ellipsize), "max-width-chars", 32, NULL));
}

static void
bind_label (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

/* @chooser is a drop-down or a combo row. Its open list keeps its own rows, which mark the choice.
 */
static void
show_choice_in_label (gpointer chooser, PangoEllipsizeMode ellipsize)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkListItemFactory) usual = NULL;

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_label), GINT_TO_POINTER (ellipsize));
  g_signal_connect (factory, "bind", G_CALLBACK (bind_label), NULL);

  g_object_get (chooser, "factory", &usual, NULL);
  g_object_set (chooser, "list-factory", usual, "factory", factory, NULL);
}

void
sow_drop_down_allow_shrinking (GtkDropDown *drop_down)
{
  show_choice_in_label (drop_down, PANGO_ELLIPSIZE_END);
}

void
sow_combo_row_forbid_shrinking (AdwComboRow *row)
{
  show_choice_in_label (row, PANGO_ELLIPSIZE_NONE);
}

static void
take_typed_number (GtkSpinButton *spin)
{
  GtkAdjustment *range = gtk_spin_button_get_adjustment (spin);
  gint64 number;

  if (g_ascii_string_to_signed (gtk_editable_get_text (GTK_EDITABLE (spin)), 10,
                                (gint64) gtk_adjustment_get_lower (range),
                                (gint64) gtk_adjustment_get_upper (range), &number, NULL))
    gtk_adjustment_set_value (range, (double) number);
}

void
sow_spin_button_follow_typing (GtkSpinButton *spin)
{
  g_signal_connect (spin, "changed", G_CALLBACK (take_typed_number), NULL);
}

void
sow_flap_set_folded (AdwFlap *flap, gboolean folded)
{
  /* Left to hide the pane itself, a flap puts off folding until then. libadwaita 1.2 leaks an
   * animation if the flap is unfolded and hidden meanwhile. */
  adw_flap_set_locked (flap, TRUE);
  adw_flap_set_fold_policy (flap,
                            folded ? ADW_FLAP_FOLD_POLICY_ALWAYS : ADW_FLAP_FOLD_POLICY_NEVER);
  adw_flap_set_reveal_flap (flap, !folded);
}

static gboolean
scroll_when_placed (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  /* Ticks come before a frame's layout, so the first one is too early. */
  if (gtk_widget_get_mapped (widget) && gtk_widget_get_height (widget) == 0)
    return G_SOURCE_CONTINUE;

  if (viewport != NULL &&
      gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               bounds.origin.y, bounds.origin.y + bounds.size.height);

  return G_SOURCE_REMOVE;
}

void
sow_widget_scroll_into_view (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, scroll_when_placed, NULL, NULL);
}

void
sow_present_dialog (GtkWidget *widget, GtkWindow *dialog)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  int width, height;

  gtk_window_get_default_size (dialog, &width, &height);
  if (gtk_widget_get_mapped (window))
    gtk_window_set_default_size (dialog, MIN (width, gtk_widget_get_width (window)),
                                 MIN (height, gtk_widget_get_height (window)));

  gtk_window_set_transient_for (dialog, GTK_WINDOW (window));
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_set_modal (dialog, TRUE);
  gtk_window_present (dialog);
}

void
sow_widget_class_delegate_focus (GtkWidgetClass *widget_class,
                                 gboolean (*grab_focus) (GtkWidget *widget))
{
  g_autoptr (GTypeClass) box_class = g_type_class_ref (GTK_TYPE_BOX);

  /* A box only ever passes the focus among its children, by a function that GTK keeps private. */
  widget_class->focus = GTK_WIDGET_CLASS (box_class)->focus;
  widget_class->grab_focus = grab_focus;
}
