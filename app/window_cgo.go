//go:build cgo

package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/lang"

	"puzzlebench/app/internal/gui/chooser"
	"puzzlebench/app/internal/gui/clipboard"
	_ "puzzlebench/app/internal/gui/locale" // must run before Fyne reads the locale
	"puzzlebench/app/internal/gui/window"
	"puzzlebench/app/internal/state/desk"
	"puzzlebench/resources"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/solvers/mill"
	"puzzlebench/solvers/slink"
	"puzzlebench/widgets/hexagon/hexboard"
	"puzzlebench/widgets/hexagon/hexpaint"
	"puzzlebench/widgets/mill/millboard"
	"puzzlebench/widgets/mill/millpaint"
	"puzzlebench/widgets/slink/slinkboard"
	"puzzlebench/widgets/slink/slinkpaint"
)

func tabs() []window.Puzzle {
	return []window.Puzzle{
		window.For(hexagon.Kind{}, hexpaint.Painter{}, hexboard.New),
		window.For(slink.Kind{}, slinkpaint.Painter{}, slinkboard.New),
		window.For(mill.Kind{}, millpaint.Painter{}, millboard.New),
	}
}

func serveDialog(args []string) (status int, served bool) { return chooser.Serve(args) }

func openWindow(program details, paths []string) error {
	if !chooser.HasDisplay() {
		return errors.New("there is no display to open the window on; the commands need none, see puzzlebench --help")
	}
	fyneapp.SetMetadata(fyne.AppMetadata{
		Name: program.Name, Version: program.Version, Build: program.Build,
		Icon:       fyne.NewStaticResource("puzzlebench.png", resources.Icon),
		Release:    true,
		Migrations: map[string]bool{"fyneDo": true},
	})
	if err := translate.Use(lang.SystemLocale()); err != nil {
		return err
	}
	if err := chooser.CheckOpenGL(); err != nil { // before the stored work is touched
		return errors.Join(err, explainMissingOpenGL())
	}
	// Software GL alone takes over 100 MB, so the heap is kept closer than Go would keep it.
	debug.SetGCPercent(40)
	system := desk.System{Post: fyne.Do, Choose: chooser.Choose, ChooseFolder: chooser.ChooseFolder}
	system.Clipboard = desk.Clipboard{HasText: clipboard.HasText, Read: chooser.ReadClipboard}
	if folder, err := os.UserConfigDir(); err == nil { // otherwise the window says that it cannot autosave
		system.Storage = filepath.Join(folder, "puzzlebench")
	}
	// Given an ID, Fyne keeps a preferences file, which nothing here uses. It rewrites
	// the file in place on exit, and complains when its own watcher finds it empty.
	return window.New(fyneapp.NewWithID(""), system, tabs()).Run(chooser.WorkArea(), paths)
}

// explainMissingOpenGL says what to do, on standard error and then in a native message.
func explainMissingOpenGL() error {
	text := translate.Say("The window needs OpenGL 2.1, which this desktop does not offer.") + "\n\n"
	commands := "puzzlebench --help"
	switch runtime.GOOS {
	case "windows":
		text += translate.Say("Install your graphics card's driver. In a virtual machine or on a remote desktop, put Mesa's opengl32.dll and the files that come with it beside the program.")
		commands = "puzzlebench-commands --help"
	case "darwin":
		text += translate.Say("In a virtual machine, switch on 3D graphics.")
	default:
		text += translate.Say("Install Mesa: on Debian and Ubuntu, the packages libgl1-mesa-dri and libglx-mesa0. On a remote desktop, also switch on the X server's GLX extension.")
	}
	text += "\n\n" + translate.Say("The commands work without OpenGL. See: {command}", commands)
	fmt.Fprintln(os.Stderr, text)
	return chooser.ShowError(context.Background(), translate.Say("Puzzlebench cannot open its window"), text)
}
