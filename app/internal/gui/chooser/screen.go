//go:build cgo

package chooser

import (
	"errors"
	"fmt"
	"image"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// CheckOpenGL opens a hidden window as Fyne would, and returns why that fails.
// Fyne itself only logs the failure, and then runs on with no window.
// It must be called on the main goroutine.
func CheckOpenGL() (err error) {
	defer func() { // the glfw package panics at errors that it does not expect, such as a missing pixel format
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False) // or macOS's dialogs would start inside the app bundle
	if err := glfw.Init(); err != nil {
		return err
	}
	defer glfw.DefaultWindowHints()
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.ContextVersionMajor, 2)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	if isARM := runtime.GOARCH == "arm" || runtime.GOARCH == "arm64"; isARM && runtime.GOOS != "darwin" {
		glfw.WindowHint(glfw.ClientAPI, glfw.OpenGLESAPI)
		glfw.WindowHint(glfw.ContextVersionMinor, 0)
	}
	trial, err := glfw.CreateWindow(1, 1, "", nil, nil)
	if err != nil {
		return err
	}
	if trial == nil { // the glfw package has logged the cause
		return errors.New("no OpenGL window could be made")
	}
	trial.Destroy()
	return nil
}

// WorkArea returns the size of the main screen without its panels, or zero if
// that is not known. [CheckOpenGL] must have succeeded.
func WorkArea() image.Point {
	const usualPanel = 48
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return image.Point{}
	}
	_, _, width, height := monitor.GetWorkarea()
	if whole := monitor.GetVideoMode(); whole != nil && whole.Width == width && whole.Height == height {
		height -= usualPanel // some desktops, such as Weston, do not tell of theirs
	}
	return image.Pt(width, height)
}
