classroom_sources = files(
  'sheet/sow-csv.c',
  'sheet/sow-ods.c',
  'sheet/sow-package.c',
  'sheet/sow-sheet.c',
  'sheet/sow-workbook.c',
  'sheet/sow-xlsx.c',
  'sow-cell-kind.c',
  'sow-class-layout.c',
  'sow-class-list.c',
  'sow-senders.c',
)

classroom_deps = [
  dependency('libarchive', version: '>= 3.6', include_type: 'system'),
  cc.find_library('csv', has_headers: 'csv.h'),
  dependency('libxml-2.0', version: '>= 2.9', include_type: 'system'),
]
