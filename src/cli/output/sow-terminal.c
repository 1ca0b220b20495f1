/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/output/sow-terminal.h"

#include <pango/pango.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/sow-text.h"

#define LINE_WIDTH 80
#define MAX_ANSWER_BYTES 8192
#define ERASE_LINE "\r\033[K"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static gboolean has_failure;

static void
interrupt (int number)
{
  if (isatty (STDERR_FILENO))
    {
      G_GNUC_UNUSED ssize_t written = write (STDERR_FILENO, ERASE_LINE, strlen (ERASE_LINE));
    }

  /* A shell stops the script or loop around a program only if the signal itself ended it. */
  raise (number);
}

static guint
count_columns (const char *start, const char *end)
{
  gunichar previous = 0;
  guint columns = 0;

  for (const char *p = start; p < end; p = g_utf8_next_char (p))
    {
      columns += sow_text_get_character_width (g_utf8_get_char (p), previous);
      previous = g_utf8_get_char (p);
    }

  return columns;
}

/* Pango finds the places where a line may break, also in Chinese, which has no spaces. Those after
 * a hyphen or a slash are left out, so that an option or a strategy stays in one piece. */
static gboolean
may_break_at (const char *place, const PangoLogAttr *attribute)
{
  return *place == '\0' || (attribute->is_line_break && place[-1] != '-' && place[-1] != '/');
}

void
sow_terminal_init (void)
{
  struct sigaction action = { .sa_handler = interrupt, .sa_flags = SA_RESETHAND };

  sigaction (SIGINT, &action, NULL);
}

gboolean
sow_terminal_shows_output (void)
{
  return isatty (STDOUT_FILENO);
}

gboolean
sow_terminal_shows_errors (void)
{
  return isatty (STDERR_FILENO) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
}

void
sow_terminal_print_error (const char *message)
{
  g_auto (GStrv) lines = g_strsplit (message, "\n", -1);

  fflush (stdout);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *line = sow_text_printable (lines[i]);

      fprintf (stderr, SOW_CLI_NAME ": %s\n", line);
    }
}

void
sow_terminal_report_failure (const char *message)
{
  sow_terminal_print_error (message);
  has_failure = TRUE;
}

gboolean
sow_terminal_has_failure (void)
{
  return has_failure;
}

void
sow_terminal_say (const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list args;

  va_start (args, format);
  line = g_strdup_vprintf (format, args);
  va_end (args);

  puts (line);
}

void
sow_terminal_wrap (const char *term, guint indent, const char *text)
{
  int n_places = g_utf8_strlen (text, -1) + 1;
  g_autofree PangoLogAttr *attributes = g_new0 (PangoLogAttr, n_places);
  g_autoptr (GString) line = g_string_new (term);
  guint column = count_columns (line->str, line->str + line->len);
  const char *word = text;
  const char *place = text;

  pango_get_log_attrs (text, -1, -1, NULL, attributes, n_places);

  for (int i = 1; i < n_places; i++)
    {
      gboolean full;

      place = g_utf8_next_char (place);
      if (!may_break_at (place, &attributes[i]))
        continue;

      if (word == text)
        full = term != NULL && column + 2 > indent;
      else
        full = column + count_columns (word, place) > LINE_WIDTH;

      if (full)
        {
          puts (g_strchomp (line->str));
          g_string_truncate (line, column = 0);
        }
      for (; column < indent; column++)
        g_string_append_c (line, ' ');

      g_string_append_len (line, word, place - word);
      column += count_columns (word, place);
      word = place;
    }

  puts (line->str);
}

char *
sow_terminal_ask (const char *prompt)
{
  g_autoptr (GString) line = g_string_new (NULL);
  char *answer;
  int c;

  printf ("%s ", prompt);
  fflush (stdout);

  while ((c = getchar ()) != EOF && c != '\n')
    if (line->len < MAX_ANSWER_BYTES)
      g_string_append_c (line, c);

  if (c == EOF && line->len == 0)
    {
      putchar ('\n');
      return NULL;
    }

  if (g_str_has_prefix (line->str, BYTE_ORDER_MARK))
    g_string_erase (line, 0, strlen (BYTE_ORDER_MARK));
  answer = sow_text_printable (g_strstrip (line->str));

  /* A terminal echoes what is typed. Without one, the answer is printed to complete the transcript.
   */
  if (!isatty (STDIN_FILENO) || !sow_terminal_shows_output ())
    puts (answer);

  return answer;
}

void
sow_terminal_erase_line (void)
{
  fputs (ERASE_LINE, stderr);
}
