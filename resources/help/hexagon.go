package help

import "puzzlebench/solvers/words"

func hexagons() []Section {
	return []Section{
		{Heading: words.Say("Rules"), Paragraphs: []words.Message{
			words.Say("Seven tiles, A to G, have a digit on each side. Put one on each peg, turned but never flipped, so that all 12 pairs of touching sides agree. Peg 0 is the centre, peg 1 is above it, and the others follow clockwise."),
			words.Say("Two solutions count as one if they show the same digits, after turning the whole board if need be."),
		}},
		{Heading: words.Say("Entering"), Gestures: []Gesture{
			{words.Say("Click a side, then type or use the digit pad"), words.Say("Set it, and move on clockwise")},
			{words.Say("Point at a tile"), words.Say("Light it both in the tray and on its peg")},
			{words.Say("Scroll over a side"), words.Say("Step its digit")},
			{words.Say("Arrows"), words.Say("Move to the next side or tile")},
			{words.Text("Backspace, Delete"), words.Say("Clear a side")},
			{words.Say("Right-click, Space, Shift+Space"), words.Say("Turn a tile in the tray")},
			{words.Say("Drag onto another tile, Shift+Left, Shift+Right"), words.Say("Swap two tiles")},
			{words.Say("Edit menu"), words.Say("Cut, copy, paste, turn or swap the tile at the cursor")},
		}},
		{Heading: words.Say("Reading the board"), Paragraphs: []words.Message{
			words.Say("The arrowhead beside a tile's letter points at the side that is on top in the tray, so it shows how the tile is turned. A side can be corrected in either place."),
			words.Say("With no solution, the board shows the placements in which the most sides match, and marks the sides that clash. One of those is often a typing error."),
		}},
		{Heading: words.Say("Playing"), Gestures: []Gesture{
			{words.Say("Drag a tile"), words.Say("Place it, swap it or take it off")},
			{words.Say("Click a tile, then a peg"), words.Say("Place it")},
			{words.Say("Click, right-click or scroll"), words.Say("Turn a placed tile")},
			{words.Say("Arrows, then A to G"), words.Say("Pick a peg and put a tile on it")},
			{words.Say("Space, Shift+Space"), words.Say("Turn a placed tile")},
			{words.Text("Backspace, Delete"), words.Say("Take a tile off")},
		}},
		aGame(),
		{Heading: words.Say("File format"), Sample: "123456\n143652\n146235\n162453\n164253\n165324\n165432\n*", Paragraphs: []words.Message{
			words.Say("A case is seven lines of six digits, each from the top side clockwise, and then a line with an asterisk. A file holds any number of cases."),
		}},
	}
}
