package model

// Computed tells a server that the command did nothing but compute, so that all its time can be charged.
func (pasteAnswer) Computed() {}
