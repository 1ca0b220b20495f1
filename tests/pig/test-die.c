/* SPDX-License-Identifier: MIT */

/* Built once for each kernel, with that kernel's flags. */

#include "config.h"

#include "pig/kernel/sow-pig-kernel.h"
#include "pig/kernel/sow-pig-vector.h"
#include "pig/model/sow-pig-variant.h"

/* With every byte equally likely, a die is fair exactly if each face has as many bytes. */
static void
test_shares_are_equal (void)
{
  guint most = g_str_equal (KERNEL_NAME, "scalar") ? 255 : SOW_PIG_MAX_VECTOR_OUTCOMES;

  for (guint n_faces = 2; n_faces <= most; n_faces++)
    {
      guint8 codes[SOW_PIG_MAX_OUTCOMES];
      guint counts[2][256] = { 0 };
      Die die;

      for (guint i = 0; i < n_faces; i++)
        codes[i] = 255 - 7 * i % 255;
      die = die_new (codes, n_faces);

      for (guint first = 0; first < 65536; first += N_SHORTS)
        {
          UShorts bits;

          for (guint lane = 0; lane < N_SHORTS; lane++)
            bits[lane] = first + lane;
          for (guint high = 0; high < 2; high++)
            for (guint lane = 0; lane < N_SHORTS; lane++)
              counts[high][die_roll (&die, bits, high)[lane]]++;
        }

      for (guint high = 0; high < 2; high++)
        {
          g_assert_cmpuint (counts[high][0], ==, 256 % n_faces * 256);
          for (guint i = 0; i < n_faces; i++)
            g_assert_cmpuint (counts[high][codes[i]], ==, 256 / n_faces * 256);
        }
    }
}

static void
test_unsupported (void)
{
  g_test_skip ("This processor cannot run the kernel");
}

int
main (int argc, char **argv)
{
  gboolean supported;

  g_test_init (&argc, &argv, NULL);

  g_setenv ("SOWITZER_SIMD", KERNEL_NAME, TRUE);
  supported = sow_pig_get_kernel_name (NULL) != NULL;
  g_test_add_func ("/die/shares-are-equal", supported ? test_shares_are_equal : test_unsupported);

  return g_test_run ();
}
