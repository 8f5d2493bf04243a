package digits

import (
	"image"
	"slices"
)

const (
	faintShare    = 0.25 // of the contrast of a grid's digits
	flattestPaper = 2    // the grain below which a picture is a screen's, through which nothing shows
	drownedGrains = 4    // how many times the grain a mark may be and still be part of it
	crispOdds     = 0.99 // what the network gives a digit that is only greyed out
)

// DiscountFaint moves odds to [Blank] in cells whose ink is far fainter than the grid's other digits,
// as print that shows through a page is. The odds are those of all the cells, in reading order.
func DiscountFaint(straight *image.NRGBA, cols int, odds []Odds) {
	contrasts := make([]float32, len(odds))
	var ofDigits, ofBlanks []float32
	for i := range odds {
		corner := cornerOf(straight, i/cols, i%cols)
		contrasts[i] = strongestMark(straight, corner, paperOf(straight, corner))
		switch class := odds[i].Likeliest(); {
		case class == Blank:
			ofBlanks = append(ofBlanks, contrasts[i])
		case class < Blank:
			ofDigits = append(ofDigits, contrasts[i])
		}
	}
	printed, paperGrain := upperQuartile(ofDigits), upperQuartile(ofBlanks)
	if paperGrain < flattestPaper {
		return
	}
	for i, contrast := range contrasts {
		if contrast < faintShare*printed {
			odds[i] = odds[i].discounted(contrast < drownedGrains*paperGrain)
		}
	}
}

// discounted returns the odds of a faint cell. A photo of a screen may show a number
// that is greyed out, so only a shapeless mark that drowns in the grain is surely blank.
func (o Odds) discounted(drowned bool) Odds {
	const keptInDoubt, droppedInDoubt, dropped = 0.7, 0.4, 0.02
	crisp := slices.Max(o[:Blank]) >= crispOdds
	share := droppedInDoubt
	switch {
	case crisp && !drowned:
		share = keptInDoubt
	case drowned && !crisp:
		share = dropped
	}
	for class := range o {
		o[class] *= share
	}
	o[Blank] += 1 - share
	return o
}

func upperQuartile(values []float32) float32 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)*3/4]
}
