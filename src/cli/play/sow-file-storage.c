/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/play/sow-file-storage.h"

#include "store/sow-record-file.h"

struct _SowFileStorage
{
  GObject parent_instance;

  char *path;
  SowStorage *history;
};

static void storage_init (SowStorageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SowFileStorage,
                               sow_file_storage,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (SOW_TYPE_STORAGE, storage_init))

static gboolean
save (SowStorage *storage,
      SowRecord *record,
      gboolean current,
      SowBookmark *bookmark,
      GError **error)
{
  SowFileStorage *self = SOW_FILE_STORAGE (storage);

  return sow_record_save (record, self->path, error) &&
         (self->history == NULL || SOW_STORAGE_GET_IFACE (self->history)
                                       ->save (self->history, record, current, bookmark, error));
}

static void
storage_init (SowStorageInterface *iface)
{
  iface->save = save;
}

static void
sow_file_storage_finalize (GObject *object)
{
  SowFileStorage *self = SOW_FILE_STORAGE (object);

  g_free (self->path);
  g_clear_object (&self->history);

  G_OBJECT_CLASS (sow_file_storage_parent_class)->finalize (object);
}

static void
sow_file_storage_class_init (SowFileStorageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_file_storage_finalize;
}

static void
sow_file_storage_init (SowFileStorage *self)
{
}

SowStorage *
sow_file_storage_new (const char *path, SowStorage *history)
{
  SowFileStorage *self = g_object_new (SOW_TYPE_FILE_STORAGE, NULL);

  self->path = g_strdup (path);
  g_set_object (&self->history, history);

  return SOW_STORAGE (self);
}
