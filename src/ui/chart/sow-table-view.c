/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/chart/sow-table-view.h"

#include <glib/gi18n.h>

#include "ui/chart/sow-row-model.h"
#include "ui/common/sow-notify.h"

/* A table of up to this many rows, such as a class's ranking, scrolls with the page. A longer one
 * scrolls by itself, within a height in pixels that fits the smallest window. */
#define MAX_WHOLE_ROWS 40
#define SCROLLING_HEIGHT 400

/* In characters. A longer cell is cut short, and has a tooltip. */
#define MAX_CELL_WIDTH 32

struct _SowTableView
{
  AdwBin parent_instance;

  SowTable *table;
  gboolean detailed;
};

G_DEFINE_FINAL_TYPE (SowTableView, sow_table_view, ADW_TYPE_BIN)

/* What the cells of one column are filled from. */
typedef struct
{
  SowTable *table;
  gboolean detailed;
  guint index;
  /* The first column also names the whole row for a screen reader. */
  gboolean first;
} Column;

static gboolean
is_shown (SowTable *table, guint column, gboolean detailed)
{
  return sow_table_get_title (table, column) != NULL &&
         (detailed || !sow_table_get_column (table, column)->is_detail);
}

static void
column_free (gpointer data, GClosure *closure)
{
  Column *column = data;

  g_object_unref (column->table);
  g_free (column);
}

static char *
describe_row (SowTable *table, gboolean detailed, guint row)
{
  GString *spoken = g_string_new (NULL);

  for (guint column = 0; column < sow_table_get_n_columns (table); column++)
    if (is_shown (table, column, detailed))
      {
        g_autofree char *text = sow_table_format_cell (table, row, column);

        if (spoken->len > 0)
          g_string_append_c (spoken, '\n');
        g_string_append_printf (spoken, _ ("%s: %s"), sow_table_get_title (table, column), text);
      }

  return g_string_free (spoken, FALSE);
}

/* GTK has no call that names a row before 4.12, so the row is looked for above one of its cells. */
static void
name_row (GtkWidget *cell, const char *name)
{
  for (GtkWidget *above = cell; above != NULL; above = gtk_widget_get_parent (above))
    if (g_str_equal (gtk_widget_get_css_name (above), "row"))
      {
        sow_set_accessible_label (above, name);
        return;
      }
}

static void
set_up_cell (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, gtk_label_new (NULL));
}

static void
bind_cell (GtkListItemFactory *factory, GtkListItem *item, const Column *column)
{
  GtkWidget *label = gtk_list_item_get_child (item);
  guint row = gtk_list_item_get_position (item);
  g_autofree char *text = sow_table_format_cell (column->table, row, column->index);
  gboolean is_text = sow_table_get_column (column->table, column->index)->type == SOW_CELL_TEXT;
  gboolean too_long = g_utf8_strlen (text, -1) > MAX_CELL_WIDTH;

  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_label_set_xalign (GTK_LABEL (label), is_text ? 0 : 1);
  gtk_label_set_ellipsize (GTK_LABEL (label),
                           too_long ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_NONE);
  gtk_label_set_max_width_chars (GTK_LABEL (label), too_long ? MAX_CELL_WIDTH : -1);
  gtk_widget_set_tooltip_text (label, too_long ? text : NULL);

  if (column->first)
    {
      g_autofree char *name = describe_row (column->table, column->detailed, row);

      name_row (label, name);
    }
}

static void
add_column (GtkColumnView *view, SowTable *table, gboolean detailed, guint index)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) view_column =
      gtk_column_view_column_new (sow_table_get_title (table, index), factory);
  Column *column = g_new (Column, 1);

  *column = (Column){ g_object_ref (table), detailed, index,
                      g_list_model_get_n_items (gtk_column_view_get_columns (view)) == 0 };
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), NULL);
  g_signal_connect_data (factory, "bind", G_CALLBACK (bind_cell), column, column_free,
                         G_CONNECT_DEFAULT);

  gtk_column_view_column_set_expand (view_column, TRUE);
  gtk_column_view_append_column (view, view_column);
}

/* Puts the title of a column of numbers at the right, above its digits. GTK has no call for that,
 * so this reaches into the header, which has a child for each column. */
static void
align_titles (GtkWidget *header, SowTable *table, gboolean detailed)
{
  GtkWidget *title = gtk_widget_get_first_child (header);

  for (guint column = 0; column < sow_table_get_n_columns (table) && title != NULL; column++)
    if (is_shown (table, column, detailed))
      {
        if (sow_table_get_column (table, column)->type != SOW_CELL_TEXT)
          gtk_widget_set_halign (gtk_widget_get_first_child (title), GTK_ALIGN_END);
        title = gtk_widget_get_next_sibling (title);
      }
}

static GtkWidget *
build_column_view (SowTable *table, gboolean detailed)
{
  GtkColumnView *view = g_object_new (GTK_TYPE_COLUMN_VIEW, "reorderable", FALSE, "hscroll-policy",
                                      GTK_SCROLL_NATURAL, NULL);
  g_autoptr (GtkNoSelection) rows =
      gtk_no_selection_new (sow_row_model_new (sow_table_get_n_rows (table)));
  GtkWidget *header = gtk_widget_get_first_child (GTK_WIDGET (view));
  GtkWidget *list = gtk_widget_get_last_child (GTK_WIDGET (view));

  for (guint column = 0; column < sow_table_get_n_columns (table); column++)
    if (is_shown (table, column, detailed))
      add_column (view, table, detailed, column);

  gtk_column_view_set_model (view, GTK_SELECTION_MODEL (rows));
  gtk_widget_add_css_class (GTK_WIDGET (view), "numeric");
  sow_set_accessible_label (view, _ ("Table"));
  sow_set_accessible_label (list, _ ("Table"));

  /* The titles do nothing when pressed, and each row is read out with them. */
  align_titles (header, table, detailed);
  gtk_widget_set_focusable (header, FALSE);
  gtk_widget_set_can_focus (header, FALSE);
  gtk_widget_set_can_target (header, FALSE);

  return GTK_WIDGET (view);
}

/* A scrolled window takes the wheel even if it only scrolls sideways, which would stop the page. */
static void
leave_wheel_to_page (GtkScrolledWindow *scroller)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (scroller));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        g_object_set (controller, "flags", GTK_EVENT_CONTROLLER_SCROLL_HORIZONTAL, NULL);
    }
}

/* The scrollbar keeps its room when it is not needed. If it came and went, it would change the
 * table's height in the middle of a layout, and GTK could leave the whole page undrawn. */
static void
on_range_changed (GtkAdjustment *adjustment, GtkWidget *scrollbar)
{
  gtk_widget_set_opacity (scrollbar, gtk_adjustment_get_upper (adjustment) >
                                         gtk_adjustment_get_page_size (adjustment));
}

/* Left and Right bring hidden columns into view. GTK only ever scrolls to the focused row. */
static gboolean
on_key_pressed (GtkAdjustment *sideways, guint key, guint code, GdkModifierType modifiers)
{
  double step = gtk_adjustment_get_page_size (sideways) / 3;

  if ((key != GDK_KEY_Left && key != GDK_KEY_Right) || (modifiers & GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  gtk_adjustment_set_value (sideways, gtk_adjustment_get_value (sideways) +
                                          (key == GDK_KEY_Left ? -step : step));
  return GDK_EVENT_STOP;
}

/* Brings all of a long table into view. The page cannot follow the focus by itself when a
 * key such as End moves it to a row that has not been laid out yet. */
static void
on_key_released (GtkWidget *scroller)
{
  GtkWidget *page = gtk_widget_get_ancestor (scroller, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;
  GtkAdjustment *position;
  double hidden;

  if (page == NULL || !gtk_widget_compute_bounds (scroller, page, &bounds))
    return;

  position = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (page));
  hidden = bounds.origin.y + bounds.size.height - gtk_adjustment_get_page_size (position);
  gtk_adjustment_set_value (position, gtk_adjustment_get_value (position) +
                                          MIN (MAX (hidden, 0), bounds.origin.y));
}

static GtkWidget *
build_scroller (SowTable *table, gboolean detailed)
{
  gboolean whole = sow_table_get_n_rows (table) <= MAX_WHOLE_ROWS;
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (gtk_scrolled_window_new ());
  GtkAdjustment *sideways = gtk_scrolled_window_get_hadjustment (scroller);
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_scrolled_window_set_child (scroller, build_column_view (table, detailed));
  gtk_scrolled_window_set_overlay_scrolling (scroller, FALSE);
  gtk_scrolled_window_set_policy (scroller, GTK_POLICY_ALWAYS,
                                  whole ? GTK_POLICY_NEVER : GTK_POLICY_ALWAYS);
  if (whole)
    leave_wheel_to_page (scroller);
  else
    {
      gtk_scrolled_window_set_min_content_height (scroller, SCROLLING_HEIGHT);
      g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), scroller);
    }

  g_signal_connect_object (sideways, "changed", G_CALLBACK (on_range_changed),
                           gtk_scrolled_window_get_hscrollbar (scroller), G_CONNECT_DEFAULT);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), sideways,
                           G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (scroller), keys);

  return GTK_WIDGET (scroller);
}

/* Tab leaves the table at once. Left to GTK, it would stop at each of thousands of rows. */
static gboolean
sow_table_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

  if (tab && gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;

  return GTK_WIDGET_CLASS (sow_table_view_parent_class)->focus (widget, direction);
}

static void
sow_table_view_finalize (GObject *object)
{
  g_clear_object (&SOW_TABLE_VIEW (object)->table);

  G_OBJECT_CLASS (sow_table_view_parent_class)->finalize (object);
}

static void
sow_table_view_class_init (SowTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_table_view_finalize;
  widget_class->focus = sow_table_view_focus;

  gtk_widget_class_set_css_name (widget_class, "table-view");
}

static void
sow_table_view_init (SowTableView *self)
{
}

void
sow_table_view_set_table (SowTableView *self, SowTable *table, gboolean detailed)
{
  if (!g_set_object (&self->table, table) && self->detailed == detailed)
    return;

  self->detailed = detailed;
  adw_bin_set_child (ADW_BIN (self), table != NULL ? build_scroller (table, detailed) : NULL);
}
