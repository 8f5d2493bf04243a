// Train makes the weights of package digits from cells that it draws itself.
// The same fonts give the same weights on every run. `make digits` runs it.
//
//	train WEIGHTS FONT-FOLDER...
package main

import (
	"bytes"
	"flag"
	"log"
	"math"
	"math/rand/v2"
	"os"

	"puzzlebench/solvers/slink/internal/scan/digits"
	"puzzlebench/solvers/slink/internal/scan/digits/network"
)

const (
	seed       = 1
	batch      = 128
	peakRate   = 0.005
	warmUp     = 0.03  // the share of the run in which the rate rises
	easy       = 0.995 // a cell that got these odds is mostly skipped in later rounds
	revisit    = 0.2   // the chance that it is not
	checkCells = 10_000
)

func main() {
	cells := flag.Int("cells", 300_000, "how many cells to draw")
	rounds := flag.Int("rounds", 5, "how often to study each cell")
	flag.Parse()
	if flag.NArg() < 1 {
		log.Fatal("usage: train WEIGHTS FONT-FOLDER...")
	}
	if err := run(flag.Arg(0), flag.Args()[1:], *cells, *rounds); err != nil {
		log.Fatal(err)
	}
}

func run(path string, fontFolders []string, cells, rounds int) error {
	families, err := loadFamilies(fontFolders)
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(seed, 0))
	painter := &painter{dice: dice{random}, families: families}
	examples, err := painter.examples(checkCells + cells)
	if err != nil {
		return err
	}
	log.Printf("drew %d cells in %d font families", len(examples), len(families))
	net := learn(examples[checkCells:], rounds, random)
	calibrate(net, examples[:checkCells])
	report(net, examples[:checkCells])

	var weights bytes.Buffer
	if err := net.Save(&weights); err != nil {
		return err
	}
	return os.WriteFile(path, weights.Bytes(), 0o644)
}

func learn(examples []example, rounds int, random *rand.Rand) *network.Network {
	net := network.Random(random)
	learner := network.NewLearner(net)
	lastOdds := make([]float64, len(examples))
	studied := 0
	for round := range rounds {
		for n, i := range random.Perm(len(examples)) {
			if lastOdds[i] > easy && random.Float64() > revisit {
				continue
			}
			lastOdds[i] = learner.Study(&examples[i].ink, examples[i].output)
			studied++
			if studied%batch == 0 {
				done := float64(round*len(examples)+n) / float64(rounds*len(examples))
				learner.Step(float32(peakRate * min(done/warmUp, 1-done)))
			}
		}
		log.Printf("finished round %d of %d", round+1, rounds)
	}
	return net
}

// calibrate scales the scores so that the odds best predict cells that were not studied.
func calibrate(net *network.Network, examples []example) {
	pass := network.NewPass(net)
	factors := [...]float64{0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1}
	var losses [len(factors)]float64
	for _, e := range examples {
		scores := pass.Forward(&e.ink)
		for i, factor := range factors {
			scaled := scores
			for output := range scaled {
				scaled[output] *= factor
			}
			losses[i] -= math.Log(digits.OddsOf(scaled)[e.class()])
		}
	}
	best := 0
	for i, loss := range losses {
		if loss < losses[best] {
			best = i
		}
	}
	net.Scale(float32(factors[best]))
}

func report(net *network.Network, examples []example) {
	const sure = 0.99
	pass := network.NewPass(net)
	var readAs [digits.Classes][digits.Classes]int
	sureCells, sureErrors := 0, 0
	for _, e := range examples {
		odds := digits.OddsOf(pass.Forward(&e.ink))
		read := odds.Likeliest()
		readAs[e.class()][read]++
		if odds[read] >= sure {
			sureCells++
			if read != e.class() {
				sureErrors++
			}
		}
	}
	for class, counts := range readAs {
		log.Printf("class %d was read as %4d", class, counts)
	}
	log.Printf("%d of %d cells had odds of %v or more, and %d of those were wrong", sureCells, len(examples), sure, sureErrors)
}
