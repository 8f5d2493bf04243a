// Package network is the small convolutional network that classifies a cell.
package network

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
)

const (
	// Side is the width and height of the input.
	Side = 28
	// Outputs is the number of scores.
	Outputs = 8
)

// An Input is a square of ink strengths, row by row.
type Input [Side * Side]uint8

// Scores are the logarithms of each output's odds, give or take a constant.
type Scores [Outputs]float64

// Softmax returns the probabilities that the scores stand for.
func (s Scores) Softmax() [Outputs]float64 {
	var shares [Outputs]float64
	top, total := slices.Max(s[:]), 0.0
	for i, score := range s {
		shares[i] = math.Exp(score - top)
		total += shares[i]
	}
	for i := range shares {
		shares[i] /= total
	}
	return shares
}

// A layer slides a window over a square of inputs, and ignores the negative ones.
// Values are stored by row, column and then channel.
type layer struct {
	side, channels int // of the input
	window, stride int
	filters        int // a multiple of block
}

var layers = [...]layer{
	{side: Side, channels: 1, window: 4, stride: 2, filters: 8},
	{side: 13, channels: 8, window: 3, stride: 2, filters: 16},
	{side: 6, channels: 16, window: 3, stride: 1, filters: 24},
	{side: 4, channels: 24, window: 4, stride: 1, filters: 64},
	{side: 1, channels: 64, window: 1, stride: 1, filters: Outputs},
}

func (l layer) outSide() int { return (l.side-l.window)/l.stride + 1 }
func (l layer) fanIn() int   { return l.window * l.window * l.channels }

// corners lists where each window starts among the inputs.
func (l layer) corners() []int {
	var corners []int
	for y := range l.outSide() {
		for x := range l.outSide() {
			corners = append(corners, (y*l.side+x)*l.stride*l.channels)
		}
	}
	return corners
}

// A Network holds each layer's weights: a row for each input of a window, with
// a column for each filter, and then a row of biases.
type Network [len(layers)][]float32

func zeroed() *Network {
	var net Network
	for i, l := range layers {
		net[i] = make([]float32, (l.fanIn()+1)*l.filters)
	}
	return &net
}

// Load reads what [Network.Save] wrote.
func Load(from io.Reader) (*Network, error) {
	net := zeroed()
	for _, weights := range net {
		if err := binary.Read(from, binary.LittleEndian, weights); err != nil {
			return nil, err
		}
	}
	return net, nil
}

// Save writes the weights.
func (n *Network) Save(to io.Writer) error {
	return binary.Write(to, binary.LittleEndian, slices.Concat(n[:]...))
}
