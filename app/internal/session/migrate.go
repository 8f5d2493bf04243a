package session

import (
	"encoding/json"

	"puzzlebench/solvers"
)

// migrateFromVersion1 completes work that was decoded from a version 1 text.
// That version differs only in keeping the marks in a map of their own.
func migrateFromVersion1(text []byte, work *Work) error {
	var old struct {
		Tabs map[string]struct{ Marks map[int]solvers.Marks }
	}
	if err := json.Unmarshal(text, &old); err != nil {
		return err
	}
	for name, tab := range work.Tabs {
		tab.Cases = map[int]Case{}
		for i, marks := range old.Tabs[name].Marks {
			tab.Cases[i] = Case{Marks: marks}
		}
		work.Tabs[name] = tab
	}
	return nil
}
