/* SPDX-License-Identifier: MIT */

#pragma once

#include "room/sow-room.h"

G_BEGIN_DECLS

/* These tests open a room inside the test program, and use its page in a real browser, on a screen
 * of 320 by 568. Whatever waits runs the main loop, and fails with the page's text after
 * BROWSER_TEST_PATIENCE seconds, or 60. A warning or an error on the browser's console fails too.
 */

/* Adds a test that gets a room on the loopback address, and an English browser that is new to it.
 */
void browser_test_add (const char *path, void (*func) (SowRoom *room));

/* Takes the place of g_test_run(). */
int browser_test_run (void);

/* The browser's languages from the next page on, as in "fr,de-AT". */
void browser_set_languages (const char *languages);

void browser_set_offline (gboolean offline);
void browser_open (const char *url);
void browser_reload (void);

/* Opens the room's link as its QR code would, gives a name and waits to be let in. */
void browser_join (SowRoom *room, const char *name);

/* These wait for a button whose text or accessible name is @label, or for the first element that
 * matches the CSS @selector, until it is shown and enabled. */
void browser_press (const char *label);
void browser_click (const char *selector);
void browser_type (const char *selector, const char *keys);

/* Drags a finger from the middle of an element. */
void browser_drag (const char *selector, int dx, int dy);

/* Keys for browser_type(). */
#define BROWSER_BACKSPACE "\uE003"
#define BROWSER_ENTER "\uE007"

/* Waits until the page shows @text, or until a JavaScript @expression is true. */
void browser_wait_for_text (const char *text);
void browser_wait_for (const char *expression);

/* Waits until a @condition in C holds. */
#define browser_wait_until(condition)                                                              \
  for (gint64 since = g_get_monotonic_time (); !(condition);)                                      \
  browser_wait_a_moment (since, #condition)

void browser_wait_a_moment (gint64 since, const char *what);

/* Checks that nothing is wider than the screen, and that every control has a name. If
 * BROWSER_TEST_PICTURES is a folder, it gets pictures called @name of a phone, upright and on its
 * side, and a tablet, each light and dark. */
void browser_check_screen (const char *name);

G_END_DECLS
