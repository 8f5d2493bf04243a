package taskpack

import (
	"fmt"
	"strings"
)

// A block is one part of a statement. The LaTeX and the PDF are made of the same blocks.
type block struct {
	style style
	text  string
	// diagram is drawn under a paragraph, unless it is zero.
	diagram diagram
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
	diagramMark  = "\n@ "
)

// statementOf returns a task's statement, without its title and sample.
func statementOf(t task) ([]block, error) {
	var blocks []block
	diagrams := 0
	for text := range strings.SplitSeq(strings.TrimSuffix(t.Statement, "\n"), "\n\n") {
		text, forms, hasDiagram := strings.Cut(text, diagramMark)
		b := parseBlock(text)
		if hasDiagram {
			diagrams++
			var err error
			if b.diagram, err = newDiagram(diagrams, forms); err != nil {
				return nil, err
			}
		}
		blocks = append(blocks, b)
	}
	if len(t.subtasks) == 0 {
		return blocks, nil
	}
	blocks = append(blocks, block{style: heading, text: "Scoring"}, block{style: paragraph, text: "A subtask gives its points if all of its tests pass."})
	for i, subtask := range t.subtasks {
		blocks = append(blocks, block{style: paragraph, text: fmt.Sprintf("Subtask %d (%d points): %s.", i+1, subtask.Points, subtask.Title)})
	}
	return blocks, nil
}

func parseBlock(text string) block {
	if title, found := strings.CutPrefix(text, headingMark); found {
		return block{style: heading, text: title}
	}
	if lines, found := strings.CutPrefix(text, verbatimMark); found {
		return block{style: verbatim, text: strings.ReplaceAll(lines, "\n"+verbatimMark, "\n")}
	}
	return block{style: paragraph, text: strings.ReplaceAll(text, "\n", " ")}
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
func statementLaTeX(t task, blocks []block) []byte {
	text := fmt.Appendf(nil, "\\problemname{%s}\n", latexEscapes.Replace(t.title))
	for _, b := range blocks {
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
	if b.diagram.name != "" {
		const lineWidth = 480 // in points, roughly
		fmt.Fprintf(&text, "\n\n\\includegraphics[width=%.2f\\textwidth]{%s}", b.diagram.size.X/lineWidth, b.diagram.name)
	}
	return text.String()
}
