// Sets a job that typesetting.py describes. Its strings are shown as they are, and never evaluated.

#let job = json(bytes(sys.inputs.job))
#let saving = job.ink_saving
#let (card-width, card-height) = (63mm, 88mm)
#let ink = rgb("#1d1610")

#set page(paper: if job.paper == "a4" { "a4" } else { "us-letter" })
#set text(font: "Libertinus Serif", lang: job.language, fill: ink, size: 10pt)

#let picture(svg, ..how) = image(bytes(svg), format: "svg", ..how)

// The body at the largest size, up to `most`, at which it fits a box.
#let fitted(body, width, height, most, place: center + horizon) = context {
  let at(size) = text(size: size, body)
  let size = most
  while size > 2.5pt and measure(at(size), width: width).height > height { size *= 0.93 }
  block(width: width, height: height, align(place, at(size)))
}

#let face(card) = {
  let tint = rgb(card.tint)
  let (dark, pale) = if saving { (none, none) } else { (tint.darken(42%), tint.lighten(88%)) }
  let on-dark = if saving { ink } else { white }
  let line = if saving { 0.4pt + gray } else { none }
  let inner = card-width - 6mm
  let wordy = card.paragraphs.flatten().filter(run => type(run) == str).sum(default: "").clusters().len() > 260
  let window = if wordy { 17mm } else { 33mm }
  let foot = if card.stats.len() > 0 { 9mm } else { 0mm }
  let room = card-height - 6mm - 9mm - window - 5mm - foot
  let badge = if card.badge == "" { 0mm } else { 9mm }
  set par(leading: 0.42em, spacing: 0.7em)
  set block(spacing: 0pt)

  block(width: card-width, height: card-height, fill: dark, inset: 3mm, {
    block(height: 9mm, stack(
      dir: ltr,
      if badge > 0mm {
        circle(radius: 4mm, fill: if saving { none } else { rgb("#f6d47c") }, stroke: 0.6pt + ink, inset: 0pt,
          align(center + horizon, text(weight: "bold", size: if card.badge.len() > 3 { 8pt } else if card.badge.len() > 2 { 10pt } else { 15pt }, card.badge)))
      },
      h(badge / 9),
      fitted(text(fill: on-dark, weight: "bold", card.title), inner - badge, 7.6mm, 13pt),
    ))
    block(width: inner, height: window, clip: true, radius: (top: 1.5mm), fill: pale, stroke: line, {
      let side = if card.fills { inner } else { window - 5mm }
      place(center + horizon, picture(card.picture, width: side, height: side))
    })
    block(fill: if saving { none } else { tint.lighten(55%) }, fitted(smallcaps(card.kind), inner, 5mm, 8.5pt))
    block(width: inner, height: room, fill: pale, inset: (x: 2mm, y: 1.5mm), radius: (bottom: 1.5mm), stroke: line, {
      let words = card.paragraphs.map(runs => par(runs.map(((run, bold)) => if bold { strong(run) } else { run }).join()))
      fitted(text(hyphenate: false, words.join()), inner - 4mm, room - 3mm, 11pt)
    })
    if foot > 0mm {
      v(1.5mm)
      grid(
        columns: (1fr,) * card.stats.len(),
        align: center + horizon,
        rows: foot - 1.5mm,
        ..card.stats.map(((name, value)) => text(fill: on-dark, stack(
          spacing: 0.9mm, text(size: 14pt, weight: "bold", value), text(size: 7pt, smallcaps(name)),
        ))),
      )
    }
  })
}

#let back(pack) = {
  let colour = if saving { "#999" } else { "#f0c870" }
  block(width: card-width, height: card-height, fill: if saving { none } else { rgb("#2b1a10") }, inset: 5mm,
    block(width: 100%, height: 100%, radius: 3mm, stroke: 0.8pt + rgb(colour), inset: 3mm, align(center + horizon, {
      let path = "<path fill='" + colour + "' d='" + pack.emblem + "'/>"
      picture("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 512 512'>" + path + "</svg>", width: 26mm)
      text(fill: rgb(colour), size: 14pt, weight: "bold", smallcaps(pack.back))
    })))
}

// Nine cards in the middle of a page, so that a page of backs lines up with it.
#let sheet(cells, marked) = page(margin: 0pt, place(center + horizon, block(width: 3 * card-width, height: 3 * card-height, {
  for (n, cell) in cells.enumerate() {
    place(top + left, dx: calc.rem(n, 3) * card-width, dy: calc.quo(n, 3) * card-height, cell)
  }
  if marked { place(bottom + center, dy: 3mm, text(size: 5pt, fill: gray, job.credit)) }
  for n in range(if marked { 4 } else { 0 }) {
    let mark(dx, dy, angle) = place(top + left, dx: dx, dy: dy, line(length: 3mm, angle: angle, stroke: 0.3pt))
    for y in (-3.5mm, 3 * card-height + 0.5mm) { mark(n * card-width, y, 90deg) }
    for x in (-3.5mm, 3 * card-width + 0.5mm) { mark(x, n * card-height, 0deg) }
  }
})))

#let pack(part) = {
  let faces = part.cards.map(card => (face(card),) * card.copies).join(default: ())
  for nine in faces.chunks(9) {
    sheet(nine, true)
    // A sheet is turned on its long edge, so each row is mirrored.
    if job.backs {
      sheet(range(9).map(n => if n + 2 - 2 * calc.rem(n, 3) < nine.len() { back(part) }), false)
    }
  }
}

#let title(words) = align(center, text(size: 20pt, weight: "bold", smallcaps(words)))

#let chart(one) = block(breakable: false, width: 100%, stroke: 0.6pt + ink, radius: 1.5mm, inset: 2.5mm, below: 4mm, {
  let (heading, ..rows) = one.rows
  set block(spacing: 2mm)
  text(size: 13pt, weight: "bold", one.title)
  if heading.len() > 0 { h(1fr) } else { linebreak() }
  text(size: 9pt, one.note)
  if rows.len() > 0 {
    set text(size: 9pt)
    table(
      columns: if heading.len() > 0 { heading.enumerate().map(((n, _)) => if rows.any(row => row.at(n).len() > 14) { 2fr } else { 1fr }) } else { (1fr, 2fr) },
      align: if heading.len() > 0 { center + horizon } else { left },
      stroke: 0.3pt + gray,
      inset: 1.3mm,
      fill: (_, y) => if y == 0 and heading.len() > 0 and not saving { rgb("#f3e3bd") },
      ..heading.map(strong),
      ..rows.flatten(),
    )
  }
  if one.footer != "" { text(size: 9pt, style: "italic", one.footer) }
})

#let charts(part) = page(margin: 14mm, columns: part.columns, {
  place(top + center, float: true, scope: "parent", title(part.title))
  part.charts.map(chart).join()
})

#let board(part) = page(margin: 8mm, align(center + horizon, {
  let side = 18.5mm
  let rim(words) = text(weight: "bold", words)
  let cell(one) = grid.cell(stroke: 0.4pt + ink, fill: if saving { none } else { rgb(one.colour).lighten(25%) }, block(width: side, height: side, {
    let label(words) = box(fill: white.transparentize(25%), inset: 0.4mm, radius: 0.5mm, text(size: 5.5pt, words))
    set par(leading: 0.3em)
    if one.picture != "" { place(center + horizon, dy: -1mm, picture(one.picture, width: 11mm, height: 11mm)) }
    place(top + left, dx: 0.4mm, dy: 0.4mm, label(one.ground))
    if one.label != "" { place(bottom + center, dy: -0.4mm, label(strong(one.label))) }
  }))
  title(part.title)
  grid(
    columns: (6mm,) + (side,) * part.columns,
    rows: (6mm, side),
    align: center + horizon,
    [], ..range(part.columns).map(n => rim(numbering("A", n + 1))),
    ..part.cells.chunks(part.columns).enumerate().map(((n, row)) => (rim(str(n + 1)), ..row.map(cell))).flatten(),
  )
}))

#for part in job.parts { (pack: pack, charts: charts, board: board).at(part.kind)(part) }
