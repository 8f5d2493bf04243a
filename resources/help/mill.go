package help

import "puzzlebench/solvers/words"

func mill() []Section {
	return []Section{
		{Heading: words.Say("Rules"), Paragraphs: []words.Message{
			words.Say("A mill is three pieces of one colour on one of the board's 16 lines. Rows are a to g from the top, and columns 1 to 7 from the left."),
			words.Say("The answer draws a horizontal mill with -, a vertical one with |, and a point in both with +. Other points are o for white, x for black and * if empty; all else is a dot."),
		}},
		{Heading: words.Say("Entering"), Gestures: []Gesture{
			{words.Say("Click, Space"), words.Say("Step through white, black and empty")},
			{words.Say("Right-click, Shift+Space"), words.Say("Step the other way, so that black comes first")},
			{words.Say("White, Black or Eraser on the toolbar"), words.Say("Make each click do just that")},
			{words.Say("Arrows"), words.Say("Move the cursor")},
			{words.Say("Drag, Shift+arrow"), words.Say("Move a piece")},
			{words.Say("Edit menu"), words.Say("Turn or mirror the board, or swap its colours")},
		}},
		{Heading: words.Say("File format"), Sample: "3\na1 b\nb4 c\nd7 b", Paragraphs: []words.Message{
			words.Say("A file holds one case: the number of pieces, and then a point and a colour for each. Mind that b is white (bijela) and c is black (crna)."),
		}},
	}
}
