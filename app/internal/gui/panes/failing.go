package panes

import (
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/ui"
)

type failingCase struct {
	root
	prompt  func() ui.Prompt
	card    *kit.Card
	buttons kit.Control
}

// NewFailingCase returns what stands in place of the case list while the board shows a case that broke a program.
func NewFailingCase(prompt func() ui.Prompt) View {
	v := &failingCase{
		prompt:  prompt,
		card:    kit.NewCard(kit.NewCaption(base.SizeNameText, base.SizeNameCaptionText)),
		buttons: kit.NewRow(layout.NewVBoxLayout(), func() []ui.Action { return prompt().Actions }),
	}
	v.content = container.NewVBox(v.card.Content, v.buttons.Content)
	return v
}

func (v *failingCase) Refresh() {
	if shown := v.prompt(); shown.Actions != nil {
		v.card.Set(shown.Card)
		v.buttons.Refresh()
	}
}
