package guard

import (
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// NeedsSaving reports whether a tab has the only copy of a file's puzzles.
func NeedsSaving[P comparable](file document.File[P]) bool { return file.Modified || file.IsGone() }

// HoldsWork reports whether discarding a file would lose anything.
func (g *Guard[P]) HoldsWork(file document.File[P]) bool {
	return NeedsSaving(file) || g.countPlayed(file.Cases) > 0
}

// BeforeDiscarding calls then once some files are saved, or the user has agreed
// to lose what they hold. Save must call its argument only if it has saved them.
func (g *Guard[P]) BeforeDiscarding(files []document.File[P], save func(then func()), then func()) {
	var unsaved []document.File[P]
	played := 0
	for _, file := range files {
		if NeedsSaving(file) {
			unsaved = append(unsaved, file)
		}
		played += g.countPlayed(file.Cases)
	}
	if len(unsaved) == 0 && played == 0 {
		then()
		return
	}

	g.BringToFront()
	tab := g.Kind.Traits().Title
	discard := ui.Choice{Label: words.Say("Discard"), Then: then, Aside: true}
	if len(unsaved) == 0 {
		moves := words.Count(played, "The {tab} tab has {n} board that you have played on.", "The {tab} tab has {n} boards that you have played on.", tab)
		g.User.Ask(words.Say("Discard your moves?"), moves, ui.Cancel(), discard)
		return
	}

	title := words.Say("Save the changes to {file}?", NameOf(unsaved[0].Source))
	if len(unsaved) > 1 {
		title = words.Count(len(unsaved), "Save the changes to {n} file?", "Save the changes to {n} files?")
	}
	text := words.Say("The {tab} tab has changes that are not saved.", tab)
	if !unsaved[0].Modified {
		text = isGone(unsaved[0].Source)
	}
	if played > 0 {
		text = words.Join(text, words.Count(played,
			"Your moves on {n} board are lost either way, since a file holds only the puzzles.",
			"Your moves on {n} boards are lost either way, since a file holds only the puzzles."))
	}
	g.User.Ask(title, text, ui.Cancel(), discard, ui.Choice{Label: words.Say("Save"), Then: func() { save(then) }})
}

// countPlayed counts the cases that hold a setter's design, or moves that are not kept.
func (g *Guard[P]) countPlayed(cases []solvers.Case[P]) (played int) {
	for _, c := range cases {
		if c.Design != (solvers.Design{}) || !g.IsKept(c) {
			played++
		}
	}
	return played
}

// NameOf returns a file's name as the window shows it.
func NameOf(source document.Source) words.Message {
	if source.Path == "" {
		return words.Say("Untitled")
	}
	return words.Text(ui.FileName(source.Path))
}
