package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/widgets/controls"
)

// tabs show one of several pages. Fyne's own take the other pages out of the
// window, where a change of theme does not reach them; these only hide them.
type tabs struct {
	content    fyne.CanvasObject
	onSelected func()

	bar   *container.AppTabs
	pages *fyne.Container
}

func newTabs() *tabs {
	t := &tabs{bar: container.NewAppTabs(), pages: container.NewStack(), onSelected: func() {}}
	t.content = tightBorder(t.bar, nil, t.pages)
	t.bar.OnSelected = func(*container.TabItem) {
		t.showSelected()
		t.onSelected()
	}
	return t
}

func (t *tabs) add(title string, page fyne.CanvasObject) {
	t.pages.Objects = append(t.pages.Objects, page)
	t.bar.Append(container.NewTabItem(title, gap(0, 0)))
	t.showSelected()
}

func (t *tabs) showSelected() {
	for i, page := range t.pages.Objects {
		controls.SetVisible(page, i == t.SelectedIndex())
	}
}

// SelectedIndex returns the index of the page in front.
func (t *tabs) SelectedIndex() int { return t.bar.SelectedIndex() }

// SelectIndex brings a page to the front, if there is one at that index.
func (t *tabs) SelectIndex(i int) { t.bar.SelectIndex(i) }
