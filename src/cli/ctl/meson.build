ctl_sources = files('config_commands.c', 'main.c')
ctl_dependencies = [command_line, store]
