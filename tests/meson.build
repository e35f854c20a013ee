cmocka = dependency('cmocka')

subdir('engine')
subdir('fuzz')
subdir('guest')
subdir('unit')
