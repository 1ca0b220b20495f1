/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "artillery/match/sow-item.h"

G_BEGIN_DECLS

/* Tells of one item: a picture of what it does, its damage and reach, and when to use it. */
#define SOW_TYPE_ITEM_CARD (sow_item_card_get_type ())
G_DECLARE_FINAL_TYPE (SowItemCard, sow_item_card, SOW, ITEM_CARD, GtkBox)

void sow_item_card_show (SowItemCard *self, SowItem item);

/* Shows plain @text in place of the description, until an item is shown again. */
void sow_item_card_remark (SowItemCard *self, const char *text);

G_END_DECLS
