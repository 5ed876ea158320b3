"""Live rooms: load, apply, commit, publish, wake timers and drive the computer players."""
