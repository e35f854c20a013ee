cmocka = dependency('cmocka')

subdir('display')
subdir('engine')
subdir('fuzz')
subdir('guest')
subdir('speed')
subdir('storage')
subdir('unit')
