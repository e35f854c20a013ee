model = declare_dependency(
  link_with: static_library(
    'model',
    'language.c',
    'leaderboard.c',
    'name.c',
    'settings.c',
    'visit.c',
    dependencies: base,
  ),
  dependencies: base,
)
