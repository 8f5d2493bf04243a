package slinkboard

import "puzzlebench/solvers/words"

func (t *numberTool) advice() words.Message {
	if t.board.hoveredKey != noKey {
		return t.padAdvice(t.board.hoveredKey)
	}
	if bubble, shown := t.bubble(); shown && t.board.hover == bubble.spot() {
		return words.Say("Click to change this number to {number}.", bubble.Number)
	}
	switch {
	case t.brushing:
		return t.brushAdvice()
	case t.selectsSeveral():
		return words.Say("Drag the selection to move it. The Edit menu cuts, copies and clears it.")
	case t.isFinished():
		return finishedAdvice()
	}
	return words.Say("Click a cell, then type its number or click it on the pad. Drag to select.")
}

func (t *numberTool) padAdvice(key padKey) words.Message {
	switch {
	case key == brushKey && t.brushing:
		return words.Say("The brush is on: choose its number on the pad, or click here to put it away.")
	case key == brushKey:
		return words.Say("Click to pick up the brush, which writes one number in many cells.")
	case t.brushing && key == blankKey:
		return words.Say("Click to make the brush blank cells.")
	case t.brushing:
		return words.Say("Click to make the brush write {number}.", int(key))
	case t.isFinished():
		return finishedAdvice()
	case key == blankKey:
		return words.Say("Click to leave the outlined cell blank and move on. Key: Space.")
	}
	return words.Say("Click to write {number} in the outlined cell and move on.", int(key))
}

func (t *numberTool) brushAdvice() words.Message {
	switch t.brush {
	case noKey:
		return words.Say("Choose the brush's number on the pad. Esc puts the brush away.")
	case blankKey:
		return words.Say("Click or drag to blank cells. Esc puts the brush away.")
	}
	return words.Say("Click or drag to write {number}. Esc puts the brush away.", int(t.brush))
}

func finishedAdvice() words.Message {
	return words.Say("That was the last cell. Click a cell to change it.")
}
