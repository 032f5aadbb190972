package record

import (
	"fmt"
	"strings"
	"time"
)

var (
	// yearFirst matches 2010-6-20, 2010.06.?? and 2010年6月20日, with any time of day after it.
	yearFirst = pattern(`^(\d{4})年?(?:[-./ ]?(\d{1,2}|\?\?)月?(?:[-./ ]?(\d{1,2}|\?\?)日?)?)?[-.]?` +
		`(?:[ T]\d\d?:[\d:.+Z-]+)?$`)
	// dayFirst matches only 20.06.2010, since with slashes the month may come first.
	dayFirst = pattern(`^(\d{1,2})\.(\d{1,2})\.(\d{4})$`)
)

// readDate returns a date as 2010-06-20, or as much of that as is known. Other words stay as they are.
func readDate(text string) string {
	text = knownText(text)
	if !strings.ContainsAny(text, "123456789") {
		return ""
	}

	var year, month, day int
	if parts := yearFirst().FindStringSubmatch(text); parts != nil {
		year = toNumber(parts[1])
		month = toNumber(parts[2])
		day = toNumber(parts[3])
	}
	if parts := dayFirst().FindStringSubmatch(text); parts != nil {
		day = toNumber(parts[1])
		month = toNumber(parts[2])
		year = toNumber(parts[3])
	}

	whole := fmt.Sprintf("%04d-%02d-%02d", year, max(month, 1), max(day, 1))
	_, err := time.Parse(time.DateOnly, whole)
	switch {
	case year == 0, err != nil:
		return text
	case month == 0:
		return whole[:len("2006")]
	case day == 0:
		return whole[:len("2006-01")]
	}
	return whole
}

// knownText returns nothing for the signs by which a file says that it does not know.
func knownText(text string) string {
	if strings.Trim(text, "?-. ") == "" {
		return ""
	}
	return strings.TrimSpace(text)
}
