package hexboard

import (
	"slices"

	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets/hexpaint"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
)

func (b *board) draw(s paint.Surface, size paint.Point, palette *paint.Palette) {
	l, set, figure := layOut(size), b.scene.Case.Puzzle, b.scene.Figure
	var placed hexagon.Board
	if b.playing() {
		if placed = b.placed(); b.lifted != nil {
			placed = without(placed, b.lifted.piece.Tile)
		}
		figure.Marks, figure.Faults = placed.Marks(), slices.Clone(figure.Faults)
		for _, clash := range set.Clashes(placed) {
			if !b.scene.Unaided {
				figure.Faults = append(figure.Faults, clash[:]...)
			}
		}
	}
	b.drawTray(s, l, palette, placed)
	s.Line(1, palette.Faint, paint.Pt(16, l.ruleY), paint.Pt(size.X-16, l.ruleY))
	l.pegs.Board(s, palette, set, figure.Marks)
	if b.playing() {
		b.drawPlayCursors(s, l, palette)
	} else {
		b.drawPad(s, l, palette)
		b.drawEnterCursors(s, l, palette)
	}
	l.pegs.Highlights(s, palette, figure)
	b.drawLifted(s, l, palette)
}

func (b *board) drawTray(s paint.Surface, l layout, palette *paint.Palette, placed hexagon.Board) {
	for i, tile := range b.scene.Case.Puzzle {
		hex := l.tray(i)
		if _, away := placed.PegOf(i); away || b.lifted != nil && b.lifted.piece.Tile == i {
			hex.Vacancy(s, palette, hexagon.Name(i))
		} else {
			hex.Tile(s, palette, hexagon.Name(i), tile)
			if b.playing() && b.hover.area == inTray && b.hover.index == i {
				paint.Outline(s, hex.Corners(), 2.5, palette.Accent)
			}
		}
		s.Text(tile.String(), paint.Pt(hex.Centre.X, l.captionY), min(max(hex.Radius*0.28, 11), 15), paint.Mono, palette.Muted)
	}
}

func (b *board) drawPad(s paint.Surface, l layout, palette *paint.Palette) {
	for key := range padKeys {
		centre, reach := l.padKey(key)
		box, fill := paint.RoundedBox(centre, reach, 6), palette.Faint
		if key < len(palette.Digits) {
			fill = palette.Digits[key]
		}
		s.Polygon(box, fill)
		s.Text(hexagon.Digit(key).String(), centre, reach.Y*1.05, paint.Bold, palette.Ink)
		if b.hover.area == onPad && b.hover.index == key {
			paint.Outline(s, box, 2, palette.Accent)
		}
	}
}

func (b *board) drawEnterCursors(s paint.Surface, l layout, palette *paint.Palette) {
	if b.hover.area == inTray {
		paint.Outline(s, l.tray(b.hover.index).Sector(b.hover.side), 1.5, palette.Accent)
	}
	width, ink := 1.5, palette.Ink // the pad still types there
	if stage.HasFocus(&b.Base) {
		width, ink = 3, palette.Accent
	}
	paint.Outline(s, l.tray(b.side/hexagon.Sides).Sector(b.side%hexagon.Sides), width, ink)
}

func (b *board) drawPlayCursors(s paint.Surface, l layout, palette *paint.Palette) {
	if b.hover.area == onPeg {
		paint.Outline(s, l.pegs.Hex(b.hover.index).Corners(), 2.5, palette.Accent)
	}
	if stage.IsKeyed(&b.Base) {
		paint.Outline(s, l.pegs.Hex(b.peg).Corners(), 4, palette.Cursor)
	}
}

func (b *board) drawLifted(s paint.Surface, l layout, palette *paint.Palette) {
	if b.lifted != nil {
		hex := hexpaint.Hex{Centre: b.lifted.at, Radius: l.pegs.Radius * 0.9}
		hex.Tile(s, palette, hexagon.Name(b.lifted.piece.Tile), b.scene.Case.Puzzle.Face(b.lifted.piece))
	}
}
