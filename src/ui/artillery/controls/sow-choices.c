/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/controls/sow-choices.h"

GtkStringList *
sow_offer_choice (gpointer chooser, SowWorldChoice choice)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (guint i = 0; sow_world_choice_get_ids (choice)[i] != NULL; i++)
    gtk_string_list_append (titles, sow_world_choice_get_title (choice, i));
  g_object_set (chooser, "model", titles, NULL);

  return titles;
}
