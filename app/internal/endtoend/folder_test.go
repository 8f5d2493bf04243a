//go:build linux

package endtoend

import (
	"os"
	"testing"
)

func TestAFolderOfMillInputsBecomesItsOutputs(t *testing.T) {
	inputs := map[string]string{"1": "0\n", "2": "1\na1 c\n", "10": "3\na1 b\nd1 b\ng1 b\n"}
	d := newDesktop(t)
	for _, folder := range []string{"named", "chosen"} {
		d.check(os.Mkdir(d.path(folder), 0o700))
		for number, input := range inputs {
			d.check(os.WriteFile(d.path(folder+"/"+folder+".in."+number), []byte(input), 0o600))
		}
	}
	p := d.start("named")
	saveAnswers := func(folder string) {
		p.awaitName(folder + ".in.1")
		p.press("ctrl+Next")
		p.awaitName(folder + ".in.2")
		p.press("ctrl+e")
		for number, input := range inputs {
			p.awaitFile(folder+"/"+folder+".out."+number, p.solved("mill", input))
		}
	}
	saveAnswers("named")
	p.press("ctrl+shift+o")
	p.choose("Open Folder", "chosen")
	saveAnswers("chosen")
}

func TestTheFirstFileDialogStartsInTheWorkingFolder(t *testing.T) {
	d := newDesktop(t)
	d.check(os.WriteFile(d.path("here.in"), []byte("1\na1 b\n"), 0o600))
	p := d.start()
	p.press("ctrl+o")
	p.chooseTyped("Open File", "./here.in")
	p.awaitName("here.in")
}
