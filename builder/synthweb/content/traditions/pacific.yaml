women:
  [Ailana, Elenoa, Hina, Iolana, Kalea, Lani, Leilani, Mele, Moana, Nalani, Oliana, Pele, Sefina, Sina,
   Talia, Tiare, Ula, Vaea, Losa, Ana]
men:
  [Afa, Eneki, Fetu, Hemi, Ikaika, Kai, Keoni, Lopeti, Makoa, Manu, Nikau, Pita, Rangi, Semisi, Sione, Tama,
   Tavita, Tevita, Viliami, Wiremu]
place_stems:
  [Ahu, Aro, Fale, Fanu, Hale, Hoku, Iki, Kahu, Kele, Lalo, Lupe, Maho, Motu, Nahe, Nuku, Ohe, Pahi, Puna,
   Rahu, Rere, Sale, Tafa, Tiki, Ulu, Vai, Vanu, Waho, Eke, Fiti, Hau, Koro, Lima, Mana, Niu, Oro, Pele,
   Roto, Tapu, Tumu, Vela]
place_endings:
  [lemu, rangi, tavi, noa, kiri, felo, huna, mataki, pua, riki, vaka, lani, teva, moe, nuia, sina]
surname_stems:
  [Afo, Ete, Fai, Fono, Hale, Ika, Kalo, Kea, Lato, Lea, Mafi, Mata, Nau, Oka, Pau, Pule, Ranu, Sao, Sila,
   Tau, Tei, Tui, Ula, Vaka, Vea, Aho, Fusi, Hiko, Lolo, Moa]
surname_endings:
  [lenga, mavi, tele, nuku, sefa, pono, riva, kelo, hema, tavu, lisi, nofo]
