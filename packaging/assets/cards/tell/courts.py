"""The twelve courts of the William Tell pattern."""

from assets.cards.tell import kings, obers, unters

PICTURES = {
    "packs/tell/KC": kings.king_of_acorns,
    "packs/tell/KS": kings.king_of_leaves,
    "packs/tell/KD": kings.king_of_bells,
    "packs/tell/KH": kings.king_of_hearts,
    "packs/tell/QC": obers.wilhelm_tell,
    "packs/tell/QS": obers.ulrich_rudenz,
    "packs/tell/QD": obers.stuessi,
    "packs/tell/QH": obers.hermann_gessler,
    "packs/tell/JC": unters.rudolf_harras,
    "packs/tell/JS": unters.walter_fuerst,
    "packs/tell/JD": unters.itel_reding,
    "packs/tell/JH": unters.kuoni,
}
