/* SPDX-License-Identifier: MIT */

#include "store/sow-kept-rules.h"
#include "ui-test.h"
#include "ui/chart/sow-chart-view.h"
#include "ui/chart/sow-table-view.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-services.h"

static void
open_lab (void)
{
  sow_set_launch_seed (7);
  g_settings_set_string (ui_get_settings (), "page", "lab");
  ui_start ();
  ui_find ("“optimal” comes first*");
}

static void
replace_text (const char *name, const char *text)
{
  ui_click (name);
  ui_press ("<Control>a BackSpace");
  ui_type (text);
}

static void
assert_announced (const char *pattern)
{
  const char *said = sow_get_announcement (GTK_WIDGET (ui_get_window ()));

  if (said == NULL || !g_pattern_match_simple (pattern, said))
    g_error ("Expected to hear “%s”, and heard “%s”", pattern, said);
}

static void
assert_focused (const char *pattern)
{
  g_autofree char *name = ui_dup_accessible_name (gtk_window_get_focus (ui_get_window ()));

  if (!g_pattern_match_simple (pattern, name))
    g_error ("Expected the focus on “%s”, and found it on “%s”", pattern, name);
}

static char *
get_path (const char *name)
{
  g_assert_cmpint (g_mkdir_with_parents (g_get_user_data_dir (), 0700), ==, 0);
  return g_build_filename (g_get_user_data_dir (), name, NULL);
}

static void
import_class (const char *contents)
{
  g_autofree char *path = get_path ("class.csv");

  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  ui_click ("Import Class…");
  ui_choose_file (path);
  ui_click ("Import");
  ui_wait_until (ui_get_top_window () == ui_get_window ());
}

static char *
export_to (const char *menu_item, const char *name)
{
  g_autofree char *path = get_path (name);
  char *contents = NULL;

  ui_click ("Export");
  ui_click (menu_item);
  ui_choose_file (path);
  ui_find (g_str_has_prefix (menu_item, "Data") ? "Data exported" : "Chart exported");
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));

  return contents;
}

static void
test_every_figure (void)
{
  static const char *const steps[][2] = {
    { "Head to Head", "Head to head" },
    { "Going First", "*first*" },
    { "More Games", "Win rate of “optimal” against “keep-pace”" },
    { "Game Lengths", "*game*" },
    { "Turn Scores", "What a first turn scores" },
    { "One Table", "*table*" },
    { "Alone", "*urns*" },
    { "Best Number", "“hold-at:N” against “optimal”" },
    { "Roll or Hold", "What “hold-at:20” does when the opponent has 30" },
    { "Gunners", "Win rate*" },
  };

  open_lab ();

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autofree char *before = ui_dup_accessible_name (ui_find_type (SOW_TYPE_CHART_VIEW));

      ui_click (steps[i][0]);
      ui_wait_until (ui_lookup (before) == NULL);
      ui_wait_until (ui_lookup_in (ui_find_type (SOW_TYPE_CHART_VIEW), steps[i][1]) != NULL);
    }

  ui_stop ();
}

static void
test_each_tab_has_its_headline (void)
{
  open_lab ();

  ui_click ("Going First");
  ui_find ("It helps to go first.");
  g_assert_null (ui_lookup ("*comes first*"));
  ui_click ("Head to Head");
  ui_find ("*“optimal” beats each of the others.");
  g_assert_null (ui_lookup ("*comes first*"));
  ui_click ("Ranking");
  ui_find ("“optimal” comes first*");

  ui_stop ();
}

/* Neller and Presser's figures for the two seats, 0.5715 and 1 − 0.4917, average 53.99%. */
static void
test_values_by_keyboard (void)
{
  open_lab ();
  ui_click ("Remove keep-pace");
  ui_click ("Remove hold-at:25");
  ui_find ("*Name: hold-at:20*Exact: 46.01%*");

  gtk_widget_grab_focus (ui_find_type (SOW_TYPE_CHART_VIEW));
  ui_press ("Down");
  assert_announced ("optimal\nWin rate: 5*%\n95% interval: *\nExact: 53.99%");
  ui_press ("Down Down");
  assert_announced ("hold-at:20\n*Exact: 46.01%");

  ui_stop ();
}

/* Of @widget alone, since scrollbars come and go with the pointer. */
static GBytes *
take_picture (GtkWidget *widget)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  g_autoptr (GskRenderNode) node = NULL;
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gdk_paintable_snapshot (paintable, snapshot, gtk_widget_get_width (widget),
                          gtk_widget_get_height (widget));
  node = gtk_snapshot_free_to_node (snapshot);

  return gsk_render_node_serialize (node);
}

static void
test_values_on_hover (void)
{
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) on_data = NULL;
  g_autoptr (GBytes) after = NULL;
  GtkWidget *chart;

  open_lab ();
  chart = ui_find_type (SOW_TYPE_CHART_VIEW);

  ui_move_pointer (chart, 5, 5);
  before = take_picture (chart);
  ui_move_pointer (chart, 200, gtk_widget_get_height (chart) / 2.0);
  on_data = take_picture (chart);
  ui_move_pointer (chart, 5, 5);
  after = take_picture (chart);

  g_assert_false (g_bytes_equal (before, on_data));
  g_assert_true (g_bytes_equal (before, after));

  ui_stop ();
}

static void
test_editing_entries (void)
{
  open_lab ();

  ui_click ("Clear");
  ui_wait_until (gtk_widget_has_css_class (ui_find ("status_label"), "error"));
  ui_click ("Undo");
  ui_wait_until (ui_lookup ("status_label") == NULL);

  ui_click ("add_button");
  replace_text ("Name (optional)", "<b>&");
  ui_find ("Rank: *Name: <b>&*");
  ui_check_screen ();

  ui_stop ();
}

static void
test_bad_numbers (void)
{
  open_lab ();

  replace_text ("games_entry", "many");
  ui_find ("Games a pair *“many”*");
  g_assert_false (gtk_widget_is_sensitive (ui_find ("Present")));
  replace_text ("games_entry", "0");
  ui_wait_until (ui_lookup ("More Games") == NULL);
  g_assert_null (ui_lookup ("status_label"));

  replace_text ("seed_entry", "-1");
  ui_find ("Seed *“-1”*");
  ui_press ("F5");
  ui_wait_until (ui_lookup ("status_label") == NULL);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (ui_find ("seed_entry"))), ==, "8");

  ui_stop ();
}

static void
test_cancel (void)
{
  open_lab ();

  replace_text ("games_entry", "1e12");
  ui_click ("Cancel");
  ui_find ("Cancelled");
  g_assert_null (ui_lookup ("Progress"));

  ui_click ("Run");
  ui_find ("Progress");
  ui_press ("Escape");
  ui_click ("Run");

  /* The window closes in the middle of the work. */
  ui_find ("Progress");
  ui_stop ();
}

static void
test_rule_editor (void)
{
  open_lab ();
  ui_click ("Rule Editor");

  replace_text ("rule_view", "trun > 24");
  g_assert_nonnull (ui_lookup_in (ui_find ("fault_label"), "*“turn”*"));
  g_assert_false (gtk_widget_is_sensitive (ui_find ("Keep")));

  /* It is hold-at:20, which is even with itself. */
  replace_text ("rule_view", "TURN > 19");
  ui_find ("46.01%");
  ui_find ("50.00%");
  g_assert_null (ui_lookup ("fault_label"));

  replace_text ("name_entry", "A & B");
  ui_click ("Keep");
  ui_find ("Delete A & B");
  ui_click ("Compete");
  ui_find ("Rank: *Name: A & B*");

  ui_stop ();
}

static guint
count_kept_rules (void)
{
  g_autoptr (GPtrArray) rules = sow_database_list_rules (sow_get_database (), NULL);

  return rules->len;
}

static void
test_kept_rules (void)
{
  open_lab ();
  g_assert_true (sow_database_keep_rule (sow_get_database (), "Bold", "turn >= 30", NULL));

  ui_click ("Rule Editor");
  ui_click ("Bold");
  ui_find ("What “stop at 30” does*");

  ui_click ("Delete Bold");
  g_assert_cmpuint (count_kept_rules (), ==, 0);
  ui_click ("Undo");
  g_assert_cmpuint (count_kept_rules (), ==, 1);

  ui_stop ();
}

static void
test_class_and_exports (void)
{
  g_autofree char *csv = NULL;
  g_autofree char *pdf = NULL;

  open_lab ();

  import_class ("Name;Rule\n=1+1;turn >= 20\nBob;turn > 3\n");
  ui_find ("“=1+1” *");
  g_assert_null (ui_lookup ("Remove optimal"));

  csv = export_to ("Data as CSV…", "data");
  g_assert_true (g_str_has_prefix (csv, "\xef\xbb\xbfrank,name,"));
  g_assert_nonnull (strstr (csv, "seed"));
  g_assert_nonnull (strstr (csv, "'=1+1"));

  pdf = export_to ("Chart as PDF…", "handout");
  g_assert_true (g_str_has_prefix (pdf, "%PDF-"));

  ui_stop ();
}

static void
test_class_with_a_long_rule_twice (void)
{
  open_lab ();
  import_class ("turn >= 20 + (opponent - score) / 5 and opponent < goal - 20 or turn >= 50\n"
                "turn >= 20 + (opponent - score) / 5 and opponent < goal - 20 or turn >= 50\n");
  ui_find ("Rank: 1*(2)*Exact: 50.00%");
  g_assert_null (ui_lookup ("status_label"));

  ui_stop ();
}

static void
test_large_class (void)
{
  g_autoptr (GString) class = g_string_new (NULL);
  graphene_rect_t bounds;

  for (guint i = 1; i <= 30; i++)
    g_string_append_printf (class, "Pupil %u,turn >= %u\n", i, i);

  open_lab ();
  import_class (class->str);
  ui_find ("“Pupil *” comes first*");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (ui_find ("games_entry"))), ==, "10000");

  g_assert_null (ui_lookup ("Remove Pupil 30"));
  replace_text ("search_entry", "30");
  ui_find ("Remove Pupil 30");
  g_assert_null (ui_lookup ("Remove Pupil 1"));
  replace_text ("search_entry", "");
  ui_click ("Show All 30");
  ui_find ("Remove Pupil 29");

  ui_find ("Rank: 29\nName: Pupil 1\n*");

  /* The toast may lie over the bottom of the page, so this goes by keyboard. */
  ui_click ("Head to Head");
  gtk_widget_grab_focus (ui_find ("table_button"));
  ui_press ("space Tab Tab");
  assert_focused ("Strategy: Pupil 1\nAgainst: Pupil 2\n*");
  ui_press ("Down");
  assert_focused ("Strategy: Pupil 1\nAgainst: Pupil 3\n*");
  ui_press ("End");
  assert_focused ("Strategy: Pupil 29\nAgainst: Pupil 30\n*");
  g_assert_true (gtk_widget_compute_bounds (gtk_window_get_focus (ui_get_window ()),
                                            GTK_WIDGET (ui_get_window ()), &bounds));
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=,
                     gtk_widget_get_height (GTK_WIDGET (ui_get_window ())));
  ui_press ("<Shift>Tab <Shift>Tab");
  g_assert_true (gtk_widget_is_focus (ui_find ("table_button")));

  ui_stop ();
}

static void
test_narrow (void)
{
  GtkWidget *window;
  graphene_rect_t bounds;

  open_lab ();
  window = GTK_WIDGET (ui_get_window ());
  ui_resize (360, 600);
  ui_wait_until (ui_lookup ("Remove optimal") == NULL);

  ui_settle ();
  g_assert_true (gtk_widget_compute_bounds (ui_find_type (SOW_TYPE_CHART_VIEW), window, &bounds));
  g_assert_cmpfloat (bounds.origin.x + bounds.size.width, <=, 360);

  /* The table is wider than the window, and the arrow keys reach its last column. */
  gtk_widget_grab_focus (ui_find ("Rank: 1*"));
  ui_press ("Right Right Right Right Right Right");
  g_assert_true (gtk_widget_compute_bounds (
      ui_lookup_in (ui_find_type (SOW_TYPE_TABLE_VIEW), "Exact"), window, &bounds));
  g_assert_cmpfloat (bounds.origin.x + bounds.size.width, <=, 360);

  ui_click ("Settings");
  ui_click ("Remove optimal");
  ui_press ("F9");
  ui_find ("“keep-pace” comes first*");

  ui_stop ();
}

static void
test_grouped_digits (void)
{
  open_lab ();
  replace_text ("games_entry", "12,000");
  ui_find ("36000");
  replace_text ("games_entry", "13.000");
  ui_find ("39000");
  replace_text ("games_entry", "1,50");
  ui_find ("*must be a whole number*");
  ui_stop ();
}

int
main (int argc, char **argv)
{
  ui_test_init (&argc, &argv);

  ui_test_add ("/lab/every-figure", test_every_figure);
  ui_test_add ("/lab/each-tab-has-its-headline", test_each_tab_has_its_headline);
  ui_test_add ("/lab/values-by-keyboard", test_values_by_keyboard);
  ui_test_add ("/lab/values-on-hover", test_values_on_hover);
  ui_test_add ("/lab/editing-entries", test_editing_entries);
  ui_test_add ("/lab/bad-numbers", test_bad_numbers);
  ui_test_add ("/lab/cancel", test_cancel);
  ui_test_add ("/lab/rule-editor", test_rule_editor);
  ui_test_add ("/lab/kept-rules", test_kept_rules);
  ui_test_add ("/lab/class-and-exports", test_class_and_exports);
  ui_test_add ("/lab/class-with-a-long-rule-twice", test_class_with_a_long_rule_twice);
  ui_test_add ("/lab/large-class", test_large_class);
  ui_test_add ("/lab/narrow", test_narrow);
  ui_test_add ("/lab/grouped-digits", test_grouped_digits);

  return ui_test_run ();
}
