package i18n

import (
	"cmp"
	"embed"
	"encoding/json"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

//go:embed translations/*.json
var translations embed.FS

// catalogue is one language's messages, by their English text. English's own is empty.
type catalogue struct {
	Window, Puzzles map[string]translation

	tag     language.Tag
	printer *message.Printer
}

// translation is a text, or one for each of the language's plural forms.
type translation struct{ one, few, many, other string }

// UnmarshalJSON takes a string, or an object of forms.
func (t *translation) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, &t.other)
	}
	var forms struct{ One, Few, Many, Other string }
	err := json.Unmarshal(data, &forms)
	*t = translation{forms.One, forms.Few, forms.Many, cmp.Or(forms.Other, forms.Many)}
	return err
}

func load(l Language) *catalogue {
	c := &catalogue{tag: language.Make(l.Code)}
	c.printer = message.NewPrinter(c.tag)
	if l == English {
		return c
	}
	if err := json.Unmarshal(l.file(), c); err != nil {
		panic(err) // the file is embedded, and a test reads it
	}
	return c
}

// pick returns the form that agrees with the first whole number among the values, or "" for no translation.
func (c *catalogue) pick(t translation, values []any) string {
	for _, value := range values {
		if count, is := value.(int); is {
			forms := [...]string{plural.One: t.one, plural.Few: t.few, plural.Many: t.many}
			return cmp.Or(forms[plural.Cardinal.MatchPlural(c.tag, max(count, -count), 0, 0, 0, 0)], t.other)
		}
	}
	return t.other
}

// fill writes numbers as the language does.
func (c *catalogue) fill(format string, values []any) string {
	if len(values) == 0 {
		return format
	}
	return c.printer.Sprintf(format, values...)
}
