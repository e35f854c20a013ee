model = declare_dependency(
  link_with: static_library(
    'model',
    'leaderboard.c',
    'name.c',
    'settings.c',
    'visit.c',
    dependencies: base,
  ),
  dependencies: base,
)
