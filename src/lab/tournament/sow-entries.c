/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/tournament/sow-entries.h"

#include <glib/gi18n.h>

#include "core/game/sow-player.h"
#include "core/sow-error.h"
#include "core/sow-random.h"
#include "core/sow-text.h"

struct _SowEntries
{
  const SowCatalog *catalog;
  GPtrArray *names;
  GPtrArray *given_names;
  GPtrArray *strategies;
  GHashTable *folded_names;
  guint64 streams[SOW_MAX_ENTRIES];
  char *guests[SOW_MAX_ENTRIES];
  gboolean named;
};

static guint64
choose_stream (SowEntries *self, const char *strategy)
{
  guint64 stream = 0;

  for (const char *p = strategy; *p != '\0'; p++)
    if (!g_ascii_isspace (*p))
      stream = sow_seed_derive (stream, (guchar) g_ascii_tolower (*p));

  for (guint i = 0; i < self->names->len; i++)
    if (self->streams[i] == stream)
      stream++;

  return stream;
}

/* The entry goes by @label, or by that with a number if it is taken. */
static void
append (SowEntries *self, const char *label, const char *given_name, const char *strategy)
{
  g_autofree char *name = sow_text_printable (label);
  char *unique = g_strdup (name);

  for (guint n = 2; !g_hash_table_add (self->folded_names, sow_text_fold (unique)); n++)
    {
      g_free (unique);
      unique = g_strdup_printf ("%s (%u)", name, n);
    }

  self->streams[self->names->len] = choose_stream (self, strategy);
  g_ptr_array_add (self->names, unique);
  g_ptr_array_add (self->given_names, g_strdup (given_name));
  g_ptr_array_add (self->strategies, g_strdup (strategy));
  self->named |= given_name != NULL && !g_str_equal (given_name, strategy);
}

SowEntries *
sow_entries_new (const SowCatalog *catalog)
{
  SowEntries *self = g_new0 (SowEntries, 1);

  self->catalog = catalog;
  self->names = g_ptr_array_new_with_free_func (g_free);
  self->given_names = g_ptr_array_new_with_free_func (g_free);
  self->strategies = g_ptr_array_new_with_free_func (g_free);
  self->folded_names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return self;
}

SowEntries *
sow_entries_copy (SowEntries *self)
{
  SowEntries *copy = sow_entries_new (self->catalog);

  for (guint i = 0; i < self->names->len; i++)
    sow_entries_add_from (copy, self, i);

  return copy;
}

void
sow_entries_free (SowEntries *self)
{
  for (guint i = 0; i < self->names->len; i++)
    g_free (self->guests[i]);
  g_ptr_array_unref (self->names);
  g_ptr_array_unref (self->given_names);
  g_ptr_array_unref (self->strategies);
  g_hash_table_unref (self->folded_names);
  g_free (self);
}

gboolean
sow_entries_add (SowEntries *self, const char *name, const char *strategy, GError **error)
{
  g_autofree char *stored = NULL;

  if (self->names->len == SOW_MAX_ENTRIES)
    return sow_fail (error, _ ("A tournament can have at most %d entries"), SOW_MAX_ENTRIES);
  if (name != NULL && !sow_check_name (name, error))
    return FALSE;

  stored = sow_catalog_read (self->catalog, strategy, error);
  if (stored == NULL)
    return FALSE;

  append (self, name != NULL ? name : strategy, name, stored);

  return TRUE;
}

void
sow_entries_add_from (SowEntries *self, SowEntries *other, guint index)
{
  g_return_if_fail (self->names->len < SOW_MAX_ENTRIES && index < other->names->len);

  append (self, other->names->pdata[index], other->given_names->pdata[index],
          other->strategies->pdata[index]);
  sow_entries_set_last_guest (self, other->guests[index]);
}

void
sow_entries_set_last_guest (SowEntries *self, const char *guest)
{
  g_return_if_fail (self->names->len > 0 && self->guests[self->names->len - 1] == NULL);

  self->guests[self->names->len - 1] = g_strdup (guest);
}

const char *
sow_entries_get_guest (SowEntries *self, guint index)
{
  g_return_val_if_fail (index < self->names->len, NULL);

  return self->guests[index];
}

const SowCatalog *
sow_entries_get_catalog (SowEntries *self)
{
  return self->catalog;
}

guint
sow_entries_get_length (SowEntries *self)
{
  return self->names->len;
}

const char *
sow_entries_get_name (SowEntries *self, guint index)
{
  g_return_val_if_fail (index < self->names->len, NULL);

  return self->names->pdata[index];
}

const char *
sow_entries_get_given_name (SowEntries *self, guint index)
{
  g_return_val_if_fail (index < self->given_names->len, NULL);

  return self->given_names->pdata[index];
}

const char *
sow_entries_get_strategy (SowEntries *self, guint index)
{
  g_return_val_if_fail (index < self->strategies->len, NULL);

  return self->strategies->pdata[index];
}

guint64
sow_entries_get_stream (SowEntries *self, guint index)
{
  g_return_val_if_fail (index < self->names->len, 0);

  return self->streams[index];
}

gboolean
sow_entries_are_named (SowEntries *self)
{
  return self->named;
}
