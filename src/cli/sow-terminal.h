/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Makes Ctrl+C end the program at once, with a tidy line. Nothing needs to be undone then: files
 * are replaced whole, and a game is saved before it is shown. */
void sow_terminal_init (void);

/* Whether a person is watching standard output, or standard error, as it is written. */
gboolean sow_terminal_shows_output (void);
gboolean sow_terminal_shows_errors (void);

/* Writes each line of @message to standard error, after the program's name. */
void sow_terminal_complain (const char *message);

/* Writes @message to standard error, for a failure after which the command goes on. From then on
 * sow_terminal_has_failure() is TRUE, so that the program does not exit with 0. */
void sow_terminal_report_failure (const char *message);
gboolean sow_terminal_has_failure (void);

/* Prints a line. */
void sow_terminal_say (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Prints @text in lines that fit 80 columns. With a @term it stands beside that, from the column
 * @indent on. */
void sow_terminal_wrap (const char *term, guint indent, const char *text);

/* Shows @prompt and returns the answer without the spaces around it, or NULL at the end of input.
 * The caller frees it. */
char *sow_terminal_ask (const char *prompt);

/* Starts standard error's line afresh. */
void sow_terminal_erase_line (void);

G_END_DECLS
