package clipboard

import (
	"runtime"
	"strings"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// The system's own formats.
const (
	formatBitmap = 8  // CF_DIB
	formatText   = 13 // CF_UNICODETEXT
	formatFiles  = 15 // CF_HDROP
)

var (
	user32   = windows.NewLazySystemDLL("user32.dll")
	kernel32 = windows.NewLazySystemDLL("kernel32.dll")

	isFormatAvailable = user32.NewProc("IsClipboardFormatAvailable")
	registerFormat    = user32.NewProc("RegisterClipboardFormatW")
	openClipboard     = user32.NewProc("OpenClipboard")
	closeClipboard    = user32.NewProc("CloseClipboard")
	getClipboardData  = user32.NewProc("GetClipboardData")
	globalLock        = kernel32.NewProc("GlobalLock")
	globalUnlock      = kernel32.NewProc("GlobalUnlock")
	globalSize        = kernel32.NewProc("GlobalSize")
	moveMemory        = kernel32.NewProc("RtlMoveMemory")
	dragQueryFile     = windows.NewLazySystemDLL("shell32.dll").NewProc("DragQueryFileW")
)

// HasText does not wait for the clipboard's owner.
func HasText() bool {
	available, _, _ := isFormatAvailable.Call(formatText)
	return available != 0
}

// Read returns copied files, or else a picture as PNG or BMP.
func Read() []byte {
	runtime.LockOSThread() // the clipboard is open for one thread
	defer runtime.UnlockOSThread()
	for opened, _, _ := openClipboard.Call(0); opened == 0; opened, _, _ = openClipboard.Call(0) {
		time.Sleep(20 * time.Millisecond) // another program has it open; the window ends a long wait
	}
	defer func() { _, _, _ = closeClipboard.Call() }()

	if files, _, _ := getClipboardData.Call(formatFiles); files != 0 {
		return []byte(strings.Join(pathsIn(files), "\n"))
	}
	formatPNG, _, _ := registerFormat.Call(uintptr(unsafe.Pointer(windows.StringToUTF16Ptr("PNG"))))
	if png := contents(formatPNG); png != nil {
		return png
	}
	return bitmapFile(contents(formatBitmap))
}

func pathsIn(files uintptr) (paths []string) {
	path := make([]uint16, windows.MAX_LONG_PATH)
	for {
		length, _, _ := dragQueryFile.Call(files, uintptr(len(paths)), uintptr(unsafe.Pointer(&path[0])), uintptr(len(path)))
		if length == 0 {
			return paths
		}
		paths = append(paths, windows.UTF16ToString(path))
	}
}

// contents returns nil if the clipboard lacks the format.
func contents(format uintptr) []byte {
	handle, _, _ := getClipboardData.Call(format)
	address, _, _ := globalLock.Call(handle)
	if address == 0 {
		return nil
	}
	defer func() { _, _, _ = globalUnlock.Call(handle) }()
	size, _, _ := globalSize.Call(handle)
	data := make([]byte, size)
	_, _, _ = moveMemory.Call(uintptr(unsafe.Pointer(unsafe.SliceData(data))), address, size)
	return data
}
