app = declare_dependency(
  link_with: static_library('app', 'app.c', 'demo.c', 'naming.c', 'play.c', dependencies: model),
  dependencies: model,
)
