package kit

// PastedText is a text that has been read off the clipboard already. It implements fyne.Clipboard.
type PastedText string

// Content returns the text.
func (t PastedText) Content() string { return string(t) }

// SetContent does nothing, since a paste only reads.
func (PastedText) SetContent(string) {}
