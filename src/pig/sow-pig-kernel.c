/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/sow-pig-kernel.h"

#include "core/sow-parse.h"
#include "pig/sow-pig-arena.h"

#define VARIABLE "SOWITZER_SIMD"

/* A processor that can run one can run those before it. */
static const SowPigKernel kernels[] = {
  { "scalar", sow_pig_play_scalar, sow_pig_sweep_scalar },
#ifdef __x86_64__
  { "avx2", sow_pig_play_avx2, sow_pig_sweep_avx2 },
  { "avx512", sow_pig_play_avx512, sow_pig_sweep_avx512 },
#endif
};

static guint
find_best (void)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2"))
    return __builtin_cpu_supports ("avx512bw") && __builtin_cpu_supports ("avx512dq") ? 2 : 1;
#endif

  return 0;
}

const SowPigKernel *
sow_pig_kernel_choose (GError **error)
{
  const char *wanted = g_getenv (VARIABLE);
  const char *names[G_N_ELEMENTS (kernels) + 1] = { NULL };
  guint index = find_best ();

  for (guint i = 0; i <= index; i++)
    names[i] = kernels[i].name;
  if (wanted != NULL && *wanted != '\0')
    sow_parse_choice (wanted, VARIABLE, names, &index, error);

  return &kernels[index];
}

const char *
sow_pig_get_kernel_name (GError **error)
{
  GError *fault = NULL;
  const SowPigKernel *kernel = sow_pig_kernel_choose (&fault);

  if (fault == NULL)
    return kernel->name;

  g_propagate_error (error, fault);
  return NULL;
}
