package fault

// Formats lists every code. To be translatable, a code needs no plural form, and its facts
// are only numbers, names of holes, quotations from the file or its keys, and other faults.
var Formats []string

func code(format string) Code {
	Formats = append(Formats, format)
	return Code(format)
}

// Faults of a file and its keys.
var (
	Folder       = code("this is a folder, not a file")
	Missing      = code("there is no such file")
	Forbidden    = code("you have no permission to read this file")
	Unreadable   = code("the file cannot be read")
	TooLarge     = code("the file is larger than the limit of 1 MiB")
	TooManyLines = code("the file has too many lines for a board or a move list: the limit is %d")
	NotText      = code("this is a binary file, or text in an encoding that is not read: save the text as UTF-8")
	Empty        = code("the file is empty")
	NewerFormat  = code("the file is in format %s and this program reads format %d: upgrade the program to open it")
	NotAFormat   = code("%s is not a format number: use %d")
	UnknownKey   = code("%s is not a key: the keys are %s")
	MisspeltKey  = code("%s is not a key: did you mean %s?")
	GivenTwice   = code("%s is given twice: first on line %d")
	TwoFinishes  = code("the finish is given twice: first on line %d")
	LongValue    = code("the value of %s is too long")
	NotALattice  = code("%s is not a lattice: use square, diagonal, triangular or drawn")
	NotAFinish   = code(`%s does not name a finish: use "any", or holes such as d4`)
	FinishAstray = code("finish: %s is not a hole of this board")
)

// Faults of the keys for other boards and goals.
var (
	NotLabels      = code("%s is not a kind of labels: use names or numbers")
	NotATurn       = code("%s is not a turn: use a whole number of degrees, such as 45")
	NotAFlip       = code("%s does not say whether to flip the board: use yes or no")
	NotStuck       = code(`%s needs the number of pegs to leave, from 1 to %d, as in "stuck 8"`)
	NotALink       = code("%s is not a link between two holes of this board, such as b1-c1")
	NotNeighbours  = code("%s and %s are not neighbours, so there is no link to cut")
	NotAMark       = code("%s is not a hole of this board, or two such holes as in a4>g4")
	TooManyMarks   = code("too many pegs are marked: the limit is %d")
	MarkWithoutPeg = code("there is no peg on %s to mark")
	MarkedTwice    = code("the peg on %s is marked twice")
	SharedHome     = code("two marked pegs cannot both end on %s")
	OnlyDrawn      = code(`%s is a key of drawn boards, which have "lattice: drawn" and no picture`)
	DrawnPicture   = code("%s is not a key, and a drawn board has no picture")
	NoDrawnHoles   = code(`a drawn board needs a line such as "hole: 1 0.5 2" for each hole`)
	NotAPlace      = code(`%s is not a hole's number and its place, such as "1 0.5 2"`)
	TooManyHoles   = code("the board has too many holes: the limit for a drawn board is %d")
	HoleTwice      = code("hole %d is given twice: first on line %d")
	MissingHole    = code("hole %d is missing: the numbers must run from 1 with no gap")
	SamePlace      = code("holes %s and %s lie in the same place, or too close to be drawn apart")
	NotDrawn       = code("%s is not the number of a hole of this board")
	ShortRun       = code("a line or a ring needs at least three holes")
	RepeatedHole   = code("hole %s comes twice in this line or ring")
	TwoMiddles     = code("a jump from %s to %s could pass over either of two holes")
	TooManyRuns    = code("the lines and rings name too many holes: the limit is %d")
)

// Faults of a whole pack.
var (
	PackTooLarge = code("the file is larger than the limit of %d MiB")
	PackEmpty    = code("the pack has no puzzles")
	PackTooLong  = code("the pack has too many puzzles: the limit is %d")
)

// Faults of a picture.
var (
	NoPicture     = code("there is no picture of a board")
	TooTall       = code("the picture has too many rows: the limit for a board is 26×26")
	TooWide       = code("the picture is too wide: the limit for a board is 26×26")
	TooMuch       = code("the picture is too large: the limit for a board is 26×26")
	TooBig        = code("the board is %d×%d, and the limit is 26×26")
	NotNative     = code(`%s is not part of a picture: write "o" for a peg, "." for an empty hole and a blank for no hole`)
	Misaligned    = code("the cells of this row do not line up with the other rows")
	Staggered     = code("alternate rows are shifted as on a triangular lattice, but the lattice is given as %s")
	TabWidth      = code("the picture's shape depends on the width of a tab: use spaces")
	GlyphWidth    = code("the picture's shape depends on how wide its symbols are drawn: use a symbol for no hole, not spaces")
	ShortRow      = code("this row is not as long as the others")
	SpoiltRow     = code("%s is neither a row of the picture nor plain text")
	StrayMark     = code("%s stands in the place of a cell")
	WrongSize     = code("the size is given as %d×%d, but the number of rows in the picture is %d")
	FlatList      = code("a flat list of cells with a width is read only in brackets: put each row on a line of its own")
	SecondPicture = code(`this looks like a second picture, apart from the one at line %d: keep one board, ` +
		`with nothing between its rows, or make a pack with a line "---" between the boards`)
	SideBySide   = code(`this looks like two boards side by side: keep one, or make a pack with a line "---" between them`)
	GoalDiffers  = code("the goal is not drawn as the same board as the start, with at least one peg")
	OpenArray    = code("the array that starts here is not closed")
	StrayBracket = code("this bracket closes nothing, so the array may have lost a row")
	RandomSeed   = code("this is a random seed, which only Simon Tatham's Pegs can turn into a board: " +
		"copy the game ID from its Game > Specific menu instead")
	OtherGame    = code("this is a saved game of %s, not of Pegs")
	CutShortSave = code("the saved game is incomplete")
	OddGameID    = code("the game ID holds %s, where Pegs has only P, H and O")
	ShortGameID  = code("the number of cells in the game ID is %d, and a %d×%d board needs %d")
	NotAPegsMove = code("%s is not a move of Pegs")
)

// Doubts that a choice of symbols settles.
var (
	NoHoles      = code("no symbol stands for a hole")
	AbsentSymbol = code("the picture has no %s")
	UnreadLegend = code(`%s looks like a legend, but is not as plain as "x = peg"`)
	TwoLegends   = code("the legend gives %s two meanings")
	SpareSymbol  = code("%s is one symbol too many: it could be a peg, an empty hole or no hole")
	MostlyWall   = code("%s is one symbol too many, unless every %s is no hole")
	InnerBlank   = code("the blank inside the board could be an empty hole or no hole")
	OneSymbol    = code("every hole is %s, which could be a peg or an empty hole")
	EmptyOrWall  = code("%s could be an empty hole or no hole")
	EmptyOrEdge  = code("%s could be an empty hole of a rectangular board, or no hole")
	WonAlready   = code("if %s is the peg, the game is won before it starts")
	NoFirstJump  = code("if %s is the peg, no jump can be made")
	OtherCount   = code("if %s is the peg, the number of pegs is %d, but this line says %d")
	EitherPeg    = code("either %s or %s could be the peg")
)

// Doubts that a choice of lattice settles.
var (
	Steps       = code("the rows could be steps on a square lattice or a shape on a triangular one")
	LostIndents = code("the rows all start at the left, as if their indentation was lost: " +
		"indent them, or choose a lattice to take them as drawn")
	LostIndent = code("the first row starts at the left, as if its indentation was lost: " +
		"indent it, or choose a lattice to take it as drawn")
	CountOrRow  = code("this number could be a count or a row: remove it, or choose a lattice to take it as a row")
	OtherLinks  = code("the lines drawn between the holes do not fit the way the rows stand")
	Framed      = code("the %s along the edge could be a frame: remove it, or choose a lattice to take it as holes")
	DashedCells = code("%s could be a hole or a line between holes: " +
		"draw holes with another symbol, or choose a lattice to take each as a hole")
	Islands = code("the holes lie in separate islands, like two boards: keep one, or choose a lattice to take them as drawn")
)

// Faults of a move list. Nearest, Written and IllegalHere hold other faults.
var (
	NoMoves       = code("there is no move list, such as d2-d4 f3-d3: holes were tried by name, by number, as pairs and with directions")
	TooManyMoves  = code("there are more moves than any game has")
	NotAJump      = code("%s is not a jump such as d2-d4 or d2 down")
	StrayJump     = code("%s looks like a jump: put the moves on lines of their own below the board, or remove it")
	MixedList     = code("%s changes the notation: write every jump in the same way")
	LetteredHoles = code("%s names holes by one letter each, which is not read: use a column and a row, such as d2-d4")
	TwoGames      = code("%s can be read as %s or as %s: name the holes by letter and number")
	NoNotation    = code("%s is no jump: holes were tried in reading order, as two digits and as pairs, from 0 or 1, column or row first")
	Nearest       = code("holes were tried in reading order, as two digits and as pairs, from 0 or 1, column or row first; at best, %s")
	Written       = code("%s; it is written %s")
	JumpInProse   = code("%s has a jump amid other words: put it on a line of its own, or start the line with // to pass over it")
	OtherStart    = code("the moves do not fit this start, but all are legal on a full board with only %s empty")
	IllegalHere   = code("%s; all the moves are legal on a full board with only %s empty")
	NotTheStart   = code("the game is shown in pictures, but this first one is not the position on the board")
	NotOneJump    = code("this picture does not follow from the one before it by one jump")
	OpenRemark    = code(`the remark that starts here has no closing "}"`)
	NoSuchHole    = code("there is no hole %d: the holes run from %d to %d")
	NoLanding     = code("jump %d starts on %s but has no hole to land in")
	OffBoard      = code("jump %d (%s) is illegal: %s and %s are not both holes of this board")
	NoPeg         = code("jump %d (%s) is illegal: there is no peg on %s")
	HoleTaken     = code("jump %d (%s) is illegal: the hole %s is taken")
	NotStraight   = code("jump %d (%s) is illegal: %s to %s is not a straight line over one hole")
	NothingToJump = code("jump %d (%s) is illegal: there is nothing to jump over on %s")
	OverMark      = code("jump %d (%s) is illegal: the peg on %s is marked, and may not be jumped over")
	AcrossCut     = code("jump %d (%s) is illegal: the way from %s to %s is cut")
	AlreadyWon    = code("jump %d (%s) is illegal: the game is already won")
)
