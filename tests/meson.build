# A decimal-comma locale for the tests, which few systems have installed. LOCPATH finds it.
custom_target(
  output: 'localedef.log',
  command: [find_program('localedef'), '-i', 'de_DE', '-f', 'UTF-8', '@OUTDIR@/de_DE.UTF-8'],
  capture: true,
  build_by_default: true,
)

test_env = {
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'LOCPATH': meson.current_build_dir(),
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 600}

# For tests with G_TEST_OPTION_ISOLATE_DIRS: lsan.supp needs true stack traces for them, which
# make each allocation many times slower under the sanitizers.
isolated_test_options = test_options + {
  'env': test_env + {'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=16'},
}

test('layers', find_program('test-layers'), suite: 'source', kwargs: test_options)
test('potfiles', find_program('../po/update-potfiles'), args: '--check', suite: 'source')

# A translation with the wrong conversions would crash printf(), and the build does not check.
foreach language : languages
  test(
    'catalogue-' + language,
    find_program('msgfmt'),
    args: ['--check', '--output-file=/dev/null', files('../po' / language + '.po')],
    suite: 'source',
  )
endforeach

subdir('core')
subdir('pig')
subdir('artillery')
subdir('missions')
subdir('chart')
subdir('lab')
subdir('store')
subdir('cli')
subdir('room')
subdir('ui')
subdir('class')
subdir('browser')
subdir('bench')
subdir('fuzz')
