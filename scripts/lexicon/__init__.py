"""Distils public models and our association lists into the computer players' lexicon."""
