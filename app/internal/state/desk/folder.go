package desk

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

func (o *Opener) openFolderAction() ui.Action {
	ask := func() {
		o.desk.shared.Dialogs.AskForFolder(words.Say("Open folder"), func(path string) { o.Open(path) })
	}
	return ui.Action{Label: words.Say("Open folder…"), Keys: ui.CtrlShift("O"), Run: ask}
}

// openSeveral lists the files that hold one case each, and opens the other named ones in their tabs.
func (o *Opener) openSeveral(paths []string, agreed consent) {
	ui.Await(o.desk.User, ui.Task[[]files.Found]{
		Title:   words.Say("Opening the files"),
		Failure: words.Say("Nothing was opened"),
		Work:    func(context.Context, ui.Progress) ([]files.Found, error) { return files.Find(paths) },
	}, func(found []files.Found) {
		ui.Await(o.desk.User, ui.Task[*sorting]{
			Title:   words.Say("Opening the files"),
			Failure: words.Say("Nothing was opened"),
			Work:    o.sortFiles(found),
		}, func(sorted *sorting) { o.openSorted(paths, sorted, agreed) })
	})
}

// A sorting is what some files turned out to be.
type sorting struct {
	tabs       []anyTab   // one with a list first, so that a file which no tab recognizes gets its error
	lists      []fileList // one for each kind whose files hold one case
	listed     int
	others     []string        // named files of other puzzles
	faults     []words.Message // of inputs that cannot be read
	passedOver int
}

func ignoreProgress(int, int) {}

// sortFiles returns work that finds out what each file is.
func (o *Opener) sortFiles(found []files.Found) func(context.Context, ui.Progress) (*sorting, error) {
	sorted := &sorting{tabs: o.desk.tabs}
	for _, t := range o.desk.tabs {
		if t.traits().Single {
			sorted.lists = append(sorted.lists, t.newList())
			sorted.tabs = movedFirst(sorted.tabs, t)
		}
	}
	return func(ctx context.Context, report ui.Progress) (*sorting, error) {
		for i, file := range found {
			sorted.add(ctx, file)
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			report(i+1, len(found))
		}
		return sorted, nil
	}
}

func (s *sorting) add(ctx context.Context, file files.Found) {
	role := files.RoleOf(file.Path)
	if role == files.OutputRole {
		s.passedOver++
		return
	}
	refusal := s.list(ctx, file.Path)
	if refusal == nil {
		return
	}
	if file.InFolder && role != files.InputRole && !failsPastItsHead(refusal) {
		s.passedOver++
		return
	}
	read, err := recognize(ctx, ignoreProgress, files.At(file.Path), s.tabs)
	if err == nil && read.tab.traits().Single {
		err = refusal // opened on its own, it would take the place of the list
	}
	opensAfterAsking := errors.Is(err, errIsPicture) || isDoubt(err)
	switch {
	case err != nil && !opensAfterAsking:
		s.faults = append(s.faults, words.Say("{file}: {cause}", ui.FileName(file.Path), words.Of(err)))
	case file.InFolder:
		s.passedOver++
	default:
		s.others = append(s.others, file.Path)
	}
}

// failsPastItsHead reports whether a file began as an input does.
func failsPastItsHead(err error) bool {
	fault, atLine := errors.AsType[*solvers.LineError](err)
	return atLine && fault.Line > 1
}

// list adds a file to the first list that takes it, or else returns the first one's refusal.
func (s *sorting) list(ctx context.Context, path string) error {
	var refusal error
	for _, list := range s.lists {
		err := list.add(ctx, path)
		if err == nil {
			s.listed++
			return nil
		}
		refusal = cmp.Or(refusal, err)
	}
	return cmp.Or(refusal, errNotListable)
}

func (o *Opener) openSorted(paths []string, sorted *sorting, agreed consent) {
	hasFolder := slices.ContainsFunc(paths, files.IsFolder)
	openOthers := func() { o.openEach(sorted.others) }
	switch {
	case !hasFolder && sorted.listed <= 1:
		o.openEach(paths)
	case sorted.listed == 0 && len(sorted.faults) == 0:
		o.desk.User.Ask(words.Say("The folder has no tests to list"),
			words.Say("A folder opens as a list of files that hold one position each. Open other files one at a time."), ui.OK(openOthers))
	default:
		readAgain := func(agreed consent) { o.openSeveral(paths, agreed) }
		o.openLists(sorted.lists, agreed, readAgain, func() {
			if len(paths) == 1 {
				o.desk.Preferences.RememberFile(paths[0])
			}
			o.announceSorted(sorted, openOthers)
		})
	}
}

func (o *Opener) openLists(lists []fileList, agreed consent, readAgain func(consent), then func()) {
	lists = slices.DeleteFunc(slices.Clone(lists), func(list fileList) bool { return list.owner() == nil })
	if len(lists) == 0 {
		then()
		return
	}
	open := func() {
		lists[0].open()
		o.openLists(lists[1:], agreed, readAgain, then)
	}
	agreed.whenReplaceable(lists[0].owner(), open, readAgain)
}

func (o *Opener) announceSorted(sorted *sorting, then func()) {
	tone := ui.Good
	news := words.Count(sorted.listed, "Opened {n} file.", "Opened {n} files.")
	if sorted.passedOver > 0 {
		news = words.Join(news, words.Count(sorted.passedOver, "Passed over {n} other file.", "Passed over {n} other files."))
	}
	for _, list := range sorted.lists {
		if warning := list.lastWarning(); !warning.IsZero() {
			tone = ui.Doubtful
			news = words.Join(news, words.Say("Warning: {warning}.", warning))
		}
	}
	if sorted.listed > 0 {
		o.desk.User.Notify(tone, news)
	}
	if len(sorted.faults) == 0 {
		then()
		return
	}
	o.desk.User.Show(ui.Dialog{
		Title:   words.Count(len(sorted.faults), "{n} file did not open", "{n} files did not open"),
		List:    sorted.faults,
		Choices: []ui.Choice{ui.OK(then)},
	})
}
