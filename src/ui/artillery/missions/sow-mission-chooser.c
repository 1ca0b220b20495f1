/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/missions/sow-mission-chooser.h"

#include <glib/gi18n.h>

#include "artillery/missions/sow-missions.h"
#include "core/sow-text.h"
#include "store/sow-saved-stars.h"
#include "ui/artillery/controls/sow-stars.h"
#include "ui/artillery/missions/sow-mission-button.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-disk-task.h"
#include "ui/common/sow-services.h"
#include "ui/common/sow-widgets.h"

#define MAX_COLUMNS 4

struct _SowMissionChooser
{
  AdwBin parent_instance;

  GtkBox *chapters;
  GtkLabel *total_label;
  GtkDropDown *player_list;

  GPtrArray *buttons;
  /* The first mission that the player has not won, which is the one to get the focus. */
  guint next;

  /* The SowPlayers in the list, and the one that is chosen. */
  GListStore *players;
  SowPlayer *player;
  gboolean listing;
  GCancellable *reading;

  /* The pictures are drawn one after another, so that the page comes up at once. */
  guint n_pictured;
};

G_DEFINE_FINAL_TYPE (SowMissionChooser, sow_mission_chooser, ADW_TYPE_BIN)

static void
read_stars (SowDiskTask *task)
{
  task->result = sow_database_list_stars (
      task->database, g_variant_get_string (task->arguments, NULL), &task->error);
}

static void
show_stars (gpointer owner, SowDiskTask *task)
{
  SowMissionChooser *self = owner;
  gboolean follows_focus = gtk_widget_is_focus (self->buttons->pdata[self->next]);
  g_autofree char *text = NULL;
  int total = 0;

  /* The window's banner tells why the database cannot be read. */
  if (task->result == NULL)
    return;

  for (int i = (int) self->buttons->len - 1; i >= 0; i--)
    {
      int stars = GPOINTER_TO_INT (g_hash_table_lookup (task->result, sow_missions_get (i)->id));

      sow_mission_button_set_stars (self->buttons->pdata[i], stars);
      total += stars;
      if (stars == 0)
        self->next = i;
    }

  text = sow_word_stars (total, SOW_MAX_STARS * (int) self->buttons->len);
  gtk_label_set_text (self->total_label, text);
  if (follows_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
load_stars (SowMissionChooser *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  self->reading = g_cancellable_new ();

  sow_disk_task_run (self,
                     &(SowDiskTask){
                         read_stars,
                         show_stars,
                         .arguments = g_variant_new_string (sow_player_get_name (self->player)),
                         .cancellable = self->reading,
                         .free_result = (GDestroyNotify) g_hash_table_unref,
                     });
}

static void
on_player_chosen (SowMissionChooser *self)
{
  guint index = gtk_drop_down_get_selected (self->player_list);

  if (self->listing || index == GTK_INVALID_LIST_POSITION)
    return;

  g_clear_object (&self->player);
  self->player = g_list_model_get_item (G_LIST_MODEL (self->players), index);
  load_stars (self);
}

/* The chosen player comes first, and then all the others that are saved. */
static void
list_players (SowMissionChooser *self)
{
  GListModel *saved = sow_saved_lists_get_players (sow_get_saved_lists ());
  const char *chosen = sow_player_get_name (self->player);
  g_autoptr (GtkStringList) names = gtk_string_list_new ((const char *[]){ chosen, NULL });

  g_list_store_remove_all (self->players);
  g_list_store_append (self->players, self->player);

  for (guint i = 0; i < g_list_model_get_n_items (saved); i++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (saved, i);

      if (sow_text_alike (sow_player_get_name (player), chosen))
        continue;

      g_list_store_append (self->players, player);
      gtk_string_list_append (names, sow_player_get_name (player));
    }

  self->listing = TRUE;
  gtk_drop_down_set_model (self->player_list, G_LIST_MODEL (names));
  self->listing = FALSE;
}

static void
refresh (SowMissionChooser *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  list_players (self);
  load_stars (self);
}

static void
on_player_renamed (SowMissionChooser *self, const char *old_name, const char *new_name)
{
  if (sow_text_alike (sow_player_get_name (self->player), old_name))
    {
      g_autoptr (SowPlayer) old = g_steal_pointer (&self->player);

      self->player = sow_player_new (new_name, sow_player_get_color (old), NULL);
    }
}

static gboolean
load_picture (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  SowMissionChooser *self = SOW_MISSION_CHOOSER (widget);

  sow_mission_button_load_picture (self->buttons->pdata[self->n_pictured++], self->player);

  return self->n_pictured < self->buttons->len;
}

static GtkFlowBox *
add_chapter (SowMissionChooser *self, SowChapter chapter)
{
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", sow_chapter_get_title (chapter),
                                     "xalign", 0.0, "wrap", TRUE, "margin-top", 9, NULL);
  GtkFlowBox *box =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                    "min-children-per-line", 2, "max-children-per-line", MAX_COLUMNS, NULL);

  gtk_widget_add_css_class (heading, "title-3");
  gtk_box_append (self->chapters, heading);
  gtk_box_append (self->chapters, GTK_WIDGET (box));

  return box;
}

static gboolean
sow_mission_chooser_grab_focus (GtkWidget *widget)
{
  SowMissionChooser *self = SOW_MISSION_CHOOSER (widget);

  return gtk_widget_grab_focus (self->buttons->pdata[self->next]);
}

static void
sow_mission_chooser_dispose (GObject *object)
{
  SowMissionChooser *self = SOW_MISSION_CHOOSER (object);

  self->listing = TRUE;
  g_cancellable_cancel (self->reading);

  G_OBJECT_CLASS (sow_mission_chooser_parent_class)->dispose (object);
}

static void
sow_mission_chooser_finalize (GObject *object)
{
  SowMissionChooser *self = SOW_MISSION_CHOOSER (object);

  g_ptr_array_unref (self->buttons);
  g_clear_object (&self->players);
  g_clear_object (&self->player);
  g_clear_object (&self->reading);

  G_OBJECT_CLASS (sow_mission_chooser_parent_class)->finalize (object);
}

static void
sow_mission_chooser_class_init (SowMissionChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_mission_chooser_dispose;
  G_OBJECT_CLASS (klass)->finalize = sow_mission_chooser_finalize;
  sow_widget_class_delegate_focus (widget_class, sow_mission_chooser_grab_focus);

  g_type_ensure (SOW_TYPE_ART_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/artillery/missions/sow-mission-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, SowMissionChooser, chapters);
  gtk_widget_class_bind_template_child (widget_class, SowMissionChooser, total_label);
  gtk_widget_class_bind_template_child (widget_class, SowMissionChooser, player_list);
  gtk_widget_class_bind_template_callback (widget_class, on_player_chosen);
}

static void
sow_mission_chooser_init (SowMissionChooser *self)
{
  const SowMission *mission;
  GtkFlowBox *box = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  sow_drop_down_allow_shrinking (self->player_list);
  self->players = g_list_store_new (SOW_TYPE_PLAYER);
  self->buttons = g_ptr_array_new ();

  for (guint i = 0; (mission = sow_missions_get (i)) != NULL; i++)
    {
      SowMissionButton *button = sow_mission_button_new (mission);

      if (i == 0 || mission->chapter != sow_missions_get (i - 1)->chapter)
        box = add_chapter (self, mission->chapter);
      gtk_flow_box_append (
          box, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL));
      g_ptr_array_add (self->buttons, button);
    }

  gtk_widget_add_tick_callback (GTK_WIDGET (self), load_picture, NULL, NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  g_signal_connect_object (sow_get_saved_lists (), "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sow_get_database (), "player-renamed", G_CALLBACK (on_player_renamed),
                           self, G_CONNECT_SWAPPED);
}

SowMissionChooser *
sow_mission_chooser_new (SowPlayer *person)
{
  SowMissionChooser *self = g_object_new (SOW_TYPE_MISSION_CHOOSER, NULL);

  self->player = g_object_ref (person);

  return self;
}

SowPlayer *
sow_mission_chooser_get_player (SowMissionChooser *self)
{
  return self->player;
}
