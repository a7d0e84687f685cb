package pegfile

import (
	"encoding/json"
	"strings"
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
	kind   nodeKind
	closed bool // a list has its closing bracket
	commas bool // a list has commas
	line   int
	text   string
	key    string // the name before a colon or equals sign
	items  []*node
}

// syntaxReader builds a tree of brackets, and passes over whatever else a language has.
type syntaxReader struct {
	stack     []*node
	nodes     int
	key       string
	sinceMark int // items since the last comma or bracket
	inComment bool
	commented bool   // the open list lies in a line comment
	stray     int    // the line of a closing bracket that matches none
	unclosed  [3]int // for each kind of quote, a line that need not be searched again for its end
	overflow  bool
}

func readSyntax(lines []line) *syntaxReader {
	r := &syntaxReader{stack: []*node{{kind: listNode, closed: true}}}
	for _, l := range lines {
		if len(r.stack) == 1 && !r.inComment && !strings.ContainsAny(l.text, `[]{}("'`) {
			continue
		}
		text := strings.TrimLeft(l.text, blanks)
		if len(r.stack) == 1 || r.commented {
			bare := strings.TrimLeft(text, "/#*>")
			r.commented, text = len(bare) < len(text), bare
		}
		for text != "" && !r.overflow {
			text = text[r.next(text, l.number):]
		}
		if r.overflow {
			break
		}
	}
	return r
}

func (r *syntaxReader) top() *node { return r.stack[len(r.stack)-1] }

// next reads one token and returns its length.
func (r *syntaxReader) next(text string, lineNumber int) int {
	if r.inComment {
		end := strings.Index(text, "*/")
		if r.inComment = end < 0; r.inComment {
			return len(text)
		}
		return end + 2
	}
	top := r.top()
	switch c := text[0]; {
	case c == ' ' || c == '\t':
	case strings.HasPrefix(text, "/*"):
		r.inComment = true
		return 2
	case startsLineComment(text):
		return len(text)
	case c == '[' || c == '{' || c == '(':
		r.open(lineNumber)
	case c == ']' || c == '}' || c == ')':
		r.close(c, lineNumber)
	case c == ',':
		if r.sinceMark == 0 && len(r.stack) > 1 {
			r.add(&node{kind: wordNode, line: lineNumber})
		}
		top.commas, r.sinceMark = true, 0
	case c == ';':
		r.add(&node{kind: rowEndNode, line: lineNumber})
		r.sinceMark = 0
	case c == ':' && !strings.HasPrefix(text, "::") && r.sinceMark > 0, c == '=':
		if n := len(top.items); n > 0 && r.sinceMark > 0 && top.items[n-1].kind != listNode {
			r.key = top.items[n-1].text
			top.items = top.items[:n-1]
		}
		r.sinceMark = 0
	default:
		return r.value(text, lineNumber)
	}
	return 1
}

// startsLineComment leaves alone a # or -- that is a cell.
func startsLineComment(text string) bool {
	if strings.HasPrefix(text, "//") {
		return true
	}
	if text[0] != '#' && text[0] != '%' && !strings.HasPrefix(text, "-- ") || isSheetError(text) {
		return false
	}
	head := text[1:min(len(text), maxTitle)]
	return hasWord(head) && !strings.HasPrefix(head, ",") || isDigits(strings.TrimSpace(head))
}

func (r *syntaxReader) value(text string, lineNumber int) int {
	if n := r.quotedLength(text, lineNumber); n > 0 {
		// A prefix such as the b of b"..." is no value.
		if r.sinceMark > 0 {
			r.dropWords()
		}
		r.add(&node{kind: stringNode, line: lineNumber, text: unquote(text[:n])})
		return n
	}
	n := 1
	for n < len(text) && (!strings.ContainsRune(" \t[]{}(),;:=\"'", rune(text[n])) || text[n] == ':' && (text[n-1] == ':' || strings.HasPrefix(text[n:], "::"))) {
		n++
	}
	// Nor is a method called on one.
	if isCall := n > 1 && text[0] == '.' && isLetter(text[1]) && r.sinceMark > 0; !isCall {
		r.add(&node{kind: wordNode, line: lineNumber, text: text[:n]})
	}
	return n
}

func (r *syntaxReader) quotedLength(text string, lineNumber int) int {
	kind := strings.IndexByte("\"'`", text[0])
	if kind < 0 || r.unclosed[kind] == lineNumber {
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
	r.unclosed[kind] = lineNumber
	return 0
}

func unquote(quoted string) string {
	text := quoted[1 : len(quoted)-1]
	var unescaped string
	if strings.Contains(text, `\`) && json.Unmarshal([]byte(`"`+text+`"`), &unescaped) == nil {
		return strings.Map(plainRune, unescaped)
	}
	return text
}

func (r *syntaxReader) add(n *node) {
	n.key, r.key = r.key, ""
	top := r.top()
	top.items = append(top.items, n)
	r.sinceMark++
	r.nodes++
	r.overflow = r.overflow || r.nodes > maxNodes
}

// dropWords forgets the words that lead up to a value: "new int", "vec!", "np.array".
func (r *syntaxReader) dropWords() {
	top := r.top()
	for ; r.sinceMark > 0 && len(top.items) > 0; r.sinceMark-- {
		last := top.items[len(top.items)-1]
		if last.kind != wordNode || isInteger(last.text) {
			return
		}
		if top.items = top.items[:len(top.items)-1]; last.key != "" {
			r.key = last.key
		}
	}
}

func (r *syntaxReader) open(lineNumber int) {
	r.dropWords()
	list := &node{kind: listNode, line: lineNumber}
	r.add(list)
	r.stack, r.sinceMark = append(r.stack, list), 0
	r.overflow = r.overflow || len(r.stack) > maxDepth
}

func (r *syntaxReader) close(bracket byte, lineNumber int) {
	if len(r.stack) == 1 {
		if bracket != ')' && r.stray == 0 {
			r.stray = lineNumber
		}
		return
	}
	list := r.top()
	list.closed = true
	r.stack, r.sinceMark = r.stack[:len(r.stack)-1], 1
	parent := r.top()
	switch {
	case len(list.items) == 0:
		// The brackets of "int[]" or of a call.
		parent.items, r.key = parent.items[:len(parent.items)-1], list.key
		if n := len(parent.items); n == 0 || bracket != ')' {
			r.sinceMark = 0
		}
	case len(list.items) == 1 && bracket == ')' && !list.commas:
		// Some(true) and list("ooo") are what they wrap.
		key := list.key
		*list = *list.items[0]
		list.key = key
	}
}
