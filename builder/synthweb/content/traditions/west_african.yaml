women:
  [Abena, Adaeze, Amara, Binta, Chioma, Efua, Folake, Halima, Ife, Kadi, Lola, Mariama, Ngozi, Oumou,
   Ramata, Sade, Temi, Yaa, Yewande, Zainab]
men:
  [Ade, Bakary, Chidi, Dayo, Ebo, Femi, Gbenga, Idris, Jide, Kofi, Lamine, Moussa, Nnamdi, Obi, Sekou,
   Tunde, Uche, Wale, Yaw, Kwesi]
place_stems:
  [Abo, Ade, Bama, Bele, Dano, Dija, Eko, Fara, Fundi, Gbele, Gomi, Ibe, Ijo, Jala, Kana, Kofa, Kpa, Lafi,
   Loko, Mabe, Mondi, Nafa, Nko, Obe, Oji, Pama, Sabe, Sanko, Tale, Tumi, Uga, Wale, Wuro, Yaba, Yende,
   Zale, Zo, Akwe, Bondo, Diko]
place_endings:
  [kunda, dugu, nkwa, lori, sela, bara, mbe, ndala, koro, wasi, jemi, runa, tema, fara, lesu, nga]
surname_stems:
  [Abi, Ako, Bade, Dara, Eze, Fala, Gade, Iwe, Jalo, Kama, Kwe, Lade, Mako, Nda, Oba, Oko, Olu, Sala, Seko,
   Tafa, Ude, Wara, Yebo, Zuma, Ama, Bolu, Dumi, Ife, Kele, Nwa]
surname_endings:
  [runde, kwesa, lemi, doro, bisa, tende, noru, sanke, wole, mbari, jide, ngwe]
