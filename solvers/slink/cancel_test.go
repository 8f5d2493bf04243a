package slink_test

import (
	"context"
	"errors"
	"image"
	"slices"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/internal/slinktest"
	"puzzlebench/solvers/slink/model"
)

// An endingContext ends after it has been asked so many times.
type endingContext struct {
	context.Context
	asksLeft int
}

func (c *endingContext) Err() error {
	c.asksLeft--
	if c.asksLeft < 0 {
		return context.Canceled
	}
	return nil
}

func errorOf[T any](_ T, err error) error { return err }

func TestWorkCanBeCancelledAtAnyMoment(t *testing.T) {
	var k slink.Kind
	open := slinktest.GridOf(".../.1./...")
	deadEnd := model.NewDrawing(open).With(model.Line, solvers.Spot{Col: 1}).With(model.Cross, solvers.Spot{Row: 1})
	mistaken := solvers.Case[model.Grid]{Puzzle: open, Marks: deadEnd.Marks()}
	sparse := solvers.ClueRequest[model.Grid]{Case: solvers.Case[model.Grid]{Puzzle: open}}
	full := solvers.ClueRequest[model.Grid]{Case: solvers.Case[model.Grid]{Puzzle: slinktest.Generated(t, "contest", 4, 4, 1)}}
	order := solvers.Order{Level: "easy", Size: solvers.Size{Rows: 4, Cols: 4}}
	unsolvable := slinktest.GridOf("3.3/.0./3.3")
	noSolution := []solvers.Line{{Number: 1, Text: "1"}, {Number: 2, Text: "No solution"}}
	picture := image.NewGray(image.Rect(0, 0, 50, 50))
	frame := solvers.Frame{Size: solvers.Size{Rows: 2, Cols: 2}, Corners: [4]solvers.Pixel{{}, {X: 50}, {X: 50, Y: 50}, {Y: 50}}}
	for name, work := range map[string]func(context.Context) error{
		"Hint":        func(ctx context.Context) error { return errorOf(k.Hint(ctx, mistaken, mistaken.Marks)) },
		"KeepRight":   func(ctx context.Context) error { return errorOf(k.KeepRight(ctx, mistaken)) },
		"Explain":     func(ctx context.Context) error { return errorOf(k.Explain(ctx, open, func(solvers.Explanation) {})) },
		"Survey":      func(ctx context.Context) error { return errorOf(k.Survey(ctx, open)) },
		"MakeUnique":  func(ctx context.Context) error { return errorOf(k.MakeUnique(ctx, sparse)) },
		"MakeEasier":  func(ctx context.Context) error { return errorOf(k.MakeEasier(ctx, sparse)) },
		"ThinOut":     func(ctx context.Context) error { return errorOf(k.ThinOut(ctx, full, "easy", kindtest.Seeded(1))) },
		"ShowAll":     func(ctx context.Context) error { return errorOf(k.ShowAll(ctx, sparse)) },
		"HintOnClean": func(ctx context.Context) error { return errorOf(k.Hint(ctx, full.Case, full.Case.Marks)) },
		"Diagnose": func(ctx context.Context) error {
			_, err := k.Diagnose(ctx, unsolvable)
			return err
		},
		"Check":      func(ctx context.Context) error { return errorOf(k.Check(ctx, 1, open, noSolution, solvers.Judge)) },
		"Validate":   func(ctx context.Context) error { return errorOf(k.Validate(ctx, full.Case.Puzzle)) },
		"Difficulty": func(ctx context.Context) error { return errorOf(k.Difficulty(ctx, full.Case.Puzzle)) },
		"Tally":      func(ctx context.Context) error { return errorOf(k.Tally(ctx, full.Case.Puzzle)) },
		"RandomTest": func(ctx context.Context) error { return errorOf(k.RandomTest(ctx, kindtest.Seeded(1))) },
		"ReadFrame":  func(ctx context.Context) error { return errorOf(k.ReadFrame(ctx, picture, frame)) },
		"Simpler": func(ctx context.Context) error {
			return errorOf(slices.Collect(k.Simpler(ctx, full.Case.Puzzle)), ctx.Err())
		},
		"Generate": func(ctx context.Context) error { return errorOf(k.Generate(ctx, order, kindtest.Seeded(1))) },
	} {
		t.Run(name, func(t *testing.T) {
			const mostAsks = 200
			for asks := range mostAsks {
				ctx := &endingContext{Context: context.Background(), asksLeft: asks}
				err := work(ctx)
				if ctx.asksLeft >= 0 {
					return // it finished first
				}
				if !errors.Is(err, context.Canceled) {
					t.Fatalf("cancelled at ask %d, it gave the error %v", asks, err)
				}
			}
		})
	}
}
