/* SPDX-License-Identifier: MIT */

/* The Lab's side of handing in from devices. */

#include <glib/gstdio.h>

#include "core/sow-error.h"
#include "store/sow-saved-classes.h"
#include "ui-device.h"
#include "ui/common/sow-disk-task.h"
#include "ui/lab/sow-lab-page.h"
#include "ui/sow-window.h"

/* Begins on the Lab with a room open, in a game that is short and so quick to work out. */
static void
open_lab (void)
{
  g_settings_set_string (ui_get_settings (), "page", "lab");
  ui_start ();
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (ui_find ("goal_spin")), 30);
  ui_open_room ();
  ui_show_page ("lab");
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

/* Returns the refusal, or NULL. */
static GError *
try_to_hand_in (const char *guest, const char *text)
{
  g_autoptr (GVariant) move =
      g_variant_ref_sink (g_variant_new_parsed ("{'move': <'hand-in'>, 'text': <%s>}", text));
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GTask) task = g_task_new (NULL, NULL, keep_result, &result);
  SowActivity *activity =
      sow_lab_page_get_activity (SOW_LAB_PAGE (ui_find_type (SOW_TYPE_LAB_PAGE)));
  GError *error = NULL;

  SOW_ACTIVITY_GET_IFACE (activity)->move (activity, guest, move, task);
  ui_wait_until (result != NULL);
  g_task_propagate_pointer (G_TASK (result), &error);

  return error;
}

static void
hand_in (const char *guest, const char *text)
{
  g_autoptr (GError) error = try_to_hand_in (guest, text);

  g_assert_no_error (error);
}

static gpointer
read_class (gpointer data)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (GPtrArray) classes = sow_database_list_classes (database, NULL);
  const SowSavedClass *saved = classes->pdata[0];
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < saved->entries->len; i++)
    {
      const SowSavedEntry *entry = saved->entries->pdata[i];

      g_string_append_printf (lines, "%s: %s;", entry->name, entry->text);
    }

  return g_string_free (lines, FALSE);
}

/* The main loop stands still meanwhile, so no write can begin that has not yet. */
static void
assert_on_disk (const char *expected)
{
  g_autofree char *lines = g_thread_join (g_thread_new (NULL, read_class, NULL));

  g_assert_cmpstr (lines, ==, expected);
}

static void
test_lesson (void)
{
  g_autoptr (Device) ann = NULL;
  g_autoptr (Device) bob = NULL;
  g_autoptr (GError) closed = NULL;

  open_lab ();
  ui_find ("Waiting for pupils to join");
  ann = ui_device_new ("Ann");
  bob = ui_device_new ("Bob");
  ui_find ("Handed in: 0 of 2");

  /* The first begins a class, though another study is on show. */
  ui_click ("Roll or Hold");
  hand_in ("Ann", "stop at 3");
  assert_on_disk ("Ann: stop at 3;");
  ui_find ("✓ Ann");
  hand_in ("Bob", "stop at 6");
  ui_click ("Tournament");
  ui_click ("Show Results");
  ui_find ("“Bob” *");
  hand_in ("ann", "stop at 15");
  assert_on_disk ("Ann: stop at 15;Bob: stop at 6;");
  ui_find ("Stop at 15 points.");
  ui_find ("“Ann” *");
  ui_find ("Handed in: 2 of 2");

  ui_click ("Present");
  ui_wait_until (ui_device_sees (ann, "\"open\":false"));
  ui_close_dialog ();
  closed = try_to_hand_in ("Bob", "stop at 15");
  g_assert_error (closed, SOW_ERROR, SOW_ERROR_NOT_LISTENING);

  ui_click ("Feedback");
  ui_find ("Next Pupil");
  g_assert_false (ui_device_sees (ann, "\"feedback\""));
  ui_click ("send_button");
  ui_wait_until (ui_device_sees (ann, "\"place\":1") && ui_device_sees (bob, "\"place\":2"));
  ui_check_screen ();
  ui_close_dialog ();
  ui_resize (1000, 700);

  ui_click ("open_switch");
  ui_wait_until (ui_device_sees (bob, "\"open\":true"));
  ui_click ("Remove Bob");
  ui_wait_until (!ui_device_sees (bob, "\"entry\""));
  ui_find ("Handed in: 1 of 2");

  gtk_drop_down_set_selected (GTK_DROP_DOWN (ui_find ("class_drop_down")), 0);
  ui_wait_until (!ui_device_sees (ann, "\"entry\""));
  ui_check_screen ();
  ui_stop ();
}

static void
test_whose_entry (void)
{
  g_autoptr (Device) cy = NULL;
  g_autoptr (SowGuest) guest = NULL;
  SowRoom *room;

  open_lab ();
  room = sow_window_get_room (SOW_WINDOW (ui_get_window ()));
  hand_in ("Ann", "stop at 11");

  /* The teacher's own entry is out of reach of a guest with its name. */
  ui_click ("add_button");
  ui_type ("Cy");
  cy = ui_device_new ("Cy");
  g_assert_false (ui_device_sees (cy, "\"entry\""));
  hand_in ("Cy", "stop at 12");
  assert_on_disk ("Ann: stop at 11;Cy: stop at 20;Cy: stop at 12;");

  guest = g_list_model_get_item (sow_room_get_guests (room), 0);
  g_assert_true (sow_room_rename (room, guest, "Cyrus", NULL));
  ui_find ("✓ Cyrus");

  /* A guest keeps an entry that the teacher has given another name. */
  ui_click ("Ann");
  ui_click ("Name (optional)");
  ui_press ("End");
  ui_type ("e");
  hand_in ("Ann", "stop at 13");
  assert_on_disk ("Anne: stop at 13;Cy: stop at 20;Cyrus: stop at 12;");

  ui_stop ();
  open_lab ();
  hand_in ("Cyrus", "stop at 14");
  assert_on_disk ("Anne: stop at 13;Cy: stop at 20;Cyrus: stop at 14;");
  ui_stop ();
}

static void
test_failing_disk (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "sowitzer", NULL);
  g_autofree char *aside = g_strconcat (folder, "-aside", NULL);
  g_autoptr (GError) error = NULL;

  open_lab ();
  hand_in ("Ann", "stop at 11");

  sow_disk_tasks_wait ();
  g_assert_no_errno (g_rename (folder, aside));
  g_assert_true (g_file_set_contents (folder, "", 0, NULL));
  error = try_to_hand_in ("Bob", "stop at 12");
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_FAILED);

  sow_disk_tasks_wait ();
  g_assert_no_errno (g_remove (folder));
  g_assert_no_errno (g_rename (aside, folder));
  hand_in ("Bob", "stop at 12");
  assert_on_disk ("Ann: stop at 11;Bob: stop at 12;");
  ui_stop ();
}

int
main (int argc, char **argv)
{
  ui_test_init (&argc, &argv);

  ui_test_add ("/hand-in/lesson", test_lesson);
  ui_test_add ("/hand-in/whose-entry", test_whose_entry);
  ui_test_add ("/hand-in/failing-disk", test_failing_disk);

  return ui_test_run ();
}
