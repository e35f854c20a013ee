cmocka = dependency('cmocka', required: false, disabler: true)

subdir('engine')
