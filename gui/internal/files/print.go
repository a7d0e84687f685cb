package files

import (
	"bytes"
	"errors"
	"io"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/printout"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/solver/teach"
)

// withPlan hands on the page of the solution at hand, or else of a plan from the game's position.
func (f *Files) withPlan(use func(write func(io.Writer) error)) {
	s := f.session
	s.FindPlan(func(r *session.Replay) {
		p, steps := s.View.Plan(r)
		p = f.named(p)
		notes := r.PlanNotes()
		use(func(out io.Writer) error { return teach.WriteSheet(out, p, steps, notes, words.Teach) })
	})
}

// PrintCard opens a pocket card as a page in the browser.
func (f *Files) PrintCard(card teach.Card) {
	f.printPage(func(out io.Writer) error { return teach.WriteCard(out, card, words.Teach) })
}

// printPage opens a page in the browser or, if that fails, offers to save it.
func (f *Files) printPage(write func(io.Writer) error) {
	var page bytes.Buffer
	if err := write(&page); err != nil {
		shell.Tell(f.host, i18n.T("That could not be printed"), words.Failure(err))
		return
	}
	f.showPage(page.Bytes())
}

func (f *Files) showPage(page []byte) {
	f.host.Say(i18n.T("Looking for your browser…"))
	show := func(j *job.Job) error { return f.links.Printer.Show(j.Context(), page) }
	job.Start(f.jobs.Task(), show, func(err error) {
		if err != nil {
			f.offerPage(page, err)
		} else {
			f.host.Say(i18n.T("The page was sent to your browser. Print it from there."))
		}
	})
}

func (f *Files) offerPage(page []byte, failure error) {
	title := i18n.T("No browser could be opened")
	advice := i18n.T("You can save the page, and then open it in a browser to print it.")
	if !errors.Is(failure, printout.ErrNoBrowser) {
		title = i18n.T("That could not be printed")
		advice = words.Failure(failure) + "\n\n" + advice
	}
	save := func() { f.export(i18n.T("Save the page"), f.suggest(".html"), copyOf(page)) }
	f.host.Say("")
	shell.Confirm(f.host, title, f.host.Kit().Prose(advice), shell.Offer{Label: i18n.T("Save the page…"), Run: save})
}
