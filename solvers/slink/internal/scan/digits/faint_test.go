package digits

import (
	"image"
	"image/color"
	"image/draw"
	"testing"
)

// rowOf shows a row of cells on white, each with one speck of a contrast.
func rowOf(contrasts ...uint8) *image.NRGBA {
	row := image.NewNRGBA(image.Rect(0, 0, (len(contrasts)+1)*Cell, 2*Cell))
	draw.Draw(row, row.Rect, image.White, image.Point{}, draw.Src)
	for col, contrast := range contrasts {
		row.Set((col+1)*Cell, Cell, color.Gray{255 - contrast})
	}
	return row
}

func TestFaintInkIsJudgedAgainstTheOtherDigits(t *testing.T) {
	const sureOdds = 0.8
	crisp, shapeless, blank := Odds{One: 1}, Odds{One: 0.9, Blank: 0.1}, Odds{Blank: 1}
	for name, c := range map[string]struct {
		printed, grain, contrast uint8
		odds                     Odds
		want                     int
		sure                     bool
	}{
		"showing through":                {240, 8, 20, shapeless, Blank, true},
		"showing through crisply":        {240, 8, 20, crisp, Blank, false},
		"shapeless, but above the grain": {240, 3, 30, shapeless, Blank, false},
		"greyed out on a screen":         {240, 0, 20, crisp, One, true},
		"greyed out in a photo":          {240, 5, 50, crisp, One, false},
		"as pale as the other digits":    {40, 8, 30, crisp, One, true},
	} {
		odds := []Odds{c.odds, crisp, crisp, blank, blank}
		DiscountFaint(rowOf(c.contrast, c.printed, c.printed, c.grain, c.grain), len(odds), odds)
		if got := odds[0]; got.Likeliest() != c.want || (got[c.want] >= sureOdds) != c.sure {
			t.Errorf("%s: got odds %.2f", name, got)
		}
	}
}
