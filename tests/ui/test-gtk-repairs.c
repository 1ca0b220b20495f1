/* SPDX-License-Identifier: MIT */

/* A case for each fault of the toolkit that the application guards against. */

#include "fixtures.h"
#include "ui-test.h"
#include "ui/chart/sow-chart-view.h"
#include "ui/common/sow-widgets.h"

static void
test_menu_loses_its_row (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);

  fixture_store_pig (database, "Ann,Bob", "64");
  ui_start ();
  ui_show_page ("players");
  ui_click_widget (ui_lookup_in (ui_find ("?Ann? vs.*"), "menu_button"));
  ui_find_type (GTK_TYPE_POPOVER);
  gtk_editable_set_text (GTK_EDITABLE (ui_find ("search_entry")), "nobody");
  ui_find ("No Games Found");

  ui_click ("Main Menu");
  ui_find ("*Keyboard Shortcuts");
  ui_stop ();
}

static void
test_page_stays_under_a_list (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  GtkWidget *button, *viewport;
  GtkAdjustment *position;
  double before;

  for (int letter = 'a'; letter <= 'l'; letter++)
    {
      g_autofree char *names = g_strdup_printf ("Ann %c,Bob %c", letter, letter);

      fixture_store_pig (database, names, "6");
    }

  ui_start ();
  ui_show_page ("artillery");
  ui_resize (700, 480);
  ui_press ("<Control>n");
  button = ui_find ("saved_button");
  viewport = gtk_widget_get_ancestor (button, GTK_TYPE_VIEWPORT);
  position = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  ui_click_widget (button);
  before = gtk_adjustment_get_value (position);

  g_assert_true (gtk_widget_is_focus (ui_find ("Ann a")));
  ui_press ("End");
  g_assert_true (gtk_widget_is_focus (ui_find ("Bob l")));
  g_assert_cmpfloat (gtk_adjustment_get_value (position), ==, before);

  ui_press ("Escape");
  g_assert_true (gtk_viewport_get_scroll_to_focus (GTK_VIEWPORT (viewport)));
  ui_stop ();
}

static void
assert_gone (gpointer part, GObject *whole)
{
  g_assert_null (*(GtkWidget **) part);
}

/* libadwaita 1.2 can corrupt memory if a part of a tab outlives it. */
static void
test_closing_after_a_click (void)
{
  GtkWidget *tab, *part;

  ui_start ();
  tab = ui_find ("Pig");
  part = gtk_widget_pick (tab, gtk_widget_get_width (tab) / 2.0, gtk_widget_get_height (tab) / 2.0,
                          GTK_PICK_DEFAULT);
  g_assert_true (gtk_widget_is_ancestor (part, tab));
  g_object_add_weak_pointer (G_OBJECT (part), (gpointer *) &part);
  g_object_weak_ref (G_OBJECT (tab), assert_gone, &part);

  ui_click_widget (tab);
  ui_stop ();
}

/* ui_stop() fails if the chart outlives the window. */
static void
test_hidden_in_mid_click (void)
{
  GtkWidget *chart;

  ui_start ();
  ui_show_page ("lab");
  chart = ui_find_type (SOW_TYPE_CHART_VIEW);
  ui_click_widget (chart);

  ui_set_button (GDK_BUTTON_PRIMARY, TRUE);
  g_assert_true (gtk_widget_get_state_flags (chart) & GTK_STATE_FLAG_ACTIVE);
  gtk_widget_set_visible (chart, FALSE);
  ui_set_button (GDK_BUTTON_PRIMARY, FALSE);
  ui_stop ();
}

static gboolean
holds_tooltip (GtkWidget *window)
{
  for (GtkWidget *child = gtk_widget_get_first_child (window); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (g_str_equal (gtk_widget_get_css_name (child), "tooltip"))
      return TRUE;

  return FALSE;
}

static void
rename_tooltip (GtkWidget *widget)
{
  gtk_widget_set_tooltip_text (widget, "Play");
}

/* A replay's button does this, as closing pauses it. */
static void
test_tooltip_changes_in_closing (void)
{
  GtkWidget *window, *button;

  ui_start ();
  window = g_object_ref (GTK_WIDGET (ui_get_window ()));
  button = ui_find ("Roll");
  g_signal_connect (button, "unmap", G_CALLBACK (rename_tooltip), NULL);
  ui_move_pointer (button, 5, 5);
  g_assert_true (holds_tooltip (window));

  ui_close_dialog ();
  g_assert_false (holds_tooltip (window));
  g_object_unref (window);
  ui_stop ();
}

/* As when the window is made narrow, wide again and closed. The sanitizer would find a leak. */
static void
test_hidden_in_mid_fold (void)
{
  AdwFlap *flap;

  ui_start ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  flap = ADW_FLAP (ui_find_type (ADW_TYPE_FLAP));

  sow_flap_set_folded (flap, TRUE);
  g_assert_false (adw_flap_get_reveal_flap (flap));
  sow_flap_set_folded (flap, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (flap), FALSE);
  g_assert_cmpfloat (adw_flap_get_reveal_progress (flap), ==, 1);
  ui_stop ();
}

int
main (int argc, char *argv[])
{
  ui_test_init (&argc, &argv);

  ui_test_add ("/gtk-repairs/menu-loses-its-row", test_menu_loses_its_row);
  ui_test_add ("/gtk-repairs/page-stays-under-a-list", test_page_stays_under_a_list);
  ui_test_add ("/gtk-repairs/closing-after-a-click", test_closing_after_a_click);
  ui_test_add ("/gtk-repairs/hidden-in-mid-click", test_hidden_in_mid_click);
  ui_test_add ("/gtk-repairs/tooltip-changes-in-closing", test_tooltip_changes_in_closing);
  ui_test_add ("/gtk-repairs/hidden-in-mid-fold", test_hidden_in_mid_fold);

  return ui_test_run ();
}
