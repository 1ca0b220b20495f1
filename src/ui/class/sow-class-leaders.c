/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/class/sow-class-leaders.h"

#include <glib/gi18n.h>

#include "ui/common/fitted/sow-fitted-label.h"
#include "ui/common/sow-notify.h"

#define N_LEADERS 5

/* A line is no higher than this share of its width. */
#define MAX_LINE_SHAPE 0.17f

struct _SowClassLeaders
{
  GtkWidget parent_instance;

  const char *heading;
  /* A name and a number for each line. */
  GPtrArray *texts;
  guint most_lines;
};

G_DEFINE_FINAL_TYPE (SowClassLeaders, sow_class_leaders, GTK_TYPE_WIDGET)

static void
add_line (SowClassLeaders *self, char *name, int number)
{
  g_ptr_array_add (self->texts, name);
  g_ptr_array_add (self->texts, g_strdup_printf ("%d", number));
}

static void
list_leaders (SowClassLeaders *self, SowClassGame *game)
{
  const SowClassState *state = sow_class_game_get_state (game);
  guint8 seats[SOW_MAX_PLAYERS];

  self->heading = _ ("Leaders");
  self->most_lines = N_LEADERS;
  sow_class_state_sort_seats (state, seats);
  for (guint i = 0; i < MIN (state->n_players, N_LEADERS) && state->seats[seats[i]].score > 0; i++)
    add_line (
        self,
        g_strdup_printf ("%u  %s", sow_class_state_get_place (state, seats[i]),
                         sow_player_get_name (sow_game_get_player (SOW_GAME (game), seats[i]))),
        state->seats[seats[i]].score);
}

static void
list_rounds (SowClassLeaders *self, SowClassGame *game)
{
  const SowClassRules *rules = &sow_class_game_get_state (game)->rules;
  guint n_rolls;
  const SowClassRoll *rolls = sow_class_game_get_rolls (game, &n_rolls);
  int total = 0;

  self->heading = _ ("Highest totals");
  self->most_lines = rules->rounds;
  for (guint i = 0; i < n_rolls; i++)
    {
      int outcome = sow_pig_variant_score (rules->dice, rolls[i].faces);

      total += outcome < SOW_PIG_BUST ? outcome : 0;
      if (i + 1 < n_rolls && rolls[i + 1].round == rolls[i].round)
        continue;

      add_line (self, g_strdup_printf (_ ("Round %d"), rolls[i].round), total);
      total = 0;
    }
}

static void
sow_class_leaders_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SowClassLeaders *self = SOW_CLASS_LEADERS (widget);
  float width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  float line = MIN (height / (self->most_lines + 1), MAX_LINE_SHAPE * width);

  gtk_snapshot_push_opacity (snapshot, 0.8);
  sow_snapshot_fitted_text (snapshot, widget, self->heading,
                            &GRAPHENE_RECT_INIT (0, 0.1f * line, width, 0.7f * line), 0);
  gtk_snapshot_pop (snapshot);

  for (guint i = 0; i < self->texts->len; i += 2)
    {
      graphene_rect_t box = GRAPHENE_RECT_INIT (0, (1 + i / 2.0f) * line, width, 0.88f * line);

      box.size.width -= line / 3 + sow_snapshot_fitted_text (snapshot, widget,
                                                             self->texts->pdata[i + 1], &box, 1);
      sow_snapshot_fitted_text (snapshot, widget, self->texts->pdata[i], &box, 0);
    }
}

static void
sow_class_leaders_finalize (GObject *object)
{
  g_ptr_array_unref (SOW_CLASS_LEADERS (object)->texts);

  G_OBJECT_CLASS (sow_class_leaders_parent_class)->finalize (object);
}

static void
sow_class_leaders_class_init (SowClassLeadersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_class_leaders_finalize;
  widget_class->snapshot = sow_class_leaders_snapshot;

  gtk_widget_class_set_css_name (widget_class, "class-leaders");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
sow_class_leaders_init (SowClassLeaders *self)
{
  self->texts = g_ptr_array_new_with_free_func (g_free);
}

void
sow_class_leaders_update (SowClassLeaders *self, SowClassGame *game)
{
  g_autoptr (GString) spoken = NULL;

  g_ptr_array_set_size (self->texts, 0);
  if (sow_class_game_get_state (game)->rules.on_paper)
    list_rounds (self, game);
  else
    list_leaders (self, game);

  spoken = g_string_new (self->heading);
  for (guint i = 0; i < self->texts->len; i++)
    g_string_append_printf (spoken, "%s%s", i % 2 == 0 ? "\n" : ": ",
                            (const char *) self->texts->pdata[i]);

  sow_set_accessible_label (self, spoken->str);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
