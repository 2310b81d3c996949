women:
  [Aylin, Berna, Ceren, Defne, Elif, Feride, Gulay, Hande, Ilknur, Jale, Leyla, Melis, Nermin, Oya, Pelin,
   Reyhan, Selin, Tulay, Yasemin, Zehra]
men:
  [Altan, Baris, Cem, Demir, Erkan, Faruk, Gokhan, Haluk, Ilker, Kerem, Levent, Murat, Nuri, Orhan, Polat,
   Rifat, Sinan, Tolga, Volkan, Yavuz]
place_stems:
  [Akar, Alaz, Belen, Boz, Cavl, Dern, Elm, Erg, Gedz, Gur, Harm, Ilg, Kand, Kavr, Kiz, Lal, Mers, Narl,
   Orm, Oz, Pazr, Sarp, Selv, Sog, Tasl, Tuz, Uzl, Yalz, Yen, Zeyr, Arsl, Bayr, Duml, Esn, Kurn, Meng, Sand,
   Toz, Yagm, Kest]
place_endings:
  [ikaya, adere, ihisar, ova, itepe, akent, ipinar, ayurt, iova, ikale, asu, ibel, alan, ikoy, aburun, idag]
surname_stems:
  [Akb, Alt, Bas, Boz, Cank, Dal, Erd, Ger, Gul, Hac, Ilk, Kar, Kor, Mal, Nal, Oner, Ozd, Pek, Sar, Sez,
   Tan, Top, Ulg, Var, Yal, Yurd, Zor, Ber, Dur, Kes]
surname_endings:
  [eliok, uncay, atmer, iner, aslu, ovan, ilmez, ergin, uzal, antay, emli, okur]
