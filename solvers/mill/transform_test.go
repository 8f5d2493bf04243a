package mill

import (
	"math/rand/v2"
	"testing"
)

func TestTransformsKeepTheMillsAndObeyTheSquaresLaws(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var p Position
		for point := range p {
			p[point] = Piece(random.IntN(int(Black) + 1))
		}
		for _, changed := range []Position{p.Turned(1), p.Mirrored(), p.ColoursSwapped()} {
			if len(changed.Mills()) != len(p.Mills()) || changed.count(Empty) != p.count(Empty) {
				t.Fatalf("%v became %v", p, changed)
			}
		}
		if p.Turned(1).Turned(-1) != p || p.Mirrored().Turned(1).Mirrored() != p.Turned(-1) {
			t.Fatalf("turns and mirrors of %v disagree", p)
		}
	}
}
