sqlite = dependency('sqlite3')

store = declare_dependency(
  link_with: static_library(
    'store',
    'config_file.c',
    'database.c',
    'file.c',
    'game_rows.c',
    'record_row.c',
    'store.c',
    'text_file.c',
    'visit_rows.c',
    dependencies: [model, sqlite, dependency('inih')],
  ),
  dependencies: [model, sqlite],
)
