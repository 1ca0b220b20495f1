/* SPDX-License-Identifier: MIT */

/* The dialog for a new game, as Pig has it. */

#include "ui-test.h"
#include "ui/common/sow-services.h"

static void
choose_for_player (const char *entry_name, const char *item)
{
  GtkWidget *row = gtk_widget_get_ancestor (ui_find (entry_name), GTK_TYPE_LIST_BOX_ROW);

  ui_click_widget (ui_lookup_in (row, "Player Options"));
  ui_click (item);
}

/* These menu items take away the row whose menu they are in. */
static void
test_reordering (void)
{
  ui_start ();
  ui_press ("<Control>n");
  ui_click ("add_button");
  choose_for_player ("Name of player 2", "*Move Up");
  choose_for_player ("Name of player 2", "*Move Down");
  choose_for_player ("Name of player 1", "*Remove");
  ui_click ("start_button");

  ui_find ("Player 3’s turn");
  ui_find ("Player 1 has 0 of 100");
  g_assert_null (ui_lookup ("Truffle"));
  ui_stop ();
}

/* The keyboard goes to the new player's name, so the name must be where it can be seen. */
static void
test_new_row_is_in_view (void)
{
  ui_start ();
  ui_press ("<Control>n");
  for (guint n_players = 3; n_players <= 8; n_players++)
    {
      g_autofree char *name = g_strdup_printf ("Name of player %u", n_players);
      GtkWidget *row, *viewport;
      graphene_rect_t bounds;

      ui_click ("add_button");
      ui_settle ();
      row = gtk_widget_get_ancestor (ui_find (name), GTK_TYPE_LIST_BOX_ROW);
      viewport = gtk_widget_get_ancestor (row, GTK_TYPE_VIEWPORT);
      g_assert_true (gtk_widget_compute_bounds (row, viewport, &bounds));
      g_assert_cmpfloat (bounds.origin.y, >=, 0);
      g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=,
                         gtk_widget_get_height (viewport));
    }
  ui_stop ();
}

static void
test_closing_under_a_list (void)
{
  ui_start ();
  ui_press ("<Control>n");
  ui_click_widget (ui_find_type (GTK_TYPE_DROP_DOWN));
  ui_find_type (GTK_TYPE_POPOVER);
  ui_close_dialog ();

  ui_click ("Roll");
  ui_find ("Player 1 rolls*");
  ui_stop ();
}

static void
test_choices (void)
{
  sow_set_launch_seed (1);
  ui_start ();
  ui_press ("<Control>n");
  ui_click ("add_button");

  ui_type ("truffle");
  ui_find ("Another player is already called*");
  g_assert_false (gtk_widget_is_sensitive (ui_find ("start_button")));
  ui_press ("<Control>a BackSpace");
  g_assert_false (gtk_widget_is_sensitive (ui_find ("start_button")));
  ui_type ("<b>&");

  gtk_widget_activate_action (ui_find ("Name of player 3"), "player.move-up", NULL);
  gtk_widget_activate_action (ui_find ("Name of player 1"), "player.remove", NULL);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (ui_find ("head_start_spin")), 60);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (ui_find ("goal_spin")), 30);
  g_assert_false (gtk_widget_is_sensitive (ui_find ("start_button")));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (ui_find ("head_start_spin")), 4);
  ui_click ("start_button");

  ui_find ("<b>& has 0 of 30");
  ui_find ("Truffle has 4 of 30");

  ui_press ("<Control>n");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (ui_find ("Name of player 1"))), ==, "<b>&");
  g_assert_cmpint (gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (ui_find ("goal_spin"))), ==,
                   30);
  ui_stop ();
}

static gboolean
is_cut_short (GtkWidget *parent, const char *text)
{
  g_autoptr (GPtrArray) widgets = ui_list_widgets (parent);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i]) &&
        g_str_equal (gtk_label_get_text (widgets->pdata[i]), text))
      return pango_layout_is_ellipsized (gtk_label_get_layout (widgets->pdata[i]));

  g_assert_not_reached ();
}

static void
test_choices_fit (void)
{
  GtkWidget *variant;

  ui_start ();
  ui_resize (360, 600);
  ui_press ("<Control>n");
  g_assert_false (is_cut_short (GTK_WIDGET (ui_get_top_window ()), "Hold at a Total"));

  variant = ui_find ("variant_row");
  adw_combo_row_set_selected (ADW_COMBO_ROW (variant), 1);
  ui_settle ();
  g_assert_false (is_cut_short (variant, "Two-Dice Pig"));
  ui_stop ();
}

static void
test_colour_by_keyboard (void)
{
  ui_start ();
  ui_press ("<Control>n");
  gtk_widget_child_focus (ui_find ("Colour"), GTK_DIR_TAB_FORWARD);
  ui_press ("space");
  g_assert_true (gtk_widget_is_focus (ui_find ("Blue")));
  ui_press ("Escape Tab");
  g_assert_nonnull (gtk_widget_get_focus_child (ui_find ("Name of player 1")));
  ui_stop ();
}

static void
enter (const char *field, const char *text)
{
  gtk_widget_grab_focus (ui_find (field));
  ui_press ("<Control>a");
  ui_type (text);
  ui_press ("Return");
}

static void
test_enter_starts (void)
{
  ui_start ();
  ui_press ("<Control>n");
  enter ("Name of player 1", "Ann");
  ui_find ("Ann has 0 of 100");

  ui_press ("<Control>n");
  enter ("head_start_spin", "40");
  ui_find ("Truffle has 40 of 100");

  /* No goal may lie within the head start. */
  ui_press ("<Control>n");
  enter ("goal_spin", "30");
  g_assert_false (gtk_widget_is_sensitive (ui_find ("start_button")));
  enter ("goal_spin", "50");
  ui_find ("Truffle has 40 of 50");
  ui_stop ();
}

int
main (int argc, char **argv)
{
  ui_test_init (&argc, &argv);

  ui_test_add ("/setup/choices", test_choices);
  ui_test_add ("/setup/choices-fit", test_choices_fit);
  ui_test_add ("/setup/closing-under-a-list", test_closing_under_a_list);
  ui_test_add ("/setup/reordering", test_reordering);
  ui_test_add ("/setup/colour-by-keyboard", test_colour_by_keyboard);
  ui_test_add ("/setup/enter-starts", test_enter_starts);
  ui_test_add ("/setup/new-row-is-in-view", test_new_row_is_in_view);

  return ui_test_run ();
}
