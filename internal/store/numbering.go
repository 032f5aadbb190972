package store

import "tictactoe/rules"

// numberingPath is apart from the other settings, whose file the releases write again without what they do not know.
const numberingPath = "numbering" + extension

type numberingFile struct {
	header
	Numbering rules.Numbering `json:"numbering"`
}

func decodeNumbering(content []byte) (rules.Numbering, error) {
	var f numberingFile
	if err := decode(content, &f); err != nil {
		return rules.FromTop, Problem{Name: numberingPath, Err: err}
	}
	return f.Numbering, nil
}

func encodeNumbering(numbering rules.Numbering, old []byte) ([]byte, error) {
	file := numberingFile{header: header{Version: version3}, Numbering: numbering}
	return encodeOver(old, file, file), nil
}
