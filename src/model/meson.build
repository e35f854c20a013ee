model = declare_dependency(
  link_with: static_library(
    'model',
    'buttons.c',
    'language.c',
    'leaderboard.c',
    'name.c',
    'settings.c',
    'visit.c',
    dependencies: [base, evdev],
  ),
  dependencies: base,
)
