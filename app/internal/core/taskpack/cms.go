package taskpack

import (
	"cmp"
	"fmt"
	"slices"
)

// layOutCMS follows the format of CMS's italy_yaml loader.
func layOutCMS(f *folder, t task) {
	// CMS tells a test's subtask by its number alone.
	tests := append([]test{t.sample}, t.tests...)
	slices.SortStableFunc(tests, func(a, b test) int { return cmp.Compare(a.subtask, b.subtask) })
	for i, test := range tests {
		f.add(cmsInput(i), test.input)
		f.add(fmt.Sprintf("output/output%d.txt", i), test.answer)
	}
	f.addLines("task.yaml", cmsSettings(t, tests)...)
	f.addLines("gen/GEN", cmsTestList(t, tests)...)
	f.addPDF("statement/statement.pdf", t, f.statement(t))
	f.add("att/sample.in", t.sample.input)
	f.add("att/sample.out", t.sample.answer)
	f.add("sol/solution.cpp", []byte(t.Solution))
	f.addCommands("check/checker")
	f.addCommandScript("gen/validator", "validate "+t.name)
}

func cmsInput(index int) string { return fmt.Sprintf("input/input%d.txt", index) }

func cmsSettings(t task, tests []test) []string {
	scoreMode := "max"
	if len(t.subtasks) > 0 {
		scoreMode = "max_subtask"
	}
	sample := slices.IndexFunc(tests, func(test test) bool { return test.name == t.sample.name })
	return []string{
		t.seedComment,
		"name: " + t.name,
		"title: " + t.title,
		"primary_language: en",
		fmt.Sprintf("time_limit: %d", limitSeconds),
		fmt.Sprintf("memory_limit: %d", limitMiB),
		`infile: ""`,
		`outfile: ""`,
		fmt.Sprintf("n_input: %d", len(tests)),
		fmt.Sprintf(`public_testcases: "%d"`, sample),
		"score_mode: " + scoreMode,
		"token_mode: disabled",
	}
}

// cmsTestList opens each subtask, and says what each test tries. CMS only counts its lines.
func cmsTestList(t task, tests []test) []string {
	var lines []string
	for i, test := range tests {
		opensSubtask := len(t.subtasks) > 0 && (i == 0 || test.subtask != tests[i-1].subtask)
		if opensSubtask {
			lines = append(lines, fmt.Sprintf("# ST: %d", t.subtasks[test.subtask].Points))
		}
		lines = append(lines, fmt.Sprintf("# %s: %s", test.name, test.purpose), "#COPY: "+cmsInput(i))
	}
	return lines
}
