/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pig/sow-pig-log.h"

#include <glib/gi18n.h>

#include "ui/common/sow-avatar.h"
#include "ui/common/sow-widgets.h"
#include "ui/pig/sow-pig-turn.h"

struct _SowPigLog
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkLabel *rules_label;
  GtkScrollable *list;
  GListStore *turns;

  SowPigGame *game;
  /* How many of the game's entries belong to the turns that are listed. */
  guint n_listed;
};

G_DEFINE_FINAL_TYPE (SowPigLog, sow_pig_log, ADW_TYPE_BIN)

static void
add_new_turns (SowPigLog *self)
{
  guint n_entries;
  const SowPigLogEntry *entries = sow_pig_game_get_log (self->game, &n_entries);
  g_autoptr (GPtrArray) turns = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = self->n_listed; i < n_entries; i++)
    if (entries[i].kind != SOW_PIG_LOG_ENTRY_ROLL)
      {
        g_ptr_array_add (
            turns, sow_pig_turn_new (self->game, entries + self->n_listed, i + 1 - self->n_listed));
        self->n_listed = i + 1;
      }

  /* The latest turn goes first. */
  for (guint i = 0; i < turns->len / 2; i++)
    {
      gpointer earlier = turns->pdata[i];

      turns->pdata[i] = turns->pdata[turns->len - 1 - i];
      turns->pdata[turns->len - 1 - i] = earlier;
    }
  g_list_store_splice (self->turns, 0, 0, turns->pdata, turns->len);

  /* A list holds on to the row that was at its top, which would hide each new turn. */
  if (turns->len > 0 && gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (self->list)) < 1)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", 0);

  gtk_stack_set_visible_child_name (self->stack, self->n_listed > 0 ? "turns" : "rules");
}

static char *
word_outcome (const SowPigLogEntry *ending)
{
  if (ending->kind == SOW_PIG_LOG_ENTRY_BUST)
    return g_strdup (_ ("Bust"));
  if (ending->kind == SOW_PIG_LOG_ENTRY_WIPE_OUT)
    return g_strdup (_ ("Back to 0"));

  return g_strdup_printf ("+%d", ending->points);
}

static GtkWidget *
create_label (const char *text, const char *css_class, gboolean stretchy)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "hexpand", stretchy, "halign", GTK_ALIGN_START,
                    "ellipsize", stretchy ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_NONE, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

static void
on_bind (SowPigLog *self, GtkListItem *item)
{
  SowPigTurn *turn = gtk_list_item_get_item (item);
  SowPlayer *player = sow_pig_turn_get_player (turn);
  const SowPigLogEntry *ending = sow_pig_turn_get_ending (turn);
  g_autofree char *outcome = word_outcome (ending);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 9, NULL);
  GtkWidget *name = create_label (NULL, "name", TRUE);

  g_object_bind_property (player, "name", name, "label", G_BINDING_SYNC_CREATE);
  gtk_grid_attach (grid, sow_avatar_new (player), 0, 0, 1, 2);
  gtk_grid_attach (grid, name, 1, 0, 1, 1);
  gtk_grid_attach (grid, create_label (sow_pig_turn_get_faces (turn), "faces", TRUE), 1, 1, 1, 1);
  gtk_grid_attach (grid, create_label (outcome, ending->n_faces > 0 ? "lost" : "banked", FALSE), 2,
                   0, 1, 2);

  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, GTK_WIDGET (grid));
}

static void
sow_pig_log_dispose (GObject *object)
{
  g_clear_object (&SOW_PIG_LOG (object)->game);

  G_OBJECT_CLASS (sow_pig_log_parent_class)->dispose (object);
}

static void
sow_pig_log_class_init (SowPigLogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_pig_log_dispose;

  g_type_ensure (SOW_TYPE_PIG_TURN);
  gtk_widget_class_set_css_name (widget_class, "pig-log");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/pig/sow-pig-log.ui");
  gtk_widget_class_bind_template_child (widget_class, SowPigLog, stack);
  gtk_widget_class_bind_template_child (widget_class, SowPigLog, rules_label);
  gtk_widget_class_bind_template_child (widget_class, SowPigLog, list);
  gtk_widget_class_bind_template_child (widget_class, SowPigLog, turns);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
}

static void
sow_pig_log_init (SowPigLog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sow_pig_log_set_game (SowPigLog *self, SowPigGame *game)
{
  const SowPigSettings *settings = sow_pig_game_get_settings (game);
  g_autofree char *dice = sow_pig_variant_describe (settings->variant);
  /* Translators: %s is a rule, such as “One die. A 1 loses the turn total.” */
  g_autofree char *rules = g_strdup_printf (
      sow_game_get_n_players (SOW_GAME (game)) == 1
          ? _ ("Roll as often as you dare, and hold to bank the turn total.\n\n%s\n\nBank %d in as few turns as you can.")
          : _ ("Roll as often as you dare, and hold to bank the turn total.\n\n%s\n\nThe first to bank %d wins."),
      dice, settings->goal);

  sow_follow_object (self, &self->game, game);
  g_signal_connect_object (game, "played", G_CALLBACK (add_new_turns), self, G_CONNECT_SWAPPED);

  gtk_label_set_text (self->rules_label, rules);
  g_list_store_remove_all (self->turns);
  self->n_listed = 0;
  add_new_turns (self);
}
