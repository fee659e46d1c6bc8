"""A week's spellings, for some patterns that schools teach."""

PATTERNS = {
    "igh": "night light fight right might tight flight fright bright sight sigh high thigh delight tonight",
    "tch": "catch match patch hatch fetch ditch pitch witch badge edge hedge bridge judge fudge lodge",
    "ai": "rain train paint snail wait day play stay tray spray again afraid tail brain sail",
    "kn": "knee knit knock knife know wrap write wrong wrist gnat gnaw lamb comb thumb climb",
    "oa": "boat coat road soap toast float snow grow show slow throw yellow goat coach window",
    "ee": "tree sleep green sweet queen feet team dream beach clean speak leaf wheel teach street",
    "ir": "bird girl shirt first third turn burn hurt nurse church her fern term curl stir",
}

# Weeks that teach an ending, a soft c or a word family.
MORE_PATTERNS = {
    "doubling": "running hopping hopped clapping clapped sitting stopped shopping bigger fatter patted",
    "drop e": "making baked hoping riding smiling liked nicer waving hiking closed diving saving",
    "y to i": "cried tried flies babies happier copied carried replied dries funniest",
    "just add": "called pulled pushed jumped longest coldest helping looking",
    "suffixes": "careful helpful hopeless sadness quickly slowly playful kindness badly",
    "plurals": "foxes boxes wishes dishes cats dogs wolves benches",
    "soft c": "city race ice face nice rice mice place space dance fence pencil price twice",
    "-at": "cat hat mat bat rat sat pat flat that chat",
    "-ank": "bank tank sank thank blank drank plank",
    "days": "monday tuesday wednesday thursday friday saturday sunday march may june july",
}
