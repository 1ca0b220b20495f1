/* SPDX-License-Identifier: MIT */

/* Handing in a strategy on a phone. The test is the teacher. */

#include "browser-test.h"
#include "desk.h"

#define ARROW_DOWN "\uE015"
#define HAND_IN_IS_OFF "document.querySelector('.hand-in .primary').ariaDisabled === 'true'"

static const char *
get_entry (Desk *desk)
{
  g_assert_cmpuint (desk->entries->len, ==, 1);

  return g_array_index (desk->entries, SowGuestEntry, 0).text;
}

static void
test_hand_in (SowRoom *room)
{
  g_auto (Desk) desk = { 0 };

  desk_init (&desk, G_TIME_SPAN_HOUR);
  sow_room_set_activity (room, SOW_ACTIVITY (desk.hand_in));
  browser_join (room, "Bo");
  browser_wait_for_text ("7b · Pig to 30");
  browser_check_screen ("hand-in-start");

  browser_type ("#rule", "trun < 2");
  browser_wait_for ("document.querySelector('mark')?.textContent === 'trun'");
  browser_wait_for (HAND_IN_IS_OFF);
  browser_check_screen ("hand-in-problem");
  browser_press ("Use “turn < 2”");
  browser_wait_for_text ("this never stops");
  browser_check_screen ("hand-in-warning");
  for (const char *p = "turn < 2"; *p != '\0'; p++)
    browser_type ("#rule", BROWSER_BACKSPACE);
  browser_type ("#rule", "stop at 12");
  browser_wait_for_text ("Stop at 12 points.");

  browser_reload ();
  browser_wait_for_text ("Stop at 12 points.");
  browser_press ("Build It");
  browser_type ("[aria-label=Condition]", "If I am behind b");
  browser_type ("[aria-label='Points in the condition']", ARROW_DOWN);
  browser_wait_for_text ("If I am behind by 19 or more, stop at 12 points. Otherwise, stop at 15");
  browser_check_screen ("hand-in-builder");
  browser_press ("Hand In");
  browser_wait_for_text ("Handed in!");
  g_assert_cmpstr (get_entry (&desk), ==, "stop at 12 if behind by 19, otherwise stop at 15");
  browser_check_screen ("hand-in-done");

  browser_press ("Change My Rule");
  browser_press ("Type It");
  browser_press ("roll 4 times");
  g_object_set (desk.hand_in, "open", FALSE, NULL);
  browser_wait_for_text ("Handing in is closed for now.");
  browser_wait_for (HAND_IN_IS_OFF);
  browser_check_screen ("hand-in-closed");
  g_object_set (desk.hand_in, "open", TRUE, NULL);
  browser_press ("Hand In");
  browser_wait_for_text ("Handed in!");
  g_assert_cmpstr (get_entry (&desk), ==, "roll 4 times");

  desk_send_feedback (&desk);
  browser_wait_for_text ("Place 2 of 2");
  browser_reload ();
  browser_wait_for_text ("Where you give most away");
  browser_check_screen ("hand-in-feedback");

  sow_room_set_activity (room, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  browser_test_add ("/browser/hand-in", test_hand_in);

  return browser_test_run ();
}
