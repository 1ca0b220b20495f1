po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'mime' / 'packages',
)

install_man('sowitzer.6', 'sowitzer-cli.6')

install_data(
  'sowitzer.bash',
  'sowitzer-cli.bash',
  rename: ['sowitzer', 'sowitzer-cli'],
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)

desktop_file_validate = find_program('desktop-file-validate', required: false)
if desktop_file_validate.found()
  test('desktop-file', desktop_file_validate, args: desktop_file, suite: 'install')
endif

appstreamcli = find_program('appstreamcli', required: false)
if appstreamcli.found()
  validate_args = ['validate', '--no-net', metainfo_file]

  # Sowitzer has no homepage. Versions that do not ask for one refuse the name of the finding.
  if appstreamcli.version().version_compare('>= 1.0.2')
    validate_args += '--override=url-homepage-missing=info'
  endif

  test('metainfo', appstreamcli, args: validate_args, suite: 'install')
endif
