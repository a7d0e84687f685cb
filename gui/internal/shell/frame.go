package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
)

const gap, margin = controls.Gap, controls.Margin

// Frame is the layout of a screen that has a board.
type Frame struct {
	All, Status fyne.CanvasObject
	// Standing and Tip are the two ends of the status line.
	Standing, Tip *controls.Text
}

// NewFrame puts a toolbar, a side panel and a status line round a board.
func NewFrame(k *controls.Kit, toolbar, board, side fyne.CanvasObject) Frame {
	f := Frame{
		Standing: k.Text("", controls.Font{Size: 13, Tone: controls.Muted}),
		Tip:      k.Text("", controls.Font{Size: 13, Tone: controls.Muted, Lines: 1, Align: fyne.TextAlignTrailing}),
	}
	stage := k.Surface(controls.Stage, 0)
	row := controls.Row(2*margin, f.Standing, controls.Stretch(f.Tip))
	// A tip that does not fit beside the standing takes its place.
	status := container.New(controls.Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) {
			f.Tip.Resize(size.SubtractWidthHeight(f.Standing.MinSize().Width+2*margin, 0))
			controls.SetVisible(f.Standing, f.Tip.Fits())
			row.Resize(size)
			controls.Relayout(row)
		},
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.Size{} },
	}, row)
	f.Status = status
	f.All = container.New(controls.Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) {
			sideWidth := float32(int(max(k.Scaled(290), min(0.29*size.Width, k.Scaled(380)))))
			toolbarHeight := k.Scaled(controls.Height) + 2*margin
			statusHeight := k.Scaled(28)
			width, height := size.Width-sideWidth, size.Height-toolbarHeight-statusHeight
			controls.Place(toolbar, margin, margin, size.Width-2*margin, k.Scaled(controls.Height))
			controls.Place(stage, 0, toolbarHeight, width, height)
			controls.Place(board, 0, toolbarHeight+2, width, height-4)
			controls.Place(side, width+margin, toolbarHeight, sideWidth-2*margin, height)
			controls.Place(status, margin+2, size.Height-statusHeight, size.Width-2*margin-4, statusHeight)
		},
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.Size{} },
	}, toolbar, stage, board, side, status)
	return f
}
