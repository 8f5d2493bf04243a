package taskpack

import (
	"bytes"
	"debug/buildinfo"
	"debug/elf"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/solvers/words"
)

const (
	// commandsName is the name of the binary in a package, and of its main package.
	commandsName = "puzzlebench"
	// installedName is its name beside the program with the window.
	installedName = "puzzlebench-commands"
	// protocolMark is in every version that speaks the judges' protocols. The
	// binary cannot be asked, since it may be for another system.
	protocolMark = "judgemessage.txt"
	// mostBytes is what DOMjudge's database takes of one file.
	mostBytes = 16 << 20
)

// Commands are Puzzlebench's commands as a static Linux binary, which runs in any judge's sandbox.
type Commands struct{ binary []byte }

// IsZero reports whether there are no commands.
func (c Commands) IsZero() bool { return c.binary == nil }

// OwnCommands returns the running program if it would run in a judge, or else the commands
// installed beside it. Failing both it returns zero, and the user is asked for a file.
func OwnCommands() Commands {
	program, err := os.Executable()
	if err != nil {
		return Commands{}
	}
	for _, path := range []string{program, filepath.Join(filepath.Dir(program), installedName)} {
		if commands, err := ReadCommands(path); err == nil {
			return commands
		}
	}
	return Commands{}
}

// ReadCommands reads a file, and makes sure that it is what a judge needs.
func ReadCommands(path string) (Commands, error) {
	binary, err := files.Load(path)
	if err != nil {
		return Commands{}, err
	}
	if err := checkBinary(binary); err != nil {
		return Commands{}, err
	}
	if len(binary) >= mostBytes {
		if binary, err = stripped(binary); err != nil {
			return Commands{}, err
		}
	}
	if len(binary) >= mostBytes {
		return Commands{}, words.Say("it is over 16 MiB even when stripped, which is too large for DOMjudge")
	}
	return Commands{binary}, nil
}

// stripped keeps only what the system loads, and so drops the symbols and the debugger's tables.
func stripped(binary []byte) ([]byte, error) {
	program, err := elf.NewFile(bytes.NewReader(binary))
	if err != nil {
		return nil, err
	}
	var end uint64
	for _, part := range program.Progs {
		end = max(end, part.Off+part.Filesz)
	}
	// The header must no longer point to a table of sections: clear e_shoff, and e_shnum with e_shstrndx.
	if program.Class == elf.ELFCLASS64 {
		clear(binary[0x28:0x30])
		clear(binary[0x3c:0x40])
	} else {
		clear(binary[0x20:0x24])
		clear(binary[0x30:0x34])
	}
	return binary[:min(end, uint64(len(binary)))], nil
}

func checkBinary(binary []byte) error {
	notForLinux := words.Say("it is not a program for Linux")
	program, err := elf.NewFile(bytes.NewReader(binary))
	if err != nil {
		return notForLinux
	}
	build, err := buildinfo.Read(bytes.NewReader(binary))
	switch {
	case err != nil || build.Path != commandsName:
		return words.Say("it is not Puzzlebench")
	case !slices.Contains(build.Settings, debug.BuildSetting{Key: "GOOS", Value: "linux"}):
		return notForLinux
	case slices.ContainsFunc(program.Progs, func(part *elf.Prog) bool { return part.Type == elf.PT_INTERP }):
		return words.Say("it is not static, and a judge may lack the libraries that it needs")
	case !bytes.Contains(binary, []byte(protocolMark)):
		return words.Say("it is an older Puzzlebench, which judges cannot call")
	}
	return nil
}
