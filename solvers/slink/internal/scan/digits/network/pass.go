package network

const (
	block   = 8   // the filters that are summed together, in registers
	fullInk = 128 // the input that counts as 1
)

// A Pass runs a network on one input at a time.
type Pass struct {
	net     *Network
	values  [len(layers) + 1][]float32 // the input, and then each layer's output
	corners [len(layers)][]int
	taps    []tap
}

// A tap is a positive input in a window. Most inputs are not, and skipping
// those is what makes the network fast.
type tap struct {
	value float32
	input int32 // its index among the layer's inputs
	row   int32 // where its weights start
}

// NewPass makes room to run a network.
func NewPass(net *Network) *Pass {
	p := &Pass{net: net}
	widest := 0
	p.values[0] = make([]float32, Side*Side)
	for i, l := range layers {
		p.values[i+1] = make([]float32, l.outSide()*l.outSide()*l.filters)
		p.corners[i] = l.corners()
		widest = max(widest, l.fanIn())
	}
	p.taps = make([]tap, widest)
	return p
}

// Forward scores an input.
func (p *Pass) Forward(input *Input) Scores {
	for i, ink := range input {
		p.values[0][i] = float32(ink) / fullInk
	}
	for i, l := range layers {
		biases := p.net[i][l.fanIn()*l.filters:]
		for place := range p.corners[i] {
			taps := p.tapsAt(i, place)
			out := p.values[i+1][place*l.filters:]
			for f := 0; f < l.filters; f += block {
				sumBlock(out[f:], biases[f:], p.net[i][f:], taps)
			}
		}
	}
	var scores Scores
	for i, score := range p.values[len(layers)] {
		scores[i] = float64(score)
	}
	return scores
}

// tapsAt lists the taps of one of a layer's windows. The next call overwrites them.
func (p *Pass) tapsAt(depth, place int) []tap {
	l := &layers[depth]
	corner := p.corners[depth][place]
	taps, count, row := p.taps, 0, 0
	for y := range l.window {
		start := corner + y*l.side*l.channels
		for i, value := range p.values[depth][start:][:l.window*l.channels] {
			// Writing first leaves a branch simple enough to be compiled without a jump.
			taps[count] = tap{value, int32(start + i), int32(row)}
			if value > 0 {
				count++
			}
			row += l.filters
		}
	}
	return taps[:count]
}

func sumBlock(out, biases, weights []float32, taps []tap) {
	b := (*[block]float32)(biases)
	s0, s1, s2, s3, s4, s5, s6, s7 := b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7]
	for _, t := range taps {
		w := (*[block]float32)(weights[t.row : t.row+block])
		s0 += t.value * w[0]
		s1 += t.value * w[1]
		s2 += t.value * w[2]
		s3 += t.value * w[3]
		s4 += t.value * w[4]
		s5 += t.value * w[5]
		s6 += t.value * w[6]
		s7 += t.value * w[7]
	}
	*(*[block]float32)(out) = [block]float32{s0, s1, s2, s3, s4, s5, s6, s7}
}
