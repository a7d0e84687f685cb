package files

import (
	"bytes"
	"io"
	"time"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
)

// progressEvery keeps thousands of quick steps from flooding the window with news.
const progressEvery = 100 * time.Millisecond

// slowWork makes a file in steps that can be counted.
type slowWork struct {
	steps int
	// prepare, if set, is called on the UI goroutine just before make.
	prepare func()
	make    func(j *job.Job, out io.Writer, progress func(done int)) error
}

// await does slow work behind a card that counts its steps, and that can cancel it.
func (f *Files) await(work slowWork, done func(made []byte)) {
	countOf := func(finished int) string { return i18n.T("%d of %d", finished+1, work.steps) }
	count := f.host.Kit().Paragraph(countOf(0))
	controls.SetVisible(count, work.steps > 1)
	task := f.jobs.Task()
	card := f.host.Show(i18n.T("Writing…"), 320, count, shell.Offer{Label: i18n.T("Cancel")})
	card.OnDismiss = task.Drop
	if work.prepare != nil {
		work.prepare()
	}
	var made bytes.Buffer
	job.Start(task, func(j *job.Job) error {
		var told time.Time
		return work.make(j, &made, func(finished int) {
			if time.Since(told) >= progressEvery {
				told = time.Now()
				j.Tell(func() { count.SetText(countOf(finished)) })
			}
		})
	}, func(err error) {
		card.Dismiss()
		if err != nil {
			shell.Tell(f.host, i18n.T("That could not be saved"), words.Failure(err))
			return
		}
		done(made.Bytes())
	})
	task.Await()
}
