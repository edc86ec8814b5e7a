"""Spelling correction (`correction.spelling_fixes`), with SymSpell or Wikipedia's search."""
