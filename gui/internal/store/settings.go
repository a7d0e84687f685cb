package store

import (
	"reflect"
	"slices"
)

const (
	settingsFile = "settings.json"
	// maxRecent files are remembered, for the search to find. A menu lists the first few.
	maxRecent    = 200
	recentInMenu = 8
)

// Settings are the player's choices. The zero value holds the defaults.
type Settings struct {
	versioned
	Theme string `json:"theme"`
	// Language is a code such as "pt-BR", or anything else to follow the system.
	Language string `json:"language"`
	// Mode is "light", "dark", or anything else to follow the system.
	Mode        string   `json:"mode"`
	NoAnimation bool     `json:"no_animation"`
	NoSound     bool     `json:"no_sound"`
	NoClock     bool     `json:"no_clock"`
	Indicator   bool     `json:"indicator"`
	GoodJumps   bool     `json:"good_jumps"`
	Blocks      bool     `json:"blocks"` // in replays and hints
	GroupMoves  bool     `json:"group_moves"`
	Speed       float64  `json:"speed"` // of the replay; zero is 1
	Z3          string   `json:"z3"`
	Width       float32  `json:"width"`
	Height      float32  `json:"height"`
	Recent      []string `json:"recent"`
}

func (*Settings) latest() int { return 1 }

func (*Settings) check() error { return nil }

// Remember puts a file first among the recent ones.
func (s *Settings) Remember(path string) {
	recent := append([]string{path}, slices.DeleteFunc(slices.Clone(s.Recent), func(p string) bool { return p == path })...)
	s.Recent = recent[:min(len(recent), maxRecent)]
}

// MostRecent returns the recent files that a menu has room for.
func (s *Settings) MostRecent() []string { return s.Recent[:min(len(s.Recent), recentInMenu)] }

// Settings reads the settings.
func (s *Store) Settings() Settings { return *s.settings.read() }

// ChangeSettings queues what differs between two settings, and leaves the rest as other windows have set it.
func (s *Store) ChangeSettings(before, after Settings) {
	s.settings.change(func(stored *Settings) {
		recent := stored.Recent
		was := reflect.ValueOf(before)
		is := reflect.ValueOf(after)
		for i := range is.NumField() {
			field := reflect.ValueOf(stored).Elem().Field(i)
			if field.CanSet() && !reflect.DeepEqual(was.Field(i).Interface(), is.Field(i).Interface()) {
				field.Set(is.Field(i))
			}
		}
		stored.Recent = recent
		if len(after.Recent) > 0 && !slices.Equal(before.Recent, after.Recent) {
			stored.Remember(after.Recent[0])
		}
	})
}
