foreach name : ['devices', 'display']
  executable('test_' + name, 'test_@0@.c'.format(name), dependencies: [cmocka, machine, ui])
endforeach
