/* SPDX-License-Identifier: MIT */

/* The part of a room that answers requests. docs/rooms.md has the protocol. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/sow-data.h"
#include "core/sow-error.h"
#include "core/sow-reader.h"
#include "room/sow-room-private.h"

#define PAGE_PREFIX "/org/sowitzer/Sowitzer/room"
#define BEARER "Bearer "

/* A move that waits for a slow disk holds a connection. */
#define MAX_MOVES_UNDER_WAY 4

GResource *sow_room_page_get_resource (void);

static const char *
get_content_type (const char *path)
{
  static const char *const types[][2] = {
    { ".html", "text/html; charset=utf-8" },
    { ".css", "text/css; charset=utf-8" },
    { ".js", "text/javascript; charset=utf-8" },
    { ".svg", "image/svg+xml" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_str_has_suffix (path, types[i][0]))
      return types[i][1];

  return "application/octet-stream";
}

/* The page's own resource is all that can be served, so no path leads to a file. */
static void
answer_page (SowRoom *self, SowRequest *request)
{
  const char *asked = sow_request_get_path (request);
  g_autofree char *path =
      g_strconcat (PAGE_PREFIX, g_str_equal (asked, "/") ? "/index.html" : asked, NULL);
  g_autoptr (GBytes) content =
      g_resource_lookup_data (sow_room_page_get_resource (), path, 0, NULL);

  if (content != NULL)
    sow_request_answer (request, get_content_type (path), content);
  else
    sow_request_refuse (request, 404, "not-found", _ ("The room has no such page"));
}

/* The guest whose token @request bears. Otherwise it is refused. */
static SowGuest *
authenticate (SowRoom *self, SowRequest *request)
{
  const char *header = sow_request_get_header (request, "Authorization");

  if (header == NULL || g_ascii_strncasecmp (header, BEARER, strlen (BEARER)) != 0)
    {
      sow_request_refuse (request, 401, "no-token", _ ("Join the room first"));
      return NULL;
    }

  for (guint i = 0; i < self->joined->len; i++)
    {
      SowGuest *guest = self->joined->pdata[i];

      if (g_str_equal (guest->token, header + strlen (BEARER)))
        return guest;
    }

  sow_request_refuse (request, 401, "bad-token", _ ("Join the room first"));
  return NULL;
}

static void
answer_events (SowRoom *self, SowRequest *request)
{
  SowGuest *guest = authenticate (self, request);
  g_autofree char *view = guest != NULL ? sow_room_write_view (self, guest) : NULL;

  if (guest != NULL)
    sow_guest_add_stream (guest, request, self->at, view);
}

static guint
get_status (SowError code)
{
  gboolean is_wrong_time = code == SOW_ERROR_GAME_OVER || code == SOW_ERROR_BUSY ||
                           code == SOW_ERROR_OUT_OF_TURN || code == SOW_ERROR_NOT_LISTENING;

  return is_wrong_time ? 409 : 400;
}

static void
on_moved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SowRequest) request = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) answer = g_task_propagate_pointer (G_TASK (result), &error);

  SOW_GUEST (source)->n_moves--;

  /* Why the disk failed may name the host's files. The host is told. */
  if (error == NULL)
    sow_request_answer_data (request, answer != NULL ? answer : g_variant_new ("a{sv}", NULL));
  else if (error->domain == SOW_ERROR)
    sow_request_refuse (request, get_status (error->code), sow_error_get_name (error->code),
                        error->message);
  else
    sow_request_refuse (request, 503, "not-saved", _ ("The host could not save the move"));
}

/* The activity is given the move's own members alone, in their order. */
static GVariant *
remove_position (GVariant *body)
{
  g_auto (GVariantBuilder) move = SOW_DATA_OBJECT_INIT;
  GVariantIter members;
  const char *key;
  GVariant *value;

  g_variant_iter_init (&members, body);
  while (g_variant_iter_loop (&members, "{&sv}", &key, &value))
    if (!g_str_equal (key, "at"))
      sow_data_add (&move, key, value);

  return sow_data_end (&move);
}

static void
make_move (SowRoom *self, SowGuest *guest, SowRequest *request, GVariant *body)
{
  g_auto (SowReader) reader = sow_reader_open (body);
  g_autofree char *kind = sow_reader_string (&reader, "move");
  gint64 at = sow_reader_int (&reader, "at", G_MININT, G_MAXUINT);
  g_autofree char *seat =
      g_str_equal (kind, SOW_TAKE_SEAT_MOVE) ? sow_reader_string (&reader, "name") : NULL;
  g_autoptr (GVariant) move = remove_position (body);
  g_autoptr (GTask) task = NULL;
  GError *error = NULL;

  if (sow_reader_finish (&reader, &error) && at != self->at)
    {
      sow_request_refuse (request, 409, "late", _ ("Too late: the game has moved on"));
      return;
    }

  guest->n_moves++;
  task = g_task_new (guest, NULL, on_moved, sow_request_ref (request));
  g_task_set_source_tag (task, make_move);
  if (error == NULL && seat != NULL && sow_room_take_seat (self, guest, seat, &error))
    g_task_return_pointer (task, NULL, NULL);
  else if (error != NULL)
    g_task_return_error (task, error);
  else if (self->activity == NULL)
    g_task_return_new_error (task, SOW_ERROR, SOW_ERROR_OUT_OF_TURN, _ ("Nothing has begun yet"));
  else
    SOW_ACTIVITY_GET_IFACE (self->activity)->move (self->activity, guest->name, move, task);
}

static void
answer_move (SowRoom *self, SowRequest *request)
{
  SowGuest *guest = authenticate (self, request);
  g_autoptr (GVariant) body = NULL;

  if (guest == NULL)
    return;

  if (guest->n_moves == MAX_MOVES_UNDER_WAY ||
      !sow_allowance_spend (&guest->allowance, SOW_REQUESTS_PER_SECOND, SOW_REQUEST_BURST))
    sow_request_refuse_flood (request);
  else if ((body = sow_request_read_object (request)) != NULL)
    make_move (self, guest, request, body);
}

void
sow_room_route (SowRequest *request, gpointer room)
{
  static const struct
  {
    const char *path;
    const char *method;
    void (*answer) (SowRoom *self, SowRequest *request);
  } routes[] = {
    { "/api/join", "POST", sow_room_answer_join },
    { "/api/events", "GET", answer_events },
    { "/api/move", "POST", answer_move },
    { NULL, "GET", answer_page },
  };
  guint i = 0;

  while (routes[i].path != NULL && !g_str_equal (routes[i].path, sow_request_get_path (request)))
    i++;

  if (g_str_equal (routes[i].method, sow_request_get_method (request)))
    routes[i].answer (room, request);
  else
    sow_request_refuse (request, 405, "bad-method", _ ("That is not how this page is used"));
}
