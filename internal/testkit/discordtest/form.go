package discordtest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// A Form is a modal that the bot has opened.
type Form struct {
	ID     string `json:"custom_id"`
	Title  string
	Fields []Field `json:"components"`

	message string // whose button opened it, as JSON
}

// A Field is a Label component and the input that it wraps.
type Field struct {
	Type               int
	Label, Description string
	Input              struct {
		Type, Style int
		Name        string `json:"custom_id"`
		Value       string
		Required    *bool // true if nil
	} `json:"component"`
}

// The types of component in a form.
const (
	textInput      = 4
	labelComponent = 18
	fileInput      = 19
)

// Form waits for the first answer, which must open a form.
func (e *Exchange) Form() Form {
	e.server.t.Helper()
	if kind, _ := e.First(); kind != Modal {
		e.server.t.Fatalf("discordtest: a first answer of type %d, not a form", kind)
	}
	return e.form
}

// Submit sends a form back. A text field that is not among the values keeps the text
// that it started with. The files come as those of an upload field named "file".
func (m Member) Submit(form Form, values map[string]string, files ...Attachment) *Exchange {
	m.t.Helper()
	var inputs, ids, attachments []string
	for _, f := range form.Fields {
		value, typed := values[f.Input.Name]
		if !typed {
			value = f.Input.Value
		}
		if value == "" && (f.Input.Required == nil || *f.Input.Required) || utf8.RuneCountInString(value) > 4000 {
			m.t.Fatalf("discordtest: Discord would not send %q with this text", f.Label)
		}
		input := fmt.Sprintf(`"type":%d,"custom_id":%q,"value":%s`, textInput, f.Input.Name, JSON(value))
		inputs = append(inputs, input)
	}
	for i, f := range files {
		ids = append(ids, fmt.Sprintf(`"%d"`, 900+i))
		attachments = append(attachments, ids[i]+":"+JSON(f))
	}
	if files != nil {
		list := strings.Join(ids, ",")
		inputs = append(inputs, fmt.Sprintf(`"type":%d,"custom_id":"file","values":[%s]`, fileInput, list))
	}
	for i, input := range inputs {
		inputs[i] = fmt.Sprintf(`{"type":%d,"id":%d,"component":{"id":%d,%s}}`, labelComponent, 2*i+1, 2*i+2, input)
	}
	return m.interact(formSubmit, form.message, fmt.Sprintf(
		`{"custom_id":%s,"components":[%s],"resolved":{"attachments":{%s}}}`,
		JSON(form.ID), strings.Join(inputs, ","), strings.Join(attachments, ",")))
}

// readForm returns the form in a first answer, and what Discord would refuse in it.
func readForm(payload []byte) (Form, error) {
	var answer struct{ Data Form }
	if err := json.Unmarshal(payload, &answer); err != nil {
		return Form{}, err
	}
	form := answer.Data
	within := func(text string, least, most int) bool {
		n := utf8.RuneCountInString(text)
		return least <= n && n <= most
	}
	if !within(form.ID, 1, 100) || !within(form.Title, 1, 45) || len(form.Fields) < 1 || len(form.Fields) > 5 {
		return form, fmt.Errorf("the form %q has a bad ID, title or number of fields", form.Title)
	}
	for i, f := range form.Fields {
		repeated := slices.ContainsFunc(form.Fields[:i], func(g Field) bool { return g.Input.Name == f.Input.Name })
		labelled := f.Type == labelComponent && within(f.Label, 1, 45) && within(f.Description, 0, 100)
		if repeated || !labelled || !within(f.Input.Name, 1, 100) || !within(f.Input.Value, 0, 4000) {
			return form, fmt.Errorf("a bad or repeated field: %+v", f)
		}
	}
	return form, nil
}
