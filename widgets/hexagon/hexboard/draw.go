package hexboard

import (
	"strconv"

	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets/hexagon/hexpaint"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
)

// Widths of outlines, and other lengths, in pixels.
const (
	hoverWidth      = 3
	keyHoverWidth   = 2
	sideWidth       = 1.5
	sideCursorWidth = 3
	cursorWidth     = 4
	ruleMargin      = 16
	keyCornerRadius = 6
	smallestCaption = 11
	largestCaption  = 15
)

// Proportions.
const (
	captionShare   = 0.28 // of a tile's radius
	keyTextShare   = 1.05 // of half a key's height
	badgeShare     = 0.15 // of a tile's radius
	badgeTextShare = 1.5  // of half a badge's height
	badgeOffset    = 0.78 // of a tile's radius, toward its left corner
	freePegShare   = 0.27 // of a tile's radius
	hoverOpacity   = 0.22
	draggedShare   = 0.9 // of the radius that the tile will have when dropped
)

func (b *board) draw(s paint.Surface, size paint.Point, palette *paint.Palette) {
	l := layOut(size)
	figure := b.figure()
	b.drawTray(s, l, palette)
	s.Line(1, palette.Faint, paint.Pt(ruleMargin, l.ruleY), paint.Pt(size.X-ruleMargin, l.ruleY))
	l.pegs.Board(s, palette, b.scene.Case.Puzzle, figure.Marks)
	for peg, piece := range b.shown() {
		if piece.Placed {
			l.pegs.Hex(peg).Arrowhead(s, palette, piece.Turn)
		}
	}
	if b.playing() {
		b.drawTrials(s, l, palette, b.shown())
	} else if !b.scene.ReadOnly {
		b.drawPad(s, l, palette)
	}
	b.drawGhosts(s, l, palette, figure.Supposed)
	b.drawHover(s, l, palette)
	l.pegs.Highlights(s, palette, figure)
	if !b.isPlacing() {
		b.drawFaultySides(s, l, palette, figure.Faults)
	}
	b.drawCursor(s, l, palette)
	b.drawPicked(s, l, palette)
	b.drawDragged(s, l, palette)
}

func (b *board) drawTray(s paint.Surface, l layout, palette *paint.Palette) {
	for i, tile := range b.scene.Case.Puzzle {
		hex := l.tray(i)
		if _, isPlaced := b.placed().PegOf(i); isPlaced && b.playing() || b.dragged != nil && b.dragged.piece.Tile == i {
			hex.Vacancy(s, palette, hexagon.Name(i))
		} else {
			hex.Tile(s, palette, hexagon.Name(i), tile)
			hex.Arrowhead(s, palette, 0)
		}
		captionSize := min(max(hex.Radius*captionShare, smallestCaption), largestCaption)
		s.Text(tile.String(), paint.Pt(hex.Centre.X, l.captionY), captionSize, paint.Mono, palette.Muted)
	}
}

// drawGhosts shows how a hint's tile would lie on its peg, and rings it in the tray as the peg is ringed.
func (b *board) drawGhosts(s paint.Surface, l layout, palette *paint.Palette, supposed solvers.Marks) {
	for peg, piece := range hexagon.BoardOf(supposed) {
		if !piece.Placed {
			continue
		}
		l.pegs.Hex(peg).Ghost(s, palette, hexagon.Name(piece.Tile), b.scene.Case.Puzzle.Face(piece))
		l.pegs.Hex(peg).Arrowhead(s, palette, piece.Turn)
		ring := l.tray(piece.Tile)
		ring.Radius += cursorWidth
		paint.Outline(s, ring.Corners(), cursorWidth, palette.Good)
	}
}

func (b *board) drawPad(s paint.Surface, l layout, palette *paint.Palette) {
	for key := range padKeys {
		centre, reach := l.padKey(key)
		box := paint.RoundedBox(centre, reach, keyCornerRadius)
		fill := palette.Faint
		if key < len(palette.Digits) {
			fill = palette.Digits[key]
		}
		s.Polygon(box, fill)
		s.Text(hexagon.Digit(key).String(), centre, reach.Y*keyTextShare, paint.Bold, palette.Ink)
		if b.hover.area == onPad && b.hover.index == key {
			paint.Outline(s, box, keyHoverWidth, palette.Accent)
		}
	}
}

// drawHover lights the tile under the pointer both in the tray and on its peg, and in Enter the side too.
func (b *board) drawHover(s paint.Surface, l layout, palette *paint.Palette) {
	if b.hover.area == onPeg && b.isPlacing() {
		paint.Outline(s, l.pegs.Hex(b.hover.index).Corners(), hoverWidth, palette.Accent)
	}
	tile, side := b.sideAt(b.hover)
	if tile == noTile {
		return
	}
	light := func(hex hexpaint.Hex, turn int) {
		paint.Outline(s, hex.Corners(), hoverWidth, palette.Accent)
		if !b.isPlacing() && b.dragged == nil && !b.hover.isHub {
			sector := hex.Sector(side + turn)
			s.Polygon(sector, paint.Faded(palette.Accent, hoverOpacity))
			paint.Outline(s, sector, sideWidth, palette.Accent)
		}
	}
	light(l.tray(tile), 0)
	for peg, piece := range b.shown() {
		if piece.Placed && piece.Tile == tile {
			light(l.pegs.Hex(peg), piece.Turn)
		}
	}
}

// drawFaultySides marks in the tray too the sides that clash on the pegs.
func (b *board) drawFaultySides(s paint.Surface, l layout, palette *paint.Palette, faults []solvers.Spot) {
	for _, fault := range faults {
		tile, side := b.sideAt(target{area: onPeg, index: fault.Row, side: fault.Col})
		if tile != noTile && fault.Col != hexagon.Whole {
			l.tray(tile).MarkFault(s, palette, side)
			l.pegs.Hex(fault.Row).MarkFault(s, palette, fault.Col)
		}
	}
}

func (b *board) drawCursor(s paint.Surface, l layout, palette *paint.Palette) {
	isKeyed := stage.IsKeyed(&b.Base)
	if b.playing() && isKeyed {
		paint.Outline(s, l.pegs.Hex(b.peg).Corners(), cursorWidth, palette.Cursor)
	}
	if b.playing() || b.scene.ReadOnly || b.isPastEnd || b.dragged != nil {
		return
	}
	ink := palette.Ink // the pad writes there, so it shows without a key too
	if isKeyed {
		ink = palette.Cursor
	}
	paint.Outline(s, l.tray(b.cursorTile()).Sector(b.cursorSide()), sideCursorWidth, ink)
	tiles := b.shown()
	if peg, isShown := tiles.PegOf(b.cursorTile()); isShown && b.isCursorUsed {
		paint.Outline(s, l.pegs.Hex(peg).Sector(b.cursorSide()+tiles[peg].Turn), cursorWidth, ink)
	}
}

// drawPicked rings the picked tile, and the free pegs that wait for it.
func (b *board) drawPicked(s paint.Surface, l layout, palette *paint.Palette) {
	if b.picked == noTile {
		return
	}
	ring := l.tray(b.picked)
	ring.Radius += cursorWidth / 2
	paint.Outline(s, ring.Corners(), cursorWidth, palette.Accent)
	for peg, piece := range b.placed() {
		switch hex := l.pegs.Hex(peg); {
		case !piece.Placed:
			paint.Outline(s, paint.Circle(hex.Centre, hex.Radius*freePegShare), sideWidth, palette.Accent)
		case piece.Tile == b.picked:
			paint.Outline(s, hex.Corners(), cursorWidth, palette.Accent)
		}
	}
}

// drawTrials gives each tile that was moved in a trial that trial's number.
func (b *board) drawTrials(s paint.Surface, l layout, palette *paint.Palette, placed hexagon.Board) {
	var trialOf [hexagon.Pegs]int
	for i, start := range b.scene.Case.Trials.Starts() {
		for peg, piece := range hexagon.BoardOf(start) {
			if placed[peg].Placed && placed[peg] != piece {
				trialOf[peg] = i + 1
			}
		}
	}
	for peg, trial := range trialOf {
		if trial == 0 {
			continue
		}
		hex := l.pegs.Hex(peg)
		centre := hex.Centre.Add(paint.Pt(-hex.Radius*badgeOffset, 0))
		reach := hex.Radius * badgeShare
		s.Polygon(paint.RoundedBox(centre, paint.Pt(reach, reach), reach), palette.Ink)
		s.Text(strconv.Itoa(trial), centre, reach*badgeTextShare, paint.Bold, palette.Paper)
	}
}

func (b *board) drawDragged(s paint.Surface, l layout, palette *paint.Palette) {
	if b.dragged == nil {
		return
	}
	radius := l.tray(b.dragged.piece.Tile).Radius
	if b.playing() || b.isDraggingOverPegs() {
		radius = l.pegs.Radius
	}
	hex := hexpaint.Hex{Centre: b.dragged.at, Radius: radius * draggedShare}
	hex.Tile(s, palette, hexagon.Name(b.dragged.piece.Tile), b.scene.Case.Puzzle.Face(b.dragged.piece))
	hex.Arrowhead(s, palette, b.dragged.piece.Turn)
}
