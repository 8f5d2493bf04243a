package hexboard

import (
	"slices"
	"strconv"

	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets/hexagon/hexpaint"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
)

// Widths of outlines, and other lengths, in pixels.
const (
	hoverWidth       = 2.5
	keyHoverWidth    = 2
	sideWidth        = 1.5
	focusedSideWidth = 3.0
	cursorWidth      = 4
	ruleMargin       = 16
	keyCornerRadius  = 6
	smallestCaption  = 11
	largestCaption   = 15
)

// Proportions.
const (
	captionShare   = 0.28 // of a tile's radius
	keyTextShare   = 1.05 // of half a key's height
	badgeShare     = 0.15 // of a tile's radius
	badgeTextShare = 1.5  // of half a badge's height
	badgeOffset    = 0.78 // of a tile's radius, toward its left corner
	draggedShare   = 0.9  // of the radius that the tile will have when dropped
)

func (b *board) draw(s paint.Surface, size paint.Point, palette *paint.Palette) {
	l := layOut(size)
	set := b.scene.Case.Puzzle
	figure := b.scene.Figure
	var placed hexagon.Board
	if b.playing() {
		placed = b.placed()
		if b.dragged != nil {
			placed = without(placed, b.dragged.piece.Tile)
		}
		figure.Marks = placed.Marks()
		figure.Faults = slices.Clone(figure.Faults)
		for _, clash := range set.Clashes(placed) {
			if !b.scene.Unaided {
				figure.Faults = append(figure.Faults, clash[:]...)
			}
		}
	}
	b.drawTray(s, l, palette, placed)
	s.Line(1, palette.Faint, paint.Pt(ruleMargin, l.ruleY), paint.Pt(size.X-ruleMargin, l.ruleY))
	l.pegs.Board(s, palette, set, figure.Marks)
	if b.playing() {
		b.drawPlayCursors(s, l, palette)
		b.drawTrials(s, l, palette, placed)
	} else if !b.scene.ReadOnly {
		b.drawPad(s, l, palette)
		b.drawEnterCursors(s, l, palette)
	}
	l.pegs.Highlights(s, palette, figure)
	b.drawDragged(s, l, palette)
}

func (b *board) drawTray(s paint.Surface, l layout, palette *paint.Palette, placed hexagon.Board) {
	isWholeTileAimedAt := b.playing() || b.dragged != nil
	for i, tile := range b.scene.Case.Puzzle {
		hex := l.tray(i)
		if _, away := placed.PegOf(i); away || b.dragged != nil && b.dragged.piece.Tile == i {
			hex.Vacancy(s, palette, hexagon.Name(i))
		} else {
			hex.Tile(s, palette, hexagon.Name(i), tile)
			if isWholeTileAimedAt && b.hover.area == inTray && b.hover.index == i {
				paint.Outline(s, hex.Corners(), hoverWidth, palette.Accent)
			}
		}
		captionSize := min(max(hex.Radius*captionShare, smallestCaption), largestCaption)
		s.Text(tile.String(), paint.Pt(hex.Centre.X, l.captionY), captionSize, paint.Mono, palette.Muted)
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

func (b *board) drawEnterCursors(s paint.Surface, l layout, palette *paint.Palette) {
	if b.dragged != nil {
		return
	}
	if b.hover.area == inTray {
		paint.Outline(s, l.tray(b.hover.index).Sector(b.hover.side), sideWidth, palette.Accent)
	}
	width := sideWidth
	ink := palette.Ink // the pad still types there
	if stage.HasFocus(&b.Base) {
		width = focusedSideWidth
		ink = palette.Accent
	}
	paint.Outline(s, l.tray(b.cursorTile()).Sector(b.cursorSide()), width, ink)
}

func (b *board) drawPlayCursors(s paint.Surface, l layout, palette *paint.Palette) {
	if b.hover.area == onPeg {
		paint.Outline(s, l.pegs.Hex(b.hover.index).Corners(), hoverWidth, palette.Accent)
	}
	if stage.IsKeyed(&b.Base) {
		paint.Outline(s, l.pegs.Hex(b.peg).Corners(), cursorWidth, palette.Cursor)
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
	if b.playing() {
		radius = l.pegs.Radius
	}
	hex := hexpaint.Hex{Centre: b.dragged.at, Radius: radius * draggedShare}
	hex.Tile(s, palette, hexagon.Name(b.dragged.piece.Tile), b.scene.Case.Puzzle.Face(b.dragged.piece))
}
