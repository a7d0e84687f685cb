package i18n_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/big"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"pegsolitaire/gui/internal/i18n"
)

func read(t *testing.T, l i18n.Language) (sections map[string]section) {
	data, err := os.ReadFile("translations/" + l.Code + ".json")
	if err == nil {
		err = json.Unmarshal(data, &sections)
	}
	if err != nil {
		t.Fatal(err)
	}
	return sections
}

var verb = regexp.MustCompile(`%(\.\d)?(?:\[(\d+)\])?(.?)`)

// placeholders lists each verb with the number of the value that it takes.
func placeholders(format string) (list []string) {
	next := 1
	for _, m := range verb.FindAllStringSubmatch(format, -1) {
		if n, err := strconv.Atoi(m[2]); err == nil {
			next = n
		}
		if m[3] != "%" {
			list = append(list, fmt.Sprint(next, m[1], m[3]))
			next++
		}
	}
	slices.Sort(list)
	return slices.Compact(list)
}

var hole = regexp.MustCompile(`\b[a-i]\d\b`)

func holes(text string) []string { return slices.Sorted(slices.Values(hole.FindAllString(text, -1))) }

func TestEveryLanguageHasEveryMessageWithItsPlaceholdersAndPlurals(t *testing.T) {
	english := read(t, i18n.English)
	plurals := map[string][]string{"pl": {"few", "many", "one"}, "ru": {"few", "many", "one"}, "ja": {"other"}, "zh-Hans": {"other"}}
	for _, l := range i18n.Languages {
		wanted := plurals[l.Code]
		if wanted == nil {
			wanted = []string{"one", "other"}
		}
		translated := read(t, l)
		for name, messages := range english {
			for key := range translated[name] {
				if messages[key] == nil {
					t.Errorf("%s: %q is no message", l.Code, key)
				}
			}
			for key, source := range messages {
				got := translated[name][key]
				has := slices.Sorted(maps.Keys(got))
				single := len(source) == 1 && slices.Equal(has, []string{"other"})
				if !single && !slices.Equal(has, wanted) {
					t.Errorf("%s: %q has the forms %v", l.Code, key, has)
				}
				for _, text := range got {
					if text == "" || !slices.Equal(placeholders(text), placeholders(key)) || !slices.Equal(holes(text), holes(key)) {
						t.Errorf("%s: %q does not match %q", l.Code, text, key)
					}
				}
			}
		}
	}
}

func use(t *testing.T, locale string) {
	i18n.Use(i18n.Choose([]string{locale}, func(i18n.Language) bool { return true }))
	t.Cleanup(func() { i18n.Use(i18n.English) })
}

func TestPluralsAndNumbersAreTheLanguagesOwn(t *testing.T) {
	for locale, want := range map[string]string{
		"en": "0 jumps|1 jump|3 jumps|11 jumps|21 jumps|22 jumps|12,345 jumps|1,234,567|1.5 s",
		"de": "0 Sprünge|1 Sprung|3 Sprünge|11 Sprünge|21 Sprünge|22 Sprünge|12.345 Sprünge|1.234.567|1,5 s",
		"fr": "0 saut|1 saut|3 sauts|11 sauts|21 sauts|22 sauts|12 345 sauts|1 234 567|1,5 s",
		"pl": "0 skoków|1 skok|3 skoki|11 skoków|21 skoków|22 skoki|12 345 skoków|1 234 567|1,5 s",
		"ru": "0 прыжков|1 прыжок|3 прыжка|11 прыжков|21 прыжок|22 прыжка|12 345 прыжков|1 234 567|1,5 с",
	} {
		use(t, locale)
		var got string
		for _, n := range []int{0, 1, 3, 11, 21, 22, 12345} {
			got += i18n.N(n, "%d jump", "%d jumps") + "|"
		}
		got += i18n.Grouped(big.NewInt(1234567)) + "|" + i18n.T("%.1f s", 1.5)
		got = regexp.MustCompile(`\p{Zs}`).ReplaceAllString(got, " ")
		if got != want {
			t.Errorf("%s: %s", locale, got)
		}
	}
}

func TestValuesStayText(t *testing.T) {
	if got := i18n.T("Boards: %s", "{{.Name}} %d"); got != "Boards: {{.Name}} %d" {
		t.Error(got)
	}
}

func TestSystematicPuzzlesAreTranslatedByTheirPattern(t *testing.T) {
	use(t, "de")
	patterns := read(t, i18n.Language{Code: "de"})["puzzles"]
	for text, want := range map[string]string{
		"English c1 to c4":        fmt.Sprintf(patterns["English %v to %v"]["other"], "c1", "c4"),
		"Random puzzle 123456":    fmt.Sprintf(patterns["Random puzzle %v"]["other"], "123456"),
		"Daily puzzle 2026-03-01": fmt.Sprintf(patterns["Daily puzzle %v"]["other"], "2026-03-01"),
		"100% a1 %v":              "100% a1 %v",
	} {
		if got := i18n.Puzzle(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheFirstWantedLanguageThatCanBeDrawnIsChosen(t *testing.T) {
	noJapanese := func(l i18n.Language) bool { return l.Code != "ja" }
	for want, lists := range map[string][][]string{
		"en":      {nil, {"", "C"}, {"uk-UA"}, {"zh-TW"}, {"ja-JP"}, {"en-GB", "de"}, {"no such"}},
		"de":      {{"", "de-AT"}, {"sv-SE", "de-CH"}, {"ja", "de"}},
		"pt-BR":   {{"pt-BR"}, {"pt-PT"}},
		"zh-Hans": {{"zh-CN"}, {"zh-Hans-SG"}, {"zh"}},
	} {
		for _, wanted := range lists {
			if got := i18n.Choose(wanted, noJapanese); got.Code != want {
				t.Errorf("%q gives %s, want %s", wanted, got.Code, want)
			}
		}
	}
}
