subdir('pig')
subdir('artillery')
subdir('store')
subdir('ui')
