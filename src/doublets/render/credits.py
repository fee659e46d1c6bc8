"""The notice that the UK Advanced Cryptics Dictionary asks to have displayed. `huge` includes it."""

UKACD = (
    "The list 'huge' includes The UK Advanced Cryptics Dictionary.\n"
    "Copyright (c) J Ross Beresford 1993-2000. All Rights Reserved."
)
