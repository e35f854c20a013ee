# Under the prefix: systemd reads /usr/lib and /usr/local/lib alike.
configure_file(
  input: 'reversi-kiosk.service.in',
  output: 'reversi-kiosk.service',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: 'lib/systemd/system',
)
install_data('reversi-kiosk.sysusers', rename: 'reversi-kiosk.conf', install_dir: 'lib/sysusers.d')
