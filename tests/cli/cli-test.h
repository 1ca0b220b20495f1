/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>
#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* These tests run the real program. Its words are given as one text, quoted as for a shell. */

typedef struct
{
  int status;
  char *out;
  char *err;
} CliRun;

void cli_test_init (int *argc, char ***argv);

/* Adds a test that runs in an empty folder, with an empty history. */
void cli_test_add (const char *path, GTestFunc func);

/* The program, with pipes for all three streams. Leading words such as NAME=value set variables. */
GSubprocess *cli_start (const char *words);

CliRun cli_run (const char *words, const char *input);
void cli_run_clear (CliRun *self);

/* What a run that must succeed in silence has printed. The caller frees it. */
char *cli_output (const char *words, const char *input);

/* The same with --format json, as read by JSON-GLib and not by the project's own reader. */
JsonObject *cli_json (const char *words);

/* Object number @index of the list @key. */
JsonObject *cli_item (JsonObject *object, const char *key, guint index);
guint cli_count (JsonObject *object, const char *key);

/* It must exit with 2 and print nothing but one line of error, which has @part in it. */
void cli_assert_refused (const char *words, const char *part);

void cli_assert_contains (const char *text, const char *part);
void cli_write (const char *path, const char *text);
char *cli_read (const char *path);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CliRun, cli_run_clear)

G_END_DECLS
