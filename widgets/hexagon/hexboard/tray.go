package hexboard

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/scene"
)

// The tile under the cursor is the selection. Play leaves the tray as it is.
var (
	_ scene.Commander = (*board)(nil)
	_ scene.Clipper   = (*board)(nil)
)

func (b *board) Commands() [][]scene.Command {
	var swaps []scene.Command
	for other := range hexagon.Tiles {
		swaps = append(swaps, scene.Command{
			Label:    words.Say("Tile {tile}", hexagon.Name(other)),
			Disabled: b.playing() || other == b.cursorTile(),
			Run:      func() { b.swapTiles(b.cursorTile(), other) },
		})
	}
	return [][]scene.Command{{
		{Label: words.Say("Turn clockwise"), Key: "R", Disabled: b.playing(), Run: func() { b.turnTile(stage.Forward) }},
		{Label: words.Say("Turn anticlockwise"), Key: "R", Shift: true, Disabled: b.playing(), Run: func() { b.turnTile(stage.Backward) }},
		{Label: words.Say("Swap tile {tile} with", hexagon.Name(b.cursorTile())), Disabled: b.playing(), Items: swaps},
	}}
}

func (b *board) HasSelection() bool { return !b.playing() }

func (b *board) Copy() string { return b.scene.Case.Puzzle[b.cursorTile()].String() }

func (b *board) Cut() string {
	text := b.Copy()
	var blank hexagon.Tile
	for side := range blank {
		blank[side] = hexagon.Unset
	}
	b.replaceTile(blank)
	return text
}

func (b *board) Paste(text string) bool {
	tile, isTile := hexagon.ParseTile(text)
	if !isTile || b.playing() {
		return false
	}
	b.replaceTile(tile)
	return true
}

// turnTile turns the cursor with its tile. If a player has placed the tile, it
// goes on showing the same digits on its peg.
func (b *board) turnTile(sixths int) {
	tile := b.cursorTile()
	set := b.scene.Case.Puzzle
	set[tile] = set[tile].Turned(sixths)
	b.putCursor(tile, stage.Cycle(b.cursorSide(), sixths, hexagon.Sides))
	b.editTray(set, func(placed hexagon.Board) hexagon.Board {
		if peg, isPlaced := placed.PegOf(tile); isPlaced {
			return placed.Turn(peg, -sixths)
		}
		return placed
	})
}

// swapTiles takes the cursor to where the first tile goes. On the pegs only the letters change.
func (b *board) swapTiles(from, to int) {
	set := b.scene.Case.Puzzle
	set[from], set[to] = set[to], set[from]
	b.putCursor(to, b.cursorSide())
	b.editTray(set, func(before hexagon.Board) hexagon.Board {
		placed := before
		if peg, isPlaced := before.PegOf(from); isPlaced {
			placed[peg].Tile = to
		}
		if peg, isPlaced := before.PegOf(to); isPlaced {
			placed[peg].Tile = from
		}
		return placed
	})
}

// replaceTile takes the old tile off its peg, since it is not the one that the player put there.
func (b *board) replaceTile(tile hexagon.Tile) {
	set := b.scene.Case.Puzzle
	if set[b.cursorTile()] == tile {
		return
	}
	set[b.cursorTile()] = tile
	b.editTray(set, func(placed hexagon.Board) hexagon.Board { return without(placed, b.cursorTile()) })
}

// editTray changes the tiles, and makes the player's position and the start of each trial follow them.
func (b *board) editTray(set hexagon.Set, follow func(hexagon.Board) hexagon.Board) {
	starts := b.scene.Case.Trials.Starts()
	for i, start := range starts {
		starts[i] = follow(hexagon.BoardOf(start)).Marks()
	}
	edited := b.scene.Case
	edited.Puzzle = set
	edited.Marks = follow(b.placed()).Marks()
	edited.Trials = solvers.TrialsOf(starts...)
	b.host.Edit(edited)
	stage.Redraw(&b.Base) // the cursor may have moved even if the case is the same
}
