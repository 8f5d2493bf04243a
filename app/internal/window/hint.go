package window

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets"
	"puzzlebench/widgets/controls"
)

// A hinter gives a hint away a stage at a time. Any move of the player's ends it.
type hinter[P comparable] struct {
	t       *tab[P]
	content fyne.CanvasObject
	card    *card
	next    *controls.Button

	played solvers.Case[P] // the position that the hint is for
	hint   solvers.Hint
	stage  int
}

func newHinter[P comparable](t *tab[P]) *hinter[P] {
	h := &hinter[P]{t: t, card: newCard(base.SizeNameText)}
	h.card.caption.detail.Style.SizeName = base.SizeNameText
	h.next = controls.NewButton("", nil, h.advance)
	h.content = container.NewVBox(h.card.content, h.next)
	return h
}

func (h *hinter[P]) isShowing() bool { return h.stage < len(h.hint.Stages) }

func (h *hinter[P]) figure() solvers.Figure {
	if h.isShowing() {
		return h.hint.Stages[h.stage].Figure
	}
	return solvers.Figure{}
}

func (h *hinter[P]) refresh() {
	if !h.t.isPlaying() || h.played != h.t.doc.Current() {
		h.hint = solvers.Hint{}
	}
	if controls.SetVisible(h.content, h.isShowing()); !h.isShowing() {
		return
	}
	tone, label := helpful, translate.Say("Make the move")
	switch {
	case h.stage+1 < len(h.hint.Stages):
		label = translate.Say("Tell me why")
	case h.hint.Marks == h.played.Marks:
		label = translate.Say("OK")
	case h.hint.Mistake:
		tone, label = bad, translate.Say("Put it right")
	}
	h.card.set(tone, h.hint.Stages[h.stage].Title, h.hint.Stages[h.stage].Text)
	h.next.SetText(label)
}

// advance asks for a hint, shows its next stage, or makes its move.
func (h *hinter[P]) advance() {
	t := h.t
	if h.isShowing() {
		if h.stage++; !h.isShowing() {
			t.doc.Edit(solvers.Case[P]{Puzzle: h.played.Puzzle, Marks: h.hint.Marks})
			t.focusBoard()
		}
		t.refresh()
		return
	}
	player, played := t.kind.(solvers.Player[P]), t.doc.Current()
	if t.SetMode(widgets.Play); player.IsFinished(played) {
		t.w.status.notify(good, words.Say("There is nothing left to do."))
		return
	}
	await(t.w, task[solvers.Hint]{
		title:   words.Say("Looking for a hint"),
		failure: words.Say("There is no hint to give"),
		work:    func(ctx context.Context, _ progress) (solvers.Hint, error) { return player.Hint(ctx, played) },
	}, func(hint solvers.Hint) {
		h.played, h.hint, h.stage = played, hint, 0
		t.refresh()
	})
}
