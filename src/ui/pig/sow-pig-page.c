/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pig/sow-pig-page.h"

struct _SowPigPage
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SowPigPage, sow_pig_page, ADW_TYPE_BIN)

static void
sow_pig_page_class_init (SowPigPageClass *klass)
{
}

static void
sow_pig_page_init (SowPigPage *self)
{
}
