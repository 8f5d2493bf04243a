package export

import (
	"context"

	"puzzlebench/app/internal/core/taskpack"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

func (e *Exporter[P]) suiteAction() ui.Action {
	return ui.Action{Label: words.Say("Test suite or task package…"), Run: e.askForSuite}
}

func (e *Exporter[P]) askForSuite() {
	formats := taskpack.Formats()
	var titles []words.Message
	for _, format := range formats {
		titles = append(titles, format.Title)
	}
	chosen := 0
	var seed string
	var order taskpack.Order
	read := func() (err error) {
		order.Format = formats[chosen]
		order.Seed, err = ui.ReadSeed(seed, taskpack.SecretSeed)
		return err
	}
	e.tab.User.Show(ui.Dialog{
		Title: words.Say("Export the test suite"),
		Form: []ui.Field{
			{Label: words.Say("Write as"), Chosen: &chosen, Options: titles},
			{Label: words.Say("Seed"), Text: &seed, Placeholder: words.Say("a fresh one")},
			{Label: words.Say("Keep the hardest tests in a package"), Checked: &order.Hard},
		},
		Text:    words.Say("The tests and their answers go into an empty folder. A judge's package also has a statement, a solution and a checker."),
		Choices: []ui.Choice{ui.Cancel(), {Label: words.Say("Export"), Check: read, Then: func() { e.findCommands(order) }}},
	})
}

// findCommands adds the static commands to an order that needs them.
func (e *Exporter[P]) findCommands(order taskpack.Order) {
	if !order.Format.IsPackage {
		e.askForSuiteFolder(order)
		return
	}
	ui.Await(e.tab.User, ui.Task[taskpack.Commands]{
		Title:   words.Say("Exporting"),
		Failure: words.Say("Nothing was exported"),
		Work:    func(context.Context, ui.Progress) (taskpack.Commands, error) { return taskpack.OwnCommands(), nil },
	}, func(commands taskpack.Commands) {
		order.Commands = commands
		if commands.IsZero() {
			e.askForCommands(order)
		} else {
			e.askForSuiteFolder(order)
		}
	})
}

func (e *Exporter[P]) askForCommands(order taskpack.Order) {
	e.tab.User.Ask(words.Say("The package needs a checker"),
		words.Say("Its checker is the file puzzlebench-commands, which comes with each download and which make build writes. Choose that file now, or copy it into the package later."),
		e.commandsChoices(order)...)
}

func (e *Exporter[P]) commandsChoices(order taskpack.Order) []ui.Choice {
	choose := func() {
		e.tab.Dialogs.AskToOpen(words.Say("Choose puzzlebench-commands"), func(path string) { e.readCommands(order, path) })
	}
	return []ui.Choice{
		ui.Cancel(),
		{Label: words.Say("Copy it later"), Then: func() { e.askForSuiteFolder(order) }},
		{Label: words.Say("Choose the file…"), Then: choose},
	}
}

func (e *Exporter[P]) readCommands(order taskpack.Order, path string) {
	ui.Await(e.tab.User, ui.Task[taskpack.Commands]{
		Title: words.Say("Exporting"),
		Work:  func(context.Context, ui.Progress) (taskpack.Commands, error) { return taskpack.ReadCommands(path) },
		Failed: func(err error) {
			e.tab.User.Report(words.Say("{file} cannot be the checker", ui.FileName(path)), err, e.commandsChoices(order)...)
		},
	}, func(commands taskpack.Commands) {
		order.Commands = commands
		e.askForSuiteFolder(order)
	})
}

func (e *Exporter[P]) askForSuiteFolder(order taskpack.Order) {
	e.tab.Dialogs.AskForFolder(words.Say("Choose an empty folder"), func(path string) {
		order.Folder = path
		e.writeSuite(order)
	})
}

func (e *Exporter[P]) writeSuite(order taskpack.Order) {
	again := ui.Choice{Label: words.Say("Choose another folder"), Then: func() { e.askForSuiteFolder(order) }}
	ui.Await(e.tab.User, ui.Task[taskpack.Receipt]{
		Title:         words.Say("Exporting"),
		Uncancellable: true, // so that quitting waits for the whole package
		Work: func(ctx context.Context, _ ui.Progress) (taskpack.Receipt, error) {
			return taskpack.Write(ctx, e.tab.Kind, order)
		},
		Failed: func(err error) { e.tab.User.Report(words.Say("Nothing was exported"), err, ui.Cancel(), again) },
	}, func(receipt taskpack.Receipt) {
		news := words.Count(receipt.Tests, "Wrote {n} test from seed {seed} to {folder}.", "Wrote {n} tests from seed {seed} to {folder}.",
			order.Seed, ui.FileName(receipt.Path))
		e.tab.User.Notify(ui.Good, news)
		if len(receipt.Remarks) > 0 {
			e.tab.User.Show(ui.Dialog{Title: words.Say("The package is not ready yet"), Text: news, List: receipt.Remarks, Choices: []ui.Choice{ui.OK(nil)}})
		}
	})
}
