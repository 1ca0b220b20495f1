/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/sow-artillery-page.h"

struct _SowArtilleryPage
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SowArtilleryPage, sow_artillery_page, ADW_TYPE_BIN)

static void
sow_artillery_page_class_init (SowArtilleryPageClass *klass)
{
}

static void
sow_artillery_page_init (SowArtilleryPage *self)
{
}
