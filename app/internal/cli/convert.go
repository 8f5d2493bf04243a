package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/cli/invoke"
	"puzzlebench/app/internal/cli/report"
	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/render"
	"puzzlebench/solvers"
)

type convertOptions struct {
	to             string
	number         int // of the one case to convert; 0 for all
	solution       bool
	title, author  string // of a PDF
	perPage, paper string // of a PDF
	timeout        invoke.Timeout
}

func (p Program) convertCommand() *cobra.Command {
	var options convertOptions
	command := &cobra.Command{
		Use:   "convert KIND [FILE] --to FORMAT",
		Short: "Print the puzzles in another format, or as pictures",
		Long: "Print the puzzles of FILE, or of standard input, as judge or pdf, or one case as svg or png.\n" +
			"A Slink may also be read from a picture; pzprv3 then keeps the lines and crosses drawn on it.\n" +
			"Slink also has puzzlink and loopy (a line for each case) and pzprv3 (one case).\n" +
			"Exit status: 0 done, 1 bad input, a doubtful picture or time-out, 2 usage.",
		Example: "  puzzlebench convert slink slink.in --to pdf --solution --title Loops --author Ana > booklet.pdf",
	}
	command.Flags().StringVar(&options.to, "to", "", "the format")
	command.Flags().IntVar(&options.number, "case", 0, "only the case with this number, from 1")
	command.Flags().BoolVar(&options.solution, "solution", false, "draw the solution too (pdf, svg, png, pzprv3)")
	command.Flags().StringVar(&options.title, "title", "", "the title of a pdf (default the file's name)")
	command.Flags().StringVar(&options.author, "author", "", "the author of a pdf")
	command.Flags().StringVar(&options.perPage, perPageFlag, "", "puzzles on a page of a pdf: 1, 2, 4 or 6 (default as many as leave room to write)")
	command.Flags().StringVar(&options.paper, paperFlag, render.PaperNames()[render.A4], "the paper of a pdf: a4 or letter")
	options.timeout.AddTo(command)
	return p.withKind(command, fileCount{fewest: 0, most: 1}, func(puzzle Puzzle, call invoke.Call) error {
		return puzzle.convert(call, options)
	})
}

const (
	bookletName = "pdf"
	perPageFlag = "per-page"
	paperFlag   = "paper"
)

func perPageNames() (names []string) {
	for _, count := range render.PerPageChoices() {
		names = append(names, strconv.Itoa(count))
	}
	return names
}

// emptyBooklet returns a booklet as the flags describe it, without its cases.
func (p puzzle[P]) emptyBooklet(call invoke.Call, options convertOptions) (render.Booklet[P], error) {
	booklet := render.Booklet[P]{
		Title: strings.TrimSpace(options.title), Author: options.author, Kind: p.kind, Painter: p.painter, Fonts: render.Fonts(),
	}
	paper, err := flagChoice(paperFlag, options.paper, render.PaperNames())
	if err != nil {
		return booklet, err
	}
	booklet.Paper = render.Paper(paper)
	if call.Flags().Changed(perPageFlag) {
		i, err := flagChoice(perPageFlag, options.perPage, perPageNames())
		if err != nil {
			return booklet, err
		}
		booklet.PerPage = render.PerPageChoices()[i]
	}
	return booklet, render.CheckLetters(booklet.Fonts, options.title, options.author)
}

// A target is a format to convert to. It has either each or one, except for the
// booklet, which has neither.
type target[P comparable] struct {
	name string
	// each writes cases as they are read, and end follows the last.
	each func(text []byte, number int, c solvers.Case[P]) ([]byte, error)
	end  string
	// one writes a single case, with any solution as its marks.
	one func(title string, c solvers.Case[P]) ([]byte, error)
}

// targets lists the formats. Their pictures show a case's marks only if it is solved.
func (p puzzle[P]) targets(solved bool) []target[P] {
	draw := func(title string, c solvers.Case[P]) render.Picture {
		if !solved {
			c.Marks = "" // a player's, from an exchange file
		}
		return render.Of(p.painter, title, c.Puzzle, solvers.Figure{Marks: c.Marks})
	}
	targets := []target[P]{
		{name: "judge", end: p.kind.Traits().EndMark, each: func(text []byte, _ int, c solvers.Case[P]) ([]byte, error) {
			return p.kind.AppendInput(text, c.Puzzle), nil
		}},
		{name: bookletName},
		{name: "svg", one: func(title string, c solvers.Case[P]) ([]byte, error) { return draw(title, c).SVG(), nil }},
		{name: "png", one: func(title string, c solvers.Case[P]) ([]byte, error) { return draw(title, c).PNG(render.Fonts()) }},
	}
	exchanger, ok := p.kind.(solvers.Exchanger[P])
	if !ok {
		return targets
	}
	for _, format := range exchanger.Formats() {
		t := target[P]{name: format.Name}
		if format.Single {
			t.one = func(_ string, c solvers.Case[P]) ([]byte, error) { return exchanger.AppendAs(nil, format.Name, c) }
		} else {
			t.each = func(_ []byte, number int, c solvers.Case[P]) ([]byte, error) {
				return batch.Convert(exchanger, format, []solvers.Case[P]{c}, number)
			}
		}
		targets = append(targets, t)
	}
	return targets
}

func (p puzzle[P]) targetNames() (names []string) {
	for _, t := range p.targets(false) {
		names = append(names, t.name)
	}
	return names
}

func (p puzzle[P]) convert(call invoke.Call, options convertOptions) error {
	i, err := flagChoice("to", options.to, p.targetNames())
	if err != nil {
		return err
	}
	to := p.targets(options.solution)[i]
	switch {
	case call.Flags().Changed("case") && options.number < 1:
		return errors.New("--case counts from 1")
	case (options.title != "" || options.author != "") && to.name != bookletName:
		return errors.New("--title and --author are only for pdf")
	case (call.Flags().Changed(perPageFlag) || call.Flags().Changed(paperFlag)) && to.name != bookletName:
		return errors.New("--per-page and --paper are only for pdf")
	case options.solution && to.each != nil:
		return fmt.Errorf("%s cannot hold a solution", to.name)
	}
	var booklet render.Booklet[P]
	if to.name == bookletName {
		if booklet, err = p.emptyBooklet(call, options); err != nil {
			return err
		}
	}
	return options.timeout.Run(call, func(ctx context.Context) error {
		return call.Write(func(out *bufio.Writer) error {
			if to.each != nil {
				return p.convertEach(ctx, call, options, to, out)
			}
			file, err := p.convertWhole(ctx, call, options, to, booklet)
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return err
			}
			_, err = out.Write(file)
			return err
		})
	})
}

// readChosen hands over, as they are read, the cases that --case leaves. For a target
// that holds one case, a picture gives its first grid.
func (p puzzle[P]) readChosen(ctx context.Context, call invoke.Call, chosen int, to target[P], use func(number int, c solvers.Case[P]) error) error {
	// Map reads in the background, so that a time-out ends a wait on a pipe.
	unchanged := func(_ context.Context, _ int, c solvers.Case[P]) (solvers.Case[P], error) { return c, nil }
	number := 0
	takesFirst := to.one != nil && chosen == 0
	mustBeSure := chosen
	if takesFirst {
		mustBeSure = 1
	}
	err := invoke.ReadTextOrPicture(ctx, call, p.kind, mustBeSure, func(input invoke.Input[P]) error {
		if input.IsPicture {
			chosen = mustBeSure
		}
		for c, err := range batch.Map(ctx, input.Cases, unchanged, nil) {
			number++
			if err == nil && (chosen == 0 || chosen == number) {
				err = use(number, c)
			}
			if err != nil {
				return err
			}
		}
		if input.IsPicture && takesFirst && number > 1 {
			call.Warn(fmt.Errorf("the picture has %d grids and %s holds one, so this is the first; choose another with --case", number, to.name))
		}
		return nil
	})
	if err == nil && chosen > number {
		return invoke.Misuse(fmt.Errorf("--case is %d, but the last case is %d", chosen, number))
	}
	return err
}

func (p puzzle[P]) convertEach(ctx context.Context, call invoke.Call, options convertOptions, to target[P], out *bufio.Writer) error {
	err := p.readChosen(ctx, call, options.number, to, func(number int, c solvers.Case[P]) error {
		text, err := to.each(out.AvailableBuffer(), number, c)
		if err == nil {
			_, err = out.Write(text)
		}
		return err
	})
	if err == nil {
		_, err = out.WriteString(to.end)
	}
	return err
}

// convertWhole is for a target that needs all its cases at once.
func (p puzzle[P]) convertWhole(ctx context.Context, call invoke.Call, options convertOptions, to target[P], booklet render.Booklet[P]) ([]byte, error) {
	var cases []solvers.Case[P]
	err := p.readChosen(ctx, call, options.number, to, func(_ int, c solvers.Case[P]) error {
		cases = append(cases, c)
		if len(cases) > 1 && to.one != nil {
			return invoke.Misuse(fmt.Errorf("there are several cases and %s holds one; choose it with --case", to.name))
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(cases) == 1 {
		ctx = batch.AtCase(ctx, max(options.number, 1))
	}
	title := p.kind.Traits().Title.String()
	if !call.IsStandardInput(invoke.InputFile) {
		title = filepath.Base(call.Paths[invoke.InputFile])
	}
	if to.name == bookletName {
		if err := render.CheckLetters(render.Fonts(), title, ""); err != nil && options.title == "" {
			title = p.kind.Traits().Title.String()
			call.Warn(fmt.Errorf("the title is %q and not the file's name, since %w", title, err))
		}
		booklet.Title = cmp.Or(booklet.Title, title)
		return p.printBooklet(ctx, booklet, cases, options)
	}
	if options.solution {
		solution, err := p.kind.Solve(ctx, cases[0].Puzzle)
		if err != nil {
			return nil, err
		}
		cases[0].Marks = solution.Figure(0).Marks
		report.Remark(call, max(options.number, 1), solution.Outcome().Verdict)
	}
	return to.one(title, cases[0])
}

func (p puzzle[P]) printBooklet(ctx context.Context, booklet render.Booklet[P], cases []solvers.Case[P], options convertOptions) ([]byte, error) {
	booklet.Cases = cases
	caseName := p.kind.Traits().CaseName
	for i := range cases {
		booklet.Names = append(booklet.Names, caseName(max(options.number, 1)+i))
	}
	if options.solution {
		booklet.Solutions = batch.Solutions(ctx, p.kind, cases)
	}
	return booklet.PDF(ctx)
}
