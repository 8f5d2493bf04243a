package export_test

import (
	"fmt"
	"strings"
	"testing"

	"puzzlebench/app/internal/core/render"
	"puzzlebench/app/internal/state/desktest"
	"puzzlebench/widgets/hexagon/hexpaint"
)

func TestAPDFsMissingLettersAreNamed(t *testing.T) {
	r := desktest.New(t)
	r.Choose("File", "Export", "Whole file as PDF, with solutions…")
	*r.Top().Field("Title").Text = "Šest Ω Ж 数独"
	*r.Top().Field("Author").Text = "Əli 🙂"
	r.Chosen <- "nuts.pdf"
	r.Tap("Export")
	r.Sees("lacks 数 独 🙂;")
	r.Holds("nuts.pdf", "")
}

func TestExportsAndCopies(t *testing.T) {
	r := desktest.New(t)
	r.PasteText("3:a32e1")
	for item, starts := range map[string]string{
		"Solution as SVG…": "<svg", "Puzzle as PNG…": "\x89PNG",
		"Puzzle as pzprv3…": "pzprv3\nslither\n3\n", "Whole file as Loopy…": "3x3t0:",
	} {
		r.Chosen <- "exported.file"
		r.Choose("File", "Export", item)
		if !strings.HasPrefix(r.Get("exported.file"), starts) {
			t.Errorf("%s wrote %.20q", item, r.Get("exported.file"))
		}
	}
	r.Choose("Edit", "Copy puzzle as", "puzz.link")
	if r.Copied != "https://puzz.link/p?slither/3/3/g3ci1\n" {
		t.Errorf("copied %q", r.Copied)
	}
}

func TestAPDFTakesATitleAndAnAuthor(t *testing.T) {
	r := desktest.New(t)
	r.PasteText("3:a32e1")
	r.Choose("File", "Export", "Whole file as PDF, with solutions…")
	*r.Top().Field("Title").Text = "Loops"
	*r.Top().Field("Author").Text = "Ana"
	r.Chosen <- "exported.file"
	r.Tap("Export")
	file := strings.ReplaceAll(r.Get("exported.file"), "\x00", "") // its texts are in UTF-16
	for _, want := range []string{"%PDF", "/Title (\xfe\xffLoops)", "/Author (\xfe\xffAna)"} {
		if !strings.Contains(file, want) {
			t.Errorf("the file lacks %q", want)
		}
	}
}

func TestAFolderOfMillsIsOnePDF(t *testing.T) {
	const files = 20
	r := desktest.New(t)
	var paths []string
	for i := range files {
		paths = append(paths, r.Put(fmt.Sprintf("mlin.in.%d", i+1), "1\na1 b\n"))
	}
	pages := func(item string, paths ...string) int {
		r.Open(paths...)
		r.Settle()
		r.Choose("File", "Export", item)
		name := fmt.Sprintf("%d.pdf", len(paths))
		r.Chosen <- name
		r.Tap("Export")
		return strings.Count(r.Get(name), "/Type /Page\n")
	}
	one := pages("Whole file as PDF, with solutions…", paths[0])
	if all := pages("All files as PDF, with solutions…", paths...); one == 0 || all <= one {
		t.Errorf("one file has %d pages, and all have %d", one, all)
	}
}

func TestTheSolutionOnTheBoardIsTheOneExported(t *testing.T) {
	r := desktest.New(t)
	r.Choose("Puzzle", "Examples", "Many solutions")
	r.Sees("Solution 1 of")
	r.Tap("Next solution")
	r.Chosen <- "second.svg"
	r.Choose("File", "Export", "Solution as SVG…")
	board := r.Hexagons.Shown().Scene
	r.Holds("second.svg", string(render.Of(hexpaint.Painter{}, "Untitled", board.Case.Puzzle, board.Figure).SVG()))
}
