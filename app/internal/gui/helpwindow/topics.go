package helpwindow

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	base "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/help"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
	"puzzlebench/widgets/paint"
)

// PuzzleTopic has a puzzle's rules and gestures, and its lessons if it has any.
func PuzzleTopic[P comparable](kind solvers.Kind[P], painter paint.Painter[P]) Topic {
	name := kind.Traits().Name
	return Topic{Title: kind.Traits().Title, parts: func() []fyne.CanvasObject {
		var parts []fyne.CanvasObject
		for _, section := range help.Of(name) {
			parts = append(parts, sectionParts(section)...)
			parts = append(parts, kit.Gap(0, kit.Gutter))
		}
		if explainer, explains := kind.(solvers.Explainer[P]); explains {
			parts = append(parts, sectionParts(help.BeforeLessons(name))...)
			for _, lesson := range explainer.Lessons() {
				parts = append(parts, newLessonPart(lesson, painter))
			}
		}
		return parts
	}}
}

func sectionParts(section help.Section) []fyne.CanvasObject {
	parts := []fyne.CanvasObject{kit.Heading(section.Heading)}
	for _, text := range section.Paragraphs {
		parts = append(parts, kit.Paragraph(text))
	}
	if section.Sample != "" {
		sample := widget.NewLabelWithStyle(section.Sample, fyne.TextAlignLeading, fyne.TextStyle{Monospace: true})
		parts = append(parts, container.NewStack(controls.NewPanel(base.ColorNameButton), sample))
	}
	return append(parts, gestureTable(section.Gestures))
}

// KeysTopic lists the keys of some actions, and then the keys that are in no menu.
func KeysTopic(actions func() []ui.Action) Topic {
	return Topic{Title: words.Say("Keys"), parts: func() []fyne.CanvasObject {
		var gestures []help.Gesture
		for _, action := range actions() {
			keys := kit.SpellKeys(action.Keys)
			if action.OtherKeys != (ui.Keys{}) {
				keys += ", " + kit.SpellKeys(action.OtherKeys)
			}
			gestures = append(gestures, help.Gesture{Do: words.Text(keys), Effect: words.Text(kit.ButtonLabel(action))})
		}
		return []fyne.CanvasObject{gestureTable(append(gestures, help.Keys()...))}
	}}
}

func gestureTable(gestures []help.Gesture) fyne.CanvasObject {
	table := container.New(layout.NewCustomPaddedVBoxLayout(-base.InnerPadding()))
	for _, gesture := range gestures {
		table.Add(container.NewGridWithRows(1, kit.Paragraph(gesture.Do), kit.NewNote(gesture.Effect).RichText))
	}
	return table
}
