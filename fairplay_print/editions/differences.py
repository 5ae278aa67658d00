"""Turning the pieces that someone has into those that they want, with the least printing."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from ..base.frozen import frozen
from .edition import Stock

# Keeps the record small. The oldest are forgotten first.
MOST_SPARE_DESIGNS = 500


@frozen()
class Differences:
    """Each holds just the copies concerned. `stock` and `spares` are what there is afterwards.

    `older` are the copies in `stock` that only a later release draws differently.
    """

    to_print: tuple[Stock, ...]
    put_back: tuple[Stock, ...]
    take_out: tuple[Stock, ...]
    older: tuple[Stock, ...]
    stock: tuple[Stock, ...]
    spares: tuple[Stock, ...]


def differences(
    box: Sequence[Stock], spares: Sequence[Stock], wanted: Sequence[Stock], refresh: bool
) -> Differences:
    in_box, aside, needed = list(box), list(spares), list(wanted)
    tests = [_is_it, _is_it_renamed] + ([] if refresh else [_is_older])
    kept = [stock for fits in tests for stock in _take(in_box, needed, fits)]
    put_back = [stock for fits in tests for stock in _take(aside, needed, fits)]
    stock = _merged([*kept, *put_back, *needed])
    today = {each.id: each for each in wanted}
    order = {name: index for index, name in enumerate(today)}
    return Differences(
        _merged(needed),
        _merged(put_back),
        _merged(in_box),
        tuple(each for each in stock if each.fingerprint != today[each.id].fingerprint),
        tuple(sorted(stock, key=lambda each: order[each.id])),
        _merged([*aside, *in_box])[-MOST_SPARE_DESIGNS:],
    )


def _take(held: list[Stock], needed: list[Stock], fits: Callable[[Stock, Stock], bool]) -> list[Stock]:
    """The copies that meet a need, which are counted off both lists."""
    taken = []
    for at, want in enumerate(needed):
        for index, have in enumerate(held):
            if (count := min(have.count, needed[at].count)) and fits(have, want):
                held[index] = replace(have, count=have.count - count)
                needed[at] = replace(want, count=needed[at].count - count)
                taken.append(replace(want if _looks_like(have, want) else have, count=count))
    return taken


def _is_it(have: Stock, want: Stock) -> bool:
    return have.id == want.id and _looks_like(have, want)


def _is_it_renamed(have: Stock, want: Stock) -> bool:
    return have.kind == want.kind and _looks_like(have, want)


def _is_older(have: Stock, want: Stock) -> bool:
    return is_redrawn(have, want) and same_back(have, want)


def _looks_like(have: Stock, want: Stock) -> bool:
    return same_face(have, want) and same_back(have, want)


def is_redrawn(have: Stock, want: Stock) -> bool:
    """Whether only the program stands between them."""
    return (have.id, have.design) == (want.id, want.design) and have.release != want.release


def same_face(have: Stock, want: Stock) -> bool:
    return have.fingerprint == want.fingerprint or have.face == want.face


def same_back(have: Stock, want: Stock) -> bool:
    if have.backless or want.backless:
        return have.backless == want.backless
    return have.back == want.back or have.fingerprint == want.fingerprint


def _merged(stocks: Iterable[Stock]) -> tuple[Stock, ...]:
    merged: dict[tuple[str, str, bool], Stock] = {}
    for stock in stocks:
        key = (stock.id, stock.fingerprint, stock.backless)
        merged[key] = replace(stock, count=stock.count + (merged[key].count if key in merged else 0))
    return tuple(stock for stock in merged.values() if stock.count)
