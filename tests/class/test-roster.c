/* SPDX-License-Identifier: MIT */

/* Names as a teacher types, pastes and looks for them. */

#include "pig/class/sow-class-roster.h"

/* Each player as "name" or "name=strategy", with a bar between them. */
static char *
summarize (const char *text, GString *written)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GListStore) players = sow_class_roster_parse (text, &error);
  GString *summary;

  if (players == NULL)
    return g_strdup (error->message);

  summary = g_string_new (NULL);
  for (guint seat = 0; seat < g_list_model_get_n_items (G_LIST_MODEL (players)); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (G_LIST_MODEL (players), seat);

      g_string_append_printf (summary, "%s%s", seat > 0 ? "|" : "", sow_player_get_name (player));
      if (sow_player_get_strategy (player) != NULL)
        g_string_append_printf (summary, "=%s", sow_player_get_strategy (player));
      if (written != NULL)
        sow_class_roster_write (written, sow_player_get_name (player),
                                sow_player_get_strategy (player));
    }

  return g_string_free (summary, FALSE);
}

static void
test_parse (void)
{
  static const char *const cases[][2] = {
    { " \n", "" },
    { "Ann\r\n\r\n Bob \r\n", "Ann|Bob" },
    { "Ann, Bob,Cy", "Ann|Bob|Cy" },
    { "Lee, Ann\nLee, Bob", "Lee, Ann|Lee, Bob" },
    { "Sam\nsam\nSam", "Sam|sam (2)|Sam (3)" },
    { "optimal =\nann@home  =\nx = y =\nrolls:2 =", "optimal|ann@home|x = y|rolls:2" },
    { "Ann\tLee\tann@example.org\nBob\t\trolls:3", "Ann Lee|Bob=rolls:3" },
    { "Hal = rule:turn >= 9\noptimal", "Hal=rule:turn >= 9|optimal=optimal" },
    { "rule:turn >= 9\nrolls:2\nrolls:2",
      "rule:turn >= 9=rule:turn >= 9|rolls:2=rolls:2|rolls:2 (2)=rolls:2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) written = g_string_new (NULL);
      g_autofree char *summary = summarize (cases[i][0], written);
      g_autofree char *again = summarize (written->str, NULL);

      g_assert_cmpstr (summary, ==, cases[i][1]);
      g_assert_cmpstr (again, ==, summary);
    }
}

static void
test_faults (void)
{
  g_autoptr (GString) crowd = g_string_new (NULL);
  const char *cases[][2] = {
    { NULL, "Line 257: *at most 256 players" },
    { "Ann\n\nHal = keep-pace", "Line 3: *no goal" },
    { "Ann\nhold-at:0", "Line 2: *from 1 to 1000*" },
    { "ann@example.org", "Line 1: An e-mail address*" },
  };

  for (guint i = 0; i <= SOW_MAX_PLAYERS; i++)
    g_string_append_printf (crowd, "Pupil %u\n", i);
  cases[0][0] = crowd->str;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *message = summarize (cases[i][0], NULL);

      g_assert_true (g_pattern_match_simple (cases[i][1], message));
    }
}

static void
test_find (void)
{
  static const char *const cases[][2] = {
    { "an", "120" }, { "ANN", "210" }, { "anna b", "1" },   { "el", "3" }, { "ю", "4" },
    { "王", "5" },   { "مح", "6" },    { "ａｎｎａ", "1" }, { "op", "" },  { "nn", "" },
  };
  g_autoptr (GListStore) players = sow_class_roster_parse (
      "Mary Ann\nAnna Berg\nAnn\nÉlodie\nЮлия\n王小明\nمحمد\noptimal", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) seats = sow_class_roster_find (G_LIST_MODEL (players), cases[i][0]);
      g_autoptr (GString) found = g_string_new (NULL);

      for (guint j = 0; j < seats->len; j++)
        g_string_append_printf (found, "%d", g_array_index (seats, guint8, j));
      g_assert_cmpstr (found->str, ==, cases[i][1]);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/class/roster/parse", test_parse);
  g_test_add_func ("/class/roster/faults", test_faults);
  g_test_add_func ("/class/roster/find", test_find);

  return g_test_run ();
}
