/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "artillery/match/sow-item.h"
#include "cli/commands/sow-commands.h"
#include "cli/output/sow-terminal.h"

/* Where the descriptions begin, in the list for people. */
#define INDENT 22

static const SowColumn columns[] = {
  { "name", NULL, SOW_CELL_TEXT },    { "title", NULL, SOW_CELL_TEXT },
  { "kind", NULL, SOW_CELL_TEXT },    { "description", NULL, SOW_CELL_TEXT },
  { "price", NULL, SOW_CELL_COUNT },  { "loadout", NULL, SOW_CELL_COUNT },
  { "radius", NULL, SOW_CELL_COUNT }, { "damage", NULL, SOW_CELL_COUNT },
  { "blasts", NULL, SOW_CELL_COUNT },
};

/* The items from @first up to @end, in English, since scripts read them. */
static void
add_table (SowReport *report, const char *key, SowItem first, SowItem end)
{
  SowTable *table = sow_table_new (key, columns, G_N_ELEMENTS (columns));

  for (SowItem item = first; item < end; item++)
    {
      const SowItemInfo *info = sow_item_get_info (item);

      sow_table_add_text (table, info->id);
      sow_table_add_text (table, info->title);
      sow_table_add_text (table, item < SOW_N_WEAPONS ? "weapon" : "defence");
      sow_table_add_text (table, info->description);
      sow_table_add (table, info->price, info->loadout, info->radius, info->damage,
                     MAX (info->blasts, item < SOW_N_WEAPONS));
    }

  sow_report_add (report, "", NULL, table, NULL, SOW_FIGURE_PLAIN);
}

static void
print_for_people (void)
{
  for (SowItem item = 0; item < SOW_N_ITEMS; item++)
    {
      const SowItemInfo *info = sow_item_get_info (item);
      g_autofree char *price = g_strdup_printf ("$%d", info->price);
      g_autofree char *label = g_strdup_printf ("%-11s %4s", info->id, price);
      /* Translators: a weapon's name, and what it does. */
      g_autofree char *text =
          g_strdup_printf (C_ ("weapon", "%s: %s"), _ (info->title), _ (info->description));

      if (item == 0)
        sow_terminal_say ("%s", _ ("Weapons"));
      else if (item == SOW_N_WEAPONS)
        sow_terminal_say ("\n%s", _ ("Defences"));
      sow_terminal_wrap (label, INDENT, text);
    }
}

static gboolean
list_weapons (SowArguments *arguments, GError **error)
{
  SowFormat format = sow_output_read_format (arguments);
  g_autoptr (SowReport) report = sow_report_new (sow_report_inputs_new ());

  if (!sow_arguments_check (arguments, error))
    return FALSE;

  if (format == SOW_FORMAT_TABLE)
    {
      print_for_people ();
      return TRUE;
    }

  /* A CSV file holds one table, so there the defences follow the weapons. */
  add_table (report, "weapons", 0, format == SOW_FORMAT_CSV ? SOW_N_ITEMS : SOW_N_WEAPONS);
  add_table (report, "defences", SOW_N_WEAPONS, SOW_N_ITEMS);
  sow_output_print (report, NULL, format);

  return TRUE;
}

const SowCommand sow_artillery_weapons_command = {
  .game = "artillery",
  .name = "weapons",
  .usage = "[OPTION...]",
  .summary = N_ ("List the weapons and defences"),
  .description =
      N_ ("Lists a Battle’s weapons and defences, each with its price and what it is good for."),
  .example = "--format json",
  .options = SOW_OPTIONS (&sow_option_format),
  .run = list_weapons,
};
