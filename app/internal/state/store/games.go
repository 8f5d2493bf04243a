package store

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/solvers"
)

const (
	// MostUnfinished is the limit on a kind's unfinished games. Only the user drops one.
	MostUnfinished = 200
	// mostOthers is the limit on the games that are solved, or were only looked at.
	mostOthers = 2000
)

// A GameKey names a game by its puzzle, whatever file that is in.
type GameKey struct {
	Kind   string `json:"kind"`
	Puzzle string `json:"puzzle"` // in the judge's format
}

// A KeptGame is a player's progress on one puzzle.
type KeptGame struct {
	GameKey
	Marks   solvers.Marks   `json:"marks,omitempty"`
	Trials  []solvers.Marks `json:"trials,omitempty"`
	Seconds int             `json:"seconds,omitempty"`
	Hints   int             `json:"hints,omitempty"`
	Solved  bool            `json:"solved,omitempty"`
	Covered bool            `json:"covered,omitempty"`
	Brought bool            `json:"brought,omitempty"` // from a link or a picture, so no file has its puzzle
	File    string          `json:"file,omitempty"`    // the name of the one that it was last played in
	Number  int             `json:"number,omitempty"`  // of its case there
	Played  int64           `json:"played"`            // in nanoseconds since 1970

	dropped bool
}

// HasMoves reports whether anything is on the board.
func (g KeptGame) HasMoves() bool { return g.Marks != "" || len(g.Trials) > 0 }

// IsUnfinished reports whether the player may want to come back to the game.
func (g KeptGame) IsUnfinished() bool { return !g.Solved && (g.HasMoves() || g.Brought) }

type gameSet map[GameKey]KeptGame

// apply makes changes, except to games that another window has played since.
func (set gameSet) apply(changes gameSet) {
	for key, game := range changes {
		switch {
		case set[key].Played > game.Played:
		case game.dropped:
			delete(set, key)
		default:
			set[key] = game
		}
	}
}

func (set gameSet) latestFirst() []KeptGame {
	return slices.SortedFunc(maps.Values(set), func(a, b KeptGame) int { return cmp.Compare(b.Played, a.Played) })
}

// trim drops the oldest games over the limit: those only looked at, and then solved ones.
func (set gameSet) trim() {
	var solved, lookedAt []KeptGame
	for _, game := range set.latestFirst() {
		if game.Solved {
			solved = append(solved, game)
		} else if !game.IsUnfinished() {
			lookedAt = append(lookedAt, game)
		}
	}
	others := slices.Concat(solved, lookedAt)
	for _, game := range others[min(len(others), mostOthers):] {
		delete(set, game.GameKey)
	}
}

// Games are the kept games while the window is open.
type Games struct {
	all     gameSet
	unsaved gameSet
	stamp   files.Stamp // of the file, when Refresh last read it
	saver   *Autosaver  // nil until one looks after them
}

// NewGames returns no games. An [Autosaver] fills them.
func NewGames() *Games { return &Games{all: gameSet{}, unsaved: gameSet{}} }

// IsEmpty reports whether no game is kept.
func (g *Games) IsEmpty() bool { return len(g.all) == 0 }

// Find returns the game of a puzzle. If none is kept, it returns one with no progress.
func (g *Games) Find(key GameKey) (game KeptGame, found bool) {
	game, found = g.all[key]
	game.GameKey = key
	return game, found
}

// Unfinished lists a kind's unfinished games, the latest first.
func (g *Games) Unfinished(kind string) []KeptGame {
	return slices.DeleteFunc(g.all.latestFirst(), func(game KeptGame) bool { return game.Kind != kind || !game.IsUnfinished() })
}

// Keep replaces a puzzle's game, and has it saved soon.
func (g *Games) Keep(game KeptGame) {
	game.Played = max(time.Now().UnixNano(), g.all[game.GameKey].Played+1) // the clock may have been put back
	g.unsaved[game.GameKey] = game
	g.all.apply(gameSet{game.GameKey: game})
	if g.saver != nil {
		g.saver.saveAfter(autosaveDelay)
	}
}

// Drop forgets a puzzle's game.
func (g *Games) Drop(key GameKey) { g.Keep(KeptGame{GameKey: key, dropped: true}) }

// IsSafe reports whether a puzzle's game is on the disk, or waits for that if no save has failed.
func (g *Games) IsSafe(key GameKey) bool {
	if _, isUnsaved := g.unsaved[key]; isUnsaved && g.saver != nil && !g.saver.gamesAreFailing {
		_ = g.saver.SaveNow() // OnOutcome tells of a failure, and the game stays unsaved
	}
	_, isUnsaved := g.unsaved[key]
	return !isUnsaved
}

// Refresh takes in what other windows have played.
func (g *Games) Refresh() {
	if g.saver == nil {
		return
	}
	path := g.saver.store.gamesPath()
	if stamp := files.StampOf(path); stamp != g.stamp {
		if stored, err := readGames(path); err == nil { // otherwise the next save tells of it
			g.stamp = stamp
			g.follow(stored)
		}
	}
}

// follow starts from the games on the disk, and keeps the changes that are not there yet.
func (g *Games) follow(stored gameSet) {
	g.all = stored
	g.all.apply(g.unsaved)
}

// saved hears that some changes are on the disk, which now holds stored.
func (g *Games) saved(changes, stored gameSet) {
	maps.DeleteFunc(g.unsaved, func(key GameKey, game KeptGame) bool { return changes[key].Played == game.Played })
	g.stamp = files.Stamp{}
	g.follow(stored)
}
