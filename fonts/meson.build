font_files = files('Inter-Bold.otf', 'Inter-Medium.otf', 'Inter-SemiBold.otf')

install_data('LICENSE-Inter', install_dir: documentation_directory)
