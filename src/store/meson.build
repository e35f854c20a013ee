sqlite = dependency('sqlite3')

store = declare_dependency(
  link_with: static_library(
    'store',
    'changes.c',
    'config_file.c',
    'config_syntax.c',
    'database.c',
    'file.c',
    'game_rows.c',
    'pair_rows.c',
    'record_row.c',
    'setting_rows.c',
    'store.c',
    'text_file.c',
    'usage_rows.c',
    'visit_rows.c',
    dependencies: [model, sqlite, dependency('inih')],
  ),
  dependencies: [model, sqlite],
)

subdir('report')
