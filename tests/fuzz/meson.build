subdir('rule')
subdir('csv')
subdir('workbook')
subdir('record')
