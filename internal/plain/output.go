package plain

import (
	"fmt"
	"io"
	"time"

	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// output writes a dialogue's lines and questions.
type output struct {
	writer    io.Writer
	numbering rules.Numbering
	// asking is set while a question stands at the end of the output, with no line break after it.
	asking bool
	// err is the first failure, after which nothing is written.
	err error
}

// ask writes a question, and leaves the line open for its answer.
func (o *output) ask(question string) {
	o.write(question + ": ")
	o.asking = true
}

// say writes a line, below any question that stands.
func (o *output) say(text string) {
	if o.asking {
		text = "\n" + text
		o.asking = false
	}
	o.write(text + "\n")
}

func (o *output) sayf(format string, args ...any) {
	o.say(fmt.Sprintf(format, args...))
}

// tellOfSaving says when saving begins or ceases to fail, given its failure before and after a step.
func (o *output) tellOfSaving(before, after error) {
	switch {
	case before == nil && after != nil:
		o.say(phrase.NotSaved(after))
	case before != nil && after == nil:
		o.say(phrase.SavedAgain)
	}
}

func (o *output) write(text string) {
	if o.err == nil {
		_, o.err = io.WriteString(o.writer, text)
	}
}

// checkSaves warns if an event says that saving has begun to fail, and returns why it now fails.
// Only a [flow.State] can read that event, and it needs no open game to do so.
func (o *output) checkSaves(unsaved error, event work.Event, now time.Time) error {
	after, _ := flow.State{Unsaved: unsaved}.Step(event, now)
	o.tellOfSaving(unsaved, after.Unsaved)
	return after.Unsaved
}
