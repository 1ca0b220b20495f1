/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/chart/sow-row-model.h"

struct _SowRowModel
{
  GObject parent_instance;

  guint n_rows;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return SOW_ROW_MODEL (model)->n_rows;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (SowRowModel,
                               sow_row_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
sow_row_model_class_init (SowRowModelClass *klass)
{
}

static void
sow_row_model_init (SowRowModel *self)
{
}

GListModel *
sow_row_model_new (guint n_rows)
{
  SowRowModel *self = g_object_new (SOW_TYPE_ROW_MODEL, NULL);

  self->n_rows = n_rows;
  return G_LIST_MODEL (self);
}
