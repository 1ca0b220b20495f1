/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/sow-lab-page.h"

struct _SowLabPage
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SowLabPage, sow_lab_page, ADW_TYPE_BIN)

static void
sow_lab_page_class_init (SowLabPageClass *klass)
{
}

static void
sow_lab_page_init (SowLabPage *self)
{
}
