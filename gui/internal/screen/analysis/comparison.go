package analysis

import (
	"slices"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	study "pegsolitaire/gui/internal/session/analysis"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/solver"
)

// comparison is the table of engines.
type comparison struct {
	screen         *Screen
	all            fyne.CanvasObject
	rows           []*engineRow
	memo, symmetry *controls.Button
	start          *controls.Button
}

type engineRow struct {
	method         solver.Method
	chosen, replay *controls.Button
	verdict, cost  *controls.Text
}

func tickBox(k *controls.Kit, label string, on bool) *controls.Button {
	box := k.Button(controls.Face{Label: label, Style: controls.Check, On: on}, nil)
	box.OnPress = func() { box.SetOn(!box.Face().On) }
	return box
}

func newComparison(screen *Screen) *comparison {
	k := screen.kit
	c := &comparison{screen: screen, memo: tickBox(k, i18n.T("with a memo"), true), symmetry: tickBox(k, i18n.T("symmetry"), true)}
	names := map[solver.Method]string{
		solver.Auto: i18n.T("Tuned (default)"), solver.DFS: i18n.T("Depth-first"), solver.BFS: i18n.T("Breadth-first"),
		solver.Backward: i18n.T("Backward"), solver.Bidirectional: i18n.T("Bidirectional"), solver.SMT: i18n.T("SMT (z3)"),
	}
	table := controls.Column(2)
	for _, method := range solver.Methods() {
		row := &engineRow{
			method: method, chosen: tickBox(k, names[method], true),
			replay:  k.Button(controls.Face{Icon: controls.Play, Style: controls.Quiet}, nil),
			verdict: k.Text("", controls.Font{Size: 13, Bold: true}),
			cost:    k.Text("", controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: controls.Wrapped}),
		}
		c.rows = append(c.rows, row)
		table.Add(k.Sized(0, 28, controls.Row(2, controls.Stretch(row.chosen), row.verdict, row.replay)))
		if method == solver.DFS {
			table.Add(controls.Row(0, k.Sized(20, 0, controls.Stretch(nil)), c.memo, c.symmetry))
		}
		table.Add(row.cost)
	}
	c.start = k.Push("", screen.redrawing(c.toggle))
	c.all = controls.Column(controls.Gap, c.start, table)
	return c
}

func (c *comparison) toggle() {
	if c.screen.analysis.Comparing() {
		c.screen.analysis.Stop()
		return
	}
	var engines []solver.Engine
	for _, row := range c.rows {
		if row.chosen.Face().On {
			engines = append(engines, solver.Engine{Method: row.method, NoMemo: !c.memo.Face().On, NoSymmetry: !c.symmetry.Face().On})
		}
	}
	c.screen.analysis.Compare(engines)
}

func (c *comparison) render() {
	a := c.screen.analysis
	if a.Comparing() {
		c.start.SetLabel(i18n.T("Stop"))
	} else {
		c.start.SetLabel(i18n.T("Compare"))
	}
	running := slices.IndexFunc(a.Comparisons, func(r study.Comparison) bool { return r.Result.Verdict == "" })
	for _, row := range c.rows {
		var verdict, cost string
		var result solver.Result
		i := slices.IndexFunc(a.Comparisons, func(r study.Comparison) bool { return r.Method == row.method })
		switch {
		case i < 0:
		case i == running:
			verdict = i18n.T("running")
			cost = words.Progress(a.CompareProgress)
		case a.Comparisons[i].Result.Verdict == "":
			verdict = i18n.T("waiting")
		default:
			result = a.Comparisons[i].Result
			verdict, cost = resultWords(a.Comparisons[i])
		}
		row.verdict.SetText(verdict)
		row.cost.SetText(cost)
		controls.SetVisible(row.cost, cost != "")
		controls.SetVisible(row.replay, len(result.Jumps) > 0)
		row.replay.OnPress = func() { c.screen.replay(result.Jumps) }
	}
}

func resultWords(row study.Comparison) (verdict, cost string) {
	r := row.Result
	if r.Elapsed > 0 && r.Err == nil {
		cost = words.Joined(words.SearchTime(r.Elapsed), i18n.N(int(r.Positions), "%d position", "%d positions"), words.Memory(r.Memory))
	}
	switch r.Verdict {
	case solver.Solved:
		return i18n.T("solved"), cost
	case solver.Impossible:
		return i18n.T("impossible"), cost
	default:
		return i18n.T("unknown"), words.Sentences(words.Reason(r, row.Limits), cost)
	}
}
