cmocka = dependency('cmocka')

subdir('engine')
