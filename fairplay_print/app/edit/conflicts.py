"""An edit that was made on an older view of the project."""


class ChangedMeanwhileError(Exception):
    """`now` is the value that someone else has put there."""

    def __init__(self, now: str) -> None:
        super().__init__(now)
        self.now = now


def expect(was: str | None, now: str, wanted: str) -> None:
    """`was` is what the user saw; None overwrites anything. Wanting what is there already is no conflict."""
    if was is not None and now not in (was, wanted):
        raise ChangedMeanwhileError(now)
