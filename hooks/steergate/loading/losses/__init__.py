"""What a runtime loaded before a change, and no longer loads although it still exists."""

from collections.abc import Iterator
from itertools import filterfalse

from steergate.loading.losses import components, instructions, manifests, wiring
from steergate.loading.losses.intent import Intent
from steergate.loading.losses.states import Lost, States
from steergate.loading.model import Model


def find(before: Model, after: Model) -> Iterator[Lost]:
    states = States(before, after)
    intent = Intent(states)
    found = filterfalse(intent.leaves_no_doubt, _lost(states))
    return (lost._replace(is_chosen=intent.is_shown(lost), is_doubtful=intent.is_replaced(lost)) for lost in found)


def _lost(states: States) -> Iterator[Lost]:
    yield from manifests.lost(states)
    withdrawn = manifests.withdrawn(states)
    yield from components.lost(states, withdrawn)
    yield from wiring.lost(states, withdrawn)
    yield from instructions.lost(states)
