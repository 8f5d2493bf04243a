package formats_test

import (
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/model"
)

const (
	aLink   = "https://puzz.link/p?slither/3/3/g3ci1\n"
	aGameID = "3x3t0:a32e1\n"
	aPzpr   = "pzprv3\nslither\n3\n3\n. 3 2\n. . .\n. . 1\n1 0 0 0\n0 0 0 0\n0 0 0 0\n0 -1 0\n0 0 0\n0 0 0\n0 0 0\n"
)

func TestOutsideExchangeFiles(t *testing.T) {
	paths, _ := filepath.Glob(kindtest.SharedPath(t, "exchange/*"))
	for _, path := range paths {
		name := "exchange/" + filepath.Base(path)
		if strings.HasSuffix(name, ".in") {
			continue
		}
		cases, err := kindtest.Read(slink.Kind{}, kindtest.Shared(t, name))
		if refused := strings.Contains(name, "refuse-"); refused != (err != nil) {
			t.Errorf("%s: %v", name, err)
		} else if !refused && string(solvers.InputFile(slink.Kind{}, cases)) != kindtest.Shared(t, name+".in") {
			t.Errorf("%s: read %v", name, cases)
		} else if strings.Contains(name, "solved") && !(slink.Kind{}).IsFinished(cases[0]) {
			t.Errorf("%s: its lines are no solution", name)
		}
	}
}

func TestExchangeFormats(t *testing.T) {
	grid := gridOf(3, 3, ".32.....1")
	marks := model.NewDrawing(grid).With(model.Line, solvers.Spot{Row: 1}).With(model.Cross, solvers.Spot{Col: 3}).Marks()
	for format, want := range map[string]string{"puzzlink": aLink, "loopy": aGameID, "pzprv3": aPzpr} {
		if got, err := (slink.Kind{}).AppendAs(nil, format, solvers.Case[model.Grid]{Puzzle: grid, Marks: marks}); string(got) != want {
			t.Errorf("%s: wrote %q, %v; want %q", format, got, err, want)
		}
	}
	for _, text := range []string{
		aLink, aGameID, aPzpr, "3:a32e1", "pzv.jp/p.html?type=editor&slither_edit/3/3/.32kb/ignored",
		"Try this one: <" + strings.TrimSpace(aLink) + ">", "Title\r\n\r\n" + aPzpr + "\ninfo:{\n \"author\": \"\"\n}",
		"pzprv3.1\nslither\n3\n3\n- 3 2\n. . .\n. . 1\n",
	} {
		if got := kindtest.Puzzles(t, slink.Kind{}, text); len(got) != 1 || got[0] != grid {
			t.Errorf("%q: read %v", text, got)
		}
	}
	if got := kindtest.Puzzles(t, slink.Kind{}, aLink+aLink+aPzpr+aPzpr+aGameID); len(got) != 5 {
		t.Errorf("read %d of 5 cases", len(got))
	}
}

func TestWhatFollowsAPzprFile(t *testing.T) {
	const (
		numbersOnly = "pzprv3\nslither\n3\n3\n. 3 2\n. . .\n. . 1\n"
		ownAddress  = "\nhttp://pzv.jp/p.html?slither/3/3/g3ci1\n"
		info        = "info:{\n \"metadata\": {\n  \"comment\": \"}} \\\" {\",\n  \"source\": \"http://pzv.jp/p.html?slither/1/1/4\"\n }\n}\n"
		history     = "history:{\"datas\": []}\n"
		otherLink   = "http://pzv.jp/p.html?slither/1/1/4\n"
	)
	for _, file := range []string{aPzpr, numbersOnly} {
		for _, ending := range []string{info, history, ownAddress, history + ownAddress} {
			for next, want := range map[string]int{"": 1, otherLink: 2, aGameID: 2, aPzpr: 2, "1 1\n4\n0 0\n": 2} {
				if got := kindtest.Puzzles(t, slink.Kind{}, file+ending+next); len(got) != want {
					t.Errorf("%q: read %v, want %d cases", file+ending+next, got, want)
				}
			}
		}
		if got := kindtest.Puzzles(t, slink.Kind{}, file+otherLink); len(got) != 2 {
			t.Errorf("with another puzzle's address, read %v", got)
		}
	}
}

func TestLinksInSentences(t *testing.T) {
	link, id := strings.TrimSpace(aLink), strings.TrimSpace(aGameID)
	for _, text := range []string{
		"Try " + link + ".", "Try " + link + ". It is easy.", link + "!", link + "?", link + "...", "(" + link + ").",
		"“" + link + "”", "`" + link + "`", "**" + link + "**", "[url]" + link + "[/url]", id + ".",
	} {
		if got := kindtest.Puzzles(t, slink.Kind{}, text); len(got) != 1 || got[0] != gridOf(3, 3, ".32.....1") {
			t.Errorf("%q: read %v", text, got)
		}
	}
}

func TestTheAddressOfADuplicatedBoard(t *testing.T) {
	want, _ := kindtest.Read(slink.Kind{}, aPzpr)
	packed := strings.ReplaceAll(aPzpr, "\n", " /")
	packed = strings.Replace(packed, "pzprv3 /", "pzprv3/", 1)
	encoded := strings.ReplaceAll(packed, " ", "%20")
	const site = "https://puzz.link/p?"
	for _, text := range []string{
		site + "type=editor&" + encoded, site + encoded, site + packed, packed, "See " + site + encoded + ". Enjoy!",
		site + strings.ReplaceAll(encoded, "/", "%2F"), site + encoded + "/history%3A%7B/%20%22datas%22%3A%5B%5D/%7D",
	} {
		if got, err := kindtest.Read(slink.Kind{}, text); err != nil || len(got) != 1 || got[0] != want[0] {
			t.Errorf("%q: read %v, %v", text, got, err)
		}
	}
	kindtest.Refuses(t, slink.Kind{}, map[string]string{
		aLink + site + "pzprv3/slither/2/2/3%20./": "line 2: the text ends here",
		site + "pzprv3/slither/2/2/3%2":            "line 1: the link has a %",
		site + "pzprv3/mashu/1/1/./":               `line 1: found "mashu"`,
	})
}

func TestExchangeRefusals(t *testing.T) {
	kindtest.Refuses(t, slink.Kind{}, map[string]string{
		"https://puzz.link/p?slither/v:/3/3/g":      `line 1: the flag "v:" marks a variant`,
		"https://puzz.link/p?slither/f/3/3/g":       `line 1: the flag "f" marks a variant`,
		"https://puzz.link/p?nurikabe/3/3/g":        `line 1: the link is to a "nurikabe" puzzle`,
		"https://puzz.link/p?slither/3":             "line 1: the link has no size",
		"https://puzz.link/p?slither/3/501/":        "line 1: the size is 501 x 3",
		"https://puzz.link/p?slither/1/1/11":        "line 1: the link goes on past",
		aLink + "https://puzz.link/p?slither/3/3/f": `line 2: the link has "f"`,
		"3x3t2:i":    `line 1: the Loopy grid type is "t2"`,
		"3x3t0dh#12": "line 1: this is a Loopy random seed",
		"3x3:h":      "line 1: the game ID has 8 cells, expected 9",
		"3x3:5h":     `line 1: the game ID has "5"`,
		"2x3:f":      "line 1: the size is 3 x 2, but Loopy needs",
		strings.Replace(aPzpr, "3\n. 3", "3\nf\n. 3", 1): `line 5: the flag "f"`,
		strings.Replace(aPzpr, "slither", "mashu", 1):    `line 2: found "mashu"`,
		strings.Replace(aPzpr, "-1", "7", 1):             `line 11: the value "7"`,
		aPzpr + "info:{\n" + aLink:                       "line 17: the text ends here, expected the brace",
		strings.TrimSuffix(aPzpr, "0 0 0\n"):             "line 14: the text ends here",
	})
}

func TestEveryFormatSurvivesARoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		grid, share := model.NewGrid(3+random.IntN(8), 3+random.IntN(8)), random.Float64()*random.Float64()
		for i := range grid.Rows() * grid.Cols() {
			if random.Float64() < share {
				grid = grid.With(i/grid.Cols(), i%grid.Cols(), model.Clue(random.IntN(5)))
			}
		}
		for _, format := range (slink.Kind{}).Formats() {
			want := solvers.Case[model.Grid]{Puzzle: grid}
			if format.Single {
				want.Marks = randomMarks(random, grid)
			}
			text, _ := slink.Kind{}.AppendAs(nil, format.Name, want)
			if got, err := kindtest.Read(slink.Kind{}, string(text)); err != nil || got[0] != want {
				t.Fatalf("%s: %v came back as %v, %v", format.Name, want, got, err)
			}
		}
	}
}

func randomMarks(random *rand.Rand, grid model.Grid) solvers.Marks {
	marks := []model.Mark{model.Undecided, model.Line, model.Cross}
	drawing := model.NewDrawing(grid)
	for y := range 2*grid.Rows() + 1 {
		for x := range 2*grid.Cols() + 1 {
			drawing = drawing.With(marks[random.IntN(len(marks))], solvers.Spot{Row: y, Col: x})
		}
	}
	return drawing.Marks()
}
