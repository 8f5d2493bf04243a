// Package digits reads one cell of a straightened grid with a small neural
// network. The program in the train folder makes its weights.
package digits

import (
	"bytes"
	_ "embed"
	"image"
	"sync"

	"puzzlebench/solvers/slink/internal/scan/digits/network"
)

// Cell is the side of a cell in a straightened picture, in pixels.
const Cell = 32

// The classes of what a cell may hold. A digit's class is its value.
const (
	Zero = iota
	One
	Two
	Three
	Four
	Blank
	Other // 5 to 9, a letter, a symbol, or a digit that is not upright
	Classes
)

// Odds are the probabilities of the classes. They add up to 1.
type Odds [Classes]float64

// Likeliest returns the class with the best odds.
func (o Odds) Likeliest() int {
	best := 0
	for class := range o {
		if o[class] > o[best] {
			best = class
		}
	}
	return best
}

//go:embed weights.bin
var weights []byte

var trained = sync.OnceValue(func() *network.Network {
	net, err := network.Load(bytes.NewReader(weights))
	if err != nil {
		panic("digits: the built-in weights do not fit the network: " + err.Error())
	}
	return net
})

var passes = sync.Pool{New: func() any { return network.NewPass(trained()) }}

// Read tells what a cell holds. The picture shows a grid upright, with cells of
// [Cell] pixels and half a cell of margin all round. It is safe for concurrent use.
func Read(straight *image.NRGBA, row, col int) Odds {
	ink := withoutRing(Ink(straight, cornerOf(straight, row, col)))
	pass := passes.Get().(*network.Pass)
	defer passes.Put(pass)
	return OddsOf(pass.Forward(&ink))
}

func cornerOf(straight *image.NRGBA, row, col int) image.Point {
	return straight.Rect.Min.Add(image.Pt(col*Cell+Cell/2, row*Cell+Cell/2))
}

// Turned is the network's output for a digit that is not upright. It is learnt
// apart from Other, and then counted with it.
const Turned = Classes

// OddsOf turns the network's scores into odds.
func OddsOf(scores network.Scores) Odds {
	shares := scores.Softmax()
	odds := Odds(shares[:Classes])
	odds[Other] += shares[Turned]
	return odds
}
