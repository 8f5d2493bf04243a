package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/cli/invoke"
	"puzzlebench/app/internal/core/batch"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

type generateOptions struct {
	seed        uint64
	count       int
	size, level string
	symmetry    string
	timeout     invoke.Timeout
}

func (p Program) generateCommand() *cobra.Command {
	var options generateOptions
	command := &cobra.Command{
		Use:     "generate KIND",
		Short:   "Print a new input file",
		Long:    "Print a new input file. The same seed gives the same file.\nExit status: 0 done, 1 cannot be met or time-out, 2 usage.\n\nLevels, the default first:",
		Example: "  puzzlebench generate slink --level hard --size 20x20 --symmetry turn --count 5 --seed 7",
	}
	for _, puzzle := range p.Puzzles {
		command.Long += fmt.Sprintf("\n  %-8s %s", puzzle.name(), strings.Join(puzzle.levels(), ", "))
	}
	command.Flags().Uint64Var(&options.seed, "seed", 0, "the seed (default a fresh one, told on standard error)")
	command.Flags().IntVar(&options.count, "count", 1, "the number of cases")
	command.Flags().StringVar(&options.size, "size", "", "ROWSxCOLS, for slink (default 10x10)")
	command.Flags().StringVar(&options.level, "level", "", "what each puzzle is proved to be")
	command.Flags().StringVar(&options.symmetry, "symmetry", "", "of the numbered cells, for slink: none (default), turn (half a turn), mirror (left and right) or quarter (a square only)")
	options.timeout.AddTo(command)
	return p.withKind(command, fileCount{fewest: 0, most: 0}, func(puzzle Puzzle, call invoke.Call) error {
		return puzzle.generate(call, options)
	})
}

func (p puzzle[P]) levels() (names []string) {
	for _, level := range p.kind.Offer().Levels {
		names = append(names, level.Name)
	}
	return names
}

func (p puzzle[P]) symmetries() (names []string) {
	for _, symmetry := range p.kind.Offer().Symmetries {
		names = append(names, symmetry.String())
	}
	return names
}

func (p puzzle[P]) generate(call invoke.Call, options generateOptions) error {
	order, err := p.order(p.kind.Offer(), options)
	if err != nil {
		return err
	}
	order.Symmetry, err = p.symmetry(p.kind.Offer(), options.symmetry, order.Size)
	if err != nil {
		return err
	}
	if !call.Flags().Changed("seed") {
		options.seed = batch.FreshSeed()
		call.PrintErrln("puzzlebench: seed", options.seed)
	}
	return options.timeout.Run(call, func(ctx context.Context) error {
		return call.Write(func(out *bufio.Writer) error {
			return p.printGenerated(ctx, call, batch.Generate(ctx, p.kind, order, options.seed, options.count), out)
		})
	})
}

// printGenerated writes an input file, and warns if validate will refuse it.
func (p puzzle[P]) printGenerated(ctx context.Context, call invoke.Call, puzzles iter.Seq2[P, error], out *bufio.Writer) error {
	var warning words.Message
	size := 0 // of the file so far
	for puzzle, err := range puzzles {
		if err == nil && size == 0 {
			warning, err = batch.GenerateWarning(ctx, p.kind, puzzle)
		}
		if err != nil {
			return err
		}
		text := p.kind.AppendInput(nil, puzzle)
		if len(text) > out.Available() {
			// Progress cannot be shown after half a line. A failure stays in out, and stops the write.
			_ = out.Flush()
		}
		written, err := out.Write(text)
		if err != nil {
			return err
		}
		size += written
	}
	end := p.kind.Traits().EndMark
	if !warning.IsZero() {
		call.Warn(warning)
	}
	if size+len(end) > solvers.MaxFileSize {
		call.Warn(solvers.ErrTooLarge)
	}
	_, err := out.WriteString(end)
	return err
}

func (p puzzle[P]) order(offer solvers.Offer, options generateOptions) (solvers.Order, error) {
	order := solvers.Order{Level: cmp.Or(options.level, offer.Levels[0].Name), Size: offer.Size}
	if err := requireOffered(p.name(), "level", order.Level, p.levels()); err != nil {
		return order, err
	}
	switch {
	case options.count < 1:
		return order, errors.New("--count must be at least 1")
	case options.count > 1 && p.kind.Traits().Single:
		return order, fmt.Errorf("a %s file holds one case, so --count cannot be over 1", p.name())
	case options.size == "":
		return order, nil
	case offer.MaxSide == 0:
		return order, fmt.Errorf("%s has no --size", p.name())
	}
	rows, cols, _ := strings.Cut(strings.ToLower(options.size), "x")
	order.Size.Rows, _ = strconv.Atoi(rows) // what is no number is out of range below
	order.Size.Cols, _ = strconv.Atoi(cols)
	if min(order.Size.Rows, order.Size.Cols) < 1 || max(order.Size.Rows, order.Size.Cols) > offer.MaxSide {
		return order, fmt.Errorf("--size is %q, expected ROWSxCOLS with sides of 1 to %d", options.size, offer.MaxSide)
	}
	return order, nil
}

// symmetry reads the value of --symmetry.
func (p puzzle[P]) symmetry(offer solvers.Offer, name string, size solvers.Size) (solvers.Symmetry, error) {
	if name == "" {
		return solvers.NoSymmetry, nil
	}
	if len(offer.Symmetries) == 0 {
		return solvers.NoSymmetry, fmt.Errorf("%s has no --symmetry", p.name())
	}
	i, err := flagChoice("symmetry", name, p.symmetries())
	if err != nil {
		return solvers.NoSymmetry, err
	}
	return offer.Symmetries[i], offer.Symmetries[i].Check(size)
}
