install_man(
  'reversi-ctl.1',
  'reversi-engine.1',
  'reversi-host.8',
  'reversi-kiosk.1',
  'reversi-preview.1',
)

custom_target(
  input: ['reversi-kiosk.ini.5.in', '../reversi-kiosk.ini'],
  output: 'reversi-kiosk.ini.5',
  command: [find_program('../../tools/settings_page.py'), '@INPUT@', '@OUTPUT@'],
  install: true,
  install_dir: get_option('mandir') / 'man5',
)
