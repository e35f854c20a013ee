# What the store shows to other programs: health and metrics here, and export and import.
json_fields = declare_dependency(
  link_with: static_library('json-fields', '../json_fields.c', dependencies: [base, json]),
  dependencies: [base, json],
)
release_argument = '-DRELEASE="@0@"'.format(meson.project_version())

report = declare_dependency(
  link_with: static_library(
    'report',
    'health_file.c',
    'metrics.c',
    'status.c',
    c_args: release_argument,
    dependencies: [json_fields, model],
  ),
  dependencies: model,
)

bundle_dependencies = [json_fields, store, dependency('zlib')]
bundle = declare_dependency(
  link_with: static_library(
    'bundle',
    '../bundle/export.c',
    '../bundle/game_line.c',
    '../bundle/import.c',
    '../bundle/line_source.c',
    '../bundle/reader.c',
    '../bundle/replacement.c',
    c_args: release_argument,
    dependencies: bundle_dependencies,
  ),
  dependencies: bundle_dependencies,
)
