women:
  [Adela, Beatriz, Carmen, Dolores, Elvira, Fabiola, Graciela, Ines, Jimena, Leonor, Marisol, Nuria, Ofelia,
   Paloma, Raquel, Soledad, Teresa, Ursula, Violeta, Ximena]
men:
  [Alonso, Bruno, Cesar, Duarte, Esteban, Fermin, Gaspar, Hector, Ignacio, Joaquin, Leandro, Mateo, Nicanor,
   Octavio, Pascual, Ramiro, Saul, Tiago, Vasco, Xavier]
place_stems:
  [Alber, Brez, Calz, Dorm, Escal, Fuenz, Gald, Herv, Izn, Jaral, Lumbr, Marj, Nav, Olm, Pedr, Quej, Rob,
   Salz, Torv, Urd, Valz, Zarz, Arn, Belm, Cerv, Enz, Fresn, Guij, Lods, Mirv, Noz, Orz, Pray, Rinc, Sotr,
   Tej, Umbr, Verd, Yeb, Carr]
place_endings:
  [ovela, aleda, uelas, oneda, avera, ilejo, adura, osete, ameda, inares, ozal, arena, uendo, eiro, alva,
   imar]
surname_stems:
  [Abr, Barc, Cend, Dorv, Espr, Falc, Garv, Ibr, Jov, Lars, Malv, Nerv, Olz, Pard, Quir, Rend, Salc, Tarv,
   Urz, Vald, Zald, Arv, Brin, Corz, Ferv, Lenz, Mont, Orm, Pelv, Serv]
surname_endings:
  [ejas, uedo, aniz, ezal, iola, antes, orio, illas, ueza, avez, ondo, eiras]
