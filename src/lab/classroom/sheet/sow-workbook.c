/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/classroom/sheet/sow-workbook.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/sow-error.h"
#include "lab/classroom/sheet/sow-package.h"

#define ZIP_MARK "PK\3\4"

/* Excel's older kind of file, in which it also wraps a workbook that has a password. */
#define COMPOUND_FILE_MARK "\xd0\xcf\x11\xe0"

static gboolean
has_mark (GBytes *bytes, const char *mark)
{
  return g_bytes_get_size (bytes) >= strlen (mark) &&
         memcmp (g_bytes_get_data (bytes, NULL), mark, strlen (mark)) == 0;
}

/* A compound file lists what it holds in UTF-16. */
static gboolean
holds_encrypted_package (GBytes *bytes)
{
  static const char name[] = "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e";
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (gsize i = 0; i + sizeof name <= size; i++)
    if (memcmp (data + i, name, sizeof name) == 0)
      return TRUE;

  return FALSE;
}

static void
fail_other_kind (SowPackage *package)
{
  if (package->error == NULL)
    sow_fail (&package->error, _ ("This kind of file cannot be read: open it in your spreadsheet, "
                                  "and save it as .xlsx, .ods or CSV"));
}

gboolean
sow_is_workbook (GBytes *bytes)
{
  return has_mark (bytes, ZIP_MARK) || has_mark (bytes, COMPOUND_FILE_MARK);
}

GPtrArray *
sow_workbook_read (GBytes *bytes, GError **error)
{
  g_auto (SowPackage) package = { 0 };

  if (has_mark (bytes, ZIP_MARK))
    {
      sow_package_open (&package, bytes);
      if (sow_package_has (&package, SOW_XLSX_MAIN_PART))
        sow_package_read_xlsx (&package);
      else if (sow_package_has (&package, SOW_ODS_MANIFEST))
        sow_package_read_ods (&package);
      else
        fail_other_kind (&package);
    }
  else if (holds_encrypted_package (bytes))
    sow_package_fail_locked (&package);
  else
    fail_other_kind (&package);

  if (package.error == NULL)
    return g_steal_pointer (&package.sheets);

  g_propagate_error (error, g_steal_pointer (&package.error));
  return NULL;
}
