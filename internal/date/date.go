// Package date counts calendar dates, which name the daily puzzles and their scores.
package date

import (
	"fmt"
	"time"
)

// A Day is a calendar date, counted from 1970-01-01. The next date is always one
// more, however many hours a daylight saving change leaves between them.
type Day int

const secondsPerDay = 24 * 60 * 60

// Of returns the date of t in t's own location.
func Of(t time.Time) Day {
	year, month, day := t.Date()
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

// Time returns the start of the day in UTC.
func (d Day) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

func (d Day) String() string { return d.Time().Format(time.DateOnly) }

// MarshalText writes the day as 2026-12-25.
func (d Day) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (d *Day) UnmarshalText(text []byte) error {
	t, err := time.Parse(time.DateOnly, string(text))
	if err != nil {
		return fmt.Errorf("%.40q is not a date such as 2026-12-25", text)
	}
	*d = Of(t)
	return nil
}

// A date is open while it is today anywhere on Earth: from its midnight at UTC+14 until
// the next one at UTC-12. So no time zone can be played against another.
const (
	earliestOffset = 14 * time.Hour
	latestOffset   = -12 * time.Hour
)

// Open returns the first and the last date that are open at t.
func Open(t time.Time) (first, last Day) {
	return Of(t.UTC().Add(latestOffset)), Of(t.UTC().Add(earliestOffset))
}

// Opens returns when the date begins to be open: 10:00 UTC on the day before.
func (d Day) Opens() time.Time { return d.Time().Add(-earliestOffset) }

// Closes returns when the date stops being open: 12:00 UTC on the day after.
func (d Day) Closes() time.Time { return (d + 1).Time().Add(-latestOffset) }

// Closed reports whether the date is over everywhere at t.
func (d Day) Closed(t time.Time) bool { return !t.Before(d.Closes()) }
