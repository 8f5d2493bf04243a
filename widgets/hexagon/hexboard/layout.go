package hexboard

import (
	"math"

	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets/hexagon/hexpaint"
	"puzzlebench/widgets/paint"
)

// padKeys are the ten digits and the key that clears a side.
const padKeys = int(hexagon.Unset) + 1

// As shares of the distance between two tiles of the tray, or two keys of the pad.
const (
	trayRadius    = 0.47
	aboveTray     = 0.43 // from the tiles' centres
	belowTray     = 0.41
	halfPad       = 0.42
	halfKeyWidth  = 0.44
	halfKeyHeight = 0.36
)

// A layout stacks the tray, the digit pad and the pegs.
type layout struct {
	size      paint.Point
	trayPitch float64
	trayY     float64
	captionY  float64
	padY      float64
	padPitch  float64
	ruleY     float64
	pegs      hexpaint.Pegs
}

// layOut leaves room for the pad in Play too, so that nothing moves when a
// drop changes the mode. The rows go by the height alone, so that a wider board
// never has smaller pegs.
func layOut(size paint.Point) layout {
	const (
		margin          = 12
		halfCaption     = 22 * 0.6
		largestPadPitch = 40
		pegsGap         = 2
		heightInTiles   = 6.2 // at least
	)
	largestTrayPitch := size.Y / heightInTiles
	l := layout{size: size, trayPitch: min((size.X-2*margin)/hexagon.Tiles, largestTrayPitch)}
	l.padPitch = min((size.X-2*margin)/float64(padKeys), largestPadPitch)
	l.trayY = margin + largestTrayPitch*aboveTray
	l.captionY = l.trayY + l.trayPitch*belowTray + halfCaption
	l.padY = l.trayY + largestTrayPitch*belowTray + 2*halfCaption + largestPadPitch*halfPad
	l.ruleY = l.padY + largestPadPitch*halfPad + margin/2
	l.pegs = hexpaint.FitPegs(paint.Pt(0, l.ruleY+pegsGap), paint.Pt(size.X, max(size.Y-l.ruleY-2*pegsGap, 1)))
	return l
}

func (l layout) tray(tile int) hexpaint.Hex {
	x := l.size.X/2 + (float64(tile)-(hexagon.Tiles-1)/2.0)*l.trayPitch
	return hexpaint.Hex{Centre: paint.Pt(x, l.trayY), Radius: l.trayPitch * trayRadius}
}

func (l layout) padKey(key int) (centre, reach paint.Point) {
	x := l.size.X/2 + (float64(key)-float64(padKeys-1)/2)*l.padPitch
	return paint.Pt(x, l.padY), paint.Pt(halfKeyWidth, halfKeyHeight).Times(l.padPitch)
}

// A target is something under the pointer.
type target struct {
	area  area
	index int  // of the tile, key or peg
	side  int  // of a tile or peg, as it lies on the screen
	isHub bool // of a tray tile
}

type area int

const (
	nothing area = iota
	inTray
	onPad
	onPeg
)

func (l layout) targetAt(at paint.Point) target {
	for i := range hexagon.Tiles {
		if side, ok := l.tray(i).SideAt(at); ok {
			return target{area: inTray, index: i, side: side, isHub: l.tray(i).HubHolds(at)}
		}
		if side, ok := l.pegs.Hex(i).SideAt(at); ok {
			return target{area: onPeg, index: i, side: side}
		}
	}
	for key := range padKeys {
		if centre, _ := l.padKey(key); max(math.Abs(at.X-centre.X), math.Abs(at.Y-centre.Y)) <= l.padPitch/2 {
			return target{area: onPad, index: key}
		}
	}
	return target{}
}
