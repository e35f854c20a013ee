runtime = declare_dependency(
  link_with: static_library(
    'runtime',
    'additions.c',
    'controls.c',
    'engine_worker.c',
    'kiosk.c',
    'service.c',
    'store_worker.c',
    'thread.c',
    'view.c',
    dependencies: [engine, input, store, ui, threads, dependency('libsystemd')],
  ),
  dependencies: [input, store, ui, threads],
)
