/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/model/sow-pig-variant.h"

G_BEGIN_DECLS

/* The rules of a turn, which are written here and nowhere else. A game applies them to one player's
 * ints and the simulator to vectors of many players' at once, which is why they are macros without
 * a branch. The exact methods learn from them what each roll does: see SowPigDiceOdds. */

/* All bits set where @condition is true, and none elsewhere. Vectors compare like that already. */
#define SOW_PIG_MASK(condition) _Generic((condition), int : -(condition), default : (condition))

/* Whether a @gain, which is a roll's outcome or the sum of several, is or includes a failure. The
 * failures are larger than any points that are added to them, so a sum cannot hide one. */
#define SOW_PIG_FAILS(gain) SOW_PIG_MASK ((gain) >= SOW_PIG_BUST)

/* Whether a player who banks up to @score has won. */
#define SOW_PIG_WINS(score, goal) SOW_PIG_MASK ((score) >= (goal))

/* One step of a turn: the mover rolls @gain, which may be 0, and then holds if the mask @holds is
 * set, which it must not be after a failure. This updates the banked @score and the turn @total,
 * and sets the mask @ends if the turn is over. */
#define SOW_PIG_STEP(score, total, gain, holds, ends)                                              \
  do                                                                                               \
    {                                                                                              \
      /* A roll adds to the turn total, and holding banks it. */                                   \
      (total) += (gain);                                                                           \
      (score) += (total) & (holds);                                                                \
      /* A wipe-out takes the banked score. */                                                     \
      (score) &= SOW_PIG_MASK ((gain) < SOW_PIG_WIPE_OUT);                                         \
      /* Holding or failing ends the turn, and its total with it. */                               \
      (ends) = (holds) | SOW_PIG_FAILS (gain);                                                     \
      (total) &= ~(ends);                                                                          \
    }                                                                                              \
  while (0)

G_END_DECLS
