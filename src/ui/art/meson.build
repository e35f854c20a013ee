pictures = [
  'back',
  'bold-dark',
  'bold-light',
  'check',
  'close',
  'corner',
  'cross',
  'cursor',
  'die',
  'disc-dark',
  'disc-light',
  'erase',
  'help',
  'hint',
  'hop-blinking',
  'hop-losing',
  'hop-pleased',
  'hop-seat',
  'hop-surprised',
  'hop-thinking',
  'hop-waiting',
  'hop-winning',
  'left',
  'lily',
  'menu',
  'options',
  'pad',
  'pencil',
  'petal',
  'plus',
  'ribbon',
  'right',
  'signpost',
  'space',
  'spotlight',
  'star',
  'tail',
  'tile-felt',
  'tile-plain',
  'tile-water',
  'trophy',
  'turn',
  'undo',
  'vignette',
  'wavelet',
]

rsvg_convert = find_program('rsvg-convert')
rendered = []
foreach name : pictures
  rendered += custom_target(
    input: name + '.svg',
    output: name + '.png',
    depend_files: name.startswith('hop-') ? ['hop-parts.svg', 'lily.svg'] : [],
    command: [rsvg_convert, '--output', '@OUTPUT@', '@INPUT@'],
  )
endforeach

art_assets = custom_target(
  input: rendered,
  output: 'art_assets.c',
  command: [embed, 'ART_ASSETS', '@OUTPUT@', '@INPUT@'],
)
