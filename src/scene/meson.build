scene = declare_dependency(
  link_with: static_library(
    'scene',
    'describe.c',
    'diff.c',
    'focus.c',
    'paint.c',
    'scene.c',
    dependencies: [gfx, json],
  ),
  dependencies: [gfx, json],
)
