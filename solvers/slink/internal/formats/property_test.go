package formats_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/model"
)

// A writing is a random grid on its way to becoming a text.
type writing struct {
	*rand.Rand
	rows, cols int
	clues      string
	lines      []string
	mayDoubt   bool // the text is ambiguous, so a doubt is a right answer
	isOther    bool // the text happens to be a documented way to write something else
	mayRefuse  bool // the text is in no documented form
}

func (w *writing) pick(options ...string) string { return options[w.IntN(len(options))] }

func (w *writing) oneIn(n int) bool { return w.IntN(n) == 0 }

func newWriting(random *rand.Rand) *writing {
	w := &writing{Rand: random, rows: 2 + random.IntN(6), cols: 3 + random.IntN(6)}
	chars := w.pick("0123", "0123.", "0123....", "123.........")
	for len(w.clues) < w.rows*w.cols {
		w.clues += string(chars[w.IntN(len(chars))])
	}
	blanks := strings.Count(w.clues, ".")
	w.mayDoubt = blanks == 1
	w.mayRefuse = w.cols == 6 && blanks <= 1 || blanks == len(w.clues) // hexagon tiles, or no number at all
	return w
}

func (w *writing) cells(blank, decimals string) (table [][]string) {
	for row := range slices.Chunk(strings.Split(w.clues, ""), w.cols) {
		for i := range row {
			if row[i] += decimals; row[i][0] == '.' {
				row[i] = blank
			}
		}
		table = append(table, row)
	}
	return table
}

func (w *writing) sign() string {
	return w.pick(".", ".", "-", "-1", "x", "X", "_", "?", "·", "None", "null", "nil", "NaN", "*", "NA")
}

func (w *writing) join(table [][]string, separator string) {
	for _, row := range table {
		w.lines = append(w.lines, strings.Join(row, separator))
	}
}

// looksLabelled reports whether the first row or column counts up.
func (w *writing) looksLabelled() bool {
	column := ""
	for row := range w.rows {
		column += string(w.clues[row*w.cols])
	}
	countsUp := regexp.MustCompile(`^(0|01|012|0123|1|12|123)$`).MatchString
	return countsUp(w.clues[:w.cols]) || countsUp(column) || countsUp(w.clues[1:w.cols]) && countsUp(column[1:])
}

// looksLikeOneLiners reports whether each row is a size and that many cells.
func (w *writing) looksLikeOneLiners() bool {
	for row := range slices.Chunk([]byte(w.clues), w.cols) {
		if row[0] < '2' || row[1] < '2' || 2+int(row[0]-'0')*int(row[1]-'0') != w.cols {
			return false
		}
	}
	return true
}

// looksLikeOtherSheet reports whether, with empty fields for the blanks, the first
// numbers are a size, or the blanks are only a margin round full rows.
func (w *writing) looksLikeOtherSheet() bool {
	var shapes []string // with 0 for each number
	for row := range slices.Chunk([]byte(w.clues), w.cols) {
		if shape := strings.Map(func(r rune) rune { return min(r, '0') }, string(row)); strings.Contains(shape, "0") {
			shapes = append(shapes, shape)
		}
	}
	if len(shapes) < 2 || strings.Trim(shapes[0], ".") == "00" {
		return true
	}
	return len(slices.Compact(shapes)) == 1 && !strings.Contains(strings.Trim(shapes[0], "."), ".")
}

// asRows writes a line for each row.
func (w *writing) asRows(blank string, sized bool) {
	separator, decimals := w.pick(" ", " ", "  ", ",", ";", "\t", ", "), w.pick("", "", ".0")
	if blank == "" {
		separator = w.pick(",", ";", "\t")
	} else if len([]rune(blank)) == 1 && w.oneIn(3) {
		separator, decimals = "", ""
	}
	w.join(w.cells(blank, decimals), separator)
	if !sized {
		w.mayDoubt = w.mayDoubt || w.looksLabelled() || w.cols == 3 && w.clues[1] == '.' // 3x3 may be a size
		w.isOther = w.isOther || w.looksLikeOneLiners() || blank == "" && w.looksLikeOtherSheet()
		return
	}
	if separator == "" {
		separator = " "
	}
	w.lines = slices.Insert(w.lines, 0, fmt.Sprint(w.rows, separator, w.cols))
	if w.oneIn(2) {
		w.lines = append(w.lines, "0"+separator+"0")
	}
}

func (w *writing) asList() {
	sign := w.sign()
	for _, row := range w.cells(sign, "") {
		w.lines = append(w.lines, "["+strings.Join(row, ", ")+"],")
	}
	w.lines[0] = w.pick("[", "grid = [") + w.lines[0]
	w.lines[w.rows-1] += "]"
	if w.oneIn(2) {
		w.lines = []string{strings.Join(w.lines, " ")}
	}
}

func (w *writing) asLink() string {
	format := "puzzlink"
	if w.rows > 2 && w.oneIn(3) {
		format = "loopy"
	}
	text, _ := slink.Kind{}.AppendAs(nil, format, solvers.Case[model.Grid]{Puzzle: gridOf(w.rows, w.cols, w.clues)})
	return strings.TrimSpace(string(text))
}

func (w *writing) asLabelledTable() {
	separator := w.pick(",", ";", "\t", "  ")
	blank := w.pick("NaN", ".", "")
	if separator == "  " {
		blank = "NaN"
	}
	table := w.cells(blank, w.pick("", ".0"))
	start, axes := w.IntN(2), w.pick("rows", "columns", "both")
	var top []string
	for col := range w.cols {
		top = append(top, strconv.Itoa(start+col))
	}
	if axes != "columns" {
		top = slices.Insert(top, 0, w.pick("", "", "row"))
		for i := range table {
			table[i] = slices.Insert(table[i], 0, strconv.Itoa(start+i))
		}
	}
	w.isOther = blank == "" && w.looksLikeOtherSheet() || axes == "rows" && start == 1 && strings.Trim(w.clues[1:w.cols], ".") == ""
	if axes != "rows" {
		table = slices.Insert(table, 0, top)
	}
	w.join(table, separator)
}

var documentedForms = map[string]func(w *writing){
	"rows":  func(w *writing) { w.asRows(w.sign(), w.oneIn(2)) },
	"sheet": func(w *writing) { w.asRows("", w.oneIn(2)) },
	"list":  (*writing).asList,
	"one line": func(w *writing) {
		w.lines = []string{fmt.Sprint(w.rows, w.cols) + " " + strings.Join(slices.Concat(w.cells(w.sign(), "")...), " ")}
	},
	"link": func(w *writing) {
		w.lines = []string{fmt.Sprintf(w.pick("%s", "Try %s and tell me", "See <%s>.", "Solve %s, 2 times."), w.asLink())}
	},
}

var doubtfulForms = map[string]func(w *writing){
	"hashes": func(w *writing) { w.asRows("#", w.oneIn(2)) },
	"table":  (*writing).asLabelledTable,
	"label": func(w *writing) {
		blank := w.pick(w.sign(), w.sign(), "")
		w.asRows(blank, w.oneIn(3))
		w.isOther = w.isOther || w.looksLikeOneLiners() || blank == "" && w.looksLikeOtherSheet()
		at := w.IntN(2) * w.IntN(len(w.lines))
		w.lines[at] = w.pick("puzzle: ", "grid=", "Row 1: ", "Input:") + w.lines[at]
	},
	"fence on a row": func(w *writing) {
		w.asRows(w.sign(), w.oneIn(3))
		w.lines[0] = "```" + w.lines[0]
	},
	"split link": func(w *writing) {
		link := w.asLink()
		at := len(link) - 1 - w.IntN(min(len(link)-1, 25))
		w.lines = []string{link[:at] + w.pick(" ", "\n", "\u200b", " \n  ") + link[at:]}
	},
}

// decorate adds comments, a fence and titles.
func (w *writing) decorate() string {
	if at := w.IntN(len(w.lines)); w.oneIn(4) {
		w.lines[at] += w.pick(" # easy", " // row 1")
	}
	if at := w.IntN(len(w.lines) + 1); w.oneIn(4) && w.rows != 2*w.cols { // a comment parts two squares
		w.lines = slices.Insert(w.lines, at, w.pick("# note", "// 1 2 3", "# 1"))
		w.mayDoubt = w.mayDoubt || at > 0 && at < len(w.lines)-1 // it may part two grids
	}
	text := strings.Join(w.lines, "\n") + "\n"
	if w.oneIn(3) {
		text = "```\n" + text + "```\nGood luck!\n"
	}
	return w.pick("", "", "Sample Input 1\n", "My puzzle\n\n", "Daily 2025-06-17\n", "##########\n# mine\n##########\n") + text
}

func TestAnyWritingComesBackOrIsRefused(t *testing.T) {
	for isDocumented, forms := range map[bool]map[string]func(*writing){true: documentedForms, false: doubtfulForms} {
		for name, write := range forms {
			t.Run(name, func(t *testing.T) {
				random := rand.New(rand.NewPCG(1, 2))
				for range 2000 {
					w := newWriting(random)
					write(w)
					if w.isOther {
						continue
					}
					text := w.decorate()
					got, _, err := readGuessing(text)
					_, isDoubt := errors.AsType[*solvers.Doubt](err)
					want := []model.Grid{gridOf(w.rows, w.cols, w.clues)}
					mayFail := !isDocumented || w.mayRefuse || w.mayDoubt && isDoubt
					if err == nil && !slices.Equal(got, want) || err != nil && !mayFail {
						t.Fatalf("%q gave %v, %v; want %v", text, got, err, want)
					}
				}
			})
		}
	}
}
