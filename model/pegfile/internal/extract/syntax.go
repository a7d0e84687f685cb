package extract

import (
	"encoding/json"
	"strings"

	"pegsolitaire/model/pegfile/internal/plaintext"
)

// Bounds on the source code that is searched for an array.
const (
	maxNodes = 40_000
	maxDepth = 40
)

type nodeKind uint8

const (
	wordNode nodeKind = iota
	stringNode
	listNode
	rowEndNode // a semicolon in brackets
)

// node is a value in the bracket notation that JSON and most languages share.
type node struct {
	kind      nodeKind
	commas    bool // a list has commas
	line, end int  // end is 0 until a list is closed
	text      string
	key       string // the name before a colon or equals sign
	items     []*node
}

// syntax builds a tree of brackets, and passes over whatever else a language has.
type syntax struct {
	stack     []*node
	comments  []plaintext.Line
	line      int
	nodes     int
	key       string
	sinceMark int // items since the last comma or bracket
	inComment bool
	stray     int    // the line of a closing bracket that matches none
	unclosed  [3]int // for each kind of quote, a line that need not be searched again for its end
}

func readSyntax(lines []plaintext.Line) *syntax {
	s := &syntax{stack: []*node{{kind: listNode}}}
	commented := false // the open list lies in a line comment
	for _, l := range lines {
		if len(s.stack) == 1 && !s.inComment && !strings.ContainsAny(l.Text, `[]{}("'`) {
			continue
		}
		text := strings.TrimLeft(l.Text, plaintext.Blanks)
		if len(s.stack) == 1 || commented {
			bare := strings.TrimLeft(text, "/#*>")
			commented = len(bare) < len(text)
			text = bare
		}
		for s.line = l.Number; text != "" && !s.overflows(); {
			text = text[s.next(text):]
		}
	}
	return s
}

func (s *syntax) overflows() bool { return s.nodes > maxNodes || len(s.stack) > maxDepth }

func (s *syntax) top() *node { return s.stack[len(s.stack)-1] }

// next reads one token and returns its length.
func (s *syntax) next(text string) int {
	switch c, top := text[0], s.top(); {
	case c == ' ' || c == '\t':
	case s.inComment || strings.HasPrefix(text, "/*"):
		_, after, closed := strings.Cut(text, "*/")
		s.inComment = !closed
		text = text[:len(text)-len(after)]
		fallthrough
	case startsLineComment(text):
		s.comments = append(s.comments, plaintext.Line{Number: s.line, Text: text})
		s.nodes++
		return len(text)
	case c == '[' || c == '{' || c == '(':
		s.dropWords()
		s.stack = append(s.stack, s.add(listNode, ""))
		s.sinceMark = 0
	case c == ']' || c == '}' || c == ')':
		s.close(c)
	case c == ',':
		if s.sinceMark == 0 && len(s.stack) > 1 {
			s.add(wordNode, "")
		}
		top.commas = true
		s.sinceMark = 0
	case c == ';':
		s.add(rowEndNode, "")
		s.sinceMark = 0
	case c == ':' && !strings.HasPrefix(text, "::") && s.sinceMark > 0, c == '=' && (s.sinceMark > 0 || s.key != "" || len(s.stack) == 1):
		if n := len(top.items) - 1; n >= 0 && s.sinceMark > 0 && top.items[n].kind != listNode {
			s.key = top.items[n].text
			top.items = top.items[:n]
		}
		s.sinceMark = 0
	default:
		return s.value(text)
	}
	return 1
}

// startsLineComment leaves alone a # or -- that is a cell.
func startsLineComment(text string) bool {
	if text[0] != '#' && text[0] != '%' && !strings.HasPrefix(text, "-- ") || isSheetError(text) {
		return strings.HasPrefix(text, "//")
	}
	head := text[1:min(len(text), maxTitle)]
	return plaintext.HasWord(head) && !strings.HasPrefix(head, ",") || plaintext.IsDigits(strings.TrimSpace(head))
}

func (s *syntax) value(text string) int {
	if n := s.quotedLength(text); n > 0 {
		// A prefix such as the b of b"..." is no value.
		s.dropWords()
		content := text[1 : n-1]
		if strings.Contains(content, `\`) {
			_ = json.Unmarshal([]byte(`"`+content+`"`), &content) // escapes that JSON lacks stay as they are
			content = strings.Map(plaintext.Fold, content)
		}
		s.add(stringNode, content)
		return n
	}
	n := 1
	inPath := func(i int) bool { return text[i] == ':' && (text[i-1] == ':' || strings.HasPrefix(text[i:], "::")) }
	for n < len(text) && (!strings.ContainsRune(" \t[]{}(),;:=\"'", rune(text[n])) || inPath(n)) {
		n++
	}
	// Nor is a method called on one.
	if isCall := n > 1 && text[0] == '.' && plaintext.IsLetter(text[1]) && s.sinceMark > 0; !isCall {
		s.add(wordNode, text[:n])
	}
	return n
}

func (s *syntax) quotedLength(text string) int {
	kind := strings.IndexByte("\"'`", text[0])
	if kind < 0 || s.unclosed[kind] == s.line {
		return 0
	}
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case text[0]:
			return i + 1
		}
	}
	s.unclosed[kind] = s.line
	return 0
}

func (s *syntax) add(kind nodeKind, text string) *node {
	n := &node{kind: kind, line: s.line, text: text, key: s.key}
	s.top().items = append(s.top().items, n)
	s.key = ""
	s.sinceMark++
	s.nodes++
	return n
}

// dropWords forgets the words that lead up to a value: "new int", "vec!", "np.array".
func (s *syntax) dropWords() {
	for top := s.top(); s.sinceMark > 0 && len(top.items) > 0; s.sinceMark-- {
		last := top.items[len(top.items)-1]
		if last.kind != wordNode || plaintext.IsInteger(last.text) {
			return
		}
		top.items = top.items[:len(top.items)-1]
		if last.key != "" {
			s.key = last.key
		}
	}
}

func (s *syntax) close(bracket byte) {
	if len(s.stack) == 1 {
		if bracket != ')' && s.stray == 0 {
			s.stray = s.line
		}
		return
	}
	list := s.top()
	list.end = s.line
	s.stack = s.stack[:len(s.stack)-1]
	s.sinceMark = 1
	switch parent := s.top(); {
	case len(list.items) == 0:
		// The brackets of "int[]" or of a call.
		parent.items = parent.items[:len(parent.items)-1]
		s.key = list.key
		if len(parent.items) == 0 || bracket != ')' {
			s.sinceMark = 0
		}
	case len(list.items) == 1 && bracket == ')' && !list.commas:
		// Some(true) and list("ooo") are what they wrap.
		list.items[0].key = list.key
		*list = *list.items[0]
	}
}

func (n *node) markLines(lines map[int]bool) {
	lines[n.line] = true
	for _, item := range n.items {
		item.markLines(lines)
	}
}

// flatten spells a node on one line, with the keys of its items.
func (n *node) flatten() string {
	texts := make([]string, len(n.items))
	for i, item := range n.items {
		texts[i] = item.flatten()
		if item.kind == listNode {
			texts[i] = "(" + texts[i] + ")"
		}
		if item.key != "" {
			texts[i] = item.key + ": " + texts[i]
		}
	}
	return n.text + strings.Join(texts, ", ")
}
