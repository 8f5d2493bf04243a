package ui

import (
	"image"
	"strconv"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Dialog blocks the window until one of its choices is made. It shows those
// of its parts that are given, in the order of the fields.
type Dialog struct {
	Title words.Message
	// Scan or Framing is a picture, which makes the dialog as large as the window.
	Scan    solvers.ScanEditor
	Framing *Framing
	// Preview returns a picture to show beside the other parts, or nil while there is none.
	Preview func() image.Image
	// Card is a verdict, beside a picture.
	Card Card
	Form []Field
	Text words.Message
	// Cause is an error, to be shown as a sentence with the line that it is about.
	Cause error
	// List scrolls, and may be long.
	List     []words.Message
	Progress bool
	// Choices are its buttons. Escape makes the first, and Return the last that is not aside.
	Choices []Choice
}

// A Choice is one of a dialog's buttons.
type Choice struct {
	Label words.Message
	// Check, unless nil, can refuse the choice. The dialog then stays and says why.
	Check func() error
	// Then, unless nil, is called once the dialog has closed.
	Then     func()
	Aside    bool // never the default
	Disabled bool
}

// Cancel returns the choice that does nothing.
func Cancel() Choice { return CancelThen(nil) }

// CancelThen is [Cancel] for a caller that must hear of it. Then may be nil.
func CancelThen(then func()) Choice { return Choice{Label: words.Say("Cancel"), Then: then} }

// OK returns the choice that takes note. Then may be nil.
func OK(then func()) Choice { return Choice{Label: words.Say("OK"), Then: then} }

// Make makes the choice in a dialog, or returns why it is refused.
func (c Choice) Make(in OpenDialog) error {
	if c.Disabled {
		return nil
	}
	if c.Check != nil {
		if err := c.Check(); err != nil {
			return err
		}
	}
	in.Close()
	if c.Then != nil {
		c.Then()
	}
	return nil
}

// A Field is a row of a form. It edits whichever one of its pointers is set.
type Field struct {
	Label words.Message

	Text        *string
	Placeholder words.Message
	OnTyped     func() // may be nil
	Focused     bool   // the text has the keyboard at first

	Chosen   *int // an index into Options
	Options  []words.Message
	OnChosen func() // may be nil

	Checked *bool
}

// ReadNumber reads the text of a field that must hold a number from 1 to most.
func ReadNumber(text string, field words.Message, most int) (int, error) {
	number, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || number < 1 || number > most {
		return 0, words.Say("{field} must be a number from 1 to {most}.", field, most)
	}
	return number, nil
}

// ReadSeed reads the text of a field that holds a seed, or is empty for a fresh one.
func ReadSeed(text string, fresh func() uint64) (uint64, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return fresh(), nil
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, words.Say("The seed must be a whole number, or empty.")
	}
	return seed, nil
}

// An OpenDialog is a dialog on the screen.
type OpenDialog interface {
	// SetProgress shows what share of the work is done, from 0 to 1.
	SetProgress(share float64)
	// Update replaces the text, and draws any picture again.
	Update(text words.Message)
	// SetCard replaces the card of a dialog that has one.
	SetCard(card Card)
	Close()
}
