/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/classroom/sheet/sow-sheet.h"

G_BEGIN_DECLS

/* A zip file of XML parts, which is what both kinds of workbook are. The first fault is kept and
 * stops all later reading, so that a reader parses its parts in turn and the fault is checked
 * once. */
typedef struct
{
  /* GBytes, by their paths. */
  GHashTable *parts;
  /* The bytes that it may still unpack to. */
  gsize allowance;
  /* The SowSheets that have been read from it. */
  GPtrArray *sheets;
  GError *error;
} SowPackage;

/* An XML element, during the call that announces it. Names are without their prefixes. */
typedef struct
{
  const char *name;
  /* As libxml2 gives them. */
  const guchar **attributes;
  int n_attributes;
} SowElement;

/* What is told of a part as it is parsed. Only @start is required. */
typedef struct
{
  void (*start) (gpointer data, const SowElement *element);
  void (*end) (gpointer data, const char *name);
  void (*text) (gpointer data, const char *text, gsize length);
} SowPartReader;

/* Unpacks @bytes into a zeroed @self. */
void sow_package_open (SowPackage *self, GBytes *bytes);
void sow_package_clear (SowPackage *self);

gboolean sow_package_has (SowPackage *self, const char *path);

/* A part that is missing, is not XML or declares a document type is a fault. */
void sow_package_parse (SowPackage *self,
                        const char *path,
                        const SowPartReader *reader,
                        gpointer data);

/* Takes @size off the allowance, and returns whether there is still no fault. A workbook can ask in
 * a few bytes for a text to be repeated a million times, so every copy is paid for. */
gboolean sow_package_spend (SowPackage *self, gsize size);

/* Begins the next sheet, and puts a cell into the last that was begun. */
void sow_package_add_sheet (SowPackage *self);
void sow_package_put (SowPackage *self, guint row, guint column, const char *text);

void sow_package_fail_damaged (SowPackage *self);
void sow_package_fail_locked (SowPackage *self);

/* The value of an attribute as a new string, or NULL. */
char *sow_element_dup (const SowElement *self, const char *attribute);

/* The value of an attribute that counts something, or @fallback if it is missing or absurd. */
guint sow_element_get_count (const SowElement *self, const char *attribute, guint fallback);

/* These add the sheets of each kind of workbook. */
#define SOW_XLSX_MAIN_PART "xl/workbook.xml"
#define SOW_ODS_MANIFEST "META-INF/manifest.xml"
void sow_package_read_xlsx (SowPackage *self);
void sow_package_read_ods (SowPackage *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SowPackage, sow_package_clear)

G_END_DECLS
