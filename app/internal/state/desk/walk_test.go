package desk_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"puzzlebench/app/internal/state/desktest"
)

func TestRandomWalkAgainstAModel(t *testing.T) {
	steps := 600
	if testing.Short() {
		steps = 100
	}
	for _, kind := range []modelKind{slinkModel, millModel} {
		t.Run(kind.name, func(t *testing.T) {
			m := &walkModel{Rig: desktest.New(t), kind: kind, random: rand.New(rand.NewPCG(20, 1)), disk: map[string]modelText{}, writes: map[string]int{}}
			m.Choose("View", kind.tab)
			m.startNew()
			moves := []func(){
				m.changeFromOutside, m.changeFromOutside, m.deleteFromOutside, m.open, m.open, m.reopen, m.startNew, m.closeFile,
				m.paste, m.paste, m.paste, m.undo, m.selectNext, m.play, m.save, m.saveAnswers, m.restart,
			}
			for step := 0; step < steps && !t.Failed(); step++ {
				pick(m, moves...)()
				m.compare()
			}
		})
	}
}

func pick[T any](m *walkModel, choices ...T) T { return choices[m.random.IntN(len(choices))] }

// answer presses one of some buttons, once the dialog has told of every loss.
func (m *walkModel) answer(losses []string, buttons ...string) string {
	m.Helper()
	for _, loss := range losses {
		if !m.IsBlocked() || !m.Says(loss) {
			m.Fatalf("the user was not told %q:\n%s", loss, m.Text())
		}
	}
	button := pick(m, buttons...)
	m.Tap(button)
	return button
}

func (m *walkModel) changeFromOutside() {
	name := pick(m, modelNames...)
	m.disk[name] = pick(m, m.kind.texts...)
	m.writes[name]++
	m.ChangeOnDisk(name, m.disk[name].text)
}

func (m *walkModel) deleteFromOutside() {
	name := pick(m, modelNames...)
	delete(m.disk, name)
	m.Remove(name)
}

func (m *walkModel) load(files ...modelFile) {
	m.tab = modelTab{files: files}
	m.history = nil
}

func (m *walkModel) seen(name string) *seenOnDisk {
	text := m.disk[name]
	return &seenOnDisk{cases: text.cases, writes: m.writes[name], inPart: text.inPart}
}

func (m *walkModel) startNew() {
	m.Choose("File", "New")
	if m.discard(m.tab.files) {
		blank := []string{m.kind.blank}
		m.load(modelFile{cases: blank, disk: &seenOnDisk{cases: blank}})
	}
}

func (m *walkModel) open() { m.openNamed(pick(m, modelNames...)) }

func (m *walkModel) reopen() { m.openNamed(m.current().name) }

// openNamed opens a file or, in Mill, often its whole folder.
func (m *walkModel) openNamed(name string) {
	if !m.isOnDisk(name) {
		return
	}
	isFolder := m.kind.isSingle && pick(m, true, true, false)
	if isFolder {
		m.Open(m.Folder)
	} else {
		m.Open(m.Path(name))
	}
	m.Settle()
	if !m.discard(m.tab.files) {
		return
	}
	var files []modelFile
	for _, other := range modelNames {
		if m.isOnDisk(other) && (isFolder || other == name) {
			files = append(files, modelFile{name: other, cases: m.disk[other].cases, disk: m.seen(other)})
		}
	}
	if more := m.disk[name].afterMark; more != nil {
		switch m.answer([]string{"more puzzles after the end"}, "Cancel", "Stop there", "Read on") {
		case "Cancel":
			return
		case "Read on":
			files[0].cases = slices.Concat(files[0].cases, more)
			files[0].disk.cases = nil
			files[0].disk.inPart = false
		}
	}
	m.load(files...)
}

// discard answers the question before some files are dropped, and reports whether they are.
func (m *walkModel) discard(files []modelFile) bool {
	m.Helper()
	unsaved := slices.DeleteFunc(slices.Clone(files), func(file modelFile) bool { return !m.needsSaving(file) })
	if len(unsaved) == 0 {
		return true
	}
	button := m.answer([]string{"Save the changes to"}, "Cancel", "Discard", "Save", "Save")
	return button == "Discard" || button == "Save" && m.saveInputs(unsaved)
}

// overwritten lists what saving a file would take off the disk.
func (m *walkModel) overwritten(file modelFile) []string {
	switch {
	case !m.isOnDisk(file.name):
		return nil
	case file.disk.writes != m.writes[file.name]:
		return []string{file.name + " has changed on disk"}
	case file.disk.inPart:
		return []string{file.name + " has text that would be lost"}
	}
	return nil
}

// saveInputs answers any question before some files are saved, and reports whether they are.
func (m *walkModel) saveInputs(files []modelFile) bool {
	m.Helper()
	var losses []string
	for _, file := range files {
		if file.name == "" {
			return false // the file dialog was cancelled
		}
		losses = append(losses, m.overwritten(file)...)
	}
	if len(losses) > 0 && m.answer(losses, "Cancel", "Overwrite") == "Cancel" {
		return false
	}
	m.markSaved(files)
	return true
}

func (m *walkModel) markSaved(files []modelFile) {
	for _, file := range files {
		m.disk[file.name] = modelText{text: m.inputText(file.cases), cases: file.cases}
		*file.disk = *m.seen(file.name)
	}
}

func (m *walkModel) save() {
	m.Tap("Save")
	files := slices.Clone(m.tab.files)
	if len(files) > 1 {
		files = slices.DeleteFunc(files, func(file modelFile) bool { return !m.needsSaving(file) })
	}
	m.saveInputs(files)
}

func (m *walkModel) saveAnswers() {
	isList := len(m.tab.files) > 1
	switch {
	case isList:
		m.Tap("Save answers")
	case m.current().name == "":
		return
	default:
		m.Chosen <- outputOf(m.current().name)
		m.Tap("Save answer")
	}

	var agreeing, differing []modelFile
	var losses []string
	for _, file := range m.tab.files {
		if isList && m.isOnDisk(outputOf(file.name)) {
			losses = append(losses, outputOf(file.name)+" already exists")
		}
		if slices.Equal(m.disk[file.name].cases, file.cases) {
			agreeing = append(agreeing, file)
			continue
		}
		differing = append(differing, file)
		losses = append(losses, "would not match", file.name)
		losses = append(losses, m.overwritten(file)...)
	}
	buttons := []string{"Cancel", "Overwrite"}
	if len(differing) > 0 {
		buttons = []string{"Cancel", "Save both"}
	}
	if len(differing) > 0 && len(agreeing) > 0 {
		buttons = append(buttons, "Leave those out")
	}
	if len(losses) > 0 {
		switch m.answer(losses, buttons...) {
		case "Cancel":
			return
		case "Save both":
			m.markSaved(differing)
			agreeing = m.tab.files
		}
	}
	for _, file := range agreeing {
		m.disk[outputOf(file.name)] = modelText{text: m.answerTo(m.disk[file.name].cases)}
	}
}

func (m *walkModel) closeFile() {
	if len(m.tab.files) == 1 {
		return
	}
	m.Choose("Puzzle", "Close file")
	if m.discard([]modelFile{*m.current()}) {
		m.history = append(m.history, m.tab.clone())
		m.tab.files = slices.Delete(m.tab.files, m.tab.selected, m.tab.selected+1)
		m.tab.selected = min(m.tab.selected, len(m.tab.files)-1)
	}
}

func (m *walkModel) paste() {
	pasted := pick(m, m.kind.pastes...)
	m.PasteText(pasted + m.kind.endMark)
	m.history = append(m.history, m.tab.clone())
	file := m.current()
	if m.kind.isSingle || m.inputText(file.cases) == m.kind.blank+m.kind.endMark {
		file.cases = []string{pasted}
		return
	}
	m.tab.selected = len(file.cases)
	file.cases = slices.Concat(file.cases, []string{pasted})
}

func (m *walkModel) undo() {
	m.Choose("Edit", "Undo")
	if last := len(m.history) - 1; last >= 0 {
		m.tab = m.history[last]
		m.history = m.history[:last]
	}
}

func (m *walkModel) selectNext() {
	if m.tab.selected+1 < max(len(m.tab.files), len(m.current().cases)) {
		m.Choose("View", "Next case")
		m.tab.selected++
	}
}

func (m *walkModel) play() {
	if m.kind.isSingle {
		return
	}
	puzzle := m.current().cases[m.tab.selected]
	if slices.Contains(m.played, puzzle) || !slices.Contains(m.kind.pastes, puzzle) {
		return
	}
	m.PlayAMove()
	m.Tap("Enter")
	m.history = append(m.history, m.tab.clone())
	m.played = append(m.played, puzzle)
}

func (m *walkModel) restart() {
	writes := m.OutsideWrites
	m.Rig = m.Restart()
	m.OutsideWrites = writes
	m.history = nil
	for _, file := range m.tab.files {
		if file.isModified() {
			file.disk.cases = nil // the autosave knows only that they differ
		}
	}
}
