// Package clipboard does what Fyne's cannot, in each system's own way.
//
// HasText reports whether Fyne can read a text at once. It belongs to the window's goroutine.
//
// Read returns a picture as a file's bytes, or copied files one to a line, or a
// text, or nothing. It waits for the clipboard's owner, so it belongs in a child process.
package clipboard
