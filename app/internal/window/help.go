package window

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	base "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/resources/help"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// showHelp opens a window of its own, so that the rules can stay beside the board.
func (w *Window) showHelp(topic int) {
	if w.help == nil {
		w.help = newHelpWindow(w)
	}
	w.help.topics.SelectIndex(topic)
	w.help.native.Show()
	w.help.native.RequestFocus()
}

type helpWindow struct {
	native fyne.Window
	topics *tabs
}

func newHelpWindow(w *Window) *helpWindow {
	h := &helpWindow{native: w.app.NewWindow(translate.Say("Puzzlebench help")), topics: newTabs()}
	add := func(title words.Message, parts []fyne.CanvasObject) {
		page := container.NewVScroll(controls.Pad(2*gutter, tightColumn(parts...)))
		h.topics.add(translate.Message(title), page)
	}
	for _, page := range w.pages {
		add(page.traits().Title, page.help())
	}
	add(words.Say("Keys"), []fyne.CanvasObject{gestureTable(w.allKeys())})
	h.native.SetContent(h.topics.content)
	h.native.Resize(fyne.NewSize(720, 600))
	h.native.SetOnClosed(func() { w.help = nil })
	h.native.Canvas().SetOnTypedKey(h.typedKey)
	return h
}

func (h *helpWindow) typedKey(event *fyne.KeyEvent) {
	page := h.topics.pages.Objects[h.topics.SelectedIndex()].(*container.Scroll)
	const line = 60
	switch key := event.Name; key {
	case fyne.KeyEscape:
		h.native.Close()
	case fyne.KeyLeft:
		h.topics.SelectIndex(h.topics.SelectedIndex() - 1)
	case fyne.KeyRight:
		h.topics.SelectIndex(h.topics.SelectedIndex() + 1)
	default:
		screen := page.Size().Height - line
		up := map[fyne.KeyName]float32{fyne.KeyUp: line, fyne.KeyDown: -line, fyne.KeyPageUp: screen, fyne.KeyPageDown: -screen}[key]
		page.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, up)})
	}
}

// allKeys reads the shortcuts off every tab's menus, so the list cannot go stale.
func (w *Window) allKeys() (keys []help.Gesture) {
	bars := make([][]action, len(w.pages))
	for i, page := range w.pages {
		bars[i] = w.menuBar(page)
	}
	var seen []string
	for menu := range bars[0] {
		// The fullest menu first, so that keys which belong together stay together.
		slices.SortStableFunc(bars, func(a, b []action) int { return len(b[menu].children) - len(a[menu].children) })
		for _, bar := range bars {
			for _, a := range bar[menu].children {
				if shortcut, ok := a.keys.(fyne.KeyboardShortcut); ok && !slices.Contains(seen, a.label) {
					seen = append(seen, a.label)
					keys = append(keys, help.Gesture{Do: words.Text(keyName(shortcut)), Effect: words.Text(strings.TrimSuffix(a.label, "…"))})
				}
			}
		}
	}
	return append(keys, help.Keys()...)
}

func keyName(shortcut fyne.KeyboardShortcut) string {
	name := strings.NewReplacer(string(fyne.KeyPageUp), "Page Up", string(fyne.KeyPageDown), "Page Down").Replace(string(shortcut.Key()))
	if shortcut.Mod()&fyne.KeyModifierShift != 0 {
		name = "Shift+" + name
	}
	if shortcut.Mod()&fyne.KeyModifierSuper != 0 {
		return "Cmd+" + name
	}
	return "Ctrl+" + name
}

func (t *tab[P]) help() (parts []fyne.CanvasObject) {
	for _, section := range help.Of(t.traits().Name) {
		parts = append(parts, heading(section.Heading))
		for _, text := range section.Paragraphs {
			parts = append(parts, paragraph(text))
		}
		if section.Sample != "" {
			sample := widget.NewLabelWithStyle(section.Sample, fyne.TextAlignLeading, fyne.TextStyle{Monospace: true})
			parts = append(parts, container.NewStack(controls.NewPanel(base.ColorNameButton), sample))
		}
		parts = append(parts, gestureTable(section.Gestures), gap(0, gutter))
	}
	if explainer, ok := t.kind.(solvers.Explainer[P]); ok {
		parts = append(parts, heading(words.Say("The statement's rules")),
			paragraph(words.Say("Each holds turned and mirrored too. An edge beyond the border counts as crossed out. The loop enters a corner of a cell when, of the two other edges at that dot, one is a line and one is crossed out.")))
		for _, lesson := range explainer.Lessons() {
			diagram := controls.NewDiagram(t.painter, lesson.Puzzle, lesson.Figure, fyne.NewSquareSize(150))
			text := tightColumn(heading(lesson.Title), paragraph(lesson.Text))
			parts = append(parts, container.NewPadded(container.NewBorder(nil, nil, diagram, nil, text)))
		}
	}
	return parts
}

func gestureTable(gestures []help.Gesture) fyne.CanvasObject {
	table := container.New(layout.NewCustomPaddedVBoxLayout(-base.InnerPadding()))
	for _, gesture := range gestures {
		table.Add(container.NewGridWithColumns(2, paragraph(gesture.Do), newNote(translate.Message(gesture.Effect)).RichText))
	}
	return table
}

func (w *Window) showAbout() {
	w.ask(words.Text("Puzzlebench "+w.app.Metadata().Version),
		words.Say("Solves, checks and generates three contest puzzles: Hexagons (ACM Mid-Central USA 1993), Slink (ACM Mid-Central USA 2007) and Mill (Croatian national informatics competition 2017)."),
		okChoice(nil))
}
