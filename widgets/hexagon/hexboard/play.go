package hexboard

import (
	"unicode"

	"fyne.io/fyne/v2"

	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/scene"
)

func (b *board) play(placed hexagon.Board) {
	played := b.scene.Case
	played.Marks = placed.Marks()
	b.host.Edit(played)
}

// isDraft reports whether the set is being entered and still lacks digits.
func (b *board) isDraft() bool {
	_, lacking := hexagon.Kind{}.Lacks(b.scene.Case.Puzzle)
	return lacking && !b.playing()
}

// place puts a tile on a peg, which is a move of Play whatever the mode was.
// A draft stays in Enter, since Play has no way to give it its digits.
func (b *board) place(tile, peg int) {
	if b.isDraft() {
		return
	}
	if !b.playing() {
		b.host.SetMode(scene.Play)
	}
	b.peg = peg
	b.play(b.placed().Place(tile, peg))
}

func without(placed hexagon.Board, tile int) hexagon.Board {
	if peg, ok := placed.PegOf(tile); ok {
		placed[peg] = hexagon.Piece{}
	}
	return placed
}

// pegToward gives, for each peg, the one that an arrow leads to.
var pegToward = map[fyne.KeyName][hexagon.Pegs]int{
	fyne.KeyUp:    {1, 1, 1, 2, 0, 6, 1},
	fyne.KeyDown:  {4, 0, 3, 4, 4, 4, 5},
	fyne.KeyLeft:  {6, 6, 0, 0, 5, 5, 6},
	fyne.KeyRight: {2, 2, 2, 3, 3, 0, 0},
}

func (b *board) playKey(key fyne.KeyName, held fyne.KeyModifier) {
	placed := b.placed()
	switch toward, arrow := pegToward[key]; {
	case arrow:
		b.peg = toward[b.peg]
	case key == fyne.KeySpace:
		b.play(placed.Turn(b.peg, stage.Direction(held)))
	case key == fyne.KeyBackspace || key == fyne.KeyDelete:
		placed[b.peg] = hexagon.Piece{}
		b.play(placed)
	}
}

func (b *board) playLetter(char rune) {
	if tile := int(unicode.ToUpper(char) - 'A'); 0 <= tile && tile < hexagon.Tiles {
		b.play(b.placed().Place(tile, b.peg))
	}
}
