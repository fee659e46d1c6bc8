"""The stages of teaching. Each includes those before it in its course."""

from typing import NamedTuple

ANY_BLEND = "blends"

_COURSES = {
    "uk": {  # Letters and Sounds
        "phase-2": "s a t p i n m d g o c k ck e u r h b f ff l ll ss",
        "phase-3": (
            "j v w x y z zz qu ch sh th ng ai ee igh oa oo ar or ur ow(cow) oi ear air ure er(corner) "
            "dd gg nn tt bb mm pp rr"
        ),
        "phase-4": ANY_BLEND,
        "phase-5": (
            "ay ou ie ea oy ir ue aw wh ph ew oe au ey a_e e_e i_e o_e u_e "
            "ow(snow) ea(head) y(fly) y(happy) c(cent) g(gem) er(her) i(find) o(cold) u(put) ie(field) "
            "a(was) ch(school) ou(soup) a(acorn) a(fast) a(ball) e(he) o(son) ear(bear) or(word) "
            "tch dge kn wr mb ve se ce ge ore eer are"
        ),
    },
    "us": {  # the order of most American programmes
        "short-vowels": "s a t p i n m d g o c k e u r h b f l j v w x y z qu",
        "digraphs": "ff ll ss zz ck sh ch th ng wh",
        "blends": ANY_BLEND,
        "silent-e": "a_e e_e i_e o_e u_e c(cent) g(gem) ce ge se ve tch dge y(fly)",
        "r-vowels": "ar or ore er ir ur are ire",
        "vowel-teams": (
            "ai ay ee ea ey oa ow oe ie igh oo ew ue au aw oi oy ou air ear eer oar ea(head) y(happy)"
        ),
    },
}


class Stage(NamedTuple):
    accent: str  # unless another is asked for
    spellings: tuple[str, ...]
    blends: bool
    newest: tuple[str, ...] = ()  # what it adds


def _stages() -> dict[str, Stage]:
    stages = {}
    for accent, course in _COURSES.items():
        names: list[str] = []
        for stage, added in course.items():
            names += added.split()
            spellings = tuple(name for name in names if name != ANY_BLEND)
            stages[stage] = Stage(accent, spellings, ANY_BLEND in names, tuple(added.split()))
    return stages


STAGES = _stages()
