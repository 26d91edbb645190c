// Scorepad's pad, as a careful Typst user would set it. The pad is one value, so Typst lays it out
// once, and only the serial numbers differ from page to page.
#let game = json("pad.json")
#let accent = rgb("#1d6b4a")
#set page(paper: "us-letter", flipped: true, margin: 0pt)
#set text(font: "Source Sans 3", size: 11pt)

#let die(pips, size) = box(width: size, height: size, radius: size / 5, fill: accent, {
  for (x, y) in pips {
    place(dx: size * (x - 0.09), dy: size * (y - 0.09), circle(radius: size * 0.09, fill: white))
  }
})
#let one = ((0.5, 0.5),)
#let three = one + ((0.25, 0.75), (0.75, 0.25))
#let five = three + ((0.25, 0.25), (0.75, 0.75))

#let line-of((kind, name, hint, values)) = {
  let cell = if kind == "spare" { align(center, circle(radius: 2.6mm, stroke: 0.6pt)) }
  ([#text(16pt, weight: "bold", name) \ #hint \ #values], ..(cell,) * 4)
}

#let scorepad = pdf.artifact(block(width: 139.7mm, height: 215.9mm, inset: 10mm, {
  set align(left + top)
  text(font: "Quicksand", weight: "bold", size: 42pt, fill: accent, game.name)
  h(1fr)
  for pips in (one, three, five) { die(pips, 12mm) + h(2mm) }
  [\ Scorepad]
  table(
    columns: (1fr,) + (20mm,) * 4,
    rows: (11mm,) + (19mm,) * game.rows.len(),
    align: horizon,
    stroke: 0.5pt + gray,
    fill: (_, y) => if y in (0, game.rows.len()) { accent.lighten(90%) },
    text(14pt, weight: "bold")[Player], ..([],) * 4,
    ..game.rows.map(line-of).flatten(),
  )
  [*Winner* #box(width: 60mm, line(length: 100%)) \ #text(9pt)[#game.reminder #h(1fr) Rules #game.code]]
}))

#let sheets = int(game.pads / 2)
#set page(background: grid(columns: 2, scorepad, scorepad))
#for sheet in range(1, sheets + 1) {
  pagebreak(weak: true)
  place(dx: 110mm, dy: 201mm)[No. #sheet]
  place(dx: 250mm, dy: 201mm)[No. #(sheets + sheet)]
}
