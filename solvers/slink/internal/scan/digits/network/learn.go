package network

import (
	"math"
	"math/rand/v2"
)

// Random returns an untrained network.
func Random(random *rand.Rand) *Network {
	net := zeroed()
	for i, l := range layers {
		spread := math.Sqrt(2 / float64(l.fanIn()))
		for w := range l.fanIn() * l.filters {
			net[i][w] = float32(spread * random.NormFloat64())
		}
	}
	return net
}

// Scale multiplies all the scores that the network gives.
func (n *Network) Scale(factor float32) {
	last := n[len(n)-1]
	for i := range last {
		last[i] *= factor
	}
}

// A Learner improves a network by gradient descent, with the Adam rule.
type Learner struct {
	pass                   *Pass
	slopes                 [len(layers) + 1][]float32 // of the loss, by each of the pass's values
	gradient, mean, square *Network
	live                   []int
}

// NewLearner returns a learner that changes net.
func NewLearner(net *Network) *Learner {
	return &Learner{pass: NewPass(net), slopes: NewPass(net).values, gradient: zeroed(), mean: zeroed(), square: zeroed()}
}

// Study notes how the weights should change for an input to give an output.
// It returns the odds that the network gave that output.
func (l *Learner) Study(input *Input, output int) float64 {
	const knownWell = 0.99 // such examples teach too little to be worth the time
	shares := l.pass.Forward(input).Softmax()
	odds := shares[output]
	if odds > knownWell {
		return odds
	}
	shares[output]--
	for i, share := range shares {
		l.slopes[len(layers)][i] = float32(share)
	}
	for depth := len(layers) - 1; depth >= 0; depth-- {
		clear(l.slopes[depth])
		for place := range l.pass.corners[depth] {
			l.backward(depth, place)
		}
	}
	return odds
}

// backward passes the slopes of one window's outputs on to its weights and inputs.
func (l *Learner) backward(depth, place int) {
	shape := layers[depth]
	slopes := l.slopes[depth+1][place*shape.filters:][:shape.filters]
	biases := l.gradient[depth][shape.fanIn()*shape.filters:]
	live := l.live[:0]
	for f, slope := range slopes {
		if slope != 0 {
			live = append(live, f)
			biases[f] += slope
		}
	}
	l.live = live
	for _, t := range l.pass.tapsAt(depth, place) {
		weights := l.pass.net[depth][t.row:][:len(slopes)]
		gradient := l.gradient[depth][t.row:][:len(slopes)]
		var sum float32
		for _, f := range live {
			gradient[f] += t.value * slopes[f]
			sum += weights[f] * slopes[f]
		}
		l.slopes[depth][t.input] += sum
	}
}

// Step changes the weights by what was studied since the last step.
func (l *Learner) Step(rate float32) {
	const (
		meanPace   = 0.1
		squarePace = 0.01
		decay      = 0.03
		tiny       = 1e-12 // keeps the averages clear of zero, and of slow subnormal numbers
	)
	for depth, weights := range l.pass.net {
		mean, square := l.mean[depth], l.square[depth]
		for i, slope := range l.gradient[depth] {
			mean[i] += meanPace * (slope + tiny - mean[i])
			square[i] += squarePace * (slope*slope + tiny - square[i])
			weights[i] -= rate * (mean[i]/float32(math.Sqrt(float64(square[i]))) + decay*weights[i])
		}
		clear(l.gradient[depth])
	}
}
