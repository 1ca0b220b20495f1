subdir('rule')
subdir('csv')
subdir('record')
