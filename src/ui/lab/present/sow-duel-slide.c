/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/present/sow-duel-slide.h"

#include "ui/common/sow-services.h"
#include "ui/lab/present/sow-duel-view.h"
#include "ui/lab/present/sow-pair-chooser.h"

struct _SowDuelSlide
{
  SowSlide parent_instance;

  SowDuelView *duel;
  SowPairChooser *pair_chooser;
  GtkToggleButton *keep_playing_button;

  guint n_games;
};

G_DEFINE_FINAL_TYPE (SowDuelSlide, sow_duel_slide, SOW_TYPE_SLIDE)

static SowDuellist
get_side (SowDuelSlide *self, guint side)
{
  SowLineup *lineup = sow_slide_get_lineup (SOW_SLIDE (self));
  guint index = sow_pair_chooser_get (self->pair_chooser, side);
  const SowContestant *contestant = sow_lineup_get (lineup, index);

  return (SowDuellist){ sow_lineup_get_name (lineup, index), contestant->words,
                        contestant->strategy };
}

static void
start_game (SowDuelSlide *self)
{
  sow_duel_view_start (
      self->duel, sow_lineup_get_settings (sow_slide_get_lineup (SOW_SLIDE (self))),
      (SowDuellist[]){ get_side (self, 0), get_side (self, 1) }, sow_get_seed (self->n_games++));
}

static void
sow_duel_slide_begin (SowSlide *slide)
{
  SowDuelSlide *self = SOW_DUEL_SLIDE (slide);
  SowLineup *lineup = sow_slide_get_lineup (slide);

  g_object_bind_property (self->keep_playing_button, "active", self->duel, "keep-playing",
                          G_BINDING_DEFAULT);
  sow_pair_chooser_set_pair (self->pair_chooser, sow_lineup_find_ranked (lineup, 0),
                             sow_lineup_find_ranked (lineup, 1));
}

static void
sow_duel_slide_refresh (SowSlide *slide)
{
  SowDuelSlide *self = SOW_DUEL_SLIDE (slide);
  SowLineup *lineup = sow_slide_get_lineup (slide);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint i = 0; i < sow_lineup_get_length (lineup); i++)
    gtk_string_list_append (names, sow_lineup_get_name (lineup, i));
  sow_pair_chooser_set_names (self->pair_chooser, names);

  if (self->n_games == 0)
    start_game (self);
  else
    sow_duel_view_relabel (self->duel, (SowDuellist[]){ get_side (self, 0), get_side (self, 1) });
}

static gboolean
sow_duel_slide_forward (SowSlide *slide)
{
  return sow_duel_view_play_turn (SOW_DUEL_SLIDE (slide)->duel);
}

static gboolean
sow_duel_slide_back (SowSlide *slide)
{
  SowDuelSlide *self = SOW_DUEL_SLIDE (slide);

  gtk_toggle_button_set_active (self->keep_playing_button, FALSE);

  return sow_duel_view_take_back_turn (self->duel);
}

static void
sow_duel_slide_class_init (SowDuelSlideClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SowSlideClass *slide_class = SOW_SLIDE_CLASS (klass);

  slide_class->begin = sow_duel_slide_begin;
  slide_class->refresh = sow_duel_slide_refresh;
  slide_class->forward = sow_duel_slide_forward;
  slide_class->back = sow_duel_slide_back;

  g_type_ensure (SOW_TYPE_DUEL_VIEW);
  g_type_ensure (SOW_TYPE_PAIR_CHOOSER);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/present/sow-duel-slide.ui");
  gtk_widget_class_bind_template_child (widget_class, SowDuelSlide, duel);
  gtk_widget_class_bind_template_child (widget_class, SowDuelSlide, pair_chooser);
  gtk_widget_class_bind_template_child (widget_class, SowDuelSlide, keep_playing_button);
  gtk_widget_class_bind_template_callback (widget_class, start_game);
}

static void
sow_duel_slide_init (SowDuelSlide *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
