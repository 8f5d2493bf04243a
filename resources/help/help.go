// Package help holds the text of the Help window.
package help

import "puzzlebench/solvers/words"

// A Section is a heading with paragraphs, a table or a sample under it.
type Section struct {
	Heading    words.Message
	Paragraphs []words.Message
	Gestures   []Gesture
	Sample     string // in a judge's format, which is never translated
}

// A Gesture is something to do and what comes of it.
type Gesture struct{ Do, Effect words.Message }

// Of returns the help for a kind of puzzle.
func Of(kind string) []Section {
	own := map[string]func() []Section{"hexagon": hexagons, "slink": slink, "mill": mill}[kind]()
	return append(own, testingAProgram())
}

func aGame() Section {
	return Section{Heading: words.Say("A game"), Paragraphs: []words.Message{
		words.Say("New puzzle adds one like the last that you chose, with its answer covered. The timer runs only while you are at the board. All of this is in the Play menu."),
		words.Say("To try an idea, start a trial, and later keep or drop all its moves. Trials nest. After a mistake, you can go back to the last right position."),
	}}
}

func testingAProgram() Section {
	return Section{Heading: words.Say("Testing your program"), Paragraphs: []words.Message{
		words.Say("In the Check pane, Run a program gives your program the test suite or the open file on standard input. Its first fault is shrunk to a small input and shown on the board, and your file stays as it is. Mend the program, and press Run again."),
		words.Say("This is no sandbox: the program can do all that you can, so run only what you trust."),
	}}
}

// BeforeLessons returns what stands over the lessons of a kind of puzzle that has some.
func BeforeLessons(kind string) Section {
	return map[string]Section{
		"slink": {Heading: words.Say("The statement's rules"), Paragraphs: []words.Message{
			words.Say("Each holds turned and mirrored too. An edge beyond the border counts as crossed out. The loop enters a corner of a cell when, of the two other edges at that dot, one is a line and one is crossed out."),
		}},
	}[kind]
}

// About says what the program is.
func About() words.Message {
	return words.Say("Solves, checks and generates three contest puzzles: Hexagons (ACM Mid-Central USA 1993), Slink (ACM Mid-Central USA 2007) and Mill (Croatian national informatics competition 2017).")
}

// Keys returns the keys that are in no menu.
func Keys() []Gesture {
	return []Gesture{
		{words.Text("Tab, Shift+Tab"), words.Say("Move between controls; Space presses one")},
		{words.Text("Alt"), words.Say("Open the menus; arrows and Enter choose")},
		{words.Text("Enter"), words.Say("Press a dialog's blue button")},
		{words.Text("Esc"), words.Say("Close a dialog, or leave full screen")},
	}
}

func hexagons() []Section {
	return []Section{
		{Heading: words.Say("Rules"), Paragraphs: []words.Message{
			words.Say("Seven tiles, A to G, have a digit on each side. Put one on each peg, turned but never flipped, so that all 12 pairs of touching sides agree. Peg 0 is the centre, peg 1 is above it, and the others follow clockwise."),
			words.Say("Two solutions count as one if they show the same digits, after turning the whole board if need be."),
		}},
		{Heading: words.Say("Entering"), Gestures: []Gesture{
			{words.Say("Click a side, then type or use the digit pad"), words.Say("Set it, and move on clockwise")},
			{words.Say("Scroll over a side"), words.Say("Step its digit")},
			{words.Say("Arrows"), words.Say("Move to the next side or tile")},
			{words.Text("Backspace, Delete"), words.Say("Clear a side")},
			{words.Say("Right-click, Space, Shift+Space"), words.Say("Turn a tile in the tray")},
			{words.Say("Drag onto another tile, Shift+Left, Shift+Right"), words.Say("Swap two tiles")},
			{words.Say("Edit menu"), words.Say("Cut, copy, paste, turn or swap the tile at the cursor")},
		}},
		{Heading: words.Say("Playing"), Gestures: []Gesture{
			{words.Say("Drag a tile"), words.Say("Place it, swap it or take it off")},
			{words.Say("Click, right-click or scroll"), words.Say("Turn a placed tile")},
			{words.Say("Arrows, then A to G"), words.Say("Pick a peg and put a tile on it")},
			{words.Say("Space, Shift+Space"), words.Say("Turn a placed tile")},
			{words.Text("Backspace, Delete"), words.Say("Take a tile off")},
		}},
		aGame(),
		{Heading: words.Say("File format"), Sample: "123456\n143652\n146235\n162453\n164253\n165324\n165432\n*", Paragraphs: []words.Message{
			words.Say("A set is seven lines of six digits, each from the top side clockwise, and then a line with an asterisk. A file holds any number of sets."),
		}},
	}
}

func slink() []Section {
	return []Section{
		{Heading: words.Say("Rules"), Paragraphs: []words.Message{
			words.Say("Draw one closed loop along the grid's edges. It may not touch or cross itself, and each number counts the loop's edges round its cell. A blank cell may have any count."),
			words.Say("In steps and hints, shaded places are what a deduction rests on, and boxed edges are what it decides. Dashed lines and ringed crosses are trial marks: what would follow from a supposition."),
		}},
		{Heading: words.Say("Entering"), Gestures: []Gesture{
			{words.Say("Click or drag"), words.Say("Write the number chosen on the pad, or select with its pointer")},
			{words.Say("Right-click, right-drag, Shift+arrow"), words.Say("Place the cursor, or select a rectangle")},
			{words.Say("Drag the selection, Ctrl+arrow"), words.Say("Move the selected cells")},
			{words.Text("Delete"), words.Say("Blank the selected cells")},
			{words.Text("Insert, Ctrl+Delete"), words.Say("Insert or delete cells, shifting the rest of the row")},
			{words.Say("0 to 4, Space"), words.Say("Set or blank a cell, and move on")},
			{words.Say("Arrows, Enter, Home"), words.Say("Move the cursor")},
			{words.Say("Scroll, + and -, F"), words.Say("Zoom, or fit the grid")},
			{words.Say("Shift+drag, middle-drag"), words.Say("Pan; in Enter, so does a drag from beside the grid")},
		}},
		{Heading: words.Say("Opening a picture"), Paragraphs: []words.Message{
			words.Say("Open or drop a screenshot, a scan or a photo of a grid, as PNG, JPEG or GIF. Compare the numbers that were read with the picture: doubtful cells are marked with ?. Click a cell or type a digit to correct it."),
			words.Say("If the grid was found wrongly, press Place the corners. Add the puzzle opens it in Play. Handwritten numbers and drawn lines are not read."),
		}},
		{Heading: words.Say("Playing"), Gestures: []Gesture{
			{words.Say("Click or drag, Shift+arrow"), words.Say("Draw or erase lines")},
			{words.Say("Right-click or right-drag, Ctrl+arrow"), words.Say("Cross edges out, or erase crosses")},
			{words.Say("Click or right-click the middle of a cell, I and O"), words.Say("Mark it inside or outside, once that is switched on in Play > Aids")},
		}},
		aGame(),
		{Heading: words.Say("Setting a puzzle"), Paragraphs: []words.Message{
			words.Say("In Paint, click, drag or press Space to paint the inside of a loop, and the numbers follow. The pad under the grid, or P, N and L, chooses between painting, showing or hiding numbers, and locking them. The loop is thick where the numbers force it, and open edges are dotted."),
			words.Say("Thin out hides every number that is not locked and that the chosen level can do without. Make unique and Make easier add as few numbers as they can find. All three keep the symmetry that is ticked under Thin out."),
		}},
		{Heading: words.Say("File format"), Sample: "2 3\n2 . 1\n3 2 0\n0 0", Paragraphs: []words.Message{
			words.Say("A puzzle is a line with its rows and columns, and then the rows; 0 0 ends the file. The contest allows sides of 2 to 20 and the numbers 0 to 3. Puzzlebench also takes sides of 1 to 500, the number 4, and a dot for a blank."),
		}},
	}
}

func mill() []Section {
	return []Section{
		{Heading: words.Say("Rules"), Paragraphs: []words.Message{
			words.Say("A mill is three pieces of one colour on one of the board's 16 lines. Rows are a to g from the top, and columns 1 to 7 from the left."),
			words.Say("The answer draws a horizontal mill with -, a vertical one with |, and a point in both with +. Other points are o for white, x for black and * if empty; all else is a dot."),
		}},
		{Heading: words.Say("Entering"), Gestures: []Gesture{
			{words.Say("Click, Space"), words.Say("Step through white, black and empty")},
			{words.Say("Right-click, Shift+Space"), words.Say("Step the other way")},
			{words.Say("Arrows"), words.Say("Move the cursor")},
			{words.Say("Drag, Shift+arrow"), words.Say("Move a piece")},
			{words.Say("Edit menu"), words.Say("Turn or mirror the position, or swap its colours")},
		}},
		{Heading: words.Say("File format"), Sample: "3\na1 b\nb4 c\nd7 b", Paragraphs: []words.Message{
			words.Say("A file holds one position: the number of pieces, and then a point and a colour for each. Mind that b is white (bijela) and c is black (crna)."),
		}},
	}
}
