/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <string.h>

#include "core/json/sow-json.h"
#include "core/sow-data.h"
#include "core/sow-error.h"
#include "desk.h"
#include "report-checks.h"

/* Its check asks about every pair of scores. */
#define COSTLY_RULE "turn + score + opponent > 0"

typedef struct
{
  gboolean done;
  char *json;
  GError *error;
} Answer;

static void
set_up (Desk *desk, gconstpointer without_time)
{
  desk_init (desk, without_time != NULL ? 0 : G_TIME_SPAN_HOUR);
}

static void
tear_down (Desk *desk, gconstpointer data)
{
  g_assert_finalize_object (g_steal_pointer (&desk->hand_in));
  desk_clear (desk);
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  Answer *answer = data;
  g_autoptr (GVariant) object = g_task_propagate_pointer (G_TASK (result), &answer->error);

  answer->json = object != NULL ? sow_json_write (object, SOW_JSON_COMPACT) : NULL;
  answer->done = TRUE;
}

static void
send_json (Desk *desk, const char *guest, const char *json, Answer *answer)
{
  g_autoptr (GVariant) move = sow_json_read (json, strlen (json), NULL);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_answered, answer);
  SowActivity *activity = SOW_ACTIVITY (desk->hand_in);

  *answer = (Answer){ 0 };
  SOW_ACTIVITY_GET_IFACE (activity)->move (activity, guest, move, task);
}

static void
send_text (Desk *desk, const char *guest, const char *move, const char *text, Answer *answer)
{
  g_autofree char *json = g_strdup_printf ("{\"move\":\"%s\",\"text\":\"%s\"}", move, text);

  send_json (desk, guest, json, answer);
}

/* Returns the answer's JSON, which may be NULL, for the caller to free. */
static char *
expect_answer (Answer *answer)
{
  while (!answer->done)
    g_main_context_iteration (NULL, TRUE);
  g_assert_no_error (answer->error);

  return answer->json;
}

static void
expect_error (Answer *answer, GQuark domain, int code)
{
  while (!answer->done)
    g_main_context_iteration (NULL, TRUE);
  g_assert_error (answer->error, domain, code);
  g_error_free (answer->error);
}

static void
assert_check (Desk *desk, const char *text, const char *pattern)
{
  g_autofree char *json = NULL;
  Answer answer;

  send_text (desk, "Ann", "check", text, &answer);
  json = expect_answer (&answer);
  assert_matches (json, pattern);
}

static void
hand_in (Desk *desk, const char *guest, const char *text)
{
  Answer answer;

  send_text (desk, guest, "hand-in", text, &answer);
  g_assert_null (expect_answer (&answer));
}

static void
assert_refused (Desk *desk, const char *guest, const char *text, SowError code)
{
  Answer answer;

  send_text (desk, guest, "hand-in", text, &answer);
  expect_error (&answer, SOW_ERROR, code);
}

/* The view as new JSON, with the moves at its end. */
static char *
dup_view (Desk *desk, const char *guest)
{
  SowActivity *activity = SOW_ACTIVITY (desk->hand_in);
  GVariantBuilder builder = SOW_DATA_OBJECT_INIT;
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();
  g_autoptr (GVariant) view = NULL;
  g_autofree char *joined = NULL;
  g_auto (GStrv) moves = NULL;

  g_assert_true (SOW_ACTIVITY_GET_IFACE (activity)->write_view (activity, guest, &builder, list));
  moves = g_strv_builder_end (list);
  joined = g_strjoinv (" ", moves);
  sow_data_add_string (&builder, "moves", joined);
  view = sow_data_end (&builder);

  return sow_json_write (view, SOW_JSON_COMPACT);
}

static void
assert_view (Desk *desk, const char *guest, const char *pattern)
{
  g_autofree char *view = dup_view (desk, guest);

  assert_matches (view, pattern);
}

static gboolean
sees (Desk *desk, const char *guest, const char *text)
{
  g_autofree char *view = dup_view (desk, guest);

  return strstr (view, text) != NULL;
}

static void
test_check (Desk *desk, gconstpointer data)
{
  assert_check (desk, "Stop at\\n20",
                "{\"words\":\"Stop at 20 points.\",\"sentence\":{\"condition\":\"always\","
                "\"amount\":0,\"limit\":{\"id\":\"points\",\"points\":20,\"rolls\":0}}}");
  assert_check (desk, "turn < 20", "{\"words\":*,\"warnings\":\"This always stops after*\"}");
  assert_check (desk, "“turn >= 9 or trun > 2”",
                "{\"problem\":*,\"start\":14,\"end\":18,\"suggestion\":\"turn >= 9 or turn > 2\"}");
  assert_check (desk, "", "{\"problem\":*");
  assert_check (desk, "optimal", "{\"problem\":\"That is one of the computer’s*");

  desk->settings.goal = 201;
  desk_tell (desk);
  assert_check (desk, "roll 4 times", "{\"problem\":\"*up to a goal of 200*");
  g_assert_cmpuint (desk->entries->len, ==, 0);
}

static void
get_choice (GVariant *choices, const char *list, gsize index, const char **id, const char **text)
{
  g_autoptr (GVariant) items = g_variant_lookup_value (choices, list, NULL);
  g_autoptr (GVariant) item = NULL;

  g_variant_get_child (items, index, "v", &item);
  g_assert_true (g_variant_lookup (item, "id", "&s", id));
  g_assert_true (g_variant_lookup (item, "text", "&s", text));
}

/* Whatever the builder makes is understood as the choices that made it. */
static void
test_builder (Desk *desk, gconstpointer data)
{
  g_autofree char *json = dup_view (desk, "Ann");
  g_autoptr (GVariant) view = sow_json_read (json, strlen (json), NULL);
  g_autoptr (GVariant) choices = g_variant_lookup_value (view, "choices", NULL);
  g_autoptr (GVariantIter) examples = NULL;
  GVariant *example;

  for (guint i = 0; i < 7 * 4; i++)
    {
      const char *condition, *limit, *whole, *part;
      g_autoptr (GString) text = NULL;
      g_autofree char *pattern = NULL;

      get_choice (choices, "conditions", i / 4, &condition, &whole);
      get_choice (choices, "limits", i % 4, &limit, &part);
      text = g_string_new (whole);
      g_string_replace (text, "{limit}", part, 0);
      g_string_replace (text, "{otherwise}", "stop at 9", 0);
      g_string_replace (text, "{amount}", "5", 0);
      g_string_replace (text, "{points}", "12", 0);
      g_string_replace (text, "{rolls}", "1", 0);
      pattern =
          g_strdup_printf ("*\"condition\":\"%s\",*\"limit\":{\"id\":\"%s\"*", condition, limit);
      assert_check (desk, text->str, pattern);
    }

  g_assert_true (g_variant_lookup (choices, "examples", "av", &examples));
  while (g_variant_iter_loop (examples, "v", &example))
    assert_check (desk, g_variant_get_string (example, NULL), "{\"words\":*");
}

static void
test_bad_input (Desk *desk, gconstpointer data)
{
  static const char *const moves[] = {
    "{}",
    "{\"move\":\"check\"}",
    "{\"move\":\"hand-in\",\"text\":20}",
    "{\"move\":\"hand-in\",\"text\":null}",
    "{\"move\":\"roll\",\"text\":\"stop at 20\"}",
  };
  g_autofree char *nested = g_strnfill (4000, '(');
  Answer answer;

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      send_json (desk, "Ann", moves[i], &answer);
      expect_error (&answer, SOW_ERROR, SOW_ERROR_INVALID);
    }

  assert_refused (desk, "Ann", "when it feels right", SOW_ERROR_ILLEGAL_MOVE);
  assert_refused (desk, "Ann", "best-response", SOW_ERROR_ILLEGAL_MOVE);
  assert_refused (desk, "Ann", "stop at 20\\u001b", SOW_ERROR_ILLEGAL_MOVE);
  assert_refused (desk, "Ann", nested, SOW_ERROR_ILLEGAL_MOVE);
  g_assert_cmpuint (desk->entries->len, ==, 0);
}

static void
test_time_limit (Desk *desk, gconstpointer data)
{
  assert_refused (desk, "Ann", COSTLY_RULE, SOW_ERROR_TOO_SLOW);
  g_assert_cmpuint (desk->entries->len, ==, 0);

  hand_in (desk, "Ann", "stop at 20");
}

static void
test_answers_once_saved (Desk *desk, gconstpointer data)
{
  Answer answer;

  desk->slow_disk = TRUE;
  for (guint fails = 0; fails < 2; fails++)
    {
      send_text (desk, "Ann", "hand-in", "stop at 20", &answer);
      while (desk->save == NULL)
        g_main_context_iteration (NULL, TRUE);

      /* She has one move under way, which keeps nobody else waiting. */
      assert_refused (desk, "ANN", "stop at 21", SOW_ERROR_BUSY);
      assert_refused (desk, "Bob", "dunno", SOW_ERROR_ILLEGAL_MOVE);
      g_assert_false (answer.done);

      if (fails)
        {
          g_task_return_new_error (desk->save, SOW_ERROR, SOW_ERROR_TOO_NEW, "Too new");
          expect_error (&answer, G_IO_ERROR, G_IO_ERROR_FAILED);
        }
      else
        {
          g_task_return_boolean (desk->save, TRUE);
          g_assert_null (expect_answer (&answer));
        }
      g_clear_object (&desk->save);
    }
}

static void
test_full_class (Desk *desk, gconstpointer data)
{
  Answer answers[SOW_MAX_ENTRIES + 1];
  guint n_refused = 0;

  desk->n_benchmarks = 2;
  desk_tell (desk);
  for (guint i = 0; i < G_N_ELEMENTS (answers); i++)
    {
      g_autofree char *guest = g_strdup_printf ("Pupil %u", i);

      send_text (desk, guest, "hand-in", "stop at 20", &answers[i]);
    }

  expect_error (&answers[SOW_MAX_ENTRIES], SOW_ERROR, SOW_ERROR_BUSY);
  for (guint i = 0; i < SOW_MAX_ENTRIES; i++)
    {
      while (!answers[i].done)
        g_main_context_iteration (NULL, TRUE);
      if (answers[i].error == NULL)
        continue;

      assert_matches (answers[i].error->message, "The class is full*256*");
      expect_error (&answers[i], SOW_ERROR, SOW_ERROR_ILLEGAL_MOVE);
      n_refused++;
    }
  g_assert_cmpuint (n_refused, ==, 2);
  g_assert_cmpuint (desk->entries->len, ==, 254);

  assert_view (desk, "Latecomer", "*\"moves\":\"check\"}");
  hand_in (desk, g_array_index (desk->entries, SowGuestEntry, 0).guest, "stop at 21");
}

static void
test_closed (Desk *desk, gconstpointer data)
{
  g_object_set (desk->hand_in, "open", FALSE, NULL);
  assert_view (desk, "Ann", "*\"open\":false,*\"moves\":\"check\"}");
  assert_refused (desk, "Ann", "stop at 20", SOW_ERROR_NOT_LISTENING);
  assert_check (desk, "stop at 20", "{\"words\":*");

  sow_hand_in_activity_start_over (desk->hand_in);
  assert_view (desk, "Ann", "*\"moves\":\"check hand-in\"}");
}

static gboolean
rename_guest (Desk *desk, const char *old_name, const char *new_name)
{
  SowActivity *activity = SOW_ACTIVITY (desk->hand_in);

  return SOW_ACTIVITY_GET_IFACE (activity)->rename (activity, old_name, new_name, NULL);
}

static void
test_rename (Desk *desk, gconstpointer data)
{
  Answer answer;

  hand_in (desk, "Ann", "stop at 11");
  hand_in (desk, "Bob", "stop at 12");
  g_assert_false (rename_guest (desk, "Ann", "bob"));
  g_assert_true (rename_guest (desk, "Ann", "ANN"));

  send_text (desk, "ANN", "hand-in", "stop at 13", &answer);
  g_assert_true (rename_guest (desk, "ANN", "Annie"));
  g_assert_null (expect_answer (&answer));
  g_assert_true (sees (desk, "Annie", "stop at 13"));
  g_assert_false (sees (desk, "Ann", "\"entry\""));
  g_assert_cmpuint (desk->entries->len, ==, 2);
}

static void
test_feedback (Desk *desk, gconstpointer data)
{
  hand_in (desk, "Ann", "stop at 11");
  hand_in (desk, "Bob", "roll once");
  assert_view (desk, "ann",
               "{\"kind\":\"hand-in\",\"class\":\"7b\",\"goal\":30,*"
               "\"entry\":{\"text\":\"stop at 11\",\"words\":\"Stop at 11 points.\"},\"moves\"*");

  g_assert_cmpuint (desk_send_feedback (desk), ==, 2);
  assert_view (desk, "Ann", "*\"place\":2,\"of\":3,*you beat 1 of the 2 others*\"changed\":false*");
  assert_view (desk, "Bob", "*\"place\":3,*");
  g_assert_false (sees (desk, "Ann", "Bob"));
  g_assert_false (sees (desk, "Bob", "stop at 11"));
  g_assert_false (sees (desk, "Cy", "\"feedback\""));

  hand_in (desk, "Ann", "hold at 11");
  assert_view (desk, "Ann", "*\"place\":2,*\"changed\":false*");
  hand_in (desk, "Ann", "stop at 12");
  assert_view (desk, "Ann", "*\"place\":2,*\"changed\":true*");

  /* It goes with the entry, and with the class. */
  g_array_remove_index (desk->entries, 0);
  desk_tell (desk);
  hand_in (desk, "Ann", "stop at 11");
  g_assert_false (sees (desk, "Ann", "\"feedback\""));
  g_assert_true (sees (desk, "Bob", "\"feedback\""));
  sow_hand_in_activity_start_over (desk->hand_in);
  desk_tell (desk);
  g_assert_false (sees (desk, "Bob", "\"feedback\""));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/hand-in/check", Desk, NULL, set_up, test_check, tear_down);
  g_test_add ("/hand-in/builder", Desk, NULL, set_up, test_builder, tear_down);
  g_test_add ("/hand-in/bad-input", Desk, NULL, set_up, test_bad_input, tear_down);
  g_test_add ("/hand-in/time-limit", Desk, "without time", set_up, test_time_limit, tear_down);
  g_test_add ("/hand-in/answers-once-saved", Desk, NULL, set_up, test_answers_once_saved,
              tear_down);
  g_test_add ("/hand-in/full-class", Desk, NULL, set_up, test_full_class, tear_down);
  g_test_add ("/hand-in/closed", Desk, NULL, set_up, test_closed, tear_down);
  g_test_add ("/hand-in/rename", Desk, NULL, set_up, test_rename, tear_down);
  g_test_add ("/hand-in/feedback", Desk, NULL, set_up, test_feedback, tear_down);

  return g_test_run ();
}
