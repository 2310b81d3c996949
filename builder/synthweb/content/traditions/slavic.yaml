women:
  [Alena, Bozena, Danica, Eliska, Hana, Irena, Jitka, Katja, Lenka, Milena, Nadia, Olga, Radka, Svetla,
   Tereza, Vesna, Zdenka, Zora, Ludmila, Jasna]
men:
  [Andrej, Bohdan, Ctibor, Dusan, Emil, Goran, Ilya, Jaromir, Kamil, Lubos, Marek, Nenad, Ondrej, Pavel,
   Radovan, Stanko, Tomas, Vaclav, Zoran, Miro]
place_stems:
  [Belv, Brez, Cern, Dolv, Drav, Gorn, Hrab, Jasn, Kalv, Kresn, Lipn, Lozn, Malin, Morz, Nemr, Olsh, Plesn,
   Radv, Rozt, Selv, Slatv, Strem, Tesn, Trnav, Velk, Vresh, Zabr, Zeln, Borv, Dubr, Grem, Jelv, Kosm, Ledv,
   Mirn, Orl, Prel, Smol, Tisv, Vran]
place_endings:
  [ovec, anica, opol, igrad, ishte, ovany, enik, ava, ovka, etin, omir, itsa, ograd, esk, ulin, ary]
surname_stems:
  [Bazh, Cerv, Dobr, Drozh, Galv, Holv, Jarm, Kostr, Krev, Lesn, Malz, Mrav, Nezh, Orsh, Pelk, Prosk, Radz,
   Sedl, Skarv, Strel, Tarn, Trev, Velm, Vosk, Zabl, Zhel, Bystr, Hrem, Lozh, Svir]
surname_endings:
  [anek, ovic, enko, ulak, ichek, arik, osh, ezny, uk, ash, onik, elar]
