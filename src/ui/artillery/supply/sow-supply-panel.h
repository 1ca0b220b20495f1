/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

/* Where the current seat gets weapons before a round: the shop, or the pool of a draft. It stands
 * under the field, so that the ground and the tanks stay in view. */
#define SOW_TYPE_SUPPLY_PANEL (sow_supply_panel_get_type ())
G_DECLARE_FINAL_TYPE (SowSupplyPanel, sow_supply_panel, SOW, SUPPLY_PANEL, GtkBox)

/* Shows the money or the picks, and the stock, of the current seat in @world. */
void sow_supply_panel_update (SowSupplyPanel *self, SowWorld *world);

/* Uses fewer columns, and scrolls. */
void sow_supply_panel_set_narrow (SowSupplyPanel *self, gboolean narrow);

/* Says why something could not be bought, sold or picked. */
void sow_supply_panel_refuse (SowSupplyPanel *self, const char *cause);

/* Who chooses and with what means, to be announced. The caller frees it. */
char *sow_supply_panel_dup_headline (SowSupplyPanel *self);

G_END_DECLS
