/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>
#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* Clients of a room on the loopback address. They run their thread's main loop while they wait, so
 * the room may be in the same process. In the JSON that they send, ' stands for ". */

/* Raises this process's limit on open files, which hundreds of devices would pass. */
void allow_many_files (void);

/* One connection. */
typedef struct
{
  GSocket *socket;
  char *host;
  /* What has come and has not been read as an answer or a view. */
  GString *received;
} Wire;

/* NULL if nothing listens at @url. */
Wire *wire_new (const char *url);
void wire_free (Wire *self);

void wire_write (Wire *self, const char *text, gssize length);

/* Sends a request, which is a POST if it has a @body. @headers, if any, end with a line break. */
void wire_ask (Wire *self, const char *path, const char *headers, const char *body);

/* Waits for more to come, and returns FALSE if the room has closed the connection instead. */
gboolean wire_receive (Wire *self);

typedef struct
{
  guint status;
  char *head;
  char *body;
} Answer;

Answer wire_read_answer (Wire *self);
void answer_clear (Answer *self);

/* Asserts that the next answer has @status and, unless @code is NULL, is that refusal. */
void wire_expect (Wire *self, guint status, const char *code);

/* Someone who has joined, with a connection for moves and one for views. */
typedef struct
{
  char *url;
  char *name;
  char *authorization;
  Wire *wire;
  Wire *stream;
  /* The last view that was read, and its JSON. */
  JsonObject *view;
  char *view_text;
} Device;

void wire_ask_to_join (Wire *self, const char *code, const char *name);

/* Joins, listens and reads the first view. */
Device *device_new (const char *url, const char *code, const char *name);
void device_free (Device *self);

/* Listens on a new connection in place of the old one, and reads its first view. */
void device_listen (Device *self);

/* Reads the next view, or returns FALSE if the stream has ended. */
gboolean device_read_view (Device *self);

/* Reads views until the JSON of one holds @part. */
void device_await (Device *self, const char *part);

gint64 device_get (Device *self, const char *key);

/* Sends the move @name for the position last seen, with any other @members. */
void device_send_move (Device *self, const char *name, const char *members);

/* Sends it, and expects the answer as wire_expect() does. */
void device_move (Device *self, const char *name, guint status, const char *code);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Wire, wire_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Device, device_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Answer, answer_clear)

G_END_DECLS
