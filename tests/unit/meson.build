foreach name : ['advice_fits', 'devices', 'display', 'help', 'leaderboard', 'plural']
  executable('test_' + name, 'test_@0@.c'.format(name), dependencies: [cmocka, machine, ui])
endforeach
