/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

/* Where the current seat buys and sells before a round. */
#define SOW_TYPE_SHOP (sow_shop_get_type ())
G_DECLARE_FINAL_TYPE (SowShop, sow_shop, SOW, SHOP, AdwBin)

/* Shows the money and the stock of the current seat in @world. */
void sow_shop_update (SowShop *self, SowWorld *world);

/* Uses fewer columns and more rows. */
void sow_shop_set_narrow (SowShop *self, gboolean narrow);

/* Says why something could not be bought or sold. */
void sow_shop_refuse (SowShop *self, const char *cause);

/* Who shops and with how much, to be announced. The caller frees it. */
char *sow_shop_dup_headline (SowShop *self);

G_END_DECLS
