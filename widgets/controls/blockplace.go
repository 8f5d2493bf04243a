package controls

import (
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlebench/widgets/paint"
)

// A blockPlace is how far a list of blocks is scrolled. It counts from the
// block at the top of the view, so the blocks out of sight are never measured.
type blockPlace struct {
	blocks   Blocks
	measured map[int]measuredBlock
	view     paint.Point // its size

	top    int
	offset paint.Point // into the top block
}

type measuredBlock struct {
	lines   []string
	missing bool
	size    paint.Point
}

// A placedBlock is one that is in view.
type placedBlock struct {
	measuredBlock
	index int
	y     float64
}

func (b placedBlock) bottom() float64 { return b.y + b.size.Y }

func (p *blockPlace) setBlocks(blocks Blocks) {
	p.blocks = blocks
	p.measured = map[int]measuredBlock{}
	p.top = max(min(p.top, blocks.Count-1), 0)
}

func (p *blockPlace) block(index int) measuredBlock {
	const mostKept = 256
	if known, found := p.measured[index]; found {
		return known
	}
	if len(p.measured) > mostKept {
		clear(p.measured)
	}
	block := p.blocks.At(index)
	lines := strings.Split(strings.TrimSuffix(block.Text, "\n"), "\n")
	columns := 0
	for _, line := range lines {
		columns = max(columns, utf8.RuneCountInString(line))
	}
	size := paint.Pt(float64(columns*charWidth+2*textMargin), float64(len(lines)*lineHeight))
	p.measured[index] = measuredBlock{lines: lines, missing: block.Missing, size: size}
	return p.measured[index]
}

// inView lists the blocks that show, from the top down.
func (p *blockPlace) inView() []placedBlock {
	var placed []placedBlock
	y := textMargin - p.offset.Y
	for index := p.top; index < p.blocks.Count && y < p.view.Y; index++ {
		block := p.block(index)
		placed = append(placed, placedBlock{measuredBlock: block, index: index, y: y})
		y += block.size.Y
	}
	return placed
}

// width returns that of the widest block in view.
func (p *blockPlace) width() float64 {
	width := p.view.X
	for _, block := range p.inView() {
		width = max(width, block.size.X)
	}
	return width
}

// scrollBy stops at the ends.
func (p *blockPlace) scrollBy(distance paint.Point) {
	if p.blocks.Count == 0 || p.view.Y <= textMargin {
		return
	}
	p.moveDown(distance.Y)
	placed := p.inView()
	last := placed[len(placed)-1]
	if spare := p.view.Y - textMargin - last.bottom(); spare > 0 && last.index == p.blocks.Count-1 {
		p.moveDown(-spare)
	}
	p.offset.X = max(min(p.offset.X+distance.X, p.width()-p.view.X), 0)
}

func (p *blockPlace) moveDown(distance float64) {
	p.offset.Y += distance
	for p.offset.Y < 0 && p.top > 0 {
		p.top--
		p.offset.Y += p.block(p.top).size.Y
	}
	for p.top < p.blocks.Count-1 && p.offset.Y >= p.block(p.top).size.Y+textMargin {
		p.offset.Y -= p.block(p.top).size.Y
		p.top++
	}
	p.offset.Y = max(p.offset.Y, 0)
}

// shows reports whether at least a line of a block is in view.
func (p *blockPlace) shows(index int) bool {
	return slices.ContainsFunc(p.inView(), func(block placedBlock) bool {
		return block.index == index && block.bottom() >= lineHeight && block.y+lineHeight <= p.view.Y
	})
}

// reveal scrolls to the start of a block, unless all of it is in view.
func (p *blockPlace) reveal(index int) {
	for _, block := range p.inView() {
		if block.index == index && block.y >= 0 && block.bottom() <= p.view.Y {
			return
		}
	}
	p.top = index
	p.offset = paint.Point{}
}

// revealMark scrolls to a mark in the only block, with some of the text before it.
func (p *blockPlace) revealMark(mark TextMark) {
	const across, down = 0.7, 0.5 // where in the view the mark comes
	p.offset = paint.Pt(float64(mark.Column*charWidth)-across*p.view.X, float64(mark.Line*lineHeight)-down*p.view.Y)
}

// corner returns where in the view a character of a block starts.
func (p *blockPlace) corner(block placedBlock, line, column int) paint.Point {
	return paint.Pt(textMargin-p.offset.X+float64(column*charWidth), block.y+float64(line*lineHeight))
}

// A stretch is the part of the whole that is in view, from 0 to 1.
type stretch struct{ start, length float64 }

// downwards counts every block as equally tall, since most are not measured.
func (p *blockPlace) downwards() stretch {
	placed := p.inView()
	if len(placed) == 0 {
		return stretch{length: 1}
	}
	share := func(block placedBlock, y float64) float64 {
		within := min(max((y-block.y)/block.size.Y, 0), 1)
		return (float64(block.index) + within) / float64(p.blocks.Count)
	}
	start := share(placed[0], textMargin)
	return stretch{start: start, length: share(placed[len(placed)-1], p.view.Y) - start}
}

func (p *blockPlace) sideways() stretch {
	return stretch{start: p.offset.X / p.width(), length: p.view.X / p.width()}
}

// jumpTo puts a share of the whole, from 0 to 1, at the top of the view.
func (p *blockPlace) jumpTo(share float64) {
	if p.blocks.Count == 0 {
		return
	}
	position := min(max(share, 0), 1) * float64(p.blocks.Count)
	p.top = min(int(position), p.blocks.Count-1)
	p.offset.Y = (position - float64(p.top)) * p.block(p.top).size.Y
	p.scrollBy(paint.Point{})
}
