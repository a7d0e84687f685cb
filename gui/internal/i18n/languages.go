package i18n

import (
	"slices"
	"sync/atomic"

	"golang.org/x/text/language"
)

// Language is one that the window speaks. Code names its file, and Name is in the language itself.
type Language struct{ Code, Name string }

// English is the language of the source, and of all who have no other.
var English = Language{"en", "English"}

// Languages lists them all, English first.
var Languages = []Language{
	English,
	{"de", "Deutsch"},
	{"es", "Español"},
	{"fr", "Français"},
	{"it", "Italiano"},
	{"nl", "Nederlands"},
	{"pl", "Polski"},
	{"pt-BR", "Português (Brasil)"},
	{"tr", "Türkçe"},
	{"ru", "Русский"},
	{"ja", "日本語"},
	{"zh-Hans", "简体中文"},
}

var current atomic.Pointer[catalogue]

func init() { current.Store(load(English)) }

func (l Language) file() []byte {
	data, _ := translations.ReadFile("translations/" + l.Code + ".json") // a test reads each
	return data
}

// Choose returns the language for the first of some codes or locales, such as "de-AT", that has one which can be drawn.
func Choose(wanted []string, drawable func(Language) bool) Language {
	var tags []language.Tag
	for _, l := range Languages {
		tags = append(tags, language.Make(l.Code))
	}
	for _, locale := range wanted {
		tag := language.Make(locale)
		base, sure := tag.Base()
		script, _ := tag.Script()
		// Not x/text's matcher, which gives Ukrainians Russian, and Taiwan the simplified script.
		at := slices.IndexFunc(tags, func(ours language.Tag) bool {
			ourBase, _ := ours.Base()
			ourScript, _ := ours.Script()
			return ourBase == base && ourScript == script
		})
		if at >= 0 && sure == language.Exact && drawable(Languages[at]) {
			return Languages[at]
		}
	}
	return English
}

// Use makes a language the one of all messages from now on.
func Use(l Language) { current.Store(load(l)) }

// Code returns the code of the language in use.
func Code() string { return current.Load().tag.String() }
