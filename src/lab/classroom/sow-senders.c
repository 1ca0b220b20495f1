/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/classroom/sow-senders.h"

/* It takes in the brackets of "Ann <ann@example.org>", and an address that lacks its last part. */
#define ADDRESS                                                                                    \
  "[<(]?(mailto:)?(?<![\\w.%+'-])(?<address>[\\w.%+'-]++[@＠][\\w-]{2,}+(\\.[\\w-]++)*+)[>)]?"

/* When more rows than this all have one address, it is the teacher's or a shared computer's. */
#define MAX_ROWS_OF_A_LONE_SENDER 3

struct _SowSenders
{
  const SowSheet *sheet;
  /* An address in small letters, or NULL, for each row. It is NULL if no column tells senders. */
  GPtrArray *addresses;
};

static GRegex *
get_regex (void)
{
  static gsize regex;

  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex, (gsize) g_regex_new (ADDRESS, G_REGEX_CASELESS, 0, NULL));

  return (GRegex *) regex;
}

/* Returns the first address that was in the cell, or NULL. */
static char *
take_from_cell (SowSheetRow *row, guint column)
{
  const char *text = sow_sheet_row_get (row, column);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *address = NULL;
  g_autofree char *whole = NULL;

  if (*text == '\0' || !g_regex_match (get_regex (), text, 0, &match))
    return NULL;

  address = g_match_info_fetch_named (match, "address");
  whole = row->cells->pdata[column];
  row->cells->pdata[column] = sow_strip_addresses (whole);

  return g_utf8_strdown (address, -1);
}

/* Returns the number of different addresses, or 0 if they do not tell who the senders are. */
static guint
count_senders (GPtrArray *addresses)
{
  g_autoptr (GHashTable) senders = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_rows = 0;

  for (guint i = 0; i < addresses->len; i++)
    if (addresses->pdata[i] != NULL)
      {
        g_hash_table_add (senders, addresses->pdata[i]);
        n_rows++;
      }

  return g_hash_table_size (senders) > 1 || n_rows <= MAX_ROWS_OF_A_LONE_SENDER
             ? g_hash_table_size (senders)
             : 0;
}

SowSenders *
sow_senders_take (SowSheet *sheet)
{
  SowSenders *self = g_new0 (SowSenders, 1);
  guint most = 0;

  self->sheet = sheet;
  for (guint column = 0; column < sheet->n_columns; column++)
    {
      g_autoptr (GPtrArray) addresses = g_ptr_array_new_with_free_func (g_free);
      guint count;

      for (guint i = 0; i < sheet->rows->len; i++)
        g_ptr_array_add (addresses, take_from_cell (sow_sheet_get_row (sheet, i), column));

      count = count_senders (addresses);
      if (count > most)
        {
          most = count;
          g_clear_pointer (&self->addresses, g_ptr_array_unref);
          self->addresses = g_steal_pointer (&addresses);
        }
    }

  return self;
}

void
sow_senders_free (SowSenders *self)
{
  g_clear_pointer (&self->addresses, g_ptr_array_unref);
  g_free (self);
}

guint
sow_senders_find_later_row (SowSenders *self, guint index)
{
  const char *address = self->addresses != NULL ? self->addresses->pdata[index] : NULL;

  for (guint i = self->sheet->rows->len - 1; address != NULL && i > index; i--)
    if (g_strcmp0 (self->addresses->pdata[i], address) == 0)
      return sow_sheet_get_row (self->sheet, i)->number;

  return 0;
}

char *
sow_strip_addresses (const char *text)
{
  char *stripped = g_regex_replace_literal (get_regex (), text, -1, 0, "", 0, NULL);

  return stripped != NULL ? g_strstrip (stripped) : g_strdup ("");
}
