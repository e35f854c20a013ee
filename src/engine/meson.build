engine = declare_dependency(
  link_with: static_library(
    'engine',
    'endgame.c',
    'engine.c',
    'evaluate.c',
    'midgame.c',
    'move_list.c',
    'table.c',
    dependencies: base,
  ),
  dependencies: base,
)
