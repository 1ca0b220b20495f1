/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-heading.h"

#include "core/json/sow-json.h"
#include "core/sow-text.h"

static gboolean
parse_seats (const SowHeading *self, SowRecord *record)
{
  GListModel *players = sow_record_get_players (record);
  g_auto (GStrv) lines = g_strsplit (self->seats, "\n", -1);
  SowResult result = { .over = self->over, .turns = self->turns };

  if (g_strv_length (lines) != g_list_model_get_n_items (players))
    return FALSE;

  for (guint seat = 0; lines[seat] != NULL; seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);
      g_autofree char *name = NULL;
      char *rest;

      result.places[seat] = g_ascii_strtoull (lines[seat], &rest, 10);
      name = sow_text_printable (rest);
      g_object_set (player, "name", name, NULL);
    }

  sow_record_set_result (record, &result);
  return TRUE;
}

void
sow_heading_read (SowHeading *self, sqlite3_stmt *row)
{
  *self = (SowHeading){
    .id = g_strdup (sow_sql_get_text (row, 0)),
    .json = g_strdup (sow_sql_get_text (row, 1)),
    .seats = g_strdup (sow_sql_get_text (row, 2)),
    .over = sqlite3_column_int (row, 3) != 0,
    .turns = sqlite3_column_int (row, 4),
  };
}

void
sow_heading_clear (SowHeading *self)
{
  g_free (self->id);
  g_free (self->json);
  g_free (self->seats);
}

SowRecord *
sow_heading_parse (const SowHeading *self)
{
  g_autoptr (GVariant) stored = sow_json_read (self->json, strlen (self->json), NULL);
  g_autoptr (GVariantDict) members = NULL;
  g_autoptr (GVariant) data = NULL;
  g_autoptr (SowRecord) record = NULL;

  if (stored == NULL || !g_variant_is_of_type (stored, G_VARIANT_TYPE_VARDICT) ||
      !g_uuid_string_is_valid (self->id))
    return NULL;

  members = g_variant_dict_new (stored);
  g_variant_dict_insert (members, "id", "s", self->id);
  data = g_variant_ref_sink (g_variant_dict_end (members));
  record = sow_record_new_from_data (data, NULL);

  return record != NULL && parse_seats (self, record) ? g_steal_pointer (&record) : NULL;
}

/* Players can be renamed, so their names are in the table of seats, and numbers stand in for them
 * here. */
char *
sow_heading_write_json (SowRecord *record)
{
  g_autoptr (SowRecord) beginning = sow_record_copy (record, 0);
  GListModel *players = sow_record_get_players (beginning);
  g_autoptr (GVariantDict) members = NULL;
  g_autoptr (GVariant) data = NULL;
  g_autoptr (GVariant) heading = NULL;

  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);
      g_autofree char *number = g_strdup_printf ("%u", seat);

      g_object_set (player, "name", number, NULL);
    }

  data = sow_record_to_data (beginning);
  members = g_variant_dict_new (data);
  g_variant_dict_remove (members, "id");
  g_variant_dict_remove (members, "opening");
  heading = g_variant_ref_sink (g_variant_dict_end (members));

  return sow_json_write (heading, SOW_JSON_COMPACT);
}
