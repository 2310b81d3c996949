women:
  [Alice, Bridget, Cora, Edith, Fiona, Harriet, Imogen, Judith, Maeve, Nora, Philippa, Rosalind, Sian,
   Tessa, Una, Winifred, Bethan, Clare, Moira, Hazel]
men:
  [Alistair, Barnaby, Colm, Desmond, Emrys, Fergus, Gareth, Hugh, Ivor, Jasper, Kieran, Lionel, Malcolm,
   Niall, Owen, Piers, Rufus, Seth, Tobias, Wilfred]
place_stems:
  [Ansel, Brack, Cald, Darn, Elver, Farr, Gorse, Hask, Ister, Jess, Kest, Lark, Marl, Nettle, Orm, Pell,
   Quen, Rusk, Sall, Tarn, Ulver, Venn, Wend, Yarl, Ambre, Brisk, Corv, Drell, Fenn, Grell, Holl, Kell,
   Lorr, Mard, Noll, Ossel, Pask, Skell, Thrum, Wick]
place_endings:
  [mere, wick, holt, combe, haven, stow, dale, marsh, thorpe, gate, hithe, wold, garth, bourne, minster,
   fleet]
surname_stems:
  [Ack, Brind, Cul, Dask, Ember, Frith, Gann, Harb, Ing, Jarr, Kemb, Lath, Mull, Narr, Odd, Penn, Quarl,
   Rudd, Scarl, Thack, Umber, Varl, Whin, Yell, Blenn, Crask, Dorr, Gedd, Hesk, Tull]
surname_endings:
  [lowe, ridge, cott, shaw, wright, field, stead, grave, worth, by, royd, wood]
