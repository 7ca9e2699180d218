"""The date at which a statement says that it ends, is due, or needs a new look."""

import calendar
import re
from typing import NamedTuple

from steergate.gates.layout import entries
from steergate.repo import clock

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?:{'|'.join(_MONTHS)})(?:r?uary|ch|il|e|y|ust|t|t?ember|ober)?\b\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = rf"\d{{4}}-\d\d-\d\d|(?:{_MONTH} {_DAY}|{_DAY} {_MONTH}|{_MONTH}),? \d{{4}}"
_END = (
    r"(?i)\b(?:until|till|through|expir(?:es?|y|ation)(?: on| at| date)?|valid (?:to|thru)|ends(?: on)?|end date"
    r"|(?:review|recheck|verify|renew) (?:by|before|after)|due(?: on| by| date)?|deadline(?: is)?"
    rf"|(?:will|promised? to|plans? to|going to) [^.;]{{1,80}}? (?:by|before|on))\W+({_DATE})"
)
_LIFETIME = rf"(?i)({_DATE})\W+(?:valid|good|current|fresh|expires) (?:for|after) (\d{{1,4}}) (day|week|month|year)s?"
_DAYS = {"day": 1, "week": 7, "month": 31, "year": 366}


class End(NamedTuple):
    written: str
    start: int  # in the statement
    moment: float

    @property
    def has_passed(self) -> bool:
        return self.moment < clock.now()


def _moment(date: str) -> float | None:
    """A month without a day lasts until its last day."""
    if name := re.search(_MONTH, date.lower()):
        month = _MONTHS.index(name[0][:3]) + 1
        *days, year = map(int, re.findall(r"\d+", date))
        date = f"{year:04}-{month:02}-{days[0] if days else calendar.monthrange(year, month)[1]:02}"
    return entries.moment(date)


def end_of(text: str) -> End | None:
    if (found := re.search(_END, text)) and (moment := _moment(found[1])):
        return End(found[1], found.start(), moment)
    if (found := re.search(_LIFETIME, text)) and (moment := _moment(found[1])):
        lifetime = int(found[2]) * _DAYS[found[3].lower()] * clock.DAY
        return End(f"{text[found.start(2) : found.end()]} after {found[1]}", found.start(), moment + lifetime)
    return None
