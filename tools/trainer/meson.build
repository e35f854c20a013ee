trainer = executable(
  'reversi-trainer',
  'main.c',
  'model.c',
  'self_play.c',
  dependencies: [command_line, engine],
)

run_target('retrain', command: [trainer, meson.project_source_root() / 'src/engine/weights.bin'])
