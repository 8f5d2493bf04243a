package mill

import "testing"

func TestAPointOutOfRangeIsOffTheBoard(t *testing.T) {
	for _, point := range []Point{-1, Points} {
		if _, found := PointAt(point.Spot()); found || point.String() != "?" {
			t.Errorf("point %d is %s at %v", int(point), point, point.Spot())
		}
	}
}
