package digits

import (
	"math"

	"puzzlebench/solvers/slink/internal/scan/digits/network"
)

// Distances from the middle of a cell, in pixels.
const (
	middle                    = network.Side / 2
	ringedDigit               = 9 // how far a digit in a ring reaches
	smallestRing, largestRing = 10, 13
)

// withoutRing wipes out the ring that an app draws round a broken number, which the network takes for a 0.
func withoutRing(ink network.Input) network.Input {
	if !hasRing(&ink) {
		return ink
	}
	for i := range ink {
		x, y := float64(i%network.Side)+0.5, float64(i/network.Side)+0.5
		if math.Hypot(x-middle, y-middle) > ringedDigit {
			ink[i] = 0
		}
	}
	return ink
}

// hasRing looks for ink in every direction. No real 0 is that wide and round.
func hasRing(ink *network.Input) bool {
	const directions, leastInk = 24, 50
	for direction := range directions {
		sin, cos := math.Sincos(2 * math.Pi * float64(direction) / directions)
		var strongest uint8
		for radius := float64(smallestRing); radius <= largestRing; radius++ {
			strongest = max(strongest, ink[int(middle+radius*sin)*network.Side+int(middle+radius*cos)])
		}
		if strongest < leastInk {
			return false
		}
	}
	return true
}
