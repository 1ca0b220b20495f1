/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Text for the person at the terminal: lines, wrapped paragraphs, prompts and errors. */

#define SOW_CLI_NAME "sowitzer-cli"

/* Makes Ctrl+C erase any progress bar and end the program at once. That loses nothing, because
 * files are replaced whole and a move is saved before it is shown. */
void sow_terminal_init (void);

/* Whether standard output is a terminal, where pauses and wrapped lines help a reader. */
gboolean sow_terminal_shows_output (void);

/* Whether standard error is a terminal that can redraw a line. */
gboolean sow_terminal_shows_errors (void);

/* Writes each line of @message to standard error, after the program's name. */
void sow_terminal_print_error (const char *message);

/* Prints @message as an error, for a failure after which the command goes on. From then on
 * sow_terminal_has_failure() is TRUE, so that the program does not exit with 0. */
void sow_terminal_report_failure (const char *message);
gboolean sow_terminal_has_failure (void);

/* Prints a line on standard output. */
void sow_terminal_say (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Prints @text in lines that fit 80 columns, each indented by @indent. If @term is not NULL, it
 * stands in the margin of the first line, as an option does in --help. */
void sow_terminal_wrap (const char *term, guint indent, const char *text);

/* Shows @prompt and returns the answer without the spaces around it, or NULL at the end of input.
 * The caller frees it. */
char *sow_terminal_ask (const char *prompt);

/* Erases the current line of standard error. */
void sow_terminal_erase_line (void);

G_END_DECLS
