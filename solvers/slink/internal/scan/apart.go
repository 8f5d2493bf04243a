package scan

import (
	"cmp"
	"context"
	"image"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/scan/digits"
	"puzzlebench/solvers/slink/internal/scan/locate"
)

// readApart reads a frame that is no puzzle as puzzles side by side, or gives none if it is not that.
func (s *search) readApart(ctx context.Context, whole *cellOdds) ([]choice, error) {
	for _, halves := range halvesOf(whole) {
		if !s.mayRetry(whole.Frame) {
			break
		}
		first, err := s.readPart(ctx, whole, halves[0])
		if err != nil {
			return nil, err
		}
		if len(first) == 0 {
			continue
		}
		second, err := s.readPart(ctx, whole, halves[1])
		if err != nil {
			return nil, err
		}
		if parts := slices.Concat(first, second); len(second) > 0 && areSeparatePuzzles(parts) {
			return parts, nil
		}
	}
	return nil, nil
}

// areSeparatePuzzles keeps a faulty puzzle from being cut until a part of it works.
func areSeparatePuzzles(parts []choice) bool {
	isSound := func(c choice) bool { return c.solvability == solvers.Unique && !c.isScrap() }
	for _, part := range parts {
		repeatsSound := func(other choice) bool { return isSound(other) && isRepeat(part, other) }
		if !slices.ContainsFunc(parts, repeatsSound) {
			return false
		}
	}
	return true
}

// readPart searches a part of a straightened frame anew, since a second grid is seldom exactly in step with the first.
func (s *search) readPart(ctx context.Context, whole *cellOdds, part image.Rectangle) ([]choice, error) {
	sites, err := locate.Find(ctx, whole.Straightened.SubImage(part))
	if err != nil || len(sites) == 0 {
		return nil, err
	}
	frame := sites[0][0]
	for i := range frame.Corners {
		frame.Corners[i].X += float64(part.Min.X)
		frame.Corners[i].Y += float64(part.Min.Y)
	}
	return s.readSite(ctx, locate.Site{locate.Unstraighten(frame, whole.Frame, digits.Cell)})
}

// halvesOf cuts a straightened frame in two along a few rows or columns that may be gaps, the most even cut first.
func halvesOf(whole *cellOdds) [][2]image.Rectangle {
	const fewestCells, mostTries = 4, 3
	size, all := whole.Frame.Size, whole.Straightened.Rect
	inRow, inCol := make([]int, size.Rows), make([]int, size.Cols)
	for i, cell := range whole.Cells {
		// A line between two grids is read as a 1.
		if cell.Class != digits.Blank && cell.Class != digits.One && cell.certainty() >= clearOdds {
			inRow[i/size.Cols]++
			inCol[i%size.Cols]++
		}
	}
	var halves [][2]image.Rectangle
	for col := fewestCells; col < size.Cols-fewestCells; col++ {
		if x := (col + 1) * digits.Cell; inCol[col] == 0 {
			halves = append(halves, [2]image.Rectangle{image.Rect(0, 0, x, all.Max.Y), image.Rect(x, 0, all.Max.X, all.Max.Y)})
		}
	}
	for row := fewestCells; row < size.Rows-fewestCells; row++ {
		if y := (row + 1) * digits.Cell; inRow[row] == 0 {
			halves = append(halves, [2]image.Rectangle{image.Rect(0, 0, all.Max.X, y), image.Rect(0, y, all.Max.X, all.Max.Y)})
		}
	}
	larger := func(h [2]image.Rectangle) int { return max(h[0].Dx()*h[0].Dy(), h[1].Dx()*h[1].Dy()) }
	slices.SortStableFunc(halves, func(a, b [2]image.Rectangle) int { return cmp.Compare(larger(a), larger(b)) })
	return halves[:min(len(halves), mostTries)]
}
