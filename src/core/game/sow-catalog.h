/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What follows the colon in a strategy's name. */
typedef enum
{
  SOW_PARAMETER_NONE,
  SOW_PARAMETER_NUMBER,
  SOW_PARAMETER_RULE,
} SowParameter;

/* A way for the computer to play, as dialogs and --help offer it. The titles and the explanation
 * are marked with N_(), for whoever shows them to translate. */
typedef struct
{
  const char *id;
  const char *title;
  const char *explanation;
  SowParameter parameter;
  const char *parameter_title;
  const char *parameter_default;
  int parameter_min;
  int parameter_max;
  /* It needs to know its opponent's strategy, so it cannot sit at a table. */
  gboolean lab_only;
} SowStrategyKind;

/* A game's strategies. */
typedef struct
{
  /* Kind number @index, or NULL past the last. */
  const SowStrategyKind *(*get_kind) (guint index);
  /* Refuses a strategy that is unknown or has a wrong parameter. */
  gboolean (*check) (const char *strategy, GError **error);
  /* For a game that takes other ways to write a strategy, and otherwise NULL: the one way that is
   * stored, as a new string. */
  char *(*translate) (const char *typed, GError **error);
} SowCatalog;

/* Checks what someone has @typed, and returns the strategy to store for it, as a new string. */
char *sow_catalog_read (const SowCatalog *self, const char *typed, GError **error);

/* Finds the kind of a @strategy such as "hold-at:20", in any letter case, and points @parameter
 * at what follows the colon, or at NULL. The parameter's presence is checked, its value is not. */
gboolean sow_catalog_look_up (const SowCatalog *self,
                              const char *strategy,
                              guint *index,
                              const char **parameter,
                              GError **error);

/* How to write a strategy of this kind, such as "hold-at:N". */
char *sow_strategy_kind_get_usage (const SowStrategyKind *kind);

G_END_DECLS
