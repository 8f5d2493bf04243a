package helpwindow

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/theme"
	"puzzlebench/solvers/slink"
	"puzzlebench/widgets/slink/slinkpaint"
)

func TestALessonOpensInView(t *testing.T) {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(theme.New(""))
	topics := []Topic{KeysTopic(func() []ui.Action { return nil }), PuzzleTopic(slink.Kind{}, slinkpaint.Painter{})}
	w := New(app, topics, func(window fyne.Window, size fyne.Size) { window.Resize(size) })
	for _, name := range []string{"corner-parity", "1", "suppose", "13"} {
		w.ShowLesson(1, name)
		var shown []string
		for _, part := range w.parts[1] {
			if lesson, isLesson := part.(*lessonPart); isLesson && lesson.panel.Visible() {
				top := lesson.Position().Y - w.pages[1].Offset.Y
				if top >= 0 && top+lesson.Size().Height <= w.pages[1].Size().Height {
					shown = append(shown, lesson.name)
				}
			}
		}
		if len(shown) != 1 || shown[0] != name {
			t.Errorf("asked for %s, and %v is shaded and in view", name, shown)
		}
	}
}
