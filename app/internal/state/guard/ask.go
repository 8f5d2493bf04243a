package guard

import (
	"slices"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// ask puts at most one question about a plan, and writes what the user agrees to.
func (g *Guard[P]) ask(p plan[P]) {
	switch {
	case slices.ContainsFunc(p.findings, func(f finding) bool { return !f.mismatch.IsZero() }):
		g.askAboutMismatches(p)
	case slices.ContainsFunc(p.findings, func(f finding) bool { return len(f.losses) > 0 }):
		g.askToOverwrite(p)
	default:
		g.write(p.Writes, p.Done)
	}
}

func (g *Guard[P]) askToOverwrite(p plan[P]) {
	overwrite := ui.Choice{Label: words.Say("Overwrite"), Then: func() { g.write(p.Writes, p.Done) }}
	var losses []words.Message
	var paths []string
	for i, found := range p.findings {
		if len(found.losses) == 0 {
			continue
		}
		losses = append(losses, found.losses...)
		paths = append(paths, p.Writes[i].Path)
		if found.ofInput {
			overwrite.Aside = true // Return must not cost a puzzle
		}
	}
	title := words.Say("Overwrite {file}?", ui.FileName(paths[0]))
	if len(paths) > 1 {
		title = words.Count(len(paths), "Overwrite {n} file?", "Overwrite {n} files?")
	}
	choices := append([]ui.Choice{ui.Cancel(), overwrite}, p.elsewhere()...)
	g.User.Show(ui.Dialog{Title: title, List: losses, Choices: choices})
}

// askAboutMismatches offers to save the inputs too, or to leave their answers out.
func (g *Guard[P]) askAboutMismatches(p plan[P]) {
	var inputs, agreeing []Write[P]
	var aboutInputs, aboutAnswers []words.Message
	saveBoth := ui.Choice{Label: words.Say("Save both")}
	for i, found := range p.findings {
		write := p.Writes[i]
		aboutAnswers = append(aboutAnswers, found.losses...)
		if found.mismatch.IsZero() {
			agreeing = append(agreeing, write)
			continue
		}
		inputs = append(inputs, inputOf(write))
		aboutInputs = append(aboutInputs, found.mismatch)
		aboutInputs = append(aboutInputs, found.inputLosses...)
		if len(found.inputLosses) > 0 || found.ofInput {
			saveBoth.Aside = true // Return must not cost a puzzle
		}
	}

	question := ui.Dialog{
		Title:   words.Count(len(inputs), "{n} answer would not match its input", "{n} answers would not match their inputs"),
		Text:    words.Say("Save the input under a new name first, or choose another name for the answer."),
		List:    slices.Concat(slices.Compact(aboutInputs), aboutAnswers),
		Choices: append([]ui.Choice{ui.Cancel()}, p.elsewhere()...),
	}
	if len(agreeing) > 0 {
		question.Choices = append(question.Choices, ui.Choice{Label: words.Say("Leave those out"), Then: func() { g.write(agreeing, p.Done) }})
	}
	if !slices.ContainsFunc(inputs, func(w Write[P]) bool { return !w.Input.IsWritable() }) {
		question.Text = words.Say("Save both writes each input as the tab has it, and then its answer, in place of what is on the disk.")
		saveBoth.Then = func() { g.write(slices.Concat(inputs, p.Writes), p.Done) }
		question.Choices = append(question.Choices, saveBoth)
	}
	g.User.Show(question)
}

// elsewhere has one choice, or none if the files have their places.
func (s Saving[P]) elsewhere() []ui.Choice {
	if s.Elsewhere == nil {
		return nil
	}
	return []ui.Choice{{Label: words.Say("Choose another file"), Then: s.Elsewhere}}
}
