/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/present/sow-ranking-slide.h"

#include <glib/gi18n.h>

#include "lab/report/sow-format.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-sound.h"
#include "ui/common/sow-widgets.h"
#include "ui/pig/sow-confetti.h"

#define PODIUM_PLACES 3
#define ROWS_ON_SHOW 5

/* Names of this many characters, or three times as many, get smaller type. */
#define LONG_NAMES 11

struct _SowRankingSlide
{
  SowSlide parent_instance;

  GtkStack *stack;
  GtkWidget *opening;
  GtkLabel *title_label;
  GtkLabel *count_label;
  GtkWidget *countdown;
  AdwBin *rows;
  GtkWidget *finale;
  GtkLabel *finale_label;
  AdwBin *podium;
  SowConfetti *confetti;
  GtkDropDown *reach_drop_down;

  /* Contestants who share a place are revealed together. For each such group, from the best, this
   * is its first row of the ranking. One more item ends the last group. */
  guint starts[SOW_MAX_ENTRIES + 1];
  guint n_groups;
  /* 0 is the opening. Then come the groups below the podium, the empty podium, and its groups. */
  guint step;
};

G_DEFINE_FINAL_TYPE (SowRankingSlide, sow_ranking_slide, SOW_TYPE_SLIDE)

static SowLineup *
get_lineup (SowRankingSlide *self)
{
  return sow_slide_get_lineup (SOW_SLIDE (self));
}

static const SowContestant *
get_ranked (SowRankingSlide *self, guint row)
{
  return sow_lineup_get (get_lineup (self), sow_lineup_find_ranked (get_lineup (self), row));
}

static guint
count_listed_groups (SowRankingSlide *self)
{
  return self->n_groups - MIN (self->n_groups, PODIUM_PLACES);
}

static void
find_groups (SowRankingSlide *self)
{
  static const guint reaches[] = { SOW_MAX_ENTRIES, 10, 5, 3 };
  guint reach = reaches[gtk_drop_down_get_selected (self->reach_drop_down)];
  guint row;

  self->n_groups = 0;
  for (row = 0; row < sow_lineup_get_length (get_lineup (self)); row++)
    {
      guint place = get_ranked (self, row)->place;

      if (place == 0 || place > reach)
        break;
      if (place == row + 1)
        self->starts[self->n_groups++] = row;
    }
  self->starts[self->n_groups] = row;
}

/* Adds who is in @group and how they play. While names are hidden, the rule takes their place. */
static void
append_group (SowRankingSlide *self, GtkBox *box, guint group, int n_lines, float xalign)
{
  SowLineup *lineup = get_lineup (self);
  const char *words = get_ranked (self, self->starts[group])->words;
  gboolean named = !sow_lineup_get_names_hidden (lineup);
  g_autoptr (GString) names = g_string_new (NULL);
  GtkWidget *label;
  glong length;

  for (guint row = self->starts[group]; row < self->starts[group + 1]; row++)
    g_string_append_printf (names, "%s%s", names->len > 0 ? C_ ("list", ", ") : "",
                            get_ranked (self, row)->name);

  label = sow_slide_label_new (named ? names->str : words, "name", named ? n_lines : n_lines + 1,
                               xalign);
  length = g_utf8_strlen (gtk_label_get_text (GTK_LABEL (label)), -1);
  sow_widget_toggle_class (label, "long", length > LONG_NAMES);
  sow_widget_toggle_class (label, "longer", length > 3 * LONG_NAMES);
  /* GTK mismeasures a wrapping label whose text is narrower than an ellipsis. */
  if (length <= LONG_NAMES)
    gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_NONE);
  gtk_box_append (box, label);

  if (named)
    gtk_box_append (box, sow_slide_label_new (words, "words", n_lines, xalign));
}

static GtkWidget *
build_place (SowRankingSlide *self, guint group)
{
  g_autofree char *place = sow_format_count (self->starts[group] + 1);

  return g_object_new (GTK_TYPE_LABEL, "label", place, "valign", GTK_ALIGN_CENTER, "css-classes",
                       (const char *[]){ "place", NULL }, NULL);
}

static GtkWidget *
build_rate (SowRankingSlide *self, guint group)
{
  g_autofree char *rate =
      sow_format_percent (get_ranked (self, self->starts[group])->rate, SOW_USUAL_DECIMALS);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", rate, "css-classes",
                                               (const char *[]){ "rate", NULL }, NULL));
  /* Translators: stands below a percentage. */
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", _ ("of games won"), "css-classes",
                                (const char *[]){ "small", NULL }, NULL));

  return box;
}

static GtkWidget *
build_row (SowRankingSlide *self, guint group, gboolean newest)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "css-classes",
                              (const char *[]){ "standing", newest ? "newest" : NULL, NULL }, NULL);
  GtkBox *who = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                              GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);

  append_group (self, who, group, newest ? 2 : 1, 0);
  gtk_box_append (row, build_place (self, group));
  gtk_box_append (row, GTK_WIDGET (who));
  gtk_box_append (row, build_rate (self, group));

  return GTK_WIDGET (row);
}

static GtkWidget *
build_rows (SowRankingSlide *self, guint newest)
{
  GtkWidget *rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 16);

  for (guint group = newest; group < MIN (self->n_groups, newest + ROWS_ON_SHOW); group++)
    gtk_box_append (GTK_BOX (rows), build_row (self, group, group == newest));

  return rows;
}

/* One step of the podium, with @group on it if that is not above the @newest. */
static GtkWidget *
build_pedestal (SowRankingSlide *self, guint group, guint newest)
{
  static const char *const metals[PODIUM_PLACES] = { "gold", "silver", "bronze" };
  GtkBox *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_END, NULL);
  GtkBox *block =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                    (const char *[]){ "pedestal", metals[group], NULL }, NULL);
  GtkBox *who =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                    (const char *[]){ "medallist", group == newest ? "newest" : NULL, NULL }, NULL);

  gtk_box_append (block, build_place (self, group));
  if (group >= newest)
    {
      int size = group == 0 ? 250 : 200;
      GtkWidget *pig = sow_art_view_new (
          group == 0 ? "mascot/body mascot/crowned" : "mascot/body mascot/pleased", size, size);

      g_object_set (pig, "color", (int) group, NULL);
      append_group (self, who, group, 4, 0.5f);
      gtk_box_append (who, pig);
      gtk_box_append (block, build_rate (self, group));
    }
  else
    gtk_box_append (who, sow_slide_label_new ("?", "secret", 1, 0.5f));

  gtk_box_append (column, GTK_WIDGET (who));
  gtk_box_append (column, GTK_WIDGET (block));

  return GTK_WIDGET (column);
}

static GtkWidget *
build_podium (SowRankingSlide *self, guint newest)
{
  static const guint from_left[PODIUM_PLACES] = { 1, 0, 2 };
  GtkBox *podium = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 20, NULL);

  for (guint i = 0; i < PODIUM_PLACES; i++)
    gtk_box_append (podium, from_left[i] < self->n_groups
                                ? build_pedestal (self, from_left[i], newest)
                                : adw_bin_new ());

  return GTK_WIDGET (podium);
}

/* The best group that has been revealed, or the number of groups if none has. */
static guint
get_newest_group (SowRankingSlide *self)
{
  return self->n_groups - self->step + (self->step > count_listed_groups (self));
}

static void
announce_group (SowRankingSlide *self, guint group)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, _ ("Place %u"), self->starts[group] + 1);
  for (guint row = self->starts[group]; row < self->starts[group + 1]; row++)
    g_string_append_printf (text, "\n%s",
                            sow_lineup_get_names_hidden (get_lineup (self))
                                ? get_ranked (self, row)->words
                                : get_ranked (self, row)->name);

  sow_announce (GTK_WIDGET (self), text->str);
}

static void
sow_ranking_slide_refresh (SowSlide *slide)
{
  SowRankingSlide *self = SOW_RANKING_SLIDE (slide);
  gboolean on_podium = self->step > count_listed_groups (self);

  adw_bin_set_child (
      self->rows, self->step > 0 && !on_podium ? build_rows (self, get_newest_group (self)) : NULL);
  adw_bin_set_child (self->podium, on_podium ? build_podium (self, get_newest_group (self)) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->finale_label), get_newest_group (self) > 0);
  gtk_label_set_text (self->finale_label, get_newest_group (self) == 1 ? _ ("And the winner is…")
                                                                       : _ ("The top places"));
  gtk_stack_set_visible_child (self->stack, on_podium        ? self->finale
                                            : self->step > 0 ? self->countdown
                                                             : self->opening);
}

static void
sow_ranking_slide_begin (SowSlide *slide)
{
  SowRankingSlide *self = SOW_RANKING_SLIDE (slide);
  guint length = sow_lineup_get_length (get_lineup (self));

  gtk_label_set_text (self->title_label, sow_lineup_get_title (get_lineup (self)));
  sow_label_printf (self->count_label,
                    ngettext ("%u rule has played all the others.",
                              "%u rules have each played all the others.", length),
                    length);
  find_groups (self);
}

static gboolean
sow_ranking_slide_forward (SowSlide *slide)
{
  SowRankingSlide *self = SOW_RANKING_SLIDE (slide);
  guint before = get_newest_group (self);
  guint newest;

  if (before == 0)
    return FALSE;

  self->step++;
  sow_ranking_slide_refresh (slide);

  newest = get_newest_group (self);
  sow_sound_play (newest == before ? SOW_SOUND_ROLL : newest == 0 ? SOW_SOUND_WIN : SOW_SOUND_BANK);
  if (newest != before)
    announce_group (self, newest);
  if (newest == 0)
    sow_confetti_throw (self->confetti);

  return TRUE;
}

static gboolean
sow_ranking_slide_back (SowSlide *slide)
{
  SowRankingSlide *self = SOW_RANKING_SLIDE (slide);

  if (self->step == 0)
    return FALSE;

  self->step--;
  sow_ranking_slide_refresh (slide);

  return TRUE;
}

static void
on_reach_changed (SowRankingSlide *self)
{
  self->step = 0;
  find_groups (self);
  sow_ranking_slide_refresh (SOW_SLIDE (self));
}

static void
sow_ranking_slide_class_init (SowRankingSlideClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SowSlideClass *slide_class = SOW_SLIDE_CLASS (klass);

  slide_class->begin = sow_ranking_slide_begin;
  slide_class->refresh = sow_ranking_slide_refresh;
  slide_class->forward = sow_ranking_slide_forward;
  slide_class->back = sow_ranking_slide_back;

  g_type_ensure (SOW_TYPE_ART_VIEW);
  g_type_ensure (SOW_TYPE_CONFETTI);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/present/sow-ranking-slide.ui");
  gtk_widget_class_bind_template_child (widget_class, SowRankingSlide, stack);
  gtk_widget_class_bind_template_child (widget_class, SowRankingSlide, opening);
  gtk_widget_class_bind_template_child (widget_class, SowRankingSlide, title_label);
  gtk_widget_class_bind_template_child (widget_class, SowRankingSlide, count_label);
  gtk_widget_class_bind_template_child (widget_class, SowRankingSlide, countdown);
  gtk_widget_class_bind_template_child (widget_class, SowRankingSlide, rows);
  gtk_widget_class_bind_template_child (widget_class, SowRankingSlide, finale);
  gtk_widget_class_bind_template_child (widget_class, SowRankingSlide, finale_label);
  gtk_widget_class_bind_template_child (widget_class, SowRankingSlide, podium);
  gtk_widget_class_bind_template_child (widget_class, SowRankingSlide, confetti);
  gtk_widget_class_bind_template_child (widget_class, SowRankingSlide, reach_drop_down);
  gtk_widget_class_bind_template_callback (widget_class, on_reach_changed);
}

static void
sow_ranking_slide_init (SowRankingSlide *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
