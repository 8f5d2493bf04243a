package explain

// The tests stand outside the package, since their helpers import it.
var (
	ApplyMoves = applyMoves
)
