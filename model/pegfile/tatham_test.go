package pegfile_test

import (
	"strings"
	"testing"

	"pegsolitaire/model/pegfile"
)

// The game was saved by Pegs after a jump, a restart, three jumps and an undo.
func TestSavedGameIsReadAtItsState(t *testing.T) {
	saved := string(mustRead(t, "testdata/tatham/restarted.sav"))
	for state, jumps := range map[string]string{"1": "", "2": " d6-d4", "3": "", "5": " d2-d4 f3-d3", "6": " d2-d4 f3-d3 e1-e3"} {
		expect(t, strings.Replace(saved, "STATEPOS:1:5", "STATEPOS:1:"+state, 1), pegfile.Options{}, "square "+englishGrid+" any"+jumps)
	}
	expectMoves(t, saved, english(t), "d2-d4 f3-d3")
	if jumps, err := pegfile.ParseMoves([]byte(strings.Replace(saved, "5,2-3,2", "5,2-3;2", 1)), "list", english(t)); err == nil {
		t.Errorf("a spoilt move was passed over: %v", jumps)
	}
}

func TestSavedGameWithAMargin(t *testing.T) {
	const saved = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\n" +
		"CPARAMS :9:4x2random\nDESC    :8:OOOOOPPH\nSTATEPOS:1:2\nMOVE    :7:1,1-3,1\n"
	expect(t, saved, pegfile.Options{}, "square oo. any a1-c1")
}

func TestGameID(t *testing.T) {
	expect(t, "Try 7x7:OOPPPOOOPPPPPOPPPPPPPPPPPPPPPPPPPPPOPPPPPOOOHPPOO please", pegfile.Options{},
		"square ##ooo##/#ooooo#/ooooooo/ooooooo/ooooooo/#ooooo#/##.oo## any")
}
