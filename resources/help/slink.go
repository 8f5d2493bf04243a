package help

import "puzzlebench/solvers/words"

func slink() []Section {
	return []Section{
		{Heading: words.Say("Rules"), Paragraphs: []words.Message{
			words.Say("Draw one closed loop along the grid's edges. It may not touch or cross itself, and each number counts the loop's edges round its cell. A blank cell may have any count."),
			words.Say("In steps and hints, shaded places are what a deduction rests on, and boxed edges are what it decides. Dashed lines and ringed crosses are trial marks: what would follow from a supposition."),
		}},
		{Heading: words.Say("Entering"), Gestures: []Gesture{
			{words.Say("Click, drag, Shift+arrow"), words.Say("Place the cursor, or select a rectangle")},
			{words.Say("A key of the pad, 0 to 4, Space"), words.Say("Set or blank a cell, and move on")},
			{words.Say("The pad's brush, then a number"), words.Say("Write that number in each cell that you click or drag over, until Esc")},
			{words.Say("Click the green bubble"), words.Say("Take the number that is suggested when there is no solution")},
			{words.Say("The size on the toolbar"), words.Say("Point at another size, or type one, such as 8x10")},
			{words.Say("Drag the selection, Ctrl+arrow"), words.Say("Move the selected cells")},
			{words.Text("Delete"), words.Say("Blank the selected cells")},
			{words.Text("Insert, Ctrl+Delete"), words.Say("Insert or delete cells, shifting the rest of the row")},
			{words.Say("Arrows, Enter, Home"), words.Say("Move the cursor")},
			{words.Say("Scroll, + and -, F"), words.Say("Zoom, or fit the grid")},
			{words.Say("Shift+drag, middle-drag"), words.Say("Pan; in Enter, so does a drag from beside the grid")},
		}},
		{Heading: words.Say("Opening a picture"), Paragraphs: []words.Message{
			words.Say("Paste, open or drop a screenshot, a scan or a photo of a grid. Compare the numbers and lines that were read with the picture, and click any to correct it. Hint then goes on from where you were."),
			words.Say("If the grid was found wrongly, press Place the corners. Then press Play the puzzle. Handwritten numbers are not read."),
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
