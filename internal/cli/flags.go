package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tictactoe/rules"
)

// sizeFlag is a board size, or nil if none was given.
type sizeFlag struct{ variant *rules.Variant }

func (f *sizeFlag) Type() string { return "SIZE" }

func (f *sizeFlag) String() string {
	if f.variant == nil {
		return ""
	}
	return f.variant.String()
}

func (f *sizeFlag) Set(text string) error {
	variant, err := rules.ParseVariant(text)
	if err == nil {
		f.variant = &variant
	}
	return err
}

func (f *sizeFlag) register(cmd *cobra.Command, usage string) {
	cmd.Flags().Var(f, "size", usage)
	complete(cmd, "size", "3", "15", "19", "20", "12x20")
}

// or returns the size that was given, or else the fallback.
func (f *sizeFlag) or(fallback rules.Variant) rules.Variant {
	if f.variant == nil {
		return fallback
	}
	return *f.variant
}

// choiceFlag is one of a few names.
type choiceFlag[T ~string] struct {
	value   *T
	allowed []string
}

func (f choiceFlag[T]) Type() string   { return "NAME" }
func (f choiceFlag[T]) String() string { return string(*f.value) }

func (f choiceFlag[T]) Set(text string) error {
	if !slices.Contains(f.allowed, strings.ToLower(text)) {
		return fmt.Errorf("choose one of %s", strings.Join(f.allowed, ", "))
	}
	*f.value = T(strings.ToLower(text))
	return nil
}

// choice adds a flag that takes one of the allowed names, and completes them.
func choice[T ~string](cmd *cobra.Command, value *T, name, usage string, allowed []T) {
	flag := choiceFlag[T]{value: value}
	for _, a := range allowed {
		flag.allowed = append(flag.allowed, string(a))
	}
	cmd.Flags().Var(flag, name, usage+": "+strings.Join(flag.allowed, ", "))
	complete(cmd, name, flag.allowed...)
}

func complete(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}
