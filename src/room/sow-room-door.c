/* SPDX-License-Identifier: MIT */

/* The part of a room that lets people in.
 *
 * A whole class may share one address with whoever is guessing, so wrong codes lock nobody out.
 * Once there have been too many, every join waits for its answer, right or wrong: if only wrong
 * ones did, a guesser would not need to wait. The more that are waiting, the longer they wait. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/game/sow-player.h"
#include "core/sow-data.h"
#include "core/sow-random.h"
#include "core/sow-reader.h"
#include "core/sow-text.h"
#include "room/sow-room-private.h"

/* No vowels, so that a code spells nothing, and nothing that looks like another from afar. */
#define CODE_ALPHABET "BCDFGHJKLMNPQRSTVWXZ2346789"

#define WRONG_CODES_PER_SECOND 2
#define WRONG_CODE_BURST 20

#define HOLD_MILLISECONDS 250
#define HOLD_MILLISECONDS_EACH 3
#define MAX_HELD 320
#define MAX_HELD_FOR_ONE_PEER SOW_MAX_PLAYERS

typedef struct
{
  SowRoom *room;
  SowRequest *request;
  guint timeout_id;
} HeldJoin;

static gboolean
is_right_code (SowRoom *self, const char *typed)
{
  g_autofree char *narrow = sow_text_narrow (typed);
  g_autoptr (GString) code = g_string_new (narrow);

  g_string_replace (code, " ", "", 0);
  g_string_replace (code, "-", "", 0);

  return g_ascii_strcasecmp (code->str, self->code) == 0;
}

/* @wanted, or that with a number if another device has it. */
static char *
choose_name (SowRoom *self, const char *wanted)
{
  char *name = g_strdup (wanted);
  SowGuest *namesake;

  for (guint number = 2;
       (namesake = sow_room_find_guest (self, name)) != NULL && namesake->token != NULL; number++)
    {
      g_free (name);
      name = sow_name_fit (wanted, number);
    }

  return name;
}

static void
welcome (SowRoom *self, SowRequest *request, const char *wanted)
{
  g_auto (GVariantBuilder) answer = SOW_DATA_OBJECT_INIT;
  g_autofree char *name = choose_name (self, wanted);
  SowGuest *guest = sow_room_admit (self, name);

  sow_data_add_string (&answer, "token", guest->token);
  sow_data_add_string (&answer, "name", guest->name);
  sow_request_answer_data (request, g_variant_builder_end (&answer));
}

static void
judge_join (SowRoom *self, SowRequest *request)
{
  g_autoptr (GVariant) body = sow_request_read_object (request);
  g_auto (SowReader) reader = sow_reader_open (body);
  g_autofree char *code = sow_reader_string (&reader, "code");
  g_autofree char *name = g_strstrip (sow_reader_string (&reader, "name"));
  g_autoptr (GError) error = NULL;

  if (body == NULL)
    return;

  if (!sow_reader_finish (&reader, &error))
    {
      sow_request_refuse (request, 400, "invalid", error->message);
    }
  else if (!is_right_code (self, code))
    {
      sow_allowance_spend (&self->wrong_codes, WRONG_CODES_PER_SECOND, WRONG_CODE_BURST);
      sow_request_refuse (request, 403, "wrong-code", _ ("That is not this room’s code"));
    }
  else if (self->joined->len == SOW_MAX_PLAYERS)
    sow_request_refuse (request, 403, "full", _ ("The room is full"));
  else if (self->locked)
    sow_request_refuse (request, 403, "locked", _ ("The room is locked"));
  else if (!sow_check_name (name, &error))
    sow_request_refuse (request, 400, "bad-name", error->message);
  else
    welcome (self, request, name);
}

static void
held_join_free (gpointer data)
{
  HeldJoin *join = data;

  g_clear_handle_id (&join->timeout_id, g_source_remove);
  sow_request_unref (join->request);
  g_free (join);
}

static void
on_hold_over (gpointer data)
{
  HeldJoin *join = data;

  join->timeout_id = 0;
  g_queue_remove (&join->room->held, join);

  /* Otherwise someone who reloads while they wait would find their own name taken. */
  if (sow_request_is_abandoned (join->request))
    sow_request_refuse_flood (join->request);
  else
    judge_join (join->room, join->request);
  held_join_free (join);
}

static gboolean
can_hold (SowRoom *self, SowRequest *request)
{
  guint n_of_peer = 0;

  for (GList *link = self->held.head; link != NULL; link = link->next)
    n_of_peer += g_str_equal (sow_request_get_peer (((HeldJoin *) link->data)->request),
                              sow_request_get_peer (request));

  return self->held.length < MAX_HELD && n_of_peer < MAX_HELD_FOR_ONE_PEER;
}

void
sow_room_choose_code (SowRoom *self)
{
  for (guint i = 0; i < SOW_CODE_LENGTH; i++)
    self->code[i] = CODE_ALPHABET[sow_random_draw_secret () % strlen (CODE_ALPHABET)];
}

void
sow_room_answer_join (SowRoom *self, SowRequest *request)
{
  if (sow_allowance_remains (&self->wrong_codes, WRONG_CODES_PER_SECOND, WRONG_CODE_BURST))
    {
      judge_join (self, request);
    }
  else if (can_hold (self, request))
    {
      HeldJoin *join = g_new (HeldJoin, 1);
      guint milliseconds = HOLD_MILLISECONDS + HOLD_MILLISECONDS_EACH * self->held.length;

      *join = (HeldJoin){ self, sow_request_ref (request),
                          g_timeout_add_once (milliseconds, on_hold_over, join) };
      g_queue_push_tail (&self->held, join);
    }
  else
    {
      sow_request_refuse_flood (request);
    }
}

void
sow_room_drop_held_joins (SowRoom *self)
{
  g_queue_clear_full (&self->held, held_join_free);
}
