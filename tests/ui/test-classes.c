/* SPDX-License-Identifier: MIT */

#include "ui-test.h"
#include "ui/common/sow-disk-task.h"

#define FORM                                                                                       \
  "Email,Name,Nickname,Rule\n"                                                                     \
  "ann@example.org,Ann,Ace,stop at 9\n"                                                            \
  "bob@example.org,Bob,Bee,trun >= 25\n"                                                           \
  "cy@example.org,Cy,Sea,when it feels right\n"                                                    \
  "di@example.org,Di,Dee,roll once\n"                                                              \
  "ann@example.org,Ann,Ace,stop at 20\n"

static void
open_lab (void)
{
  g_settings_set_string (ui_get_settings (), "page", "lab");
  ui_start ();
}

static void
restart (void)
{
  ui_stop ();
  ui_start ();
}

static void
replace_text (const char *name, const char *text)
{
  ui_click (name);
  ui_press ("<Control>a BackSpace");
  ui_type (text);
}

static const char *
get_text (const char *name)
{
  return gtk_editable_get_text (GTK_EDITABLE (ui_find (name)));
}

static void
choose (const char *drop_down, guint line)
{
  gtk_drop_down_set_selected (GTK_DROP_DOWN (ui_find (drop_down)), line);
}

static void
preview (const char *name, const char *contents)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), name, NULL);

  g_assert_cmpint (g_mkdir_with_parents (g_get_user_data_dir (), 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  ui_click ("Import Class…");
  ui_choose_file (path);
  ui_find ("Import");
}

static void
accept_preview (void)
{
  ui_click ("Import");
  ui_wait_until (ui_get_top_window () == ui_get_window ());
}

static gboolean
is_on_disk (const char *text)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "sowitzer", "sowitzer.db", NULL);
  g_autofree char *contents = NULL;
  gsize length;

  sow_disk_tasks_wait ();
  if (!g_file_get_contents (path, &contents, &length, NULL))
    return FALSE;

  for (gsize i = 0; i < length; i++)
    contents[i] = contents[i] != '\0' ? contents[i] : ' ';

  return strstr (contents, text) != NULL;
}

static void
test_preview (void)
{
  open_lab ();
  preview ("7b.csv", FORM);
  ui_find ("Ready: 2 · To mend: 2 · Left out: 1");
  ui_find ("Handed in again in row 6*");
  ui_find ("Stop at 20 points.");
  ui_find ("*always stops after*");
  g_assert_null (ui_lookup ("*example.org*"));

  /* What is mended stays so when another column is chosen. */
  ui_click ("Use “turn >= 25”");
  ui_click ("Import Cy");
  choose ("names_drop_down", 1);
  ui_find ("Import Bee");
  ui_find ("Ready: 3 · To mend: 0 · Left out: 2");
  ui_check_screen ();

  accept_preview ();
  ui_find ("“Bee” comes first*");
  g_assert_true (is_on_disk ("Bee"));
  g_assert_false (is_on_disk ("Sea"));
  g_assert_false (is_on_disk ("example.org"));

  ui_stop ();
}

static void
test_encoding (void)
{
  open_lab ();
  preview ("7b.csv", "\xa3ucja,random\nBob,optimal\n");
  ui_find ("*WINDOWS-1252 was taken*");
  ui_find ("Import £ucja");

  choose ("encoding_drop_down", 1);
  ui_find ("This is not text in the encoding “UTF-8”*");
  g_assert_false (gtk_widget_is_sensitive (ui_find ("Import")));

  choose ("encoding_drop_down", 5);
  ui_find ("Import Łucja");
  g_assert_null (ui_lookup ("doubt_label"));

  ui_stop ();
}

static void
test_paste (void)
{
  open_lab ();
  ui_click ("One Table");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (ui_get_window ())),
                          "Ann\tstop at 5\nBob\tstop at 6\nCy\tstop at 20\n");
  ui_press ("<Control>v");
  accept_preview ();
  ui_find ("“Cy” is the best at this table.");

  /* One Table has a list of its own. */
  restart ();
  ui_find ("Remove Cy");
  ui_click ("Tournament");
  ui_find ("“optimal” comes first*");
  g_assert_null (ui_lookup ("Remove Cy"));

  ui_stop ();
}

static void
test_opens_as_it_was_left (void)
{
  open_lab ();
  ui_find ("“optimal” comes first*");
  g_assert_false (is_on_disk ("optimal"));

  preview ("7b.csv", FORM);
  accept_preview ();
  replace_text ("seed_entry", "77");
  replace_text ("goal_spin", "50");
  ui_press ("Tab");
  ui_click ("Rule Editor");
  replace_text ("rule_view", "stop at 30 if");

  restart ();
  ui_find ("rule_view");
  ui_find ("fault_label");
  ui_click ("Tournament");
  ui_find ("2 entries need mending*");
  ui_find ("“trun” is unknown*");
  g_assert_cmpstr (get_text ("seed_entry"), ==, "77");
  g_assert_cmpstr (get_text ("goal_spin"), ==, "50");

  /* The settings are the class's own. */
  choose ("class_drop_down", 0);
  ui_find ("Remove optimal");
  g_assert_cmpstr (get_text ("goal_spin"), ==, "100");
  choose ("class_drop_down", 1);
  g_assert_cmpstr (get_text ("seed_entry"), ==, "77");

  ui_stop ();
}

static void
answer (const char *menu_item, const char *name, const char *button)
{
  ui_click ("Class Menu");
  ui_click (menu_item);
  ui_find (button);
  ui_check_names ();
  ui_type (name);
  ui_click (button);
  ui_wait_until (ui_get_top_window () == ui_get_window ());
}

static void
test_create_rename_delete (void)
{
  open_lab ();
  answer ("*New Class…", "Otters", "Create");
  ui_find ("A tournament needs two strategies*");
  ui_click ("add_button");
  ui_type ("Marisol marisol@example.org");

  answer ("*Rename Class…", "Badgers", "Rename");
  ui_find ("Badgers");
  g_assert_true (is_on_disk ("Marisol"));
  g_assert_false (is_on_disk ("marisol@"));

  answer ("*Delete Class…", "", "Delete");
  ui_find ("“optimal” comes first*");
  g_assert_false (is_on_disk ("Marisol"));
  g_assert_false (is_on_disk ("Badgers"));

  ui_stop ();
}

int
main (int argc, char **argv)
{
  ui_test_init (&argc, &argv);

  ui_test_add ("/classes/preview", test_preview);
  ui_test_add ("/classes/encoding", test_encoding);
  ui_test_add ("/classes/paste", test_paste);
  ui_test_add ("/classes/opens-as-it-was-left", test_opens_as_it_was_left);
  ui_test_add ("/classes/create-rename-delete", test_create_rename_delete);

  return ui_test_run ();
}
