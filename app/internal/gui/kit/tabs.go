package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// Tabs show one of several pages. Fyne's own take the other pages out of the
// window, where a change of theme does not reach them; these only hide them.
type Tabs struct {
	Content fyne.CanvasObject
	// OnSelected hears of each page that comes to the front.
	OnSelected func(index int)

	bar   *container.AppTabs
	pages *fyne.Container
}

// NewTabs returns tabs with no pages.
func NewTabs() *Tabs {
	t := &Tabs{OnSelected: func(int) {}, bar: container.NewAppTabs(), pages: container.NewStack()}
	t.Content = TightBorder(t.bar, nil, t.pages)
	t.bar.OnSelected = func(*container.TabItem) {
		t.showSelected()
		t.OnSelected(t.Selected())
	}
	return t
}

// Add appends a page.
func (t *Tabs) Add(title words.Message, page fyne.CanvasObject) {
	t.pages.Objects = append(t.pages.Objects, page)
	t.bar.Append(container.NewTabItem(translate.Message(title), Gap(0, 0)))
	t.showSelected()
}

func (t *Tabs) showSelected() {
	for i, page := range t.pages.Objects {
		controls.SetVisible(page, i == t.Selected())
	}
}

// ShowBar shows or hides the titles over the pages.
func (t *Tabs) ShowBar(shown bool) {
	if t.bar.Visible() != shown {
		controls.SetVisible(t.bar, shown)
		t.Content.Refresh()
	}
}

// Selected returns the index of the page in front.
func (t *Tabs) Selected() int { return t.bar.SelectedIndex() }

// Select brings a page to the front, if there is one at that index.
func (t *Tabs) Select(index int) { t.bar.SelectIndex(index) }
