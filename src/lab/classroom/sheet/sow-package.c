/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/classroom/sheet/sow-package.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <string.h>

#include "core/sow-error.h"
#include "lab/classroom/sheet/sow-workbook.h"

/* Roughly the memory that a cell or a sheet takes apart from its text. */
#define CELL_COST 32
#define SHEET_COST 1024

/* Parts are unpacked and parsed in pieces of this size, so that a fault ends the work soon. */
#define CHUNK_SIZE 16384

/* More than the rows of any spreadsheet. */
#define MAX_COUNT (1 << 24)

/* libxml2 describes an attribute with five pointers. */
enum
{
  ATTRIBUTE_NAME,
  ATTRIBUTE_VALUE = 3,
  ATTRIBUTE_VALUE_END,
  ATTRIBUTE_SIZE,
};

typedef struct
{
  SowPackage *package;
  xmlParserCtxt *parser;
  const SowPartReader *reader;
  gpointer data;
} Parsing;

static void
unpack_part (SowPackage *self, struct archive *zip, struct archive_entry *entry)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  const char *path = archive_entry_pathname (entry);
  guint8 block[CHUNK_SIZE];
  la_ssize_t size;

  if (archive_entry_is_encrypted (entry))
    {
      sow_package_fail_locked (self);
      return;
    }

  /* The size that a zip file states may be a lie, so the bytes are counted as they come. */
  while ((size = archive_read_data (zip, block, sizeof block)) > 0 &&
         sow_package_spend (self, size))
    g_byte_array_append (contents, block, size);

  if (size < 0)
    sow_package_fail_damaged (self);
  else if (path != NULL)
    g_hash_table_insert (self->parts, g_strdup (path),
                         g_byte_array_free_to_bytes (g_steal_pointer (&contents)));
}

void
sow_package_open (SowPackage *self, GBytes *bytes)
{
  struct archive *zip = archive_read_new ();
  struct archive_entry *entry;
  int status;

  self->parts =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  self->allowance = SOW_MAX_UNPACKED_SIZE;
  self->sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) sow_sheet_free);

  /* This reader goes by the index at the end of the file, and so notices one that is cut short. */
  archive_read_support_format_zip_seekable (zip);
  status = archive_read_open_memory (zip, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  while (self->error == NULL && (status == ARCHIVE_OK || status == ARCHIVE_WARN))
    {
      status = archive_read_next_header (zip, &entry);
      if (status == ARCHIVE_OK || status == ARCHIVE_WARN)
        unpack_part (self, zip, entry);
    }

  if (status != ARCHIVE_EOF)
    sow_package_fail_damaged (self);
  archive_read_free (zip);
}

void
sow_package_clear (SowPackage *self)
{
  g_clear_pointer (&self->parts, g_hash_table_unref);
  g_clear_pointer (&self->sheets, g_ptr_array_unref);
  g_clear_error (&self->error);
}

gboolean
sow_package_has (SowPackage *self, const char *path)
{
  return g_hash_table_contains (self->parts, path);
}

static void
on_start (void *data,
          const xmlChar *name,
          const xmlChar *prefix,
          const xmlChar *uri,
          int n_namespaces,
          const xmlChar **namespaces,
          int n_attributes,
          int n_defaulted,
          const xmlChar **attributes)
{
  Parsing *parsing = data;

  parsing->reader->start (parsing->data,
                          &(SowElement){ (const char *) name, attributes, n_attributes });
}

static void
on_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Parsing *parsing = data;

  if (parsing->reader->end != NULL)
    parsing->reader->end (parsing->data, (const char *) name);
}

static void
on_text (void *data, const xmlChar *text, int length)
{
  Parsing *parsing = data;

  if (parsing->reader->text != NULL)
    parsing->reader->text (parsing->data, (const char *) text, length);
}

/* Entities can be declared only in a document type. No spreadsheet writes one, and stopping at it
 * means that no entity is ever expanded or fetched. */
static void
on_document_type (void *data, const xmlChar *name, const xmlChar *id, const xmlChar *system_id)
{
  Parsing *parsing = data;

  sow_package_fail_damaged (parsing->package);
  xmlStopParser (parsing->parser);
}

static void
ignore_message (void *data, const char *format, ...)
{
}

void
sow_package_parse (SowPackage *self, const char *path, const SowPartReader *reader, gpointer data)
{
  xmlSAXHandler handler = {
    .initialized = XML_SAX2_MAGIC,
    .internalSubset = on_document_type,
    .startElementNs = on_start,
    .endElementNs = on_end,
    .characters = on_text,
  };
  GBytes *part = g_hash_table_lookup (self->parts, path);
  Parsing parsing = { self, NULL, reader, data };
  gsize size;
  const char *xml;

  if (part == NULL)
    sow_package_fail_damaged (self);
  if (part == NULL || self->error != NULL)
    return;

  /* Some faults, such as those of an encoding, would be printed in spite of the options. The
   * setting holds for this thread alone. */
  xmlInitParser ();
  xmlSetGenericErrorFunc (NULL, ignore_message);

  xml = g_bytes_get_data (part, &size);
  parsing.parser = xmlCreatePushParserCtxt (&handler, &parsing, NULL, 0, NULL);
  xmlCtxtUseOptions (parsing.parser, XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
  for (gsize done = 0; self->error == NULL && done <= size; done += CHUNK_SIZE)
    if (xmlParseChunk (parsing.parser, size > 0 ? xml + done : "", MIN (size - done, CHUNK_SIZE),
                       size - done < CHUNK_SIZE) != 0)
      sow_package_fail_damaged (self);

  xmlFreeParserCtxt (parsing.parser);
  xmlSetGenericErrorFunc (NULL, NULL);

  /* Each part is read once, even if a workbook names it as a thousand sheets. */
  g_hash_table_remove (self->parts, path);
}

gboolean
sow_package_spend (SowPackage *self, gsize size)
{
  if (size > self->allowance && self->error == NULL)
    sow_fail (&self->error,
              _ ("The workbook unpacks to more than %d MiB: copy the class into a new one"),
              SOW_MAX_UNPACKED_SIZE >> 20);
  self->allowance -= MIN (size, self->allowance);

  return self->error == NULL;
}

void
sow_package_add_sheet (SowPackage *self)
{
  if (sow_package_spend (self, SHEET_COST))
    g_ptr_array_add (self->sheets, sow_sheet_new (0));
}

void
sow_package_put (SowPackage *self, guint row, guint column, const char *text)
{
  if (self->sheets->len > 0 && column < SOW_SHEET_MAX_COLUMNS &&
      sow_package_spend (self, strlen (text) + CELL_COST + column))
    sow_sheet_put (self->sheets->pdata[self->sheets->len - 1], row, column, text);
}

void
sow_package_fail_damaged (SowPackage *self)
{
  if (self->error == NULL)
    sow_fail (&self->error, _ ("The workbook is damaged: download or save it again"));
}

void
sow_package_fail_locked (SowPackage *self)
{
  if (self->error == NULL)
    sow_fail (&self->error, _ ("The workbook is locked with a password: save a copy without one"));
}

char *
sow_element_dup (const SowElement *self, const char *attribute)
{
  const char **fields = (const char **) self->attributes;

  for (int i = 0; i < self->n_attributes; i++, fields += ATTRIBUTE_SIZE)
    if (g_str_equal (fields[ATTRIBUTE_NAME], attribute))
      return g_strndup (fields[ATTRIBUTE_VALUE],
                        fields[ATTRIBUTE_VALUE_END] - fields[ATTRIBUTE_VALUE]);

  return NULL;
}

guint
sow_element_get_count (const SowElement *self, const char *attribute, guint fallback)
{
  g_autofree char *text = sow_element_dup (self, attribute);
  guint64 count;

  return text != NULL && g_ascii_string_to_unsigned (text, 10, 1, MAX_COUNT, &count, NULL)
             ? count
             : fallback;
}
