package hexagon

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// labels has, for each digit, the one to write in its place.
type labels [digits]Digit

func randomLabels(random *rand.Rand) (shuffled labels) {
	for from, to := range random.Perm(digits) {
		shuffled[from] = Digit(to)
	}
	return shuffled
}

// replacing returns labels that change one digit only.
func replacing(from, to Digit) (changed labels) {
	for digit := range Digit(digits) {
		changed[digit] = digit
	}
	changed[from] = to
	return changed
}

// relabelled writes a complete set with other digits.
func (s Set) relabelled(to labels) Set {
	for i, tile := range s {
		for side, digit := range tile {
			s[i][side] = to[digit]
		}
	}
	return s
}

// labelsByUse gives the commonest digit of a complete set the lowest label, and so on.
func (s Set) labelsByUse(lowest Digit) (byUse labels) {
	uses := s.uses()
	used := s.usedDigits()
	slices.SortStableFunc(used, func(a, b Digit) int { return cmp.Compare(uses[b], uses[a]) })
	for rank, digit := range used {
		byUse[digit] = lowest + Digit(rank)
	}
	return byUse
}

// uses counts the sides of a complete set that carry each digit.
func (s Set) uses() (uses [digits]int) {
	for _, tile := range s {
		for _, digit := range tile {
			uses[digit]++
		}
	}
	return uses
}

// usedDigits lists the digits of a complete set, the lowest first.
func (s Set) usedDigits() (used []Digit) {
	for digit, count := range s.uses() {
		if count > 0 {
			used = append(used, Digit(digit))
		}
	}
	return used
}
