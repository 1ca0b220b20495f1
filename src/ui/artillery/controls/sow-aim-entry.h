/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Shows the angle or the velocity, and takes a number that is typed over it. The number counts
 * once the entry is left.
 *
 * Signals:
 *   typed    (double value)       a number within the range
 *   refused  (const char *cause)  anything else, after which the old number is back
 *   done     (guint keyval)       Enter, Space, Escape, Up, Down or a letter: the focus moves on
 */
#define SOW_TYPE_AIM_ENTRY (sow_aim_entry_get_type ())
G_DECLARE_FINAL_TYPE (SowAimEntry, sow_aim_entry, SOW, AIM_ENTRY, GtkEntry)

/* Shows @text. @title, which is static, names the number when one outside the range is refused. */
void sow_aim_entry_show (SowAimEntry *self,
                         const char *text,
                         const char *title,
                         double least,
                         double most);

/* Takes the focus, with the first @digit of a number already typed, or none if it is 0. */
void sow_aim_entry_begin (SowAimEntry *self, char digit);

G_END_DECLS
