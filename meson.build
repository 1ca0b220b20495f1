project(
  'sowitzer',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'buildtype=debugoptimized', 'warning_level=2'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.sowitzer.Sowitzer'

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  # Fused multiply-adds would let one seed give different results on different processors.
  '-ffp-contract=off',
  '-DG_LOG_DOMAIN="Sowitzer"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

math_dep = cc.find_library('m', required: false)
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gmodule_dep = dependency('gmodule-no-export-2.0', include_type: 'system')
pangocairo_dep = dependency('pangocairo', include_type: 'system')
yajl_dep = dependency('yajl', version: '>= 2.1', include_type: 'system')
sqlite_dep = dependency('sqlite3', version: '>= 3.40', include_type: 'system')
microhttpd_dep = dependency('libmicrohttpd', version: '>= 0.9.75', include_type: 'system')
qrencode_dep = dependency('libqrencode', version: '>= 4.1', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.52', include_type: 'system')

includes = include_directories('.', 'src')

subdir('po')
subdir('data')
subdir('src')
if get_option('tests')
  # The tests read the programs' output with a parser that the programs do not use.
  json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
  subdir('tests')
endif
