package formats

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/prose"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// This file decides what may be skipped. A title or a comment may not, if it
// could be a part of the grid: its size, or a row as wide as the others.

const hashes = "#＃"

var (
	// cellRun is a stretch of a title that has only cells and what may stand between them.
	cellRun     = regexp.MustCompile(`(?i)(none|null|nil|nan|<na>|n/?a|e\+00|[-.x*_?·\d\s,;"'\[\]])+`)
	lastCellRun = regexp.MustCompile(cellRun.String() + "$")
	// wordComment is one that no row could be taken for.
	wordComment  = regexp.MustCompile(`\s(//|#\s*\pL{2}).*`)
	statedSize   = regexp.MustCompile(`^([2-9]|\d{2,})[xX]([2-9]|\d{2,})$`)
	hashesToDots = strings.NewReplacer("#", ".", "＃", ".")
	listMarks    = strings.NewReplacer("[", "", "]", "", "'", "")
)

func skipGuess() solvers.Guess {
	return solvers.Guess{Name: "skip", Label: words.Say("Skip that text")}
}

func partGuess() solvers.Guess {
	return solvers.Guess{Name: "part", Label: words.Say("Read as part of the puzzle")}
}

// isFalseTitle reports whether a line that starts with letters is a row that starts
// with a blank such as None, or a label with a whole case after it.
func isFalseTitle(line solvers.Line) bool {
	if !prose.IsTitle(line.Text) {
		return false
	}
	if isAllCells(splitRow(line)) || startsWithBlankCell(line.Fields()) {
		return true
	}
	fields := fieldsOfOneLiner(solvers.Line{Text: prose.AfterLabel(line.Text)})
	if len(fields) <= sizeFields {
		return false
	}
	table, _ := cutCase(line, fields)
	return table != nil && isAllCells(table[0].cells)
}

// startsWithBlankCell tells a row such as "None 2" from a title such as "None of these".
func startsWithBlankCell(fields []string) bool {
	if !isBlankSign(fields[0]) {
		return false
	}
	return len(fields) == 1 || isCellText(fields[1])
}

func isAllCells(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" && !isCellText(cell) })
}

// skipsProse passes over a sentence that follows a Markdown fence.
func (r *reader) skipsProse(line solvers.Line) bool {
	if !r.fenced || !prose.IsTitle(line.Text) || opensCase(line) {
		return false
	}
	r.lines.Skip(line, words.Say("skipped the title {text}", solvers.Quote(line.Trimmed())))
	return true
}

// unskip takes back the warning about a title that is read after all.
func (r *reader) unskip(title solvers.Line) {
	isAbout := func(warning *solvers.LineError) bool { return warning.Line == title.Number }
	r.lines.Warnings = slices.DeleteFunc(r.lines.Warnings, isAbout)
	r.lines.Skipped = slices.DeleteFunc(r.lines.Skipped, isAbout)
	r.lines.Loose = true
}

func (r *reader) noteLabel(line solvers.Line) {
	if prose.IsTitle(line.Text) || prose.IsFence(line.Text) {
		r.label = line
	}
}

// labelledSize returns the size at the end of the title above a row, if the row has that width.
func (r *reader) labelledSize(row solvers.Line) (size solvers.Line, found bool) {
	if r.label.Number == 0 || r.isGuessTaken(skipGuess()) {
		return size, false
	}
	label := tidy(withoutFence(r.label))
	size = solvers.Line{Number: label.Number, Text: prose.AfterLabel(label.Text)}
	rows, cols, _ := parseSize(size)
	if !isValidSize(rows, cols) || !hasWidth(row, cols) {
		return size, false
	}
	ending := solvers.Line{Text: lastCellRun.FindString(label.Text)}
	endsARow := cols >= leastPlainCols && len(ending.Fields()) == cols
	return size, !endsARow
}

// checkLabelledSize doubts a grid that was read without the size in the title above it, and has another.
func (r *reader) checkLabelledSize(firstRow solvers.Line, grid model.Grid) error {
	size, found := r.labelledSize(firstRow)
	rows, cols, _ := parseSize(size)
	if !found || grid.Size() == (solvers.Size{Rows: rows, Cols: cols}) {
		return nil
	}
	return r.doubt(r.label.Fault(words.Say("the size {rows} x {cols} does not fit the grid under it", rows, cols)), skipGuess())
}

// sizeInLabel returns the [reader.labelledSize] above head, to be read as the size line. Failing that it returns head.
func (r *reader) sizeInLabel(head solvers.Line) (solvers.Line, error) {
	row := tidy(head)
	size, found := r.labelledSize(row)
	if !found {
		return head, nil
	}
	headRows, headCols, isSize := parseSize(row)
	switch {
	case isSize && max(headRows, headCols) > maxClue:
		return head, nil
	case isSize && isValidSize(headRows, headCols):
		if err := r.doubt(r.label.LabelFault(size), partGuess(), skipGuess()); err != nil {
			return head, err
		}
	case separatorOf(row.Text) != "":
		return head, nil // a spreadsheet's empty rows may have been passed already
	}
	r.unskip(r.label)
	r.lines.Unread()
	return size, nil
}

func withoutFence(line solvers.Line) solvers.Line {
	line.Text = strings.TrimLeft(line.Text, "`~ ")
	return line
}

// A width is a way to count the cells of a row.
type width struct {
	cells  int
	packed bool
}

// widthsOf counts the cells of a line that has nothing else, with and without
// a spreadsheet's empty fields. It takes # for a blank.
func widthsOf(line solvers.Line) (widths []width, cells []string) {
	line = tidy(withoutHashes(line))
	line.Text = listMarks.Replace(line.Text)
	cells = splitRow(line)
	separator := separatorOf(line.Text)
	if separator != "" && isCellText(line.Trimmed()) {
		cells = line.Fields()
	}
	if !isAllCells(cells) {
		return nil, nil
	}
	widths = []width{{len(cells), len(cells) > len(line.Fields())}}
	if separator != "" && !widths[0].packed {
		widths = append(widths, width{cells: len(line.Cells(separator))})
	}
	return slices.Compact(widths), cells
}

func hasWidth(line solvers.Line, cols int) bool {
	widths, _ := widthsOf(line)
	return slices.ContainsFunc(widths, func(w width) bool { return w.cells == cols })
}

// hasHash reports whether a line has a # that may be a blank.
func hasHash(line solvers.Line) bool {
	return strings.ContainsAny(line.Text, hashes) && strings.ContainsAny(wordComment.ReplaceAllString(line.Text, ""), hashes)
}

func withoutHashes(line solvers.Line) solvers.Line {
	if hasHash(line) {
		line.Text = hashesToDots.Replace(wordComment.ReplaceAllString(line.Text, ""))
	}
	return line
}

// hashesAsBlanks reads a line that could be a row, with # for its blanks. That needs a guess.
func (r *reader) hashesAsBlanks(line solvers.Line) (solvers.Line, error) {
	if r.isGuessTaken(skipGuess()) {
		return line, nil
	}
	r.lines.Loose = true
	return withoutHashes(line), r.doubt(blankDigitError(line, "#"), blankGuess("#"), skipGuess())
}

// checkSmallSize fails if the size of the first case may be a row instead: what a # has
// left of one, or the two numbers of a spreadsheet's row under a labelled row.
func (r *reader) checkSmallSize(head solvers.Line, grid model.Grid) error {
	isSheetRowUnderLabel := r.label.Number > 0 && separatorOf(head.Text) != ""
	if !hasHash(head) && !isSheetRowUnderLabel {
		return nil
	}
	if max(grid.Rows(), grid.Cols()) >= maxClue || r.isGuessTaken(skipGuess()) {
		return nil
	}
	rows := rowsIn(r.opening, nil)
	if hasHash(head) && rows.hasAnotherLike(head) {
		return blankDigitError(head, "#")
	}
	row, found := rows.afterLabel(r.label)
	if !found || !hasDigit(row.Text) {
		return nil
	}
	if cols := len(row.Cells(separatorOf(head.Text))); hasWidth(head, cols) {
		return r.label.LabelFault(row)
	}
	return nil
}

// withoutTitles returns a whole text without the titles that were skipped. It keeps each title
// or comment that could be a row, as that row, and doubts the first one.
func (r *reader) withoutTitles(raw []solvers.Line) (kept []solvers.Line, doubt error) {
	isTitle := map[int]bool{}
	for _, skipped := range r.lines.Skipped {
		isTitle[skipped.Line] = true
	}
	rows := rowsIn(raw, isTitle)
	hasBegun := false
	for _, line := range raw {
		var err error
		switch {
		case r.isGuessTaken(skipGuess()):
		case isTitle[line.Number] || prose.IsFence(line.Text):
			if row, found := rows.afterLabel(line); found {
				if err = r.doubt(line.LabelFault(row), partGuess(), skipGuess()); err == nil {
					r.unskip(line)
				}
				isTitle[line.Number] = false
				line = row
			}
		case hasHash(line) && rows.hasAnotherLike(line):
			line, err = r.hashesAsBlanks(line)
		}
		doubt = cmp.Or(doubt, err)
		if !isTitle[line.Number] {
			kept = append(kept, line)
			hasBegun = hasBegun || !tidy(line).IsEmpty()
		} else if !hasBegun {
			kept = nil // empty fields above a title are no row
		}
	}
	return kept, doubt
}

// A rowIndex tells what the rows of a text are like.
type rowIndex struct {
	lines map[width][]int // the numbers of those that are so wide
	signs map[string]bool // the cells that are no clue
}

func rowsIn(lines []solvers.Line, isTitle map[int]bool) rowIndex {
	rows := rowIndex{map[width][]int{}, map[string]bool{}}
	for _, line := range lines {
		if isTitle[line.Number] || isPlainlyComment(line) {
			continue
		}
		widths, cells := widthsOf(line)
		if hasHash(line) {
			cut, _ := widthsOf(tidy(line))
			widths = append(widths, cut...)
		}
		for _, width := range widths {
			rows.lines[width] = append(rows.lines[width], line.Number)
		}
		for _, cell := range cells {
			if cell = plainCell(cell); !isClueText(cell) {
				rows.signs[cell] = true
			}
		}
	}
	return rows
}

// isPlainlyComment reports whether a line is a comment that no row with # for its
// blanks looks like, such as a ruling or the heading #12.
func isPlainlyComment(line solvers.Line) bool {
	if !prose.IsComment(line.Text) {
		return false
	}
	return strings.Count(line.Text, "#") <= 1 || !strings.ContainsAny(line.Text, "0123")
}

// hasAnotherLike reports whether a line is a row as wide as another one.
func (rows rowIndex) hasAnotherLike(line solvers.Line) bool {
	widths, _ := widthsOf(line)
	isAnother := func(number int) bool { return number != line.Number }
	for _, w := range widths {
		if w.cells >= leastPlainCols && slices.ContainsFunc(rows.lines[w], isAnother) {
			return true
		}
	}
	return false
}

// areAllAlike reports whether so many lines have one width.
func (rows rowIndex) areAllAlike(count int) bool {
	for _, numbers := range rows.lines {
		if len(numbers) == count {
			return true
		}
	}
	return false
}

// afterLabel finds a row in a title.
func (rows rowIndex) afterLabel(title solvers.Line) (solvers.Line, bool) {
	text := tidy(withoutFence(title)).Text
	for _, run := range cellRun.FindAllString(text, -1) {
		candidates := solvers.Line{Text: run}.Fields()
		// Without a colon, empty fields are only the rest of a title's row in a spreadsheet.
		followsColon := strings.HasSuffix(text, ":"+run) || strings.HasSuffix(text, "="+run)
		if len(candidates) > 1 || followsColon {
			run = strings.Trim(run, " ")
			_, afterRowNumber, _ := strings.Cut(run, " ")
			candidates = append([]string{run, afterRowNumber}, candidates...)
		}
		for _, candidate := range candidates {
			row := solvers.Line{Number: title.Number, Text: candidate}
			looksLikeOne := rows.hasAnotherLike(row) || isPlainlyRow(row)
			if looksLikeOne && rows.sharesSign(row) {
				return row, true
			}
		}
	}
	// The label may be a mistyped first cell.
	fields := solvers.Line{Text: text}.Fields()
	if len(fields) <= leastPlainCols {
		return title, false
	}
	mended := solvers.Line{Text: "0 " + strings.Join(fields[1:], " ")}
	return title, rows.hasAnotherLike(mended)
}

// isPlainlyRow reports whether a line has two blanks side by side and then a number, so that its width does not matter.
func isPlainlyRow(line solvers.Line) bool {
	_, cells := widthsOf(line)
	for i := 1; i+1 < len(cells); i++ {
		if isBlankSign(cells[i-1]) && isBlankSign(cells[i]) && slices.ContainsFunc(cells[i:], isClueText) {
			return true
		}
	}
	return false
}

// sharesSign reports whether a line has the rows' sign for a blank and no other, unlike a date or 3x3.
func (rows rowIndex) sharesSign(line solvers.Line) bool {
	_, cells := widthsOf(line)
	anySignWillDo := len(rows.signs) == 0 && !statesSize(line, cells)
	for _, cell := range cells {
		isKnown := isClueText(plainCell(cell)) || rows.signs[plainCell(cell)]
		isNewSign := anySignWillDo && isBlankSign(cell)
		if !isKnown && !isNewSign {
			return false
		}
	}
	return true
}

// statesSize tells a size such as 10x10 from a row with x for a blank. Three
// cells are a size only if one side is 3 as well, as in 3x3.
func statesSize(line solvers.Line, cells []string) bool {
	if !statedSize.MatchString(line.Trimmed()) {
		return false
	}
	return len(cells) > leastPlainCols || slices.Contains(cells, strconv.Itoa(len(cells)))
}

var (
	sectionHeader = regexp.MustCompile(`^\[ *\pL{2}[\pL\d _-]*\]$`)
	sizeHeader    = regexp.MustCompile(`(?i)size|dimension`)
	answerHeader  = regexp.MustCompile(`(?i)solution|answer|moves`)
)

func isSectionHeader(line solvers.Line) bool {
	widths, _ := widthsOf(line) // [None] is a row
	return sectionHeader.MatchString(line.Trimmed()) && widths == nil
}

// withoutSections returns only the size and the grid of a text that is in sections, such as [cells].
func (r *reader) withoutSections(text page) (page, error) {
	if !isSectionHeader(text.filled[0]) {
		return text, nil
	}
	var size, grid []solvers.Line
	for rest := text.all[slices.Index(text.all, text.filled[0]):]; len(rest) > 0; {
		header, body := rest[0], rest[1:]
		if end := slices.IndexFunc(body, isSectionHeader); end >= 0 {
			body = body[:end]
		}
		rest = rest[1+len(body):]
		filled := pageOf(body).filled
		rows := slices.DeleteFunc(slices.Clone(filled), func(line solvers.Line) bool { return !isAllCells(splitRow(line)) })
		switch {
		case sizeHeader.MatchString(header.Text) && size == nil && len(filled) > 0 && !prose.IsTitle(filled[0].Text):
			size = filled
		case len(rows) < 2 || answerHeader.MatchString(header.Text):
			r.lines.Skip(header, words.Say("skipped the section {text}", solvers.Quote(header.Trimmed())))
		case grid != nil:
			return text, header.Fault(words.Say("the section {text} holds a second grid, expected only one", solvers.Quote(header.Trimmed())))
		default:
			grid = body
		}
	}
	if grid == nil {
		return text, text.filled[0].Fault(words.Say("found {text} and no puzzle after it", solvers.Quote(text.filled[0].Trimmed())))
	}
	if len(size) == 1 && len(numbersOf(size[0])) == 1 {
		size = append(size, size[0]) // a square's side
	}
	text = pageOf(slices.Concat(size, grid))
	if first := text.filled[0]; text.hasSize() && !hasEmptyField(first) { // as readSized takes it
		text.all[slices.Index(text.all, first)].Text = fmt.Sprint(text.rows, "×", text.cols)
	}
	return pageOf(text.all), nil
}
