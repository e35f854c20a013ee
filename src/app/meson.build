puzzle_assets = custom_target(
  input: 'puzzles.txt',
  output: 'puzzle_assets.c',
  command: [embed, 'PUZZLE_ASSETS', '@OUTPUT@', '@INPUT@'],
)

app = declare_dependency(
  link_with: static_library(
    'app',
    'app.c',
    'counting.c',
    'cues.c',
    'demo.c',
    'exercise.c',
    'goal.c',
    'guides.c',
    'naming.c',
    'news.c',
    'play.c',
    'puzzles.c',
    'question.c',
    'review.c',
    'service/calibrating.c',
    'service/menu.c',
    'service/pin_pad.c',
    'service/stepping.c',
    'service/trial.c',
    'sleep.c',
    'study.c',
    puzzle_assets,
    dependencies: model,
  ),
  dependencies: model,
)
