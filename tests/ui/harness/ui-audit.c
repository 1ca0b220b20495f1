/* SPDX-License-Identifier: MIT */

#include "ui-test.h"

#define PHONE_WIDTH 360
#define NETBOOK_HEIGHT 600
#define MAX_TAB_STOPS 300

static void
report (GtkWidget *widget, const char *fault)
{
  g_autofree char *path = ui_dup_path (widget);

  g_test_message ("%s: %s", fault, path);
  g_test_fail ();
}

/* The inner parts of these are the toolkit's, and the whole speaks for them. */
static gboolean
is_compound (GtkWidget *widget)
{
  return GTK_IS_EDITABLE (widget) || GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget) ||
         GTK_IS_WINDOW_CONTROLS (widget) || GTK_IS_EXPANDER (widget);
}

static gboolean
is_control (GtkWidget *widget)
{
  for (GtkWidget *whole = widget; (whole = gtk_widget_get_parent (whole)) != NULL;)
    if ((is_compound (whole) && !ADW_IS_ENTRY_ROW (whole)) || ADW_IS_COMBO_ROW (whole))
      return FALSE;

  if (GTK_IS_WINDOW (widget) || GTK_IS_WINDOW_CONTROLS (widget) ||
      GTK_IS_SCROLLED_WINDOW (widget) || GTK_IS_LIST_BOX (widget))
    return FALSE;

  return is_compound (widget) || GTK_IS_BUTTON (widget) || gtk_widget_get_focusable (widget);
}

static gboolean
has_name (GtkWidget *widget)
{
  g_autofree char *name = ui_dup_accessible_name (widget);

  return *name != '\0';
}

/* A screen reader reads out what is in a row that has no name of its own. */
static gboolean
is_row_with_text (GtkWidget *widget)
{
  g_autoptr (GPtrArray) parts = ui_list_widgets (widget);
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  if (role != GTK_ACCESSIBLE_ROLE_LIST_ITEM && role != GTK_ACCESSIBLE_ROLE_ROW &&
      role != GTK_ACCESSIBLE_ROLE_GRID_CELL)
    return FALSE;

  for (guint i = 0; i < parts->len; i++)
    if (has_name (parts->pdata[i]))
      return TRUE;

  return FALSE;
}

void
ui_check_names (void)
{
  GtkWidget *window = GTK_WIDGET (ui_get_top_window ());
  g_autoptr (GPtrArray) widgets = ui_list_widgets (window);
  guint n_controls = 0;

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];

      if (!is_control (widget))
        continue;

      n_controls++;
      if (!has_name (widget) && !is_row_with_text (widget))
        report (widget, "no accessible name");
    }

  if (GTK_WINDOW (window) == ui_get_window ())
    g_assert_cmpuint (n_controls, >=, 4);
}

/* Tab stops once in these, and the arrow keys go on from there. */
static GtkWidget *
get_tab_stop (GtkWidget *control)
{
  if (GTK_IS_CHECK_BUTTON (control))
    return gtk_widget_get_parent (control);

  for (GtkWidget *group = control; group != NULL; group = gtk_widget_get_parent (group))
    if (GTK_IS_LIST_VIEW (group) || GTK_IS_GRID_VIEW (group) || GTK_IS_FLOW_BOX (group) ||
        ADW_IS_VIEW_SWITCHER (group))
      return group;

  return control;
}

static void
check_tab_order (GtkWidget *window, GtkDirectionType direction)
{
  g_autoptr (GPtrArray) widgets = ui_list_widgets (window);
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < MAX_TAB_STOPS; i++)
    {
      g_signal_emit_by_name (window, "move-focus", direction);
      for (GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window)); focus != NULL;
           focus = gtk_widget_get_parent (focus))
        g_hash_table_add (reached, focus);
    }

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];

      if (gtk_widget_get_mapped (widget) && is_control (widget) &&
          gtk_widget_is_sensitive (widget) && !GTK_IS_LABEL (widget) &&
          !g_hash_table_contains (reached, get_tab_stop (widget)))
        report (widget, direction == GTK_DIR_TAB_FORWARD ? "Tab does not reach it"
                                                         : "Shift+Tab does not reach it");
    }
}

static void
check_size (GtkWidget *window)
{
  int width, height;

  if (GTK_WINDOW (window) == ui_get_window ())
    ui_resize (PHONE_WIDTH, NETBOOK_HEIGHT);

  /* The content is measured, because without a compositor the window adds a solid border. */
  gtk_widget_measure (gtk_window_get_child (GTK_WINDOW (window)), GTK_ORIENTATION_HORIZONTAL, -1,
                      &width, NULL, NULL, NULL);
  gtk_widget_measure (gtk_window_get_child (GTK_WINDOW (window)), GTK_ORIENTATION_VERTICAL,
                      MAX (width, PHONE_WIDTH), &height, NULL, NULL, NULL);

  if (width > PHONE_WIDTH || height > NETBOOK_HEIGHT)
    {
      g_autofree char *fault = g_strdup_printf ("it needs %d x %d", width, height);

      report (window, fault);
    }
}

void
ui_check_screen (void)
{
  GtkWidget *window = GTK_WIDGET (ui_get_top_window ());

  ui_settle ();
  ui_check_names ();
  check_tab_order (window, GTK_DIR_TAB_FORWARD);
  check_tab_order (window, GTK_DIR_TAB_BACKWARD);

  /* A narrow window shows other controls. */
  check_size (window);
  ui_check_names ();
}
