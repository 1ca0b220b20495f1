# Each folder is a private library that may use only those that it names as dependencies.
subdir('core')
subdir('pig')
subdir('artillery')
subdir('chart')
subdir('lab')
subdir('store')
subdir('cli')
subdir('ui')
