package store

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
)

// encodeOver encodes a file that replaces an old one, and keeps whatever that
// held beyond what was understood of it: a later release's fields, or a value
// that this one cannot use.
func encodeOver(old []byte, understood, file versioned) []byte {
	content := encode(file)
	if old == nil {
		return content
	}

	known := encode(understood)
	if bytes.Equal(old, known) {
		return content
	}

	merged, _ := json.MarshalIndent(keepUnread(asUTF8(old), known, content), "", indent)
	return append(merged, '\n')
}

// keepUnread returns a fresh JSON value with the fields, at any depth, that the
// old value has and the known one lacks.
func keepUnread(old, known, fresh json.RawMessage) json.RawMessage {
	if kept, ok := keepInObject(old, known, fresh); ok {
		return kept
	}
	if kept, ok := keepInArray(old, known, fresh); ok {
		return kept
	}
	return fresh
}

func keepInObject(old, known, fresh json.RawMessage) (json.RawMessage, bool) {
	oldFields, knownFields, fields, ok := parseThree[object](old, known, fresh)
	if !ok {
		return nil, false
	}

	var unread object
	for _, oldField := range oldFields {
		knownAt := knownFields.index(oldField.name)
		at := fields.index(oldField.name)

		switch {
		case knownAt < 0 && at < 0:
			unread = append(unread, oldField)
		case knownAt >= 0 && at >= 0:
			fields[at].value = keepUnread(oldField.value, knownFields[knownAt].value, fields[at].value)
		}
	}

	kept, err := json.Marshal(append(fields, unread...))
	return kept, err == nil
}

func keepInArray(old, known, fresh json.RawMessage) (json.RawMessage, bool) {
	oldItems, knownItems, items, ok := parseThree[[]json.RawMessage](old, known, fresh)
	if !ok {
		return nil, false
	}

	for i := range min(len(oldItems), len(knownItems), len(items)) {
		items[i] = keepUnread(oldItems[i], knownItems[i], items[i])
	}

	kept, err := json.Marshal(items)
	return kept, err == nil
}

// parseThree reports whether three JSON values are all of one type.
func parseThree[T any](a, b, c json.RawMessage) (first, second, third T, ok bool) {
	ok = json.Unmarshal(a, &first) == nil && json.Unmarshal(b, &second) == nil && json.Unmarshal(c, &third) == nil
	return first, second, third, ok
}

// object is a JSON object whose fields keep their order.
type object []field

type field struct {
	name  string
	value json.RawMessage
}

// index finds a field in either case, as package json does, or returns -1.
func (o object) index(name string) int {
	return slices.IndexFunc(o, func(f field) bool { return strings.EqualFold(f.name, name) })
}

// UnmarshalJSON implements [json.Unmarshaler].
func (o *object) UnmarshalJSON(content []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(content))
	opening, err := decoder.Token()
	if err != nil || opening != json.Delim('{') {
		return errNotJSON
	}

	for decoder.More() {
		key, err := decoder.Token()
		name, isName := key.(string)
		if err != nil || !isName {
			return errNotJSON
		}

		var value json.RawMessage
		if err := decoder.Decode(&value); err != nil {
			return err
		}
		*o = append(*o, field{name: name, value: value})
	}
	return nil
}

// MarshalJSON implements [json.Marshaler].
func (o object) MarshalJSON() ([]byte, error) {
	pairs := make([]string, len(o))
	for i, f := range o {
		name, _ := json.Marshal(f.name) // a string always marshals
		pairs[i] = string(name) + ":" + string(f.value)
	}
	return []byte("{" + strings.Join(pairs, ",") + "}"), nil
}
