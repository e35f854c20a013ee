font_files = files(
  'Inter-Bold.otf',
  'Inter-Medium.otf',
  'Inter-SemiBold.otf',
  'NotoSansArabicUI-Bold.ttf',
  'NotoSansArabicUI-Regular.ttf',
  'NotoSansJP-Bold.otf',
  'NotoSansJP-Regular.otf',
  'NotoSansSC-Bold.otf',
  'NotoSansSC-Regular.otf',
)

install_data(
  'LICENSE-Inter',
  'LICENSE-Noto',
  'LICENSE-Noto-CJK',
  install_dir: documentation_directory,
)
