"""The command line: arguments in; calls, progress and messages out."""
