package taskpack

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"regexp"

	"puzzlebench/solvers/words"
)

var kattisFolderName = regexp.MustCompile(`^[a-z0-9]+$`)

// layOutKattis follows the legacy format, the one that Kattis installs.
func layOutKattis(f *folder, t task) {
	addKattisCore(f, t)
	blocks := f.statement(t)
	addLaTeX(f, t, blocks)
	f.addPDF("problem_statement/problem.pdf", t, blocks)
	addKattisProgram(f, "input_validators/validator", "validate "+t.name+" --for kattis")
	absolute, err := filepath.Abs(f.path)
	if err == nil && !kattisFolderName.MatchString(filepath.Base(absolute)) {
		f.remarks = append(f.remarks, words.Say("For Kattis, rename the folder: its name may have only a-z and 0-9."))
	}
}

// addKattisCore adds what both Kattis and DOMjudge read.
func addKattisCore(f *folder, t task) {
	f.addLines("problem.yaml", kattisSettings(t)...)
	// The legacy format has no key for the time limit, so DOMjudge reads it from a file of its own.
	f.addLines("domjudge-problem.ini", fmt.Sprintf("timelimit = %d", limitSeconds))
	f.add("submissions/accepted/"+t.name+".cpp", []byte(t.Solution))
	addKattisProgram(f, "output_validators/checker", "check "+t.name+" --for kattis")
	addKattisTests(f, "data/sample", []test{t.sample})
	if len(t.subtasks) == 0 {
		addKattisTests(f, "data/secret", t.tests)
	} else {
		addKattisSubtasks(f, t)
	}
}

func addLaTeX(f *folder, t task, blocks []block) {
	f.add("problem_statement/problem.en.tex", statementLaTeX(t, blocks))
	for _, b := range blocks {
		if b.diagram.name != "" {
			f.add("problem_statement/"+b.diagram.name, b.diagram.png)
		}
	}
}

func kattisSettings(t task) []string {
	lines := []string{t.seedComment, "name: " + t.title, "uuid: " + uuidOf(t), "validation: custom"}
	if len(t.subtasks) > 0 {
		lines = append(lines, "type: scoring", "grading:", "  show_test_data_groups: true")
	}
	return append(lines, "limits:", fmt.Sprintf("  memory: %d", limitMiB))
}

// uuidOf is made from the tests, so that the same seed gives the same one.
func uuidOf(t task) string {
	hash := sha256.New()
	for _, test := range t.tests {
		hash.Write(test.input)
	}
	digits := fmt.Sprintf("%x", hash.Sum(nil))
	const version, variant = "8", "8" // of RFC 9562, for a UUID made in one's own way
	return digits[:8] + "-" + digits[8:12] + "-" + version + digits[12:15] + "-" + variant + digits[15:18] + "-" + digits[18:30]
}

// addKattisProgram needs a build script for both judges: Kattis sees no program
// in a folder without one, and DOMjudge lets only build and run stay executable.
func addKattisProgram(f *folder, name, arguments string) {
	f.addScript(name+"/build",
		"# DOMjudge runs this as a user who does not own the files, and so can only chmod a copy.",
		"set -e",
		`cd "$(dirname "$0")"`,
		"for file in run "+commandsName+"; do",
		`	cp "$file" "$file.copy"`,
		`	chmod 755 "$file.copy"`,
		`	mv -f "$file.copy" "$file"`,
		"done")
	f.addCommandScript(name+"/run", arguments)
}

func addKattisTests(f *folder, group string, tests []test) {
	for _, test := range tests {
		f.add(group+"/"+test.name+".in", test.input)
		f.add(group+"/"+test.name+".ans", test.answer)
		f.addLines(group+"/"+test.name+".desc", test.purpose)
	}
}

// addKattisSubtasks makes a group of each subtask, which scores only if all its tests pass.
func addKattisSubtasks(f *folder, t task) {
	const fullRange = "range: 0 100"
	f.addLines("data/testdata.yaml", "on_reject: continue", fullRange, "grader_flags: ignore_sample")
	f.addLines("data/sample/testdata.yaml", "on_reject: continue", "accept_score: 0", "range: 0 0", "grader_flags: first_error")
	f.addLines("data/secret/testdata.yaml", "on_reject: continue", fullRange, "grader_flags: first_error accept_if_any_accepted")
	for i, subtask := range t.subtasks {
		group := fmt.Sprintf("data/secret/group%d", i+1)
		f.addLines(group+"/testdata.yaml",
			"on_reject: break",
			fmt.Sprintf("accept_score: %d", subtask.Points),
			fmt.Sprintf("range: 0 %d", subtask.Points),
			"grader_flags: min",
			"input_validator_flags: --level "+subtask.Name)
		addKattisTests(f, group, inSubtask(t.tests, i))
	}
}
