/* SPDX-License-Identifier: MIT */

#include "ui-test.h"
#include "ui/common/sow-services.h"
#include "ui/lab/present/sow-duel-view.h"

/* The Lab begins with optimal, keep-pace, hold-at:25 and hold-at:20, which rank in that order. */
static void
open_lab (void)
{
  sow_set_launch_seed (7);
  g_settings_set_string (ui_get_settings (), "page", "lab");
  ui_start ();
  ui_find ("“optimal” comes first.");
}

static void
present (void)
{
  open_lab ();
  ui_click ("Present");
  ui_find ("Who has the best rule?");
}

static guint
count_turns (void)
{
  return sow_pig_game_get_state (
             sow_duel_view_get_game (SOW_DUEL_VIEW (ui_find_type (SOW_TYPE_DUEL_VIEW))))
      ->turns;
}

static void
test_reveal (void)
{
  present ();
  ui_press ("Page_Down");
  ui_find ("hold-at:20");
  ui_find ("46.75%");
  g_assert_null (ui_lookup ("hold-at:25"));

  ui_press ("space Right Down");
  ui_find ("And the winner is…");
  g_assert_null (ui_lookup ("optimal"));
  ui_click ("slides");
  ui_find ("optimal");
  ui_press ("Page_Up");
  g_assert_null (ui_lookup ("optimal"));

  ui_press ("h");
  ui_find ("Stop at 25 points.");
  g_assert_null (ui_lookup ("hold-at:25"));

  ui_press ("period");
  g_assert_null (ui_lookup ("And the winner is…"));
  ui_press ("Escape");
  ui_find ("And the winner is…");

  ui_click ("Places to Reveal");
  ui_click ("Reveal the Top 3");
  ui_find ("Who has the best rule?");
  ui_press ("Page_Down");
  ui_find ("The top places");

  ui_press ("Escape");
  ui_wait_until (ui_get_top_window () == ui_get_window ());
  ui_stop ();
}

static void
test_one_game (void)
{
  present ();
  ui_press ("2 Page_Down Page_Down");
  ui_wait_until (count_turns () == 1);
  ui_press ("h");
  ui_find ("Player 2’s turn");
  g_assert_null (ui_lookup ("*optimal*"));

  ui_press ("Page_Up");
  g_assert_cmpuint (count_turns (), ==, 0);
  ui_press ("Page_Up");
  ui_find ("Who has the best rule?");

  /* The window may close in the middle of a roll. */
  ui_press ("2 Page_Down Escape");
  ui_stop ();
}

static void
test_mystery (void)
{
  present ();
  ui_press ("3 Page_Down Page_Down");
  ui_find ("Score 0 to 0");
  g_assert_null (ui_lookup ("answer_label"));

  ui_click ("Reveal");
  g_assert_true (g_pattern_match_simple (
      "Stop at * points.", gtk_label_get_text (GTK_LABEL (ui_find ("answer_label")))));
  ui_press ("Page_Down");
  g_assert_null (ui_lookup ("answer_label"));
  g_assert_null (ui_lookup ("Score 0 to 0"));
  ui_stop ();
}

static void
test_feedback (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "handouts.pdf", NULL);
  g_autofree char *contents = NULL;

  open_lab ();
  ui_click ("Feedback");
  ui_find ("Your rule takes place 1 of 4.*");
  ui_click ("Previous Pupil");
  ui_find ("You would win 46.01% *");

  g_assert_cmpint (g_mkdir_with_parents (g_get_user_data_dir (), 0700), ==, 0);
  ui_click ("Save Handouts…");
  ui_choose_file (path);
  ui_find ("Handouts saved");
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_true (g_str_has_prefix (contents, "%PDF-"));
  ui_stop ();
}

static void
test_results (void)
{
  open_lab ();
  g_assert_null (ui_lookup ("*95%*"));
  ui_click_widget (gtk_expander_get_label_widget (GTK_EXPANDER (ui_find ("details_expander"))));
  ui_find ("*(95% interval *");
  ui_click ("Statistics");
  ui_find ("95% low");

  ui_click ("Export");
  ui_click ("Copy Chart");
  ui_find ("Chart copied");
  g_assert_true (gdk_content_formats_contain_mime_type (
      gdk_clipboard_get_formats (gtk_widget_get_clipboard (GTK_WIDGET (ui_get_window ()))),
      "image/png"));

  ui_click ("Hide Results");
  ui_find ("The results are ready");
  ui_stop ();

  /* A restart in front of the class gives nothing away. */
  ui_start ();
  ui_find ("The results are ready");
  g_assert_null (ui_lookup ("*comes first*"));
  ui_click ("Show Results");
  ui_find ("“optimal” comes first.");
  ui_click ("Raw Data…");
  ui_wait_until (ui_get_top_window () != ui_get_window ());
  ui_stop ();
}

int
main (int argc, char *argv[])
{
  ui_test_init (&argc, &argv);

  ui_test_add ("/present/reveal", test_reveal);
  ui_test_add ("/present/one-game", test_one_game);
  ui_test_add ("/present/mystery", test_mystery);
  ui_test_add ("/present/feedback", test_feedback);
  ui_test_add ("/present/results", test_results);

  return ui_test_run ();
}
