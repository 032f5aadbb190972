package learn

import (
	"fmt"
	"time"
)

// Day is a date, as the days since 1 January 1970.
type Day int

const secondsInDay = 24 * 60 * 60

// DayOf returns the date that a time has in its own zone.
func DayOf(t time.Time) Day {
	year, month, day := t.Date()
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsInDay)
}

// Format writes the date as [time.Time.Format] does.
func (d Day) Format(layout string) string {
	return time.Unix(int64(d)*secondsInDay, 0).UTC().Format(layout)
}

// String returns the date, as 2026-12-31.
func (d Day) String() string { return d.Format(time.DateOnly) }

// MarshalText implements [encoding.TextMarshaler].
func (d Day) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Day) UnmarshalText(text []byte) error {
	date, err := time.Parse(time.DateOnly, string(text))
	if err != nil {
		return DateError{Text: string(text)}
	}

	*d = DayOf(date)
	return nil
}

// DateError is for a text that is no date.
type DateError struct{ Text string }

func (e DateError) Error() string { return fmt.Sprintf("%.20q is no date such as 2026-12-31", e.Text) }
