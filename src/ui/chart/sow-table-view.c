/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/chart/sow-table-view.h"

#include <glib/gi18n.h>

#include "lab/sow-format.h"
#include "ui/common/sow-notify.h"

#define PAGE_LENGTH 25

/* In characters. A longer cell is cut short, and has a tooltip. */
#define MAX_CELL_WIDTH 32

struct _SowTableView
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GtkWidget *pager;
  GtkLabel *page_label;

  SowTable *table;
  guint first_row;
};

G_DEFINE_FINAL_TYPE (SowTableView, sow_table_view, ADW_TYPE_BIN)

static GtkWidget *
add_line (SowTableView *self)
{
  GtkWidget *cells = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  gtk_list_box_append (
      self->list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", cells, NULL));
  return cells;
}

static void
add_cell (SowTableView *self, GtkWidget *line, guint column, GPtrArray *widths, const char *text)
{
  gboolean is_text = sow_table_get_column (self->table, column)->type == SOW_CELL_TEXT;
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", is_text ? 0.0 : 1.0,
                                   "hexpand", TRUE, NULL);

  if (g_utf8_strlen (text, -1) > MAX_CELL_WIDTH)
    g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", MAX_CELL_WIDTH,
                  "tooltip-text", text, NULL);

  gtk_size_group_add_widget (widths->pdata[column], label);
  gtk_box_append (GTK_BOX (line), label);
}

static void
add_header (SowTableView *self, GPtrArray *widths)
{
  GtkWidget *line = add_line (self);

  gtk_widget_add_css_class (gtk_widget_get_parent (line), "titles");

  for (guint column = 0; column < widths->len; column++)
    if (sow_table_get_title (self->table, column) != NULL)
      add_cell (self, line, column, widths, sow_table_get_title (self->table, column));
}

static void
add_row (SowTableView *self, GPtrArray *widths, guint row)
{
  g_autoptr (GString) spoken = g_string_new (NULL);
  GtkWidget *line = add_line (self);

  for (guint column = 0; column < widths->len; column++)
    {
      const char *title = sow_table_get_title (self->table, column);
      g_autofree char *text = NULL;

      if (title == NULL)
        continue;

      text = sow_table_format_cell (self->table, row, column);
      add_cell (self, line, column, widths, text);
      if (spoken->len > 0)
        g_string_append_c (spoken, '\n');
      g_string_append_printf (spoken, _ ("%s: %s"), title, text);
    }

  sow_set_accessible_label (gtk_widget_get_parent (line), spoken->str);
}

static void
update_pager (SowTableView *self, guint end, guint n_rows)
{
  g_autofree char *first = sow_format_count (self->first_row + 1);
  g_autofree char *last = sow_format_count (end);
  g_autofree char *total = sow_format_count (n_rows);
  /* Translators: the part of a table that is shown, as in "Rows 1–25 of 4,950". */
  g_autofree char *text = g_strdup_printf (_ ("Rows %s–%s of %s"), first, last, total);

  gtk_label_set_text (self->page_label, text);
  gtk_widget_set_visible (self->pager, n_rows > PAGE_LENGTH);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "table.previous", self->first_row > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "table.next", end < n_rows);
}

static void
show_page (SowTableView *self, guint first_row)
{
  g_autoptr (GPtrArray) widths = g_ptr_array_new_with_free_func (g_object_unref);
  guint n_rows = self->table != NULL ? sow_table_get_n_rows (self->table) : 0;
  guint end = MIN (first_row + PAGE_LENGTH, n_rows);
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->list))) != NULL)
    gtk_list_box_remove (self->list, child);

  self->first_row = first_row;
  update_pager (self, end, n_rows);
  if (self->table == NULL)
    return;

  while (widths->len < sow_table_get_n_columns (self->table))
    g_ptr_array_add (widths, gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL));

  add_header (self, widths);
  for (guint row = first_row; row < end; row++)
    add_row (self, widths, row);
}

static void
turn_page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowTableView *self = SOW_TABLE_VIEW (widget);

  show_page (self, g_str_equal (action, "table.next") ? self->first_row + PAGE_LENGTH
                                                      : self->first_row - PAGE_LENGTH);
  sow_announce (widget, gtk_label_get_text (self->page_label));
}

/* A scrolled window takes the wheel even if it only scrolls sideways, which would stop the page. */
static void
leave_wheel_to_page (GtkWidget *scrolled_window)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (scrolled_window);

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

  gtk_widget_class_set_css_name (widget_class, "table-view");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/chart/sow-table-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SowTableView, scroller);
  gtk_widget_class_bind_template_child (widget_class, SowTableView, list);
  gtk_widget_class_bind_template_child (widget_class, SowTableView, pager);
  gtk_widget_class_bind_template_child (widget_class, SowTableView, page_label);
  gtk_widget_class_install_action (widget_class, "table.previous", NULL, turn_page);
  gtk_widget_class_install_action (widget_class, "table.next", NULL, turn_page);
}

static void
sow_table_view_init (SowTableView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  leave_wheel_to_page (GTK_WIDGET (self->scroller));
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->scroller), "changed",
                           G_CALLBACK (on_range_changed),
                           gtk_scrolled_window_get_hscrollbar (self->scroller), G_CONNECT_DEFAULT);
}

void
sow_table_view_set_table (SowTableView *self, SowTable *table)
{
  if (g_set_object (&self->table, table))
    show_page (self, 0);
}
