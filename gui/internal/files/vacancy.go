package files

import (
	"errors"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

// refuseList tells why a move list cannot be played, if it cannot. If it fits one other start, it offers that.
func (f *Files) refuseList(in input, err error) {
	refused, is := errors.AsType[*pegfile.Error](err)
	if !is || refused.Vacancy == nil {
		f.refuse(err)
		return
	}
	hole := refused.Vacancy.String()
	start := f.session.Original().Vacated(*refused.Vacancy)
	text := i18n.T("These moves do not fit your game. They fit a full board with only %s empty. Do you want to start there?", hole)
	shell.Confirm(f.host, i18n.T("These moves are for another start"), f.host.Kit().Prose(text),
		shell.Offer{Label: i18n.T("Start with %s empty", hole), Run: func() { f.watchFrom(start, in) }})
}

func (f *Files) watchFrom(start model.Puzzle, in input) {
	list, err := pegfile.ReadMoves(in.data, in.name(), start)
	if err != nil {
		f.refuse(err)
		return
	}
	f.session.Open(pegfile.Document{Puzzle: start}, "", nil)
	f.session.Watch(nil, list.Lines()[0])
	f.links.Play()
	f.host.Say(words.PassedOver(list.Ignored))
}
