package shape

var needing = [RuleCount + 1][]string{}

var chains = []string{"### #.#", "#### #..# #.##"}
