"""The spellings that can be taught, and how a word splits into them."""

Units = tuple[str, ...]

# Each spelling has the sound that is taught first, in cmudict's phones; a bar sets off a second sound.
_TAUGHT = {
    "Single letters": (
        "s=S|Z a=AE t=T p=P i=IH n=N|NG m=M d=D g=G o=AA c=K k=K e=EH u=AH r=R h=HH b=B f=F l=L j=JH v=V w=W "
        "x=K+S y=Y z=Z"
    ),
    "Doubled letters": "ff=F ll=L ss=S zz=Z dd=D gg=G nn=N tt=T bb=B mm=M pp=P rr=R",
    "Consonant digraphs": "ck=K sh=SH ch=CH th=TH|DH ng=NG qu=K+W wh=W ph=F tch=CH dge=JH kn=N wr=R mb=M",
    "Vowel teams": (
        "ai=EY ee=IY igh=AY oa=OW oo=UW|UH ow=AW|OW oi=OY ay=EY ea=IY ou=AW ie=AY oy=OY ue=UW|Y+UW aw=AO "
        "ew=UW|Y+UW oe=OW au=AO"
    ),
    "Vowels with r": (
        "ar=AA+R or=AO+R ur=ER er=ER ir=ER ear=IH+R air=EH+R ure=Y+UH+R ore=AO+R oar=AO+R eer=IH+R"
    ),
}
_ROWS = {heading: dict(entry.split("=") for entry in row.split()) for heading, row in _TAUGHT.items()}

GROUPS = {heading: tuple(row) for heading, row in _ROWS.items()}
SOUNDS = {spelling: tuple(sounds.split("|")) for row in _ROWS.values() for spelling, sounds in row.items()}
SPELLINGS = tuple(SOUNDS)  # in teaching order
VOWELS = frozenset(spelling for spelling in SPELLINGS if spelling[0] in "aeiou")


def split(letters: str) -> Units:
    """Return the units, taking the longest spelling at each place.

    >>> split("ship"), split("catch"), split("stair")
    (('sh', 'i', 'p'), ('c', 'a', 'tch'), ('s', 't', 'air'))
    """
    if not letters:
        return ()
    unit = next((letters[:size] for size in (3, 2) if letters[:size] in SOUNDS), letters[0])
    return unit, *split(letters[len(unit) :])


_BLENDS = (
    "bl cl fl gl pl sl br cr dr fr gr pr tr sc sk sm sn sp st sw dw tw scr spl spr str shr thr squ "
    "ct ft ld lf lk lm lp lt mp nd nk nt pt xt lch nch nth"
)
# Teachers list blends among spellings, but give each of their sounds a box.
BLENDS = {blend: split(blend) for blend in _BLENDS.split()}


def taught_by(names: tuple[str, ...]) -> frozenset[str]:
    """Return the spellings that these names stand for: a blend brings its letters."""
    return frozenset(unit for name in names for unit in BLENDS.get(name, (name,)))
