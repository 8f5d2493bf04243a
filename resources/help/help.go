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
		words.Say("New puzzle makes one like the last that you chose, with its answer covered. Your moves are kept, and Unfinished games finds them again. All of this is in the Play menu."),
		words.Say("To try an idea, start a trial, and later keep or drop all its moves. Trials nest. After a mistake, you can go back to the last right position."),
	}}
}

func testingAProgram() Section {
	return Section{Heading: words.Say("Testing your program"), Paragraphs: []words.Message{
		words.Say("Drop your source file on the window, or choose Run a program in the Check pane. It is built and given the test suite. Its first fault is shrunk to a small input and shown on the board, and your file stays as it is. Mend the program, and press Run again."),
		words.Say("This is no sandbox: the program can do all that you can, so run only what you trust."),
	}}
}

// BeforeLessons returns what stands over the lessons of a kind of puzzle that has some.
func BeforeLessons(kind string) Section {
	return map[string]Section{
		"slink": {Heading: words.Say("Patterns and techniques"), Paragraphs: []words.Message{
			words.Say("The statement's 15 rules come first, named as hints name them, and then four harder techniques. A corner is shut when no line can leave it, as in a corner of the grid or diagonal to a 0."),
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
