package taskpack

import (
	"fmt"
	"strings"
)

// A block is one part of a statement. The LaTeX and the PDF are made of the same blocks.
type block struct {
	style style
	text  string
}

type style int

const (
	paragraph style = iota
	heading
	verbatim
)

// The marks of a statement's source text.
const (
	headingMark  = "# "
	verbatimMark = "    "
	codeMark     = "`"
)

// statementOf returns a task's statement, without its title and sample.
func statementOf(t task) []block {
	var blocks []block
	for text := range strings.SplitSeq(strings.TrimSuffix(t.Statement, "\n"), "\n\n") {
		blocks = append(blocks, parseBlock(text))
	}
	if len(t.subtasks) == 0 {
		return blocks
	}
	blocks = append(blocks, block{heading, "Scoring"}, block{paragraph, "A subtask gives its points if all of its tests pass."})
	for i, subtask := range t.subtasks {
		blocks = append(blocks, block{paragraph, fmt.Sprintf("Subtask %d (%d points): %s.", i+1, subtask.Points, subtask.Title)})
	}
	return blocks
}

func parseBlock(text string) block {
	if title, found := strings.CutPrefix(text, headingMark); found {
		return block{heading, title}
	}
	if lines, found := strings.CutPrefix(text, verbatimMark); found {
		return block{verbatim, strings.ReplaceAll(lines, "\n"+verbatimMark, "\n")}
	}
	return block{paragraph, strings.ReplaceAll(text, "\n", " ")}
}

// A span is a run of a paragraph in one typeface.
type span struct {
	text   string
	isCode bool
}

func (b block) spans() []span {
	var spans []span
	for i, text := range strings.Split(b.text, codeMark) {
		spans = append(spans, span{text: text, isCode: i%2 == 1})
	}
	return spans
}

var latexEscapes = strings.NewReplacer(
	"#", `\#`, "$", `\$`, "%", `\%`, "&", `\&`, "_", `\_`, "{", `\{`, "}", `\}`,
	`\`, `\textbackslash{}`, "^", `\textasciicircum{}`, "~", `\textasciitilde{}`)

// statementLaTeX leaves out the limits and the sample, which Kattis adds itself.
func statementLaTeX(t task) []byte {
	text := fmt.Appendf(nil, "\\problemname{%s}\n", latexEscapes.Replace(t.title))
	for _, b := range statementOf(t) {
		text = fmt.Appendf(text, "\n%s\n", b.latex())
	}
	return text
}

func (b block) latex() string {
	switch b.style {
	case heading:
		return `\section*{` + latexEscapes.Replace(b.text) + "}"
	case verbatim:
		return "\\begin{verbatim}\n" + b.text + "\n\\end{verbatim}"
	}
	var text strings.Builder
	for _, span := range b.spans() {
		escaped := latexEscapes.Replace(span.text)
		if span.isCode {
			escaped = `\texttt{` + escaped + "}"
		}
		text.WriteString(escaped)
	}
	return text.String()
}
