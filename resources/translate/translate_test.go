package translate

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/solvers/words"
)

// languages says of each whether a noun's form follows the number before it.
var languages = map[string]bool{"az": false, "hr": true}

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{\w*\}`).FindAllString(text, -1))))
}

// wantedForms returns the plural categories that a sentence needs, sorted.
func wantedForms(c catalog, followsCount bool) []string {
	if !followsCount {
		return []string{anyCount}
	}
	const countsToTry = 200 // the rules look at the last two digits
	wanted := map[string]bool{anyCount: true}
	for count := range countsToTry {
		wanted[c.category(count)] = true
	}
	return slices.Sorted(maps.Keys(wanted))
}

func TestCatalogsMatchTheSource(t *testing.T) {
	source := templates(t)
	for code, inflects := range languages {
		catalog, err := readCatalog(code)
		if err != nil {
			t.Fatal(err)
		}
		unused := maps.Clone(catalog.entries)
		for _, template := range source {
			delete(unused, template.text)
			entry := catalog.entries[template.text]
			if got, want := slices.Sorted(maps.Keys(entry)), wantedForms(catalog, inflects && template.counted); !slices.Equal(got, want) {
				t.Errorf("%v: %s.json has the forms %q of %q, want %q", template.at, code, got, template.text, want)
			}
			for _, form := range entry {
				if !slices.Equal(placeholders(form), placeholders(template.text)) {
					t.Errorf("%s.json: %q has other placeholders than %q", code, form, template.text)
				}
			}
		}
		for text := range unused {
			t.Errorf("%s.json: %q is unused", code, text)
		}
	}
}

// Fyne logs an error for each key of its own that a language lacks.
func TestFynesOwnKeysAreTranslated(t *testing.T) {
	folder, err := exec.Command("go", "list", "-f", "{{.Dir}}", "fyne.io/fyne/v2/lang").Output()
	if err != nil {
		t.Fatal(err)
	}
	keys := func(path string) []string {
		var entries map[string]json.RawMessage
		text, err := os.ReadFile(path)
		if err == nil {
			err = json.Unmarshal(text, &entries)
		}
		if err != nil {
			t.Fatal(err)
		}
		return slices.Sorted(maps.Keys(entries))
	}
	want := keys(filepath.Join(strings.TrimSpace(string(folder)), "translations", "base.en.json"))
	for code := range languages {
		if got := keys(filepath.Join("fyne", code+".json")); !slices.Equal(got, want) {
			t.Errorf("fyne/%s.json has %q, want %q", code, got, want)
		}
	}
}

func TestPluralsFollowTheLocale(t *testing.T) {
	t.Cleanup(func() { current = nil })
	for locale, want := range map[fyne.Locale]string{
		"hr-HR":      "0 mlinova, 1 mlin, 2 mlina, 5 mlinova, 11 mlinova, 12 mlinova, 21 mlin, 22 mlina",
		"az-AZ-Latn": "0 dəyirman, 1 dəyirman, 2 dəyirman, 5 dəyirman, 11 dəyirman, 12 dəyirman, 21 dəyirman, 22 dəyirman",
		"de":         "0 mills, 1 mill, 2 mills, 5 mills, 11 mills, 12 mills, 21 mills, 22 mills",
	} {
		if err := Use(locale); err != nil {
			t.Fatal(err)
		}
		var said []string
		for _, count := range []int{0, 1, 2, 5, 11, 12, 21, 22} {
			said = append(said, Message(words.Count(count, "{n} mill", "{n} mills")))
		}
		if got := strings.Join(said, ", "); got != want {
			t.Errorf("%s: %s, want %s", locale, got, want)
		}
	}
}
