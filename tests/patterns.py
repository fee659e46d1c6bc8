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
