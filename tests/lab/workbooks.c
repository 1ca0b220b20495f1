/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "workbooks.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

static la_ssize_t
append_block (struct archive *zip, void *file, const void *block, size_t size)
{
  g_byte_array_append (file, block, size);
  return size;
}

GBytes *
pack_zip (const char *const *parts, const char *password)
{
  GByteArray *file = g_byte_array_new ();
  struct archive *zip = archive_write_new ();

  archive_write_set_format_zip (zip);
  archive_write_set_bytes_in_last_block (zip, 1);
  if (password != NULL)
    {
      archive_write_set_options (zip, "zip:encryption=traditional");
      archive_write_set_passphrase (zip, password);
    }
  g_assert_cmpint (archive_write_open (zip, file, NULL, append_block, NULL), ==, ARCHIVE_OK);

  for (; *parts != NULL; parts += 2)
    {
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, parts[0]);
      archive_entry_set_filetype (entry, AE_IFREG);
      archive_write_header (zip, entry);
      archive_write_data (zip, parts[1], strlen (parts[1]));
      archive_entry_free (entry);
    }

  archive_write_free (zip);
  return g_byte_array_free_to_bytes (file);
}

GBytes *
pack_xlsx (const char *strings, const char *first_sheet, const char *second_sheet)
{
  static const char workbook[] = "<workbook xmlns:r='urn:r'><sheets><sheet r:id='chart'/>"
                                 "<sheet r:id='b'/><sheet r:id='a'/></sheets></workbook>";
  static const char relationships[] =
      "<Relationships><Relationship Id='a' Type='x/worksheet' Target='/xl/sheet1.xml'/>"
      "<Relationship Id='b' Type='x/worksheet' Target='sheet2.xml'/>"
      "<Relationship Id='c' Type='x/sharedStrings' Target='strings.xml'/></Relationships>";

  return pack_zip ((const char *const[]){ "xl/workbook.xml", workbook, "xl/_rels/workbook.xml.rels",
                                          relationships, "xl/strings.xml", strings, "xl/sheet2.xml",
                                          first_sheet, "xl/sheet1.xml", second_sheet, NULL },
                   NULL);
}

GBytes *
pack_ods (const char *content)
{
  return pack_zip (
      (const char *const[]){ "META-INF/manifest.xml", "<manifest/>", "content.xml", content, NULL },
      NULL);
}
