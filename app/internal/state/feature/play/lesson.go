package play

import (
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// withLesson adds a button to the hint's card that opens Help at the lesson of its stage, if it has one.
func (g *Game[P]) withLesson(prompt ui.Prompt) ui.Prompt {
	if !g.hint.IsShowing() {
		return prompt
	}
	if lesson := g.hint.hint.Stages[g.hint.stage].Lesson; lesson != "" {
		prompt.Actions = append(prompt.Actions, ui.Action{
			Label: words.Say("Show the lesson"), Icon: ui.IconHelp, IconOnly: true,
			Run: func() { g.tab.ShowLesson(lesson) },
		})
	}
	return prompt
}
