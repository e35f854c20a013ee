runtime = declare_dependency(
  link_with: static_library(
    'runtime',
    'additions.c',
    'controls.c',
    'engine_worker.c',
    'kiosk.c',
    'service.c',
    'sound_effects.c',
    'sound_worker.c',
    'store_worker.c',
    'thread.c',
    'view.c',
    dependencies: [audio, engine, input, store, ui, threads, dependency('libsystemd')],
  ),
  dependencies: [input, store, ui, threads],
)
