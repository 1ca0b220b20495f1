languages = []
foreach line : import('fs').read('LINGUAS').split('\n')
  if line != '' and not line.startswith('#')
    languages += line
  endif
endforeach

i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  data_dirs: '.',
  args: ['--add-comments=Translators:', '--add-location=file'],
)
