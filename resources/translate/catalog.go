package translate

import (
	"encoding/json"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// A catalog is the program's sentences in one language.
type catalog struct {
	tag     language.Tag
	entries map[string]forms
}

// forms are a sentence's wordings by CLDR's plural categories. A plain string
// in the file is the wording for every count.
type forms map[string]string

const anyCount = "other"

var categories = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: anyCount,
}

func (f *forms) UnmarshalJSON(text []byte) error {
	var only string
	err := json.Unmarshal(text, &only)
	if err == nil {
		*f = forms{anyCount: only}
		return nil
	}
	return json.Unmarshal(text, (*map[string]string)(f))
}

func readCatalog(code string) (catalog, error) {
	c := catalog{tag: language.Make(code)}
	text, err := files.ReadFile(code + ".json")
	if err == nil {
		err = json.Unmarshal(text, &c.entries)
	}
	return c, err
}

func (c catalog) category(count int) string {
	const none = 0 // the other operands describe the digits after a decimal point
	return categories[plural.Cardinal.MatchPlural(c.tag, count, none, none, none, none)]
}

// Translate implements words.Language.
func (c catalog) Translate(template string, count int) (string, bool) {
	form, ok := c.entries[template][c.category(count)]
	if !ok {
		form, ok = c.entries[template][anyCount]
	}
	return form, ok
}
