/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/kernel/sow-pig-kernel.h"

#include "core/sow-parse.h"

#define VARIABLE "SOWITZER_SIMD"

static const char *const kernel_names[] = { "scalar", "avx2", "avx512" };

static SowPigKernel
find_best (void)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2"))
    return __builtin_cpu_supports ("avx512bw") && __builtin_cpu_supports ("avx512dq")
               ? SOW_PIG_KERNEL_AVX512
               : SOW_PIG_KERNEL_AVX2;
#endif

  return SOW_PIG_KERNEL_SCALAR;
}

SowPigKernel
sow_pig_kernel_choose (GError **error)
{
  const char *wanted = g_getenv (VARIABLE);
  const char *names[G_N_ELEMENTS (kernel_names) + 1] = { NULL };
  guint index = find_best ();

  for (guint i = 0; i <= index; i++)
    names[i] = kernel_names[i];
  if (wanted != NULL && *wanted != '\0')
    sow_parse_choice (wanted, VARIABLE, names, &index, error);

  return index;
}

const char *
sow_pig_get_kernel_name (GError **error)
{
  GError *fault = NULL;
  SowPigKernel kernel = sow_pig_kernel_choose (&fault);

  if (fault == NULL)
    return kernel_names[kernel];

  g_propagate_error (error, fault);
  return NULL;
}
