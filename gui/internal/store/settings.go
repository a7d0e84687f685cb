package store

const settingsFile = "settings.json"

// Settings are the player's choices. The zero value holds the defaults.
type Settings struct {
	versioned
	Theme string `json:"theme"`
	// Mode is "light", "dark", or anything else to follow the system.
	Mode        string   `json:"mode"`
	NoAnimation bool     `json:"no_animation"`
	Indicator   bool     `json:"indicator"`
	GoodJumps   bool     `json:"good_jumps"`
	GroupMoves  bool     `json:"group_moves"`
	Speed       float64  `json:"speed"` // of the replay; zero is 1
	Z3          string   `json:"z3"`
	Width       float32  `json:"width"`
	Height      float32  `json:"height"`
	Recent      []string `json:"recent"`
}

func (*Settings) check() error { return nil }

// Settings reads the settings.
func (s *Store) Settings() Settings {
	var settings Settings
	if !s.load(settingsFile, &settings) {
		return Settings{}
	}
	return settings
}

// SaveSettings queues the settings for writing.
func (s *Store) SaveSettings(settings Settings) { s.put(settingsFile, encode(&settings)) }
