# Colors and fonts of every printed page. A gray (equal red, green and blue) prints in black ink.
colors:
  ink: "#000000"
  muted: "#505050"
  line: "#707070"
  faint: "#a8a8a8"
  accent: "#1d6b4a"   # an event's `accent` replaces this
tint: 0.1             # how much of the accent shades bands and rows
solid: true           # fill title dice and the cover with the accent
black_only: false     # turn pictures gray and ignore an event's accent
fonts:
  title: Quicksand-Bold.ttf
  text: SourceSans3-Regular.ttf
  semibold: SourceSans3-Semibold.ttf
  bold: SourceSans3-Bold.ttf
  italic: SourceSans3-It.ttf
  bold_italic: SourceSans3-BoldIt.ttf
