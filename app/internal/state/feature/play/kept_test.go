package play_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebench/app/internal/state/desktest"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/solvers"
	"puzzlebench/widgets/scene"
)

// link is the first of desktest.TwoGrids.
const link = "https://puzz.link/p?slither/2/2/2222"

func marksOf(r *desktest.Rig) solvers.Marks { return r.Slink.State.Doc.Current().Marks }

func wantMarks(r *desktest.Rig, want solvers.Marks) {
	r.Helper()
	if got := marksOf(r); got != want || r.IsBlocked() {
		r.Fatalf("the marks are %q, want %q; the window says:\n%s", got, want, r.Text())
	}
}

func resumeLatest(r *desktest.Rig) {
	r.Helper()
	r.Choose("Play", "Unfinished games…")
	r.Tap("Play")
}

func finish(r *desktest.Rig) {
	for !r.Says("Solved!") {
		r.PlayAMove()
	}
}

func TestAGameIsFinishedAfterTwoOtherFilesAndARestart(t *testing.T) {
	r := desktest.New(t)
	r.PlaySlink()
	r.DrawLine(desktest.TopLeft)
	r.Choose("Play", "Trials and mistakes", "Start a trial")
	r.Choose("Play", "Hint")
	left := r.Slink.State.Doc.Current()
	r.OpenText("second.txt", desktest.OneGrid)
	r.OpenText("third.txt", "1 1\n4\n0 0\n")
	r = r.Restart()
	resumeLatest(r)
	if got := r.Slink.State.Doc.Current(); got != left {
		t.Fatalf("came back to %v, want %v", got, left)
	}
	for _, edge := range []solvers.Spot{{Col: 3}, {Row: 1}, {Row: 3}, {Row: 1, Col: 4}, {Row: 3, Col: 4}, {Row: 4, Col: 1}, {Row: 4, Col: 3}} {
		r.DrawLine(edge)
	}
	r.Sees("· 1 hint")
	r = r.Restart()
	r.OpenText("another name.txt", desktest.TwoGrids)
	r.Sees("· 1 hint")
	r.Choose("Play", "Unfinished games…")
	r.Sees("There are none")
}

func TestNoWayOfLeavingAGameLosesItOrAsks(t *testing.T) {
	for name, leave := range map[string]func(*desktest.Rig){
		"New":        func(r *desktest.Rig) { r.Choose("File", "New") },
		"Delete":     func(r *desktest.Rig) { r.Choose("Puzzle", "Delete case") },
		"Generate":   func(r *desktest.Rig) { r.Choose("Puzzle", "Generate…"); r.Tap("Generate") },
		"New puzzle": func(r *desktest.Rig) { r.Choose("Play", "New puzzle") },
		"editing": func(r *desktest.Rig) {
			r.Slink.Editor.TypeInput("2 2\n2 2\n2 3\n")
			r.Slink.Editor.TypeInput("2 2\n2 2\n3 3\n")
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := desktest.New(t)
			r.PlaySlink()
			r.DrawLine(desktest.TopLeft)
			want := marksOf(r)
			leave(r)
			r = r.Restart()
			if games := r.Slink.State.Games.Unfinished("slink"); len(games) > 2 {
				t.Errorf("%d games are kept", len(games))
			}
			r.PasteText(link)
			wantMarks(r, want)
		})
	}
}

func TestTwoWindowsKeepEachOthersGames(t *testing.T) {
	first := desktest.New(t)
	second := desktest.NewIn(t, first.Folder)
	first.PlaySlink()
	second.PlaySlink()
	second.Choose("View", "Next case")
	first.DrawLine(desktest.TopLeft)
	second.DrawLine(desktest.LeftTop)
	first.Must(first.Finish())
	second.SetAway(true)
	second.SetAway(false)
	second.Choose("View", "Previous case")
	wantMarks(second, marksOf(first))
	if games := second.Restart().Slink.State.Games.Unfinished("slink"); len(games) != 2 {
		t.Errorf("%d games are kept, want 2", len(games))
	}
}

func TestMovesThatCannotBeKeptAreAskedAbout(t *testing.T) {
	r := desktest.New(t)
	r.PlaySlink()
	r.DrawLine(desktest.TopLeft)
	r.Choose("File", "New")
	r.PlaySlink()
	older := r.Get("storage/games.json")
	r.Remove("storage/games.json")
	r.Must(os.Mkdir(r.Path("storage/games.json"), 0o700))
	r.DrawLine(desktest.TopRight)
	want := marksOf(r)
	r.Choose("File", "New")
	r.Sees("Discard your moves?")
	r.Sees("Autosave is failing")
	r.Tap("Cancel")
	if r.Finish() == nil {
		t.Error("the failure was not told")
	}
	r.Remove("storage/games.json")
	r.Put("storage/games.json", older)
	wantMarks(desktest.NewIn(t, r.Folder), want) // the autosave is later
}

func TestDamagedGamesAreSetAside(t *testing.T) {
	r := desktest.New(t)
	r.Must(r.Finish())
	r.Put("storage/games.json", `{"version":1,"games":[{`)
	r = desktest.NewIn(t, r.Folder)
	r.Sees("games.json is damaged")
	if aside, _ := filepath.Glob(r.Path("storage/games.json.*.kept")); len(aside) != 1 {
		t.Errorf("set aside: %q", aside)
	}
}

func TestTheUserIsAskedBeforeAGameIsDroppedForTheLimit(t *testing.T) {
	r := desktest.New(t)
	r.Must(r.Finish())
	var games []store.KeptGame
	for i := range store.MostUnfinished {
		key := store.GameKey{Kind: "slink", Puzzle: fmt.Sprint(i)}
		games = append(games, store.KeptGame{GameKey: key, Brought: true, File: "old.txt", Number: i + 1, Played: int64(i + 1)})
	}
	text, err := json.Marshal(games)
	r.Must(err)
	r.Put("storage/games.json", `{"version":1,"games":`+string(text)+`}`)
	r = desktest.NewIn(t, r.Folder)
	r.PlaySlink()
	r.DrawLine(desktest.TopLeft)
	r.Sees("old.txt · Case 1 ·")
	r.Tap("Keep it")
	r.Choose("View", "Next case")
	r.DrawLine(desktest.TopLeft)
	r.Tap("Drop the game")
	if got := len(r.Restart().Slink.State.Games.Unfinished("slink")); got != store.MostUnfinished+1 {
		t.Errorf("%d games are kept", got)
	}
}

func TestALinkLeavesTheOpenFileAsItIs(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("one.txt", desktest.OneGrid)
	r.PasteText(link)
	r.DrawLine(desktest.TopLeft)
	want := marksOf(r)
	r = r.Restart()
	wantMarks(r, want)
	r.Tap("Back to my file")
	if doc := r.Slink.State.Doc; doc.Len() != 1 || doc.IsModified(0) || r.Slink.State.IsCovered() || !r.Says("one.txt") {
		t.Fatalf("the file has changed:\n%s", r.Text())
	}
	resumeLatest(r)
	r.Tap("Add to my file")
	wantMarks(r, want)
	r.Sees("one.txt (not saved)")

	r.Tap("Enter")
	r.Choose("View", "Previous case")
	if text, _ := r.Slink.Answer.Part(1); text != "" {
		t.Errorf("the added puzzle's answer shows beside the other's: %q", text)
	}
	r.Choose("Play", "New puzzle")
	r.Choose("File", "New")
	r.Sees("Save the changes to one.txt?")
}

func TestMarksThatComeWithAPuzzleLoseNoKeptOnes(t *testing.T) {
	r := desktest.New(t)
	r.PlaySlink()
	r.DrawLine(desktest.TopLeft)
	brought := marksOf(r)
	r.Choose("Edit", "Copy puzzle as", "pzprv3")
	text := r.Copied
	r.DrawLine(desktest.TopRight)
	kept := marksOf(r)

	r.OpenText("game.txt", text)
	wantMarks(r, kept)
	r.PasteText(text)
	wantMarks(r, brought)
	r.Choose("Edit", "Undo")
	wantMarks(r, kept)
}

func TestAPuzzleToPlayStaysCovered(t *testing.T) {
	for name, bring := range map[string]func(*desktest.Rig){
		"pasted": func(r *desktest.Rig) { r.PasteText(link) },
		"opened": func(r *desktest.Rig) { r.OpenText("link.txt", link) },
		"typed":  func(r *desktest.Rig) { r.Slink.Editor.TypeInput(link) },
		"made":   func(r *desktest.Rig) { r.Choose("Play", "New puzzle") },
	} {
		t.Run(name, func(t *testing.T) {
			r := desktest.New(t)
			r.Choose("View", "Slink")
			bring(r)
			r = r.Restart()
			r.Until("it is solved", func() bool { return r.Slink.State.Result().Done() })
			for _, mode := range []string{"Enter", "Paint"} {
				for _, pane := range r.Slink.Panes() {
					r.Slink.State.ShowPane(pane)
					r.Tap(mode)
					shown := r.Slink.Shown().Scene
					if text, _ := r.Slink.Answer.Part(0); shown.Figure.Marks != "" || shown.Mode == scene.Paint || text != "" || r.Slink.Steps.Cover().IsZero() {
						t.Errorf("%s with %s gives the answer away", mode, pane.Title)
					}
				}
			}
			r.Slink.State.ShowPane(feature.AnswerPane)
			r.Copied = ""
			r.Choose("Edit", "Copy answer")
			if r.Copied == "" || !r.Slink.State.IsCovered() {
				t.Errorf("copied %q; the window says:\n%s", r.Copied, r.Text())
			}
			r.Tap("Enter")
			r.Slink.Editor.TypeInput("1 2\n3 3\n")
			r.Tap("Show the solution")
			r = r.Restart()
			r.Until("the solution shows", func() bool { return r.Slink.Shown().Scene.Figure.Marks != "" })
		})
	}
}

func TestAJudgesTextPastedOverAGuestShowsItsAnswerAtOnce(t *testing.T) {
	r := desktest.New(t)
	r.PasteText(link)
	r.PasteText(desktest.OneGrid)
	r.Sees("| 3   3 |")
	if r.Slink.State.Doc.Len() != 1 {
		t.Error("the link's puzzle has come into the file")
	}
}

func TestSolvingUncovers(t *testing.T) {
	r := desktest.New(t)
	r.PasteText(link)
	finish(r)
	r.Tap("Enter")
	if r.Slink.State.IsCovered() {
		t.Error(r.Text())
	}
}

func TestPauseHidesTheBoard(t *testing.T) {
	r := desktest.New(t)
	r.PlaySlink()
	r.DrawLine(desktest.TopLeft)
	played := r.Slink.State.Doc.Current()
	r.Choose("Play", "Timer", "Pause the timer")
	hidden := r.Slink.Shown().Scene.Case
	if hidden.Puzzle == played.Puzzle || hidden.Marks != "" {
		t.Errorf("the board shows %v", hidden)
	}
	r.Slink.Host().Edit(hidden)
	if got := r.Slink.Shown().Scene.Case; got != played {
		t.Errorf("a click on the hidden board left %v", got)
	}
}

func TestTheMarksOfOldAutosavesBecomeKeptGames(t *testing.T) {
	for _, version := range []string{"version-1", "version-2"} {
		folder := t.TempDir()
		if err := os.CopyFS(filepath.Join(folder, "storage"), os.DirFS("../../desk/testdata/"+version)); err != nil {
			t.Fatal(err)
		}
		r := desktest.NewIn(t, folder).Restart()
		if !strings.Contains(r.Get("storage/games.json"), `"marks"`) {
			t.Errorf("no game of %s is kept", version)
		}
	}
}

func BenchmarkOpeningALongFile(b *testing.B) {
	for name, moves := range map[string]int{"no games": 0, "a kept game": 1} {
		b.Run(name, func(b *testing.B) {
			r := desktest.New(b)
			for range moves {
				r.PlaySlink()
				r.DrawLine(desktest.TopLeft)
				r.Choose("View", "Hexagons")
			}
			path := r.Put("long.in", strings.Repeat(desktest.Nuts, 100_000))
			for b.Loop() {
				r.Open(path)
				r.Settle()
			}
		})
	}
}
