install_man(
  'reversi-ctl.1',
  'reversi-engine.1',
  'reversi-host.8',
  'reversi-kiosk.1',
)
if get_option('preview').allowed()
  install_man('reversi-preview.1')
endif

custom_target(
  input: ['reversi-kiosk.ini.5.in', '../reversi-kiosk.ini'],
  output: 'reversi-kiosk.ini.5',
  command: [find_program('../../tools/settings_page.py'), '@INPUT@', '@OUTPUT@'],
  install: true,
  install_dir: get_option('mandir') / 'man5',
)
