package suite

// The tests stand outside the package, since their helpers import it.
var (
	CompareSimplicity = compareSimplicity
	Islands           = islands
	Numbered          = numbered
)
