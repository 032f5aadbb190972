package view

import (
	"image/color"

	"github.com/charmbracelet/x/ansi"
)

// shade is a colour as it is meant, and the one of the fixed 256 that stands in for it.
type shade struct {
	rgb   uint32
	index uint8
}

func (s shade) color() color.RGBA {
	return color.RGBA{R: uint8(s.rgb >> 16), G: uint8(s.rgb >> 8), B: uint8(s.rgb), A: 0xff}
}

// Themes paint their own page, so they stay readable on a terminal that does not tell its background.
var themes = map[Theme]*[roles]shade{
	darkTheme: {
		page:        {0x14141b, 233},
		surface:     {0x1f1f2a, 234},
		raised:      {0x343446, 237},
		lit:         {0x484860, 239},
		rule:        {0x6c6c86, 242},
		muted:       {0xa4a4bc, 248},
		text:        {0xf0f0f6, 255},
		accent:      {0xc9a8ff, 183},
		warning:     {0xff9d9d, 217},
		crosses:     {0xffb05c, 222},
		noughts:     {0x5cd6ff, 81},
		crossCard:   {0x3d2f26, 237},
		noughtCard:  {0x1f3846, 237},
		paleSquare:  {0x2a2b39, 236},
		darkSquare:  {0x232430, 235},
		gridLine:    {0x44465a, 239},
		boardCross:  {0xffb05c, 222},
		boardNought: {0x5cd6ff, 81},
		crossTile:   {0x54402f, 94},
		noughtTile:  {0x2b4b5e, 24},
		fadedCross:  {0x8f6d49, 137},
		fadedNought: {0x42809b, 67},
		boardCursor: {0xffffff, 231},
		onFill:      {0x14141b, 233},
		crossPiece:  {0xffb05c, 222},
		noughtPiece: {0x5cd6ff, 81},
		onPiece:     {0x14141b, 233},
	},
	lightTheme: {
		page:        {0xfbfaf7, 231},
		surface:     {0xf0eee9, 255},
		raised:      {0xdfdcd5, 253},
		lit:         {0xcfcbc2, 251},
		rule:        {0x76736c, 243},
		muted:       {0x5c5a56, 240},
		text:        {0x1f1e24, 234},
		accent:      {0x5b35b5, 55},
		warning:     {0xa8191f, 124},
		crosses:     {0xa63a08, 124},
		noughts:     {0x0b58b0, 25},
		crossCard:   {0xfbe2d0, 224},
		noughtCard:  {0xd8e8fa, 189},
		paleSquare:  {0xefece4, 255},
		darkSquare:  {0xe6e2d8, 254},
		gridLine:    {0xc2bdb0, 250},
		boardCross:  {0xb8400a, 124},
		boardNought: {0x0b58b0, 25},
		crossTile:   {0xf8cfb2, 223},
		noughtTile:  {0xbdd9f6, 153},
		fadedCross:  {0xd9a284, 174},
		fadedNought: {0x8bafd3, 110},
		boardCursor: {0x1f1e24, 234},
		onFill:      {0xffffff, 231},
		crossPiece:  {0xffab7a, 216},
		noughtPiece: {0x86bcf8, 111},
		onPiece:     {0x1f1e24, 234},
	},
	woodTheme: {
		page:        {0x241811, 233},
		surface:     {0x33231a, 235},
		raised:      {0x523927, 237},
		lit:         {0x6b4b33, 239},
		rule:        {0x94785d, 101},
		muted:       {0xcdb596, 180},
		text:        {0xf9eedb, 230},
		accent:      {0xf0c070, 222},
		warning:     {0xffab98, 217},
		crosses:     {0xffa585, 216},
		noughts:     {0xa8cdff, 153},
		crossCard:   {0x562b1f, 52},
		noughtCard:  {0x2f3646, 236},
		paleSquare:  {0xdcb378, 180},
		darkSquare:  {0xcfa366, 137},
		gridLine:    {0x94693a, 94},
		boardCross:  {0x861a0c, 88},
		boardNought: {0x14295c, 17},
		crossTile:   {0xfff1dc, 230},
		noughtTile:  {0x8fb8ee, 111},
		fadedCross:  {0xad6a40, 131},
		fadedNought: {0x7f7266, 102},
		boardCursor: {0x120c08, 16},
		onFill:      {0xfff3dc, 230},
		crossPiece:  {0x861a0c, 88},
		noughtPiece: {0x14295c, 17},
		onPiece:     {0xfff3dc, 230},
	},
	// O moves first in five in a row, so it has the black stones.
	gobanTheme: {
		page:        {0x1b1714, 233},
		surface:     {0x29231e, 235},
		raised:      {0x443a31, 237},
		lit:         {0x5a4d41, 239},
		rule:        {0x8a7c6b, 101},
		muted:       {0xc4b6a2, 180},
		text:        {0xf7f1e6, 230},
		accent:      {0xf0c070, 222},
		warning:     {0xffab98, 217},
		crosses:     {0xffffff, 231},
		noughts:     {0xb4bac6, 249},
		crossCard:   {0x443a31, 237},
		noughtCard:  {0x443a31, 237},
		paleSquare:  {0xcf9f58, 179},
		darkSquare:  {0xcf9f58, 179},
		gridLine:    {0x5e4220, 94},
		boardCross:  {0xfcfcf8, 231},
		boardNought: {0x16161a, 16},
		crossTile:   {0xe9c78c, 222},
		noughtTile:  {0xe9c78c, 222},
		fadedCross:  {0xf3e7d0, 230},
		fadedNought: {0x66533a, 240},
		boardCursor: {0xb3120c, 124},
		onFill:      {0xcf9f58, 179},
		crossPiece:  {0xfcfcf8, 231},
		noughtPiece: {0x16161a, 16},
		onPiece:     {0xcf9f58, 179},
	},
	neonTheme: {
		page:        {0x07030f, 16},
		surface:     {0x140a28, 233},
		raised:      {0x2c1659, 17},
		lit:         {0x45238a, 54},
		rule:        {0x7257b8, 61},
		muted:       {0xb3a2e6, 146},
		text:        {0xffffff, 231},
		accent:      {0x2df5ff, 51},
		warning:     {0xffab80, 216},
		crosses:     {0xf5ff3d, 226},
		noughts:     {0xff7af0, 213},
		crossCard:   {0x2c2d12, 234},
		noughtCard:  {0x3d1240, 53},
		paleSquare:  {0x1b0e3a, 234},
		darkSquare:  {0x130929, 233},
		gridLine:    {0x46299a, 55},
		boardCross:  {0xf5ff3d, 226},
		boardNought: {0xff7af0, 213},
		crossTile:   {0x403f22, 58},
		noughtTile:  {0x561c63, 53},
		fadedCross:  {0x7d7c36, 100},
		fadedNought: {0x88418e, 96},
		boardCursor: {0x2df5ff, 51},
		onFill:      {0x07030f, 16},
		crossPiece:  {0xf5ff3d, 226},
		noughtPiece: {0xff7af0, 213},
		onPiece:     {0x07030f, 16},
	},
	contrastTheme: {
		page:        {0x000000, 16},
		surface:     {0x121212, 233},
		raised:      {0x303030, 236},
		lit:         {0x000087, 18},
		rule:        {0xa8a8a8, 248},
		muted:       {0xe4e4e4, 254},
		text:        {0xffffff, 231},
		accent:      {0xffffff, 231},
		warning:     {0xffd7d7, 224},
		crosses:     {0xffff00, 226},
		noughts:     {0x00ffff, 51},
		crossCard:   {0x303030, 236},
		noughtCard:  {0x303030, 236},
		paleSquare:  {0x262626, 235},
		darkSquare:  {0x121212, 233},
		gridLine:    {0xa8a8a8, 248},
		boardCross:  {0xffff00, 226},
		boardNought: {0x00ffff, 51},
		crossTile:   {0x000000, 16},
		noughtTile:  {0x000000, 16},
		fadedCross:  {0xafaf00, 142},
		fadedNought: {0x00afaf, 37},
		boardCursor: {0xffffff, 231},
		onFill:      {0x000000, 16},
		crossPiece:  {0xffff00, 226},
		noughtPiece: {0x00ffff, 51},
		onPiece:     {0x000000, 16},
	},
}

// basicColors is a theme among 16 colours, where there is only one background.
type basicColors struct{ page, rule, muted, text, accent, warning, crosses, noughts ansi.BasicColor }

// With 16 colours every theme is one of these two.
var (
	darkBasic = basicColors{
		page:    ansi.Black,
		rule:    ansi.BrightBlack,
		muted:   ansi.White,
		text:    ansi.BrightWhite,
		accent:  ansi.BrightMagenta,
		warning: ansi.BrightRed,
		crosses: ansi.BrightYellow,
		noughts: ansi.BrightCyan,
	}
	lightBasic = basicColors{
		page:    ansi.BrightWhite,
		rule:    ansi.BrightBlack,
		muted:   ansi.Black,
		text:    ansi.Black,
		accent:  ansi.Magenta,
		warning: ansi.Red,
		crosses: ansi.Red,
		noughts: ansi.Blue,
	}
)

func (b basicColors) of(r role) ansi.BasicColor {
	switch r {
	case rule, gridLine, fadedCross, fadedNought:
		return b.rule
	case muted:
		return b.muted
	case text, boardCursor:
		return b.text
	case accent:
		return b.accent
	case warning:
		return b.warning
	case crosses, boardCross, crossPiece:
		return b.crosses
	case noughts, boardNought, noughtPiece:
		return b.noughts
	default:
		return b.page
	}
}
