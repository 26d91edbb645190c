# Black ink only, and no large fills. color.yaml explains the keys.
colors:
  ink: "#000000"
  muted: "#404040"
  line: "#606060"
  faint: "#a0a0a0"
  accent: "#000000"
tint: 0
solid: false
black_only: true
fonts:
  title: Quicksand-Bold.ttf
  text: SourceSans3-Regular.ttf
  semibold: SourceSans3-Semibold.ttf
  bold: SourceSans3-Bold.ttf
  italic: SourceSans3-It.ttf
  bold_italic: SourceSans3-BoldIt.ttf
