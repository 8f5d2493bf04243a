package ui

import (
	"puzzlebench/app/internal/state/job"
	"puzzlebench/solvers/words"
)

// A Screen is the toolkit's side of talking to the user. Tests have their own.
type Screen interface {
	Show(dialog Dialog) OpenDialog
	// IsBlocked reports whether a dialog or a pop-up has the user's attention.
	IsBlocked() bool
	// Notify shows some news in the status line, for long enough to be read.
	Notify(tone Tone, news words.Message)
	// SetAlarm keeps a trouble in sight, until it is set to nothing.
	SetAlarm(trouble words.Message)
	// Clipboard may wait for ever for another program. Features use [User.Paste].
	Clipboard() string
	// SetClipboard fails if the system's clipboard cannot hold the text.
	SetClipboard(text string) error
	// Language is the window's, and nil for English.
	Language() words.Language
}

// A User is the person at the window, who can be asked, told and kept waiting.
type User struct {
	Screen
	Post job.Post
	// Paste hands over the clipboard's text. A picture goes to its review instead.
	Paste func(takeText func(text string))

	waiting     int      // tasks under way behind a dialog
	saving      *job.Job // the task that cannot be cancelled
	afterSaving func()   // may be nil
}

// NewUser returns the user of a screen.
func NewUser(screen Screen, post job.Post) *User {
	return &User{Screen: screen, Post: post, saving: job.New(post)}
}

// Ask shows a question, or with one choice a statement.
func (u *User) Ask(title, text words.Message, choices ...Choice) {
	u.Show(Dialog{Title: title, Text: text, Choices: choices})
}

// Report says what could not be done and why. With no choices it offers OK.
func (u *User) Report(title words.Message, cause error, choices ...Choice) {
	if len(choices) == 0 {
		choices = []Choice{OK(nil)}
	}
	u.Show(Dialog{Title: title, Cause: cause, Choices: choices})
}

// Translate puts a message into the window's language.
func (u *User) Translate(message words.Message) string { return message.In(u.Language()) }

// Copy puts a text on the clipboard and tells the news, if there is any. If
// the text is too long, it offers the other ways to get it.
func (u *User) Copy(text string, news words.Message, otherWays ...Action) {
	err := u.SetClipboard(text)
	if err == nil {
		if !news.IsZero() {
			u.Notify(Good, news)
		}
		return
	}
	choices := []Choice{OK(nil)}
	for _, way := range otherWays {
		choices = append(choices, Choice{Label: way.Label, Then: way.Perform})
	}
	u.Report(words.Say("Nothing was copied"), err, choices...)
}
