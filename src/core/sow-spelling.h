/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Helpers for reading what people type on any keyboard, and for telling what a slip was meant as.
 */

/* The part of a text that is at fault, in characters from 0, which is empty where something is
 * missing. @suggestion is a whole text to put in its place, or NULL. */
typedef struct
{
  guint start;
  guint end;
  char *suggestion;
} SowFault;

void sow_fault_clear (SowFault *self);

/* Copies valid @text in lower case and without what phones and word processors do to it: full-width
 * forms become ASCII, every dash a hyphen, every single quotation mark an apostrophe, and every
 * double one or kind of space a plain space. It keeps one character for each, so that a place in
 * the copy is the same place in @text. */
char *sow_spelling_simplify (const char *text);

/* The fewest letters to add, drop, change or swap with their neighbour, to turn the word @a into
 * @b. Only the first 16 bytes of each count. */
guint sow_spelling_count_edits (const char *a, const char *b);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SowFault, sow_fault_clear)

G_END_DECLS
